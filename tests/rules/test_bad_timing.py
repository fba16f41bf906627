"""A building falls, or is pulled down, on every tick around someone's arrival."""

import pytest
from gold_kit import beside, delivered, lost, send_shopping, send_to_bed, trips
from kingdom_kit import Town

from crownmarch.commands import Demolish
from crownmarch.content.terms import Flow
from crownmarch.game import saves
from crownmarch.game.audit import Auditor
from crownmarch.state.gold import Holder

pytestmark = pytest.mark.parametrize("demolished", [False, True], ids=["destroyed", "demolished"])


def on_each_tick(town, ticks, building, demolished):
    """The same story, cut short one tick later each time. Running a town audits its books and claims."""
    for _ in range(ticks):
        town.run(1)
        saved, content = saves.to_bytes(town.game), town.world.content
        if demolished:
            town.do(Demolish(building))
        else:
            town.kill(building)
        yield
        town.game, town.auditor = saves.from_bytes(saved, content), Auditor()


def small_town(**level):
    return Town(size=96, **level)


def see_it_go_free(town, unit):
    """It holds no claim, is out of doors, and soon walks off."""
    assert (town.world.minds[unit].claim, town.get(unit, "indoors")) == (0, 0)
    here = town.at(unit)
    town.run_until(lambda: town.at(unit) != here, most=40)


def test_a_shop_falls_as_a_hero_comes_to_its_counter(demolished):
    town = small_town()
    market, hero = town.build("market"), town.hero(at=(43, 52), gold=100)
    send_shopping(town, hero, market)
    endings = set()
    for _ in on_each_tick(town, 18, market, demolished):
        see_it_go_free(town, hero)
        endings.add((town.purse(hero), town.goods(hero).get("healing_potion", 0), lost(town)))
    assert endings == {(100, 0, 0), (0, 1, 20)}


def test_an_inn_falls_as_a_hero_comes_to_bed_sleeps_and_leaves(demolished):
    town = small_town()
    inn, hero = town.build("inn"), town.hero(at=(43, 52), gold=20)
    send_to_bed(town, hero, inn)
    endings = set()
    for _ in on_each_tick(town, 34, inn, demolished):
        see_it_go_free(town, hero)
        endings.add((town.purse(hero), lost(town)))
    assert endings == {(20, 0), (0, 4)}


def test_a_shop_falls_as_a_collector_comes_to_its_till(demolished):
    town = small_town()
    smith, collector = town.build("blacksmith", (46, 41), till=100), town.collector
    town.run_until(lambda: town.at(collector)[0] == 44)
    endings = set()
    for _ in on_each_tick(town, 18, smith, demolished):
        town.run_until(lambda: town.errand(collector) == "AwaitRound", most=30)
        endings.add((delivered(town), lost(town), town.load(collector), town.world.minds[collector].claim))
    assert endings == {(100, 0, 0, 0), (0, 100, 0, 0)}


@pytest.mark.parametrize("frightened", [False, True], ids=["walking", "running"])
def test_an_office_falls_as_its_collector_comes_home(demolished, frightened):
    town = small_town()
    town.hold(town.collector)
    office = town.build("tax_office", (48, 41))
    collector = town.collectors[-1]
    town.build("blacksmith", (62, 41), till=100)
    town.run_until(lambda: town.load(collector))
    if frightened:
        town.monster("slime", (64, 46), harmless=True)
    town.run_until(lambda: town.at(collector)[0] == 51)
    banked_there = set()
    for _ in on_each_tick(town, 10, office, demolished):
        banked_there.add(delivered(town))
        town.run_until(lambda: not town.exists(collector), most=40)
        assert (delivered(town), town.treasury, lost(town), town.world.chests) == (100, 10_100, 0, {})
    assert banked_there == {0, 100}


@pytest.mark.parametrize("end", ["castle", "post"])
def test_a_post_falls_as_its_caravan_comes_to_either_end(demolished, end):
    town = small_town(features=[{"terrain": "road", "at": [[40, 43], [85, 43]]}])
    post = town.build("trading_post", (85, 41))
    (mule,) = town.of_kind("mule")
    town.run_until(lambda: town.at(mule)[0] == 43)
    if end == "post":
        town.run_until(lambda: town.at(mule)[0] == beside(town, post)[0] - 4)
    endings = set()
    for _ in on_each_tick(town, 9, post, demolished):
        town.run_until(lambda: not town.exists(mule), most=60)
        endings.add((trips(town), town.crown.ledger.total(Flow.TRADE, sink=Holder.TILL), lost(town)))
        assert (town.treasury, town.world.arrivals) == (10_000, [])
    assert endings == ({(0, 0, 0), (1, 27, 27)} if end == "post" else {(0, 0, 0)})
