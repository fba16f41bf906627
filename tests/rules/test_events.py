"""Each event is played beside a twin kingdom in which it does not happen."""

import pytest
from kingdom_kit import Town

from crownmarch.content.catalog import stock_content
from crownmarch.content.terms import Motive
from crownmarch.field import sight
from crownmarch.state.units import PLAYER
from crownmarch.story import events

EVENTS = stock_content().events


def without_and_with(event, story, **level):
    """What `story(town, befall)` returns when `befall` does nothing, and when it brings the event."""
    calm, stirred = Town(**level), Town(**level)

    def befall():
        events.happen(stirred.world, EVENTS[event])
        stirred.settle()
        assert stirred.chronicle[-1].startswith(f"{EVENTS[event].name}: {EVENTS[event].about}")

    return story(calm, lambda: None), story(stirred, befall)


def tax_on_a_weapon(town, befall):
    smith = town.build("blacksmith")
    befall()
    hero = town.hero(at=(40, 54), gold=100)
    town.run_until(lambda: town.goods(hero), 300)
    return town.till(smith)


def test_a_tax_rise_takes_more_of_a_sale():
    assert without_and_with("tax_rise", tax_on_a_weapon) == (20, 30)


def test_the_black_market_pays_no_tax():
    assert without_and_with("black_market", tax_on_a_weapon) == (20, 0)


def test_an_event_ends_when_its_time_is_up():
    def later(town, befall):
        befall()
        town.world.tick += EVENTS["tax_rise"].ticks
        town.run(5)
        return tax_on_a_weapon(town, lambda: None)

    assert without_and_with("tax_rise", later) == (20, 20)


def test_a_windfall_says_how_much_it_is(town):
    events.happen(town.world, EVENTS["windfall"])
    town.settle()
    assert town.chronicle[-1].endswith("You gain 200 gold.")


def test_a_windfall_fills_the_treasury():
    assert without_and_with("windfall", lambda town, befall: befall() or town.treasury) == (10_000, 10_200)


def test_lost_baggage_leaves_chests_where_the_ruler_can_see_them():
    def story(town, befall):
        befall()
        return [sight.explored(town.world, PLAYER, chest.spot) for chest in town.world.chests.values()]

    assert without_and_with("lost_baggage", story, start={"explored": 0}) == ([], [True, True])


def errands_chosen(town, befall, kind, gold):
    town.build("inn")
    befall()
    heroes = [town.hero(kind, at=(30 + 2 * place, 58), gold=gold) for place in range(8)]
    town.run(10)
    return [town.doing(hero) for hero in heroes]


def test_a_festival_sends_heroes_to_the_inn():
    def story(town, befall):
        return sum("Inn" in doing for doing in errands_chosen(town, befall, "ranger", 45))

    calm, stirred = without_and_with("festival", story, start={"explored": 0})
    assert stirred > calm


def test_wanderlust_sends_heroes_exploring():
    def story(town, befall):
        return sum("xplor" in doing for doing in errands_chosen(town, befall, "warrior", 45))

    calm, stirred = without_and_with("wanderlust", story, start={"explored": 0})
    assert stirred > calm


def test_a_travellers_tale_puts_a_lair_on_the_map():
    def story(town, befall):
        befall()
        return sight.can_see(town.world, PLAYER, town.of_kind("slime_pool")[0])

    level = {"start": {"explored": 0}, "lairs": [{"kind": "slime_pool", "at": [110, 110]}]}
    assert without_and_with("tall_tale", story, **level) == (False, True)


def test_a_blessing_closes_wounds():
    def story(town, befall):
        hero = town.hero()
        town.set(hero, health=70)
        town.hold(hero)
        befall()
        town.run(50)
        return town.life(hero)

    calm, stirred = without_and_with("blessing", story)
    assert stirred == calm + 20


def test_in_thick_fog_a_monster_misses_what_it_would_have_seen():
    def story(town, befall):
        goblin, hero = town.monster("goblin", (100, 100)), town.hero("builder", at=(107, 100))
        town.set(goblin, wake_at=1000)
        town.hold(hero)
        befall()
        town.run(6)
        return town.get(goblin, "foe") == hero

    assert without_and_with("thick_fog", story) == (True, False)


def test_a_fire_harms_a_building_but_leaves_it_standing():
    def story(town, befall):
        house = town.build("house")
        befall()
        town.run(1)
        return town.life(house)

    calm, burnt = without_and_with("fire", story)
    assert 0 < burnt < calm - 100


def test_a_sellsword_joins_the_heroes():
    def story(town, befall):
        befall()
        town.run(10)
        return [town.world.kind_of(hero).id for hero in town.world.heroes]

    assert without_and_with("sellsword", story) == ([], ["warrior"])


@pytest.mark.parametrize("event", ["rat_plague", "war_band", "renegades"])
def test_troops_come_from_afar_and_make_for_the_town(event):
    def story(town, befall):
        befall()
        raiders = town.units.id[town.units.motive == Motive.RAID].tolist()
        assert all(town.distance(raider, town.castle) > 18 for raider in raiders)
        town.run(140)
        return sum(town.distance(raider, town.castle) < 12 for raider in raiders)

    assert without_and_with(event, story) == (0, sum(EVENTS[event].troops.values()))


def rolled(barred):
    """The events of 150 rolls, in a kingdom where any of them could happen."""
    town = Town(barred_events=barred, start={"explored": 0}, lairs=[{"kind": "slime_pool", "at": [110, 110]}])
    town.hero()
    town.build("house")
    world, seen = town.world, set()
    for _ in range(150):
        world.tick = world.story.event_at
        events.roll_events(world)
        seen |= {each.id for each in EVENTS.values() for fact in world.facts if each.name in str(fact.text)}
        world.facts.clear()
    return seen


def test_there_are_at_least_twelve_events_and_a_level_can_bar_any():
    assert len(EVENTS) >= 12
    assert rolled([]) == set(EVENTS)
    assert rolled(["windfall", "fire"]) == set(EVENTS) - {"windfall", "fire"}
    assert rolled(["troops"]) == set(EVENTS) - {"rat_plague", "war_band", "renegades", "sellsword"}
    assert rolled(["all"]) == set()


def test_events_come_by_themselves_as_the_game_is_played():
    town = Town(barred_events=[event for event in EVENTS if event != "windfall"])
    soonest, latest = town.world.rules.story.event_ticks
    assert soonest <= town.world.story.event_at <= latest
    town.world.tick = town.world.story.event_at - 1
    town.run(6)
    assert town.treasury == 10_200
