"""The Korean catalogue holds every string, and reads rightly with any name in it."""

import re
import unicodedata

import polib
import pytest
from kingdom_kit import Town
from test_views_looking import every_look

import translations
from crownmarch import commands
from crownmarch.content.levels import all_levels, find_level
from crownmarch.core.errors import GameError, cause_of
from crownmarch.core.languages import catalogues, translator
from crownmarch.core.text import say
from crownmarch.game.game import Game
from crownmarch.host.plain import plain
from crownmarch.host.saved_games import SavedGames
from crownmarch.rulers import RULERS, chaos
from crownmarch.views.catalog import VIEWS
from crownmarch.views.help import CHAPTERS, WAR_CHAPTERS
from crownmarch.views.recap import recap_lines
from crownmarch.views.war_knowledge import WarKnowledge
from translating import scenes
from translating.checks import fault_of
from translating.code import Sources
from translating.wanted import Message, wanted

KOREAN = translator("ko")
STOCK = [each.id for each in all_levels() if each.stock]
TOP_UP = "Run tools/translations.py, and translate what it lists."


@pytest.fixture(scope="module")
def entries():
    catalogue = polib.pofile(str(catalogues()["ko"]))
    return {Message(entry.msgctxt or "", entry.msgid): entry for entry in catalogue}


@pytest.fixture
def untranslated(entries):
    """Renders what it is given in Korean, and returns the templates that the catalogue lacked."""
    known = {entry.msgid_with_context for entry in entries.values() if entry.translated()}

    def render(shown):
        asked = set()
        plain(shown, lambda key: asked.add(key) or KOREAN(key))
        assert asked
        return asked - known

    return render


def korean_look(town, view, **params):
    return plain(VIEWS[view](town.world, town.crown, **params), KOREAN)


def test_the_catalogue_has_every_string_of_the_game_and_no_other(entries):
    assert entries.keys() ^ wanted().keys() == set(), TOP_UP


def test_no_translation_is_missing_fuzzy_or_at_odds_with_its_english(entries):
    assert {message: fault for message, entry in entries.items() if (fault := fault_of(entry))} == {}, TOP_UP


@pytest.mark.parametrize(
    ("english", "korean", "flags", "fault"),
    [
        ("Gold", "", [], "missing"),
        ("Gold", "금", ["fuzzy"], "fuzzy"),
        ("{hero} fell", "{name:이} 쓰러짐", [], "placeholders"),
        ("{hero} fell", "{hero:가} 쓰러짐", [], "placeholders"),
        ("Pause (%s)", "정지", [], "placeholders"),
        ("{hero} fell", "{hero 쓰러짐", [], "braces"),
        ("{hero} fell", "{hero}가 쓰러짐", [], "particle"),
        ("Load “%s”", "“%s”를 열기", [], "particle"),
    ],
)
def test_a_faulty_translation_is_named(english, korean, flags, fault):
    assert fault in fault_of(polib.POEntry(msgid=english, msgstr=korean, flags=flags))


@pytest.mark.parametrize("level", STOCK)
def test_all_that_a_real_game_shows_and_refuses_is_in_korean(level, untranslated):
    game = Game.new(find_level(level), seed=2)
    world, shown = game.world, []
    for tick in range(400):
        orders = RULERS["steward"](world, game.crown)
        if tick >= 300:
            orders.append(chaos.random_command(WarKnowledge(world, game.crown), at_war=world.level.armies))
        shown += [game.apply(command) for command in orders]
        game.step()
        shown += game.take_facts()
        if tick % 100 == 99:
            living = world.units.id > 0
            one_of_each = dict(zip(world.units.kind[living], world.units.id[living].tolist(), strict=True))
            things = [*one_of_each.values(), *world.bounties, *world.chests]
            looks = every_look(game, things, world.units.spot(things[0])[:2])
            shown += [VIEWS[view](world, game.crown, **params) for view, params in looks]
    assert untranslated([shown, recap_lines(world, game.crown)]) == set(), TOP_UP


def test_the_menus_and_the_help_are_in_korean(untranslated):
    shown = [
        VIEWS["closing"](None, None),
        *(VIEWS["help"](None, None, chapter) for chapter in CHAPTERS | WAR_CHAPTERS),
    ]
    for won in ({}, {level: ["hard"] for level in STOCK}):
        shown += [VIEWS["missions"](None, None, won)]
        shown += [VIEWS["briefing"](None, None, level, won) for level in STOCK]
    assert untranslated(shown) == set(), TOP_UP


def test_a_damaged_save_is_refused_in_korean(tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/Gold.save").touch()
    with pytest.raises(GameError) as refused:
        SavedGames(tmp_path).load("Gold", automatic=False)
    assert plain(cause_of(refused.value), KOREAN) == "“Gold”를 불러올 수 없습니다. 비어 있습니다."


@pytest.mark.parametrize(
    ("words", "particles"),
    [
        ("전사|시장 앞 가게|2|14|5|1,009|50%|Maud|Petra|Ash|Peter|Zoë|Kate|Scout|HP|", "가 는 를 와 로"),
        (
            "고블린|성|3|6|10|1,000|2:30|Sam|Jane|King|Bob|Jack|Pat|M|대장간 (Lv 2)|“성”|Tom!",
            "이 은 을 과 으로",
        ),
        ("트롤|1|7|28|Will|Dale|VR", "이 은 을 과 로"),
        (unicodedata.normalize("NFD", "홍길동"), "이 은 을 과 으로"),
    ],
)
def test_a_particle_follows_the_last_sound_of_hangul_digits_and_latin_names(words, particles):
    for word in words.split("|"):
        rendered = say("{x:이} {x:은} {x:을} {x:과} {x:으로}", x=word).render()
        assert rendered == " ".join(word + particle for particle in particles.split())


def test_a_particle_follows_the_translated_name_and_not_the_english():
    name = say("{given} {byname}", given=say("Pippa"), byname=say("the Tall"))
    news = say("{hero} has reached level {level}.", hero=name, level=3)
    assert news.render(KOREAN) == "키다리 피파가 3레벨이 되었습니다."
    assert str(news) == "Pippa the Tall has reached level 3."


@pytest.mark.parametrize("typed", ["Gold", "{hero:이}", "[b]홍길동[/b]"])
def test_a_name_that_the_player_typed_stays_as_typed(town, typed):
    town.do(commands.Rename(town.hero(), typed))
    assert [row["label"] for row in korean_look(town, "roster")["rows"]] == [typed]


def test_a_players_own_level_reads_as_typed_even_where_it_quotes_ours():
    town = Town(name="Gold", goals=[{"text": "Raze every lair", "gold": 99999}])
    results = str(korean_look(town, "results"))
    assert "현재까지: Gold" in results
    assert "Raze every lair" in results
    assert find_level("free-kingdom").text("Raze every lair").render(KOREAN) == "모든 소굴 파괴하기"


def test_the_roster_is_searched_by_korean_names_and_classes(town):
    warrior, ranger = town.hero("warrior"), town.hero("ranger")

    def found(search):
        return [row["link"]["thing"] for row in korean_look(town, "roster", search=search)["rows"]]

    name = town.world.name_of(warrior).render(KOREAN)
    assert not re.search("[a-z]", name)
    assert (found(name), found("레인저"), found("ranger"), found("트롤")) == (
        [warrior],
        [ranger],
        [ranger],
        [],
    )


def test_templates_are_followed_through_variables_tables_and_arguments(tmp_path):
    (source := tmp_path / "sample.py").write_text("""
TABLE = {"key": "table"}
def tell(words, unsaid):
    return say(words)
def act(kind):
    first, icon = ("either", "icon") if kind else ("or", "icon")
    tell("argument", "unsaid")
    return say(first), say(TABLE[kind]), say(TABLE.get(kind, "default")), Text("apart", context="here")
""")
    assert {(context, words) for _, context, words in Sources([source]).templates()} == {
        ("here", "apart"),
        *(("", words) for words in ("table", "default", "either", "or", "argument")),
    }


def test_a_scene_gives_its_fixed_words_and_not_its_samples():
    scene = """[gd_scene]
[node name="Page"]
tooltip_text = "Say \\"when\\""
[node name="Card" parent="."]
auto_translate_mode = 2
[node name="Sample" parent="Card"]
text = "Sample"
[node name="Fixed" parent="Card"]
auto_translate_mode = 1
text = "Fixed"
"""
    assert list(scenes.in_scene(scene)) == ['Say "when"', "Fixed"]
    script = '%Title.text = "Save" if has_node(^"Node") else tr("a %s")\nask(tr("Sure?"))\n'
    assert set(scenes.in_script(script)) == {"Save", "a %s", "Sure?"}


def test_topping_up_keeps_translations_and_offers_a_reworded_string_its_old_one(tmp_path):
    (path := tmp_path / "ko.po").write_text(
        'msgid "Gold"\nmsgstr "금"\n\nmsgid "The castle falls."\nmsgstr "함락"\n', encoding="utf-8"
    )
    translations.update(path, {Message("", each): "here" for each in ("Gold", "The castle fell.", "New")})
    after = [(entry.msgstr, fault_of(entry)) for entry in polib.pofile(str(path))]
    assert after == [("금", None), ("함락", "fuzzy"), ("", "missing")]
