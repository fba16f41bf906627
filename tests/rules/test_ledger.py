"""The books: every coin is booked, they always balance, and no command makes gold."""

import pytest
from gold_kit import beside, delivered, shop_once
from hypothesis import given, settings
from hypothesis import strategies as st
from kingdom_kit import Town

from crownmarch import commands
from crownmarch.commands import Build, CancelFlag, CancelWork, Demolish, RaiseFlag, Upgrade
from crownmarch.content.terms import FlagKind, Flow
from crownmarch.economy import ledger
from crownmarch.state.gold import Entry, Holder
from crownmarch.state.units import PLAYER
from crownmarch.story import events


def test_the_treasurys_ins_and_outs_are_booked_by_kind_and_refunds_are_not_income():
    town = Town(triggers=[{"do": [{"gold": 70}]}])
    market, temple, hero = town.build("market", till=50), town.build("temple"), town.hero()
    town.kill(hero)
    town.do(commands.Revive(temple, hero))
    town.do(commands.Research(market, "alchemy"))
    town.do(commands.Cast("scout", 60, 60))
    town.do(CancelFlag(town.flag("explore", 90, (100, 100))))
    events.happen(town.world, town.world.content.events["windfall"])
    house = town.do(Build("house", 47, 44))
    town.run_until(lambda: town.world.buildings[house].standing and delivered(town))
    town.do(Demolish(house))
    income = {Flow.TAX: 50, Flow.REWARD: 70, Flow.WINDFALL: 200}
    spent = {Flow.REVIVAL: 140, Flow.RESEARCH: 200, Flow.SPELLS: 50, Flow.BOUNTY: 90, Flow.CONSTRUCTION: 100}
    assert (ledger.income(town.crown), ledger.spending(town.crown)) == (income, spent)
    assert [town.crown.ledger.total(flow) for flow in (Flow.REFUND, Flow.DEMOLITION)] == [90, 30]
    assert ledger.refunds(town.crown) == 120
    assert town.treasury == 10_000 + sum(income.values()) + 120 - sum(spent.values())


def test_what_heroes_find_and_spend_is_booked_by_kind(town):
    hero = town.hero(gold=400)
    for kind in ("blacksmith", "market"):
        shop = town.build(kind)
        town.put(hero, beside(town, shop))
        shop_once(town, hero, shop)
    town.kill(town.build("wolf_den", (46, 58), staffed=False), by=hero)
    town.hold(hero, 1)
    town.run_until(lambda: not town.world.chests, most=200)
    books = town.crown.ledger
    assert books.total(Flow.EQUIPMENT, Holder.PURSE, Holder.SHOP) == 200
    assert books.total(Flow.SUPPLIES, Holder.PURSE, Holder.SHOP) == 200
    assert books.total(Flow.PLUNDER, sink=Holder.PURSE) == 300
    assert books.total(source=Holder.SHOP) == books.total(sink=Holder.SHOP) == 400


def test_the_ledger_keeps_its_latest_entries_and_is_saved_with_the_game(town):
    smith = town.build("blacksmith")
    shop_once(town, town.hero(at=beside(town, smith), gold=100), smith)
    flag = town.flag("explore", 1, (120, 120))
    for more in range(1, 41):
        town.do(RaiseFlag(flag, more))
    books = town.crown.ledger
    assert [entry.gold for entry in books.latest] == list(range(11, 41))
    assert books.latest[-1] == Entry(town.tick, Flow.BOUNTY, 40, Holder.TREASURY, Holder.BOUNTY, 0, flag)
    town.reload()
    assert town.crown.ledger is not books
    assert (town.crown.ledger, town.world.buildings[smith].custom.takings) == (books, 100)


def test_the_treasurys_history_is_thinned_so_that_it_covers_the_whole_game(town):
    world, books = town.world, town.crown.ledger
    for world.tick in range(25, 20_000, 25):
        ledger.transfer(world, None, town.crown.treasury, 25, Flow.REWARD)
        ledger.record_history(world)
    assert len(books.history) <= world.rules.story.history_points
    assert books.history == list(range(10_000, 30_000, books.history_ticks))


def test_a_games_history_starts_with_its_first_gold(town):
    town.do(Build("house", 47, 44))
    town.run(25)
    assert town.crown.ledger.history == [10_000, 9_900]


@pytest.mark.parametrize("gold", [-1, 10_001])
def test_nobody_can_pay_what_they_do_not_have(town, gold):
    with pytest.raises(ValueError, match="cannot pay"):
        ledger.transfer(town.world, town.crown.treasury, None, gold, Flow.CONSTRUCTION)
    assert town.treasury == 10_000


def test_a_dear_copy_is_refunded_by_what_was_paid_whatever_the_order(town):
    first, second = town.do(Build("inn", 32, 48)), town.do(Build("inn", 48, 48))
    town.do(CancelWork(first))
    town.run_until(lambda: town.world.buildings[second].standing)
    town.do(Upgrade(second))
    town.do(Demolish(second))
    assert town.treasury == 10_000 - 120 - 180 + 108 - 120 + 108 + 54


# Random commands. A step names its building or flag by its place in the list, so most steps find one.

SPOTS = st.tuples(st.integers(26, 54), st.integers(26, 54))
SUMS = st.sampled_from([-5, 0, 1, 30, 333, 10**9])
WHICH = st.integers(0, 11)
KINDS = st.sampled_from(["house", "inn", "market", "tax_office", "wall", "gate", "warriors_guild", "castle"])
STEPS = st.lists(
    st.one_of(
        st.tuples(st.just(Build), KINDS, SPOTS),
        st.tuples(st.just(commands.Drag), st.sampled_from(["road", "wall"]), SPOTS),
        st.tuples(st.sampled_from([CancelWork, Demolish, Upgrade, CancelFlag]), WHICH, st.none()),
        st.tuples(st.just(commands.PostFlag), st.tuples(st.sampled_from(FlagKind), WHICH), SUMS),
        st.tuples(st.just(RaiseFlag), WHICH, SUMS),
        st.tuples(st.just(commands.SetTill), WHICH, st.booleans()),
        st.tuples(st.none(), st.integers(1, 70), st.none()),
    ),
    min_size=10,
    max_size=25,
)


def command_for(town, kind, first, second):
    def pick(things, place):
        return [*reversed(things), 0][place % (len(things) + 1)]

    world = town.world
    if kind is Build:
        return Build(first, *second)
    if kind is commands.Drag:
        return commands.Drag(first, *second, second[0] + 3, second[1] - 2)
    if kind is commands.PostFlag:
        return kind(first[0], second, 30 + 2 * first[1], 52, target=pick(world.buildings, first[1]))
    thing = pick(world.bounties if kind in {RaiseFlag, CancelFlag} else world.buildings, first)
    return kind(thing) if second is None else kind(thing, second)


def play(town, steps):
    """Give each command, and yield after each step. Running a town audits its books on every tick."""
    for kind, first, second in steps:
        if kind is None:
            town.run(first)
        else:
            before = town.game.digest()
            if town.refusal(command_for(town, kind, first, second)):
                assert town.game.digest() == before
            assert ledger.imbalances(town.world) == []
        yield


def worth(town):
    """The treasury, and all that cancelling and demolishing would bring back."""
    world = town.world
    refunds = sum(each.job_paid * 90 // 100 + each.paid * 30 // 100 for each in world.buildings.values())
    return town.treasury + refunds + ledger.holdings(world)[PLAYER, Holder.BOUNTY]


@settings(max_examples=25)
@given(STEPS)
def test_no_run_of_building_cancelling_demolishing_posting_and_raising_makes_gold(steps):
    town = Town(size=64, gold=1500, buildings=["inn", "tax_office", "wall", "gate"])
    most = worth(town)
    for _ in play(town, steps):
        assert town.treasury <= worth(town) <= most
        most = worth(town)


@settings(max_examples=15)
@given(STEPS, st.integers(0, 1000))
def test_the_books_balance_under_random_commands_in_a_busy_town(steps, seed):
    town = Town(seed, size=64, gold=1500)
    guild = town.build("warriors_guild", (32, 48), till=590)
    for kind, x in (("market", 40), ("blacksmith", 48)):
        town.build(kind, (x, 50), till=580)
    for gold in (20, 250, 700):
        town.hero(gold=gold, guild=guild)
    town.build("rat_warren", (56, 20))
    town.monster("dire_wolf", (20, 58))
    for _ in play(town, [*steps, (None, 30, None)]):
        books = town.crown.ledger
        held = sum(gold for (crown, _), gold in ledger.holdings(town.world).items() if crown == PLAYER)
        assert held == books.total(source=Holder.OUTSIDE) - books.total(sink=Holder.OUTSIDE)
