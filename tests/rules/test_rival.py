"""A rival crown, played by the steward's code with a player's commands and knowledge."""

from copy import copy

import pytest
from army_kit import Realm
from kingdom_kit import Town, make_level
from war_land import reloaded

from crownmarch import rulers
from crownmarch.commands import MoveBanner, PitchCamp, RaiseWarstone
from crownmarch.content.terms import FlagKind, Flow
from crownmarch.core.geometry import Spot
from crownmarch.economy import ledger
from crownmarch.game.audit import Auditor
from crownmarch.game.game import Game
from crownmarch.kingdom import bounties
from crownmarch.state.records import Outcome
from crownmarch.state.units import PLAYER, RIVAL
from crownmarch.war import hosts, recruiting

KEEP = (100, 100)
MARKET = {"kind": "market", "at": [110, 100]}
HOUR = 1500
HOST = {"warlocks": 15}
STORE = {"kind": "storehouse", "at": [110, 92]}
GUILD = {"kind": "warriors_guild", "at": [100, 110]}


class War(Realm):
    """A realm whose rival plays for itself."""

    def __init__(self, theirs, **level):
        rival = {"gold": 0, "castle": list(KEEP), "explored": 25, **theirs}
        Town.__init__(self, castle=(20, 20), armies=True, rival=rival, **level)

    def owned(self):
        buildings = self.world.buildings.items()
        return {each.kind for key, each in buildings if self.world.faction_of(key) == RIVAL and each.standing}

    def their_troops(self):
        return self.units.id[recruiting.troops_of(self.world, RIVAL)].tolist()

    def their_flags(self):
        return list(bounties.of_crown(self.world, RIVAL).values())

    def besiege(self):
        (escort,) = self.pickets("spearmen", (72, 100))
        self.do(RaiseWarstone(70, 96))
        return escort

    def tax_in_an_hour(self):
        before = ledger.tax_delivered(self.rival)
        self.hurry(HOUR)
        return ledger.tax_delivered(self.rival) - before

    def hurry_until(self, done, most):
        while not done() and self.tick < most:
            self.hurry(25)
        assert done()


@pytest.fixture(scope="module")
def grown():
    """A rival that has built for itself for three war hours, from a bare castle."""
    war = War({"gold": 4000}, size=160, goals=[{"text": "Take it", "destroyed": "rival"}], gold=20_000)
    war.hurry(3 * HOUR)
    war.build("storehouse", (20, 30))
    war.stock(500)
    return war


@pytest.fixture
def war(grown):
    twin = copy(grown)
    twin.auditor = Auditor()
    twin.reload()
    return twin


def test_a_rival_builds_a_town_collects_its_tax_and_raises_troops_with_its_own_gold(war):
    assert war.owned() >= {
        "warriors_guild",
        "market",
        "house",
        "tax_office",
        "storehouse",
        "farm",
        "barracks",
    }
    assert war.tax_in_an_hour() > 1500
    assert len({war.world.unit_kind(each).id for each in war.their_troops()}) > 1
    assert war.game.log == []


def test_a_grown_rival_is_raided_and_its_tax_falls(war):
    war.banner(KEEP)
    war.troops("paladins", (60, 100), 30, spread=4)
    assert war.tax_in_an_hour() < 1000
    assert war.rival.tally["buildings lost"] >= 5


def test_a_grown_rival_is_starved_by_burning_its_food_as_fast_as_it_builds(war):
    companies = [each for each in war.their_troops() if war.world.unit_kind(each).hiring.food]
    assert companies
    while war.tick <= 4 * HOUR + 350:
        for each in (*war.of_kind("farm"), *war.of_kind("storehouse")):
            war.kill(each)
        war.hurry(25)
    assert not any(map(war.exists, companies))
    assert any("disbanded for want of food" in str(each.text) for each in war.rival.chronicle)
    assert war.rival.treasury.gold > 0


def test_a_grown_rival_is_beaten_by_a_great_host_and_not_by_a_small_one(war, grown):
    def besiege(war, companies):
        war.troops("paladins", (62, 100), companies, spread=3)
        war.troops("catapult", (62, 100), companies // 3, spread=3)
        banner = war.banner((64, 100))
        war.do(
            next(
                each for y in range(88, 112) if not (each := RaiseWarstone(63, y)).check(war.world, war.crown)
            )
        )
        war.do(MoveBanner(banner, *KEEP))
        war.hurry(1100)
        return war.world.story.outcome

    assert besiege(war, 3) is Outcome.RUNNING
    assert not war.of_kind("paladins")
    war.game = reloaded(grown.game)
    assert besiege(war, 24) is Outcome.WON


def test_a_rival_with_no_gold_builds_nothing():
    war = War({})
    war.hurry(200)
    assert war.owned() == {"castle"}


def commands_of_a_rival(ours):
    rival = {"gold": 2500, "castle": list(KEEP), "explored": 20, "troops": {"swordsmen": 3}}
    game = Game.new(make_level(armies=True, rival=rival, **ours))
    said = []
    for _ in range(500):
        # Ids differ with what else is on the map, so they are left out.
        for each in rulers.rival(game.world, game.world.crowns[RIVAL]):
            words = (getattr(each, key, None) for key in ("kind", "company", "x", "y", "reward"))
            said.append((game.world.tick, type(each).__name__, *words))
        game.step()
    return said


def test_what_a_rival_cannot_see_changes_none_of_its_commands_and_what_it_can_see_does():
    def ours(castle, troop, gold, lair):
        lairs = [{"kind": "troll_cave", "at": lair}]
        return {"castle": castle, "gold": gold, "start": {"troops": {troop: 5}}, "lairs": lairs}

    usual = commands_of_a_rival(ours((14, 14), "spearmen", 100, [14, 60]))
    assert {name for _, name, *_ in usual} >= {"Build", "PostFlag"}
    assert commands_of_a_rival(ours((30, 10), "cavalry", 90_000, [60, 10])) == usual
    assert commands_of_a_rival(ours((14, 14), "spearmen", 100, [88, 88])) != usual


def test_a_rivals_host_turns_out_against_raiders_in_its_town():
    war = War({"gold": 20, "troops": {"swordsmen": 4}})
    raiders = war.pickets("spearmen", (100, 86), 3)
    war.hurry(25)
    war.hurry_until(lambda: war.their_flags()[0].spot.near(Spot(100, 86), 4), 100)
    war.hurry_until(lambda: not any(map(war.exists, raiders)), 400)


def test_a_rival_sets_its_heroes_on_a_carrier_that_it_sees():
    war = War({"buildings": [GUILD]}, buildings=[])
    war.hurry(20)
    ledger.transfer(war.world, None, war.rival.treasury, 100, Flow.SAVINGS)
    (carrier,) = war.spawn("collector", (88, 92), PLAYER, home=war.castle)
    war.set(carrier, moves=0)
    war.hurry_until(lambda: any(flag.target == carrier and flag.takers for flag in war.their_flags()), 100)
    war.hurry_until(lambda: not war.exists(carrier), 400)


def test_a_rival_sallies_against_a_camp_and_burns_it():
    war = War({"gold": 20, "troops": {"cavalry": 5}}, buildings=[])
    escort = war.besiege()
    war.do(PitchCamp(82, 100))
    war.put(escort, (20, 30))
    camp = war.army.siege.camp
    war.hurry_until(lambda: not war.exists(camp), 700)
    assert war.army.siege.camp_wait_until > war.tick


def test_a_rival_whose_farms_are_gone_and_cannot_be_rebuilt_is_starved():
    stores = [{"kind": "storehouse", "at": [110, 92]}, {"kind": "farm", "at": [110, 108]}]
    left = {}
    for burnt in (False, True):
        war = War({"gold": 200, "troops": {"spearmen": 4}, "buildings": stores}, buildings=[])
        if burnt:
            war.kill(next(key for key, each in war.world.buildings.items() if each.kind == "farm"))
        war.hurry(1510)
        left[burnt] = len(war.their_troops())
    assert left == {False: 4, True: 0}


def test_raiders_at_a_rivals_market_cost_it_its_tax():
    taxes = []
    for raiders in (0, 3):
        war = War({"buildings": [MARKET | {"at": [118, 112]}]}, buildings=[])
        market = next(each for each in war.world.buildings.values() if each.kind == "market")
        if raiders:
            war.troops("cavalry", (112, 108), raiders)
        ledger.transfer(war.world, None, market.till, 300, Flow.TAX)
        war.hurry(300)
        taxes.append(ledger.tax_delivered(war.rival))
    assert taxes[0] >= 300
    assert taxes[1] == 0


def test_a_rival_is_beaten_by_storming_its_keep_and_gives_up_its_town():
    war = War({"buildings": [MARKET]}, buildings=[], goals=[{"text": "Take it", "destroyed": "rival"}])
    war.besiege()
    war.troops("paladins", (88, 100), 12, spread=3)
    war.banner(KEEP)
    war.hurry_until(lambda: war.game.is_over, 900)
    assert war.world.story.outcome is Outcome.WON
    assert not (war.units.faction == RIVAL).any()


def test_a_rival_that_has_found_the_castle_lays_siege_to_it():
    war = War({"gold": 900, "explored": 200, "troops": HOST}, buildings=[])
    war.hurry_until(lambda: war.rival.army.siege, 700)
    war.hurry_until(lambda: war.units.life_percent(war.castle) < 100, 1000)
    assert war.told("A warstone has been raised against you")


def test_a_rival_that_knows_of_no_town_looks_on_the_far_side_and_burns_its_way_to_the_keep():
    start = {"buildings": [{"kind": "house", "at": [38, 38]}, {"kind": "house", "at": [28, 30]}]}
    theirs = {"gold": 1500, "troops": HOST, "food": 100, "buildings": [GUILD, STORE]}
    war = War(theirs, buildings=[], start=start)
    war.hurry_until(lambda: any(flag.kind is FlagKind.EXPLORE for flag in war.their_flags()), 200)
    assert all(
        each.spot.near(Spot(28, 28), 30) for each in war.their_flags() if each.kind is FlagKind.EXPLORE
    )
    war.hurry_until(lambda: war.rival.army.siege, 1400)


def test_a_rivals_host_draws_back_to_rearm_until_the_castle_falls():
    war = War({"gold": 900, "explored": 200, "troops": HOST}, buildings=[])
    war.hurry_until(lambda: war.units.life_percent(war.castle) < 100, 1000)
    war.hurry_until(lambda: not war.their_flags()[0].spot.near(Spot(20, 20), 30), war.tick + 100)
    war.hurry_until(lambda: war.world.story.outcome is Outcome.LOST, 1400)


def test_a_rival_leaves_a_guard_and_lifts_its_siege_and_goes_home_when_its_host_is_broken():
    war = War({"gold": 900, "explored": 200, "troops": {"warlocks": 20}}, buildings=[])
    war.hurry_until(lambda: war.rival.army.siege, 700)
    host, guard = map(war.host, hosts.banners_of(war.world, RIVAL))
    assert (len(host), len(guard), war.near(guard, KEEP, 15)) == (17, 3, True)
    for each in host[2:]:
        war.kill(each)
    war.hurry_until(lambda: not war.rival.army.siege and war.near(host[:2], KEEP, 15), 1400)


def test_a_rivals_carter_takes_an_empty_wagon_home_to_load_and_brings_it_back():
    yards = [STORE, {"kind": "stable", "at": [88, 104]}, {"kind": "wagonwright", "at": [110, 108]}]
    theirs = {"gold": 1800, "explored": 200, "troops": {"spearmen": 38}, "food": 1000, "buildings": yards}
    war = War(theirs, buildings=[], start={"castle_change": {"defence": 50}})
    war.hurry_until(lambda: war.world.wagons, 200)
    ((wagon, record),) = war.world.wagons.items()
    for trip in range(2):
        war.hurry_until(lambda: war.near([wagon], (20, 20), 45), war.tick + 600)
        assert record.larder.food.gold > 100
        if not trip:
            ledger.empty(war.world, record.larder.food, None, Flow.LOST)
            war.hurry_until(lambda: record.larder.food.gold, war.tick + 400)
            assert war.near([wagon], KEEP, 25)


def test_a_host_can_be_drawn_back_from_a_keep_and_nobody_mends_the_keep_meanwhile():
    war = War({}, buildings=[])
    war.besiege()
    host = war.troops("catapult", (86, 100), 2) + war.troops("swordsmen", (88, 100), 2)
    banner = war.banner(KEEP)
    war.hurry(60)
    war.do(MoveBanner(banner, 66, 104))
    war.hurry(110)
    assert war.near(host, (66, 104), 6)
    (worker,) = war.spawn("worker", (100, 104), RIVAL, home=war.rival.castle)
    battered = war.life(war.rival.castle)
    war.hurry(100)
    assert war.exists(worker)
    assert war.life(war.rival.castle) == battered < 3000
