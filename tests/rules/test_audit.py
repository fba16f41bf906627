"""The audit finds a planted fault of each kind, and none in a game of random commands."""

import pytest
from gold_kit import send_to_bed
from rich_land import chaos_in, rich_level

from crownmarch.cli import sim
from crownmarch.content.terms import Flow
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import claims, ledger, tills
from crownmarch.game import saves
from crownmarch.game.audit import STUCK_TICKS
from crownmarch.minds import errand
from crownmarch.rulers import CHAOS_TICKS
from crownmarch.state.records import Arrival, Purpose
from crownmarch.state.units import GO


class Scene:
    """A healthy town with one of everything that the audit looks at."""

    def __init__(self, town):
        self.town, self.world, self.units = town, town.world, town.units
        self.inn = town.build("inn", (60, 60), till=10)
        self.hero, self.sleeper = town.hero(), town.hero(gold=20)
        self.flag = town.flag("explore", 500, (90, 90))
        (self.taker,) = self.world.bounties[self.flag].takers
        tills.drop_chest(self.world, Spot(120, 5), 50, Flow.CHEST)
        self.dead = town.monster("goblin", (120, 120))
        town.kill(self.dead)
        send_to_bed(town, self.sleeper, self.inn)
        self.record = self.world.buildings[self.inn]
        assert self.faults() == []

    def faults(self):
        return self.town.auditor.faults(self.world)

    def poke(self, column, value):
        getattr(self.units, column)[self.hero & ROW_MASK] = value

    def overbook(self, purpose):
        for hero in [self.town.hero() for _ in range(3)]:
            self.town.hold(hero)
            claims.hold(self.world, hero, self.inn, purpose)


@pytest.fixture
def scene(town):
    return Scene(town)


ACCOUNTS = {
    "treasury": lambda scene: scene.town.crown.treasury,
    "bounty": lambda scene: scene.world.bounties[scene.flag].escrow,
    "shop": lambda scene: scene.record.custom.counter,
    "till": lambda scene: scene.record.till,
    "load": lambda scene: scene.world.minds[scene.town.collector].load,
    "purse": lambda scene: scene.world.heroes[scene.hero].purse,
    "chest": lambda scene: next(iter(scene.world.chests.values())).contents,
}


@pytest.mark.parametrize("holder", ACCOUNTS)
def test_one_unbooked_coin_anywhere_is_found(scene, holder):
    ACCOUNTS[holder](scene).gold += 1
    assert "unbalanced books" in scene.faults()[0]
    assert f"'s {holder} holds" in scene.faults()[0]


def test_each_book_balances_by_itself_even_when_the_realm_does(scene):
    ACCOUNTS["treasury"](scene).gold -= 1
    ACCOUNTS["bounty"](scene).gold += 1
    assert len(scene.faults()) == 2


@pytest.mark.parametrize(("holder", "most"), [("till", 600), ("load", 400), ("shop", 0)])
def test_an_account_over_its_limit_is_found_though_it_is_booked(scene, holder, most):
    account = ACCOUNTS[holder](scene)
    ledger.transfer(scene.world, None, account, most - account.gold, Flow.TAX)
    assert scene.faults() == []
    ledger.transfer(scene.world, None, account, 1, Flow.TAX)
    assert scene.faults() == [f"tick 1: unbalanced books: the {holder} of {account.owner} holds {most + 1}"]


PLANTED = {
    "a bed held for the dead": (
        lambda s: s.record.expected.update({s.dead: Purpose.BED}),
        "claim with no owner",
    ),
    "a bed held with no errand": (lambda s: s.world.errands.pop(s.sleeper), "claim with no owner"),
    "a claim that the inn forgot": (lambda s: s.record.expected.clear(), "does not know"),
    "a flag that its taker forgot": (lambda s: setattr(s.world.heroes[s.taker], "bounty", 0), "is held by"),
    "a taker that its flag forgot": (lambda s: s.world.bounties[s.flag].takers.clear(), "holds a flag"),
    "four in three beds": (lambda s: s.overbook(Purpose.BED), "too many claims: 4 on a bed"),
    "three for one till": (lambda s: s.overbook(Purpose.TILL), "too many claims: 3 on a till"),
    "a dead home": (lambda s: s.poke("home", s.dead), "reference to the dead: home"),
    "inside the dead": (lambda s: s.poke("indoors", s.dead), "reference to the dead: indoors"),
    "a dead job": (lambda s: s.town.crown.works.append(s.dead), "reference to the dead: job"),
    "a dead target": (lambda s: setattr(s.world.bounties[s.flag], "target", s.dead), "dead: flag"),
    "a dead address": (lambda s: s.world.arrivals.append(Arrival(9, s.dead, "mule")), "dead: arrival"),
    "an errand of the dead": (lambda s: s.world.errands.update({s.dead: errand.Linger(9)}), "dead: errand"),
    "walled in": (lambda s: s.poke("y", 40), "inside a building's walls"),
    "asleep for ever": (lambda s: s.poke("wake_at", 10**6), "will not wake"),
}


@pytest.mark.parametrize(("plant", "words"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found(scene, plant, words):
    plant(scene)
    (fault,) = scene.faults()
    assert words in fault


def test_a_walker_who_gets_nowhere_for_half_a_minute_is_stuck(scene):
    scene.poke("order", GO)
    scene.world.tick += STUCK_TICKS - 1
    assert scene.faults() == []
    scene.world.tick += 1
    assert f"stuck unit: {scene.world.name_of(scene.hero)}" in scene.faults()[0]


def test_sim_reports_what_the_audit_finds_and_only_when_asked(town, tmp_path):
    town.crown.treasury.gold += 1
    saves.save(town.game, path := tmp_path / "cooked.save")
    assert sim.play(sim.Run(load=str(path), ruler="idle", ticks=1, audit=True))["faults"] == [
        "tick 1: unbalanced books: crown 1's treasury holds 10001, but 10000 is booked"
    ]
    assert sim.play(sim.Run(load=str(path), ruler="idle", ticks=1))["faults"] == []


def test_chaos_has_commands_taken_and_refused_and_the_audit_finds_no_fault(tmp_path):
    report, game = chaos_in(rich_level(), seed=1, ticks=400, folder=tmp_path)
    assert (report["tick"], report["faults"]) == (400, [])
    assert len({type(entry.command) for entry in game.log}) >= 6
    assert len(game.log) < 400 // CHAOS_TICKS
