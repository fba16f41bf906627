from kingdom_kit import Town
from view_kit import look

from crownmarch.content.terms import Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text
from crownmarch.field.orders import Attack
from crownmarch.state.facts import Weight
from crownmarch.state.units import PLAYER

CAMP = {"kind": "goblin_camp", "at": [100, 100], "first_raid": 1}


def tell(town, words, weight=Weight.NOTABLE, place=None):
    town.world.tell(PLAYER, Topic.CROWN, weight, Text(words), place)
    town.settle()


def latest(town):
    news = town.crown.chronicle[-1]
    return str(news.text), news.topic, news.spot and tuple(news.spot[:2])


def test_it_opens_with_the_briefing():
    assert Town(story="Once upon a tax year.").chronicle == ["Once upon a tax year."]


def test_a_repeat_adds_to_the_count_on_the_first_entry_even_across_a_save(town):
    tell(town, "Rats.", place=Spot(1, 2))
    town.run(5)
    tell(town, "Mice.")
    town.reload()
    tell(town, "Rats.")
    entries = [(str(news.text), news.tick, news.count, news.spot) for news in town.crown.chronicle]
    assert entries == [("Rats.", 0, 2, Spot(1, 2)), ("Mice.", 5, 1, None)]


def test_a_later_repeat_of_something_serious_pops_up_again_but_stays_one_entry(town):
    def pops_up_after(ticks):
        passed = look(town, "status")["latest_news"]
        town.world.tick += ticks
        tell(town, "A raid.")
        tell(town, "Gossip.", Weight.MINOR)
        town.reload()
        return [
            (each["row"]["label"], each["row"]["note"])
            for each in look(town, "popups", after=passed)["popups"]
        ]

    assert pops_up_after(0) == [("A raid.", "0:00"), ("Gossip.", "0:00")]
    assert pops_up_after(100) == []
    assert pops_up_after(500) == [("A raid.", "0:00 (×3), and again at 2:00")]
    assert pops_up_after(100) == []
    assert town.chronicle == ["A raid.", "Gossip."]
    assert look(town, "chronicle")["rows"][-1]["rewind"]["request"]["tick"] == 600


def test_an_attack_on_a_building_is_told_with_its_place(town):
    market = town.build("market", (90, 90))
    town.order(town.monster("troll", (93, 90)), Attack(market, 50))
    town.run_until(lambda: town.chronicle)
    assert latest(town) == ("The Market is under attack.", Topic.THREATS, (90, 90))


def test_it_holds_sixty_and_then_the_oldest_of_the_least_important_goes(town):
    weights = [Weight.GRAVE, Weight.ADVICE, Weight.MINOR, Weight.MINOR, *[Weight.NOTABLE] * 56]
    for number, weight in enumerate(weights):
        tell(town, str(number), weight)
    gone = []
    for number in range(60, 64):
        before = set(town.chronicle)
        tell(town, str(number), Weight.GRAVE)
        gone += before - set(town.chronicle)
    assert (gone, len(town.chronicle)) == (["2", "3", "1", "4"], 60)


def test_an_unseen_lairs_raid_has_no_name_and_no_link_until_the_lair_is_sighted():
    town = Town(start={"explored": 0}, lairs=[CAMP])
    town.run(10)
    assert latest(town) == (
        "A horn sounds, somewhere out of sight. A raid is gathering.",
        Topic.THREATS,
        None,
    )
    assert [fact.place for fact in town.facts] == [None]
    town.hold(town.hero("ranger", at=(100, 89)))
    town.run(5)
    assert latest(town) == ("A lair has been sighted: Goblin camp.", Topic.THREATS, (100, 100))


def test_a_seen_lairs_raid_links_to_it():
    town = Town(lairs=[CAMP])
    town.run(10)
    assert latest(town) == ("A raid is gathering at the Goblin camp.", Topic.THREATS, (100, 100))


def test_a_wave_links_to_its_place_only_if_that_is_in_sight():
    actions = [
        {"wave": {"units": {"slime": 1}, "at": at}, "message": str(at)} for at in ([110, 110], [50, 40])
    ]
    town = Town(triggers=[{"do": actions}])
    assert [news.spot for news in town.crown.chronicle] == [None, Spot(50, 40)]


def test_a_flag_that_nobody_takes_is_recorded_with_the_price_that_would_do(town):
    town.hold(town.hero())
    flag = town.flag("explore", 1, at=(120, 120))
    town.run_until(lambda: town.chronicle, 200)
    (answer,) = town.world.bounties[flag].answers.values()
    words, topic, place = latest(town)
    assert f"{answer.price} gold would do" in words
    assert (topic, place) == (Topic.HEROES, (120, 120))


def test_a_caravan_in_trouble_is_recorded_where_it_is(town):
    town.build("trading_post", at=(100, 100))
    (mule,) = town.of_kind("mule")
    town.put(mule, (70, 70))
    town.spawn("dire_wolf", (71, 70), count=2)
    town.run_until(lambda: town.chronicle, 50)
    words, topic, place = latest(town)
    assert (words, topic) == ("A caravan is under attack.", Topic.GOLD)
    assert Spot(*place).near(town.units.spot(mule), 1)


def test_losses_are_grave_and_have_their_time_and_place(town):
    inn, collector = town.build("inn", at=(60, 60)), town.collector
    town.run(3)
    where = town.units.spot(collector)
    town.kill(collector)
    town.kill(inn)
    entries = [(news.tick, news.topic, news.weight, news.spot) for news in town.crown.chronicle]
    assert entries == [(4, Topic.GOLD, Weight.GRAVE, where), (5, Topic.THREATS, Weight.GRAVE, Spot(60, 60))]
