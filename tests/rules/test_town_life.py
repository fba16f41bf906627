"""Each thing that happens in town is shown on the spot, with the sum if gold changed hands."""

from kingdom_kit import Town

from crownmarch.commands import Upgrade
from crownmarch.kingdom import discoveries, people, residents
from crownmarch.state.facts import Cue
from crownmarch.state.units import PLAYER


def shown(town, cue):
    """Whom the first such cue concerns, and its sum."""
    town.run_until(lambda: town.cues(cue), 800)
    fact = town.cues(cue)[0]
    return fact.subject, fact.gold


def test_a_potion_and_gear_show_their_prices(town):
    town.build("market"), town.build("blacksmith", (80, 80))
    thirsty, unarmed = town.hero(gold=100, at=(40, 54)), town.hero(gold=100, at=(80, 84))
    assert (shown(town, Cue.POTION), shown(town, Cue.GEAR)) == ((thirsty, 100), (unarmed, 100))


def test_lodging_shows_its_price(town):
    town.build("inn")
    hero = town.hero(gold=30)
    town.set(hero, health=20)
    assert shown(town, Cue.LODGING) == (hero, 20)


def test_training_shows_its_fee(town):
    town.build("training_yard")
    hero = town.hero(gold=80)
    assert shown(town, Cue.TRAINING) == (hero, 80)


def test_a_collector_shows_the_sum_at_the_till_and_again_at_home(town):
    town.build("inn", till=70)
    assert shown(town, Cue.TILL) == shown(town, Cue.TAX) == (town.collector, 70)


def test_a_caravans_income_shows_at_its_post(town):
    post = town.build("trading_post", (90, 40))
    assert shown(town, Cue.CARAVAN) == (post, 30)


def test_a_recruit_and_its_next_level_are_shown(town):
    residents.refill(town.world, town.build("warriors_guild"), replacing=False)
    hero, _ = shown(town, Cue.RECRUIT)
    people.gain_experience(town.world, hero, people.experience_to_rise(town.world, hero))
    assert shown(town, Cue.LEVEL_UP) == (hero, 0)


def test_an_upgrade_and_a_repair_are_shown_when_they_are_done(town):
    inn = town.build("inn")
    town.do(Upgrade(inn))
    assert (shown(town, Cue.UPGRADE), town.get(inn, "level")) == ((inn, 0), 2)
    town.set(inn, health=400, hurt_at=town.tick + 1)
    assert (shown(town, Cue.REPAIR), town.life(inn)) == ((inn, 0), 600)


def test_a_discovery_is_shown_where_it_is_made():
    town = Town(start={"explored": 10}, lairs=[{"kind": "slime_pool", "at": [100, 100]}])
    spot = town.units.spot(*town.of_kind("slime_pool"))
    assert not town.cues(Cue.DISCOVERY)
    discoveries.uncover(town.world, PLAYER, spot, 5)
    town.settle()
    assert [fact.place for fact in town.cues(Cue.DISCOVERY)] == [spot]
