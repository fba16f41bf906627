"""The missions over many seeds, a thousand generated maps, and levels made up at random."""

import random
from statistics import median

import pytest

from crownmarch.cli.sim import Run, play
from crownmarch.content.catalog import stock_content
from crownmarch.content.levels import find_level, level_from, with_options
from crownmarch.content.reading import Document
from crownmarch.content.terms import Ability, Role, Terrain, Way
from crownmarch.field import ground
from crownmarch.game import proving, saves, setup
from crownmarch.game.game import Game
from crownmarch.rulers import steward
from crownmarch.story import events
from crownmarch.story.recap import recap

STORY = ("first-tithe", "mule-road", "gnashfang")
MINUTE = 300


def games(mission, difficulty="normal", ruler="steward", seeds=20, minutes=30):
    runs = (
        Run(mission, seed=seed, difficulty=difficulty, ruler=ruler, ticks=minutes * MINUTE)
        for seed in range(1, seeds + 1)
    )
    played = [play(run) for run in runs]
    won = sorted(round(each, 1) for each in minutes_of_wins(played))
    print(f"{mission}, {difficulty}, {ruler}: won {len(won)} of {seeds}, in minutes {won}")  # Shown by -rP.
    return played


def minutes_of_wins(played):
    return [game["tick"] / MINUTE for game in played if game["outcome"] == "won"]


@pytest.mark.parametrize("mission", STORY)
def test_the_steward_wins_on_easy(mission):
    assert len(minutes_of_wins(games(mission, "easy"))) >= 19


@pytest.mark.parametrize(
    ("mission", "wins", "longest"), [("first-tithe", 18, 12), ("mule-road", 16, 25), ("gnashfang", 16, 25)]
)
def test_the_steward_wins_on_normal_in_good_time_and_the_builder_far_less(mission, wins, longest):
    played = games(mission)
    won = minutes_of_wins(played)
    assert len(won) >= wins
    assert 8 <= median(won) <= longest
    assert max(won) <= 25
    in_time = [
        each
        for each in minutes_of_wins(games(mission, ruler="builder", seeds=40))
        if each < 1.4 * median(won)
    ]
    assert len(in_time) <= 12
    plans = {plan.name for plan in find_level(mission).plans}
    assert {game["recap"]["plan"] for game in played} - {None} == plans


def test_the_steward_sometimes_loses_to_gnashfang_on_hard():
    assert {game["outcome"] for game in games("gnashfang", "hard", seeds=60)} == {"won", "lost"}


@pytest.mark.parametrize("mission", STORY)
def test_an_idle_ruler_wins_nothing(mission):
    assert minutes_of_wins(games(mission, "easy", "idle", seeds=5)) == []


def test_the_steward_usually_wins_the_free_kingdom():
    assert len(minutes_of_wins(games("free-kingdom", seeds=10, minutes=60))) >= 7


def test_a_thousand_generated_maps_have_all_their_lairs_and_chests_within_reach():
    shapes = [(64, 4), (96, 8), (128, 6), (128, 16), (160, 6), (160, 32), (192, 8), (256, 64)]
    levels = [
        with_options(find_level("free-kingdom"), {"size": size, "lairs": lairs}) for size, lairs in shapes
    ]
    for seed in range(1000):
        world = setup.new_world(stock_content(), levels[seed % len(levels)], seed, "normal")
        assert list(proving.world_problems(world)) == [], seed
        home = world.units.door(world.crowns[1].castle)
        graph = ground.routes_for(world, 0, Way.WALKING, 1).graph
        places = [*map(world.units.door, world.buildings), *(chest.spot for chest in world.chests.values())]
        assert all(graph.reaches(home.x, home.y, *place.around()) for place in places), seed


class Whims:
    """Makes up levels that the loader is likely to accept, however little sense they make."""

    def __init__(self, seed):
        self.dice, self.content = random.Random(seed), stock_content()
        self.planes = self.dice.choice((1, 1, 2))
        self.monsters = [kind.id for kind in self.content.units.values() if kind.role is Role.MONSTER]

    def one_of(self, *choices):
        return self.dice.choice(choices)

    def some_of(self, **keys):
        return {key: value for key, value in keys.items() if self.dice.random() < 0.5}

    def place(self):
        return [
            *(self.one_of(0, 63, self.dice.randrange(64)) for _ in "xy"),
            self.dice.randrange(self.planes),
        ]

    def land(self):
        terrains = [each.name for each in (*Terrain, Terrain.OCEAN, Terrain.ROCK)]
        features = [
            {"terrain": self.one_of(*terrains), "at": [self.place(), self.place()][: self.one_of(1, 2)]}
            | {"radius": self.one_of(0, 2, 9, 30, 100), "natural": self.one_of(True, False)}
            for _ in range(self.one_of(0, 1, 3))
        ]
        shares = self.one_of((0, 0, 100), (100, 0, 0), (0, 100, 0), (20, 10, 30), (0, 0, 0))
        return dict(
            zip(("woods", "hills", "water"), shares, strict=True), rivers=self.one_of(0, 4), features=features
        )

    def action(self):
        anyone, ours = (
            self.one_of("castle", "inn", "den", "pack", "chief", "friends"),
            self.one_of("castle", "inn", "friends"),
        )
        where = self.one_of({}, {"at": self.place()}, {"beside": anyone}) | self.some_of(
            spread=self.one_of(0, 1024), level=20
        )
        orders = self.one_of({}, {"target": ours}, {"motive": self.one_of("guard", "hunt"), "target": anyone})
        bonuses = {
            stat: self.one_of(-50, 50)
            for stat in ("attack", "to_hit", "defence", "resistance", "regeneration")
        }
        abilities = [each.name for each in self.dice.sample(list(Ability), 3)]
        change = self.some_of(
            **bonuses, max_health=100_000, haste=self.one_of(-75, 200), abilities=abilities, lasts=2
        )
        friend = self.one_of("warrior", "necromancer", "thief", *self.monsters[:3])
        return self.one_of(
            {"wave": {"units": {self.one_of(*self.monsters): 3}, "name": "pack"} | where | orders},
            {"wave": {"units": {self.one_of(*self.monsters): 2}, "name": "pack", "motive": "rob"} | where},
            {
                "wave": {"units": {friend: 2}, "name": "friends", "side": "crown"}
                | where
                | self.some_of(target=anyone)
            },
            {"boss": {"name": "chief", "change": change} | orders | self.some_of(at=self.place())},
            {"flag": {"kind": "kill", "on": self.one_of("den", "pack", "chief"), "reward": 500}},
            {
                "flag": {
                    "kind": self.one_of("explore", "warn", "defend"),
                    "on": "inn",
                    "at": self.place(),
                    "reward": 500,
                }
            },
            {"reveal": {"at": self.place(), "radius": 128}},
        )

    def level(self):
        opening = [
            {"boss": {"name": "chief", "kind": self.one_of(*self.monsters), "at": self.place()}},
            {"wave": {"units": {"goblin": 1}, "name": "pack"}},
            {"wave": {"units": {"ranger": 1}, "name": "friends", "side": "crown"}},
        ]
        triggers = [
            {"when": {"time": self.dice.randrange(15)}, "do": [self.action()]} | self.some_of(every=7)
            for _ in range(10)
        ]
        inn = {"kind": self.one_of("inn", "trading_post", "crypt", "arrow_tower", "gate"), "name": "inn"}
        return {
            "name": "Whims",
            "map": {"size": 64, **self.land()} | ({"gloam": self.land()} if self.planes > 1 else {}),
            "start": {
                "gold": self.one_of(0, 10**6),
                "castle": self.one_of([3, 3], [32, 32], [60, 59]),
                "buildings": [inn | {"at": [20, 50, self.place()[2]]}],
            },
            "lairs": [
                {"kind": "bandit_camp", "at": [50, 12, self.place()[2]], "name": "den", "first_raid": 0}
            ],
            "finds": [
                {
                    "kind": self.one_of("guarded_cache", "supply_party"),
                    "at": self.place(),
                    "monsters": {"troll": 1},
                }
            ],
            "chests": [{"at": self.place(), "gold": 5}],
            "scatter": {"lairs": self.one_of(0, 3), "chests": self.one_of(0, 9)},
            "wandering": {"monsters": self.monsters, "every": 5},
            "goals": [{"text": "Win", "destroyed": "chief", "lairs_left": 0, "caravan_trips": 1}],
            "triggers": [{"do": opening}, *triggers],
        }


@pytest.mark.parametrize("seed", range(100))
def test_no_level_that_loads_can_break_the_rules(seed):
    level = level_from(Document("whims", Whims(seed).level()), "whims")
    list(proving.problems(level, stock_content()))
    game = Game.new(level, seed)
    events.happen(game.world, list(game.world.content.events.values())[seed % 3 - 3])
    game.settle()
    while game.world.tick < 150 and not game.is_over:
        for command in steward(game.world, game.crown):
            game.apply(command)
        game.step()
    assert recap(game.world, game.crown).ticks == game.world.tick
    assert saves.from_bytes(saves.to_bytes(game)).digest() == game.digest()
