"""Levels as files: what `check` says of them, and what the game does with them."""

import io
import json
import re
import sys

import pytest

from crownmarch.cli import main
from crownmarch.cli.check import problems_of
from crownmarch.content import level as shapes
from crownmarch.content.base import Definition
from crownmarch.content.levels import all_levels, find_level, with_options
from crownmarch.core.errors import GameError
from crownmarch.core.folders import project_folder
from crownmarch.game.game import Game

MANUAL = (project_folder() / "docs" / "levels.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
HEAD = "name: Test\nmap: {size: 64, seed: 1}\nstart: {gold: 100, castle: [20, 20]}\n"
MOAT = """name: Test
start: {gold: 100, castle: [12, 12]}
map: {size: 64, seed: 1, features: [{terrain: ocean, at: [[0, 36], [36, 36], [36, 0]], radius: 3}]}
"""
CHIEF = "boss: {name: chief, kind: troll}"


@pytest.fixture
def written(tmp_path):
    def write(source):
        path = tmp_path / "level.yaml"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return str(path)

    return write


def trigger(action="gold: 1", **keys):
    return (
        f"triggers: [{{do: [{{{action}}}], {', '.join(f'{key}: {value}' for key, value in keys.items())}}}]"
    )


def assert_one_problem(path, line, words):
    (problem,) = problems_of(path)
    assert words in problem.cause
    assert str(problem).startswith(f"{path}:{line}: ")


LAST_LINES = [
    ("storey: x", "unknown key 'storey'; did you mean 'story'?"),
    ("wandering: {monsters: [slime], every: 5, mots: 3}", "did you mean 'most'?"),
    ("goals: [{text: Win, quickly, time: 5}]", "put quotes round a text"),
    ("lairs: [{kind: goblin_kamp, at: [50, 50]}]", "did you mean 'goblin_camp'?"),
    ("buildings: [markt]", "did you mean 'market'?"),
    ("goals: [{text: Win, destroyed: castel}]", "did you mean 'castle'?"),
    ("goals: [{text: Win, time: 9, only_with: bos}]", "did you mean 'boss'?"),
    ("finds: [{kind: supply_prty, at: [50, 50], monsters: {slime: 1}}]", "did you mean 'supply_party'?"),
    ("advice: Duck.", "advice: expected a list"),
    ("loot_percent: lots", "expected a whole number (found 'lots')"),
    ("loot_percent:", "(found nothing)"),
    ("loot_percent: 5", "greater than or equal to 10"),
    ("time_limit: 1:75", "minutes and seconds"),
    ("Name: Again", "duplicate key 'Name' (first on line 1)"),
    ("id: first-tithe", "a file cannot set this"),
    ("source: {name: x}", "a file cannot set this"),
    ("story: !!python/object/apply:os.getcwd []", "tags"),
    ('story: "a\\0b"', "control character"),
    ("story: " + "[" * 17 + "]" * 17, "nested more than 16 deep"),
    ("story: &loop [*loop]", "no finished value"),
    ("chests: [{at: [64, 3], gold: 5}]", "off the map"),
    ("lairs: [{kind: wolf_den, at: [21, 24]}]", "overlaps the castle"),
    ("lairs: [{kind: wolf_den, at: [50, 50], name: castle}]", "already belongs to a building"),
    ("finds: [" + "{kind: lair_treasure, at: [9, 50], lair: barrow}, " * 3 + "]", "at most 2"),
    ("plans: [" + "{name: P, goals: [{text: G, time: 9}]}, " * 4 + "]", "at most 3"),
    ("goals: [{text: Win}]", "needs a condition"),
    ("goals: [{text: Win, lairs_left: 0}]", "won at once"),
    ("defeats: [{text: Lost, gold: 50}]", "lost at once"),
    ("scatter: {lairs: 200}", "has room for only"),
    ("goals: [{text: Win, caravan_trips: 1}]\nbuildings: [trading_post]", "no building that sends caravans"),
    ("goals: [{text: Win, castle_level: 2}]\nbuildings: [inn]", "what a castle of level 2 needs"),
    (trigger(when="{time: 61}") + "\ntime_limit: 60", "never fire: it comes after the level's time limit"),
    (
        trigger(when="{built: {inn: 1}}") + "\nbuildings: []",
        "never fire: the level does not let the ruler build",
    ),
    (trigger(name="me", when="{after: me}"), "never fire: it waits for the trigger 'me'"),
    (trigger(CHIEF, when="{seen: chief}"), "never fire: 'chief' never appears"),
    (trigger(when="{time: 9, gold: 500}", unless="{gold: 400}"), "never fire: its `unless` holds"),
    (trigger(when="{destroyed: castle}"), "never fire: the game ends"),
    (trigger("topic: gold"), "does nothing"),
    (trigger("wave: {units: {goblin: 60000, slime: 60000}}"), "at most 100,000 units"),
    (trigger("wave: {units: {warrior: 20000}, side: crown}"), "at most 10,000 heroes"),
    (trigger("wave: {units: {warrior: 1}}"), "needs `side: crown`"),
    (trigger("wave: {units: {goblin: 1}, motive: follow}"), "one of raid, guard, hunt, rob"),
    (trigger("boss: {name: castle, motive: raid}"), "unknown boss 'castle'"),
    (trigger("boss: {name: chief, kind: troll, target: chief}"), "on their own side"),
    (trigger("boss: {name: chief, kind: troll, change: {attack: 99999999999}}"), "less than or equal to 50"),
    (trigger("flag: {kind: kill, on: castle, reward: 5}"), "cannot go on a building"),
    (trigger("reveal: {at: [5, 5], radius: 1000}"), "less than or equal to 128"),
]


@pytest.mark.parametrize(("lines", "words"), LAST_LINES, ids=[words for _, words in LAST_LINES])
def test_check_names_the_file_the_line_and_the_cause(written, lines, words):
    assert_one_problem(written(HEAD + lines), 4, words)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("lairs: [{kind: wolf_den, at: [55, 55]}]", "the wolf_den at [55, 55] cannot be reached"),
        ("lairs: [{kind: wolf_den, at: [36, 20]}]", "stands on water or rock"),
        ("chests: [{at: [55, 55], gold: 5}]", "the chest at [55, 55] cannot be reached"),
        ("finds: [{kind: guarded_cache, at: [55, 55], monsters: {troll: 1}}]", "the find at [55, 55]"),
        (trigger("wave: {units: {goblin: 1}, at: [36, 36]}"), "the wave at [36, 36] cannot be reached"),
        (trigger("boss: {name: chief, kind: troll, at: [55, 55]}"), "the boss at [55, 55] cannot be reached"),
        ("goals: [{text: Trade, caravan_trips: 1}]", "no site for a trading post can be reached"),
    ],
)
def test_check_builds_the_world_to_see_what_cannot_be_reached(written, lines, words):
    assert_one_problem(written(MOAT + lines), 4, words)


def with_map(keys):
    return f"name: Test\nstart: {{gold: 100, castle: [20, 20]}}\nmap: {{{keys}}}"


ALIASES = "".join(f"&a{n} [{f'*a{n - 1}, ' * 10}], " for n in range(1, 9))
ZIGZAG = f"{{terrain: forest, at: [{'[0, 0], [1023, 1023], ' * 50}]}}"
WHOLE_FILES = [
    ("", 1, "the file is empty"),
    ("- a list", 1, "expected keys with values"),
    ("name: Test\nmap:\n\tsize: 64", 3, "indent with spaces, not tabs"),
    (f"```yaml\n{HEAD}```", 1, "remove the ``` lines"),
    (HEAD.replace("name: ", "name:\xa0"), 1, "no-break space"),
    (HEAD + "spells: [heal\nstory: x", 5, "that begins on line 4"),
    (HEAD.encode() + b"story: caf\xe9 noir", 4, "save the file as UTF-8"),
    (HEAD + "---\nname: Two", 5, "one YAML document"),
    (HEAD + "#" * 4_000_000, 1, "larger than 4,000,000 bytes"),
    (HEAD + f"story: [&a0 x, {ALIASES}]", 4, "at most 100,000 values"),
    (HEAD + f"story: [&long {'x' * 640_000}, {'*long, ' * 10}]", 4, "at most 100,000 values"),
    (with_map("size: 1025"), 3, "less than or equal to 1024"),
    (with_map("size: 64, ground: ocean"), 3, "the ground must be dry"),
    (with_map("size: 64, features: [{terrain: forest, at: [[1, 1]], radius: 999}]"), 3, "equal to 256"),
    (with_map(f"size: 1024, features: [{ZIGZAG}]"), 3, "tiles long in all"),
    (
        with_map(f"size: 64, features: [{'{terrain: hills, at: [[1, 1]], radius: 256}, ' * 40}]"),
        3,
        "features cover",
    ),
]


@pytest.mark.parametrize(("source", "line", "words"), WHOLE_FILES, ids=[words for *_, words in WHOLE_FILES])
def test_a_file_that_is_no_level_or_is_past_a_limit_is_refused(written, source, line, words):
    assert_one_problem(written(source), line, words)


def drawn(rows):
    grid = "".join(f"    {row}\n" for row in rows)
    return f"name: Test\nstart: {{gold: 1, castle: [20, 20]}}\nmap:\n  size: 64\n  grid: |\n{grid}"


def test_a_drawn_grid_is_the_map_and_a_wrong_letter_is_found_on_its_own_line(written):
    rows = ["." * 64] * 63
    land = Game.new(find_level(written(drawn(["f+o#" + "." * 60, *rows])))).world.land
    assert (land.terrain[0, 0, :5].tolist(), land.road[0].sum(), land.road[0, 0, 1]) == (
        [2, 0, 11, 12, 0],
        1,
        1,
    )
    assert_one_problem(written(drawn([*rows, "?" * 64])), 69, "the letter '?'")


def test_yamls_odd_scalars_mean_what_their_field_says(written):
    source = HEAD.replace("Test", "no").replace("100", "010")
    level = find_level(
        written(source + "story: 1:30\ntime_limit: 1:30\noptions: no\nadvice: [null, 010, on]")
    )
    assert (level.name, level.story, level.advice) == ("no", "1:30", ["null", "010", "on"])
    assert (level.start.gold, level.time_limit, level.options) == (10, 450, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_level_saved_on_windows_reads_the_same(written, encoding):
    source = EXAMPLE.replace("The Mill", "방앗간")
    assert find_level(written(source.replace("\n", "\r\n").encode(encoding))) == find_level(written(source))


def test_check_reports_on_every_file_in_words_or_as_json(written, capsys):
    def check(*arguments):
        args = main.parse(["check", *arguments])
        return args.run(args), capsys.readouterr().out

    bad = written(HEAD + "spells: [heel]\nbuildings: [in]")
    assert check("first-tithe") == (0, "first-tithe: no problems\n")
    status, words = check(bad, "missing.yaml", "first-tithe")
    assert (status, [line.split(": ")[0] for line in words.splitlines()]) == (
        1,
        [f"{bad}:4", f"{bad}:5", "missing.yaml:1", "first-tithe"],
    )
    status, words = check(bad, "--json")
    cause = "unknown spell 'heel'; did you mean 'heal'?"
    assert (status, json.loads(words)["problems"][0]) == (1, {"file": bad, "line": 4, "cause": cause})


def test_check_can_quote_korean_to_a_console_that_has_only_ascii(written, monkeypatch):
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    args = main.parse(["check", written(HEAD + "spells: [치]")])
    assert args.run(args) == 1
    assert rb"unknown spell '\uce58'" in console.buffer.getvalue()


def test_a_level_in_the_users_folder_is_listed_and_bad_ones_stop_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("CROWNMARCH_HOME", str(tmp_path))
    folder = tmp_path / "levels"
    (folder / "folder.yaml").mkdir(parents=True)
    (folder / "binary.yaml").write_bytes(bytes(range(256)))
    (folder / "First-Tithe.YML").write_text(HEAD)
    (folder / "mill.yaml").write_text(EXAMPLE)
    listed = {each.id: each.level is not None for each in all_levels()}
    assert list(listed)[:3] == ["first-tithe", "mule-road", "gnashfang"]
    assert list(listed.items())[-4:] == [
        ("binary", False),
        ("folder", False),
        ("mill", True),
        ("my-first-tithe", True),
    ]
    assert find_level("mill").name == "The Mill"


def test_the_free_kingdoms_options_shape_its_world():
    chosen = {"size": 96, "lairs": 3, "gold": 77, "boss": False}
    level = with_options(find_level("free-kingdom"), chosen)
    game = Game.new(level)
    assert (game.world.land.size, len(game.world.buildings), game.crown.treasury.gold) == (96, 4, 77)
    assert [goal.lairs_left for goal in level.goals] == [0]
    assert not any(action.boss for each in level.triggers for action in each.do)
    with pytest.raises(GameError, match="size"):
        with_options(level, {"size": 5000})
    with pytest.raises(GameError, match="has no options"):
        with_options(find_level("first-tithe"), chosen)


def test_the_manuals_example_is_a_sound_level(written):
    assert problems_of(written(EXAMPLE)) == []


def test_the_manual_has_every_key():
    models = [
        each for each in vars(shapes).values() if isinstance(each, type) and issubclass(each, Definition)
    ]
    words = {key for model in models if model.__module__ == shapes.__name__ for key in model.model_fields}
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))
    assert words - quoted == {"id", "source"}
