import pytest
from kingdom_kit import Town
from view_kit import look

from crownmarch.commands import Build, CancelFlag, CancelWork, Demolish
from crownmarch.content.terms import FlagKind, Motive, Topic
from crownmarch.core.geometry import Spot
from crownmarch.field import sight
from crownmarch.state.facts import Weight
from crownmarch.state.units import PLAYER
from crownmarch.story import names, waves

CAMP = {"kind": "goblin_camp", "at": [100, 100], "name": "camp"}
CHIEF = {"name": "chief", "kind": "gnashfang", "at": [100, 40], "motive": "guard"}
FOG = {"explored": 0}


def at_once(*actions):
    return [{"do": list(actions)}]


def named(town, name):
    return town.units.id[names.rows_named(town.world, name)].tolist()


def test_a_trigger_fires_once_when_all_of_its_condition_holds():
    town = Town(
        triggers=[{"when": {"time": 1, "built": {"inn": 1}}, "do": [{"gold": 7, "message": "Here."}]}]
    )
    town.run(20)
    assert town.treasury == 10_000
    town.build("inn")
    town.run(20)
    assert (town.treasury, town.chronicle) == (10_007, ["Here."])


def test_a_trigger_waits_for_another_and_repeats_until_its_unless_holds():
    again = {
        "when": {"after": "bell", "wait": 2},
        "every": 2,
        "unless": {"gold": 10_003},
        "do": [{"gold": 1}],
    }
    town = Town(triggers=[{"name": "bell", "when": {"time": 1}, "do": [{"message": "Ding."}]}, again])
    assert town.run_until(lambda: town.treasury > 10_000) == 16
    town.reload()
    assert town.run_until(lambda: town.treasury > 10_001) == 10
    town.run(50)
    assert town.treasury == 10_003


def test_a_message_is_kept_as_written_with_its_topic_and_place():
    town = Town(triggers=at_once({"message": "{0} [b]50%[/b]", "topic": "gold", "at": [5, 6]}))
    (news,) = town.crown.chronicle
    assert (str(news.text), news.topic, news.spot) == ("{0} [b]50%[/b]", Topic.GOLD, Spot(5, 6))


def test_a_reveal_uncovers_the_land_and_its_lair():
    town = Town(
        start=FOG, lairs=[CAMP], triggers=[{"when": {"time": 1}, "do": [{"reveal": {"at": [98, 98]}}]}]
    )
    assert not sight.explored(town.world, PLAYER, Spot(98, 98))
    town.run(6)
    assert sight.explored(town.world, PLAYER, Spot(98, 106))
    assert not sight.explored(town.world, PLAYER, Spot(98, 107))
    assert town.chronicle == ["A lair has been sighted: Goblin camp."]


def test_a_flag_from_the_story_costs_nothing_and_is_never_doubled():
    flag = {"flag": {"kind": "kill", "on": "camp", "reward": 80}}
    town = Town(start=FOG, lairs=[CAMP], triggers=[{"every": 1, "do": [flag]}])
    town.run(20)
    (bounty,) = town.world.bounties.values()
    assert (bounty.kind, bounty.escrow.gold, town.treasury) == (FlagKind.KILL, 80, 10_000)
    assert sight.can_see(town.world, PLAYER, bounty.target)


def test_a_story_cannot_post_flags_without_end():
    town = Town(triggers=at_once(*[{"flag": {"kind": "explore", "at": [9, 9], "reward": 5}}] * 70))
    assert len(town.world.bounties) == town.world.rules.bounties.most_open


def test_a_wave_marches_on_its_target():
    start = {
        "buildings": [{"kind": "inn", "at": [40, 70], "name": "inn"}, {"kind": "market", "at": [78, 78]}]
    }
    town = Town(
        start=start, triggers=at_once({"wave": {"units": {"orc_brute": 1}, "at": [70, 90], "target": "inn"}})
    )
    (inn,), (nearer,) = named(town, "inn"), town.of_kind("market")
    town.run_until(lambda: town.life(inn) < 500, 300)
    assert town.life(nearer) == town.get(nearer, "max_health")


def test_a_wave_tops_itself_up_and_is_announced_only_when_someone_comes():
    wave = {"units": {"goblin": 3}, "at": [100, 100], "motive": "guard", "name": "toll", "top_up": True}
    town = Town(triggers=[{"every": 1, "do": [{"wave": wave, "message": "More."}]}])
    town.run(20)
    town.kill(named(town, "toll")[0])
    town.run(20)
    assert (len(named(town, "toll")), town.crown.chronicle[0].count) == (3, 2)


def test_a_wave_on_the_crowns_side_brings_heroes():
    town = Town(
        triggers=at_once({"wave": {"units": {"ranger": 2}, "side": "crown", "beside": "castle", "level": 4}})
    )
    town.run(30)
    assert [town.get(hero, "level") for hero in town.world.heroes] == [4, 4]


def test_waves_bring_no_heroes_past_the_limit(monkeypatch):
    monkeypatch.setattr(waves, "MOST_HEROES", 8)
    town = Town(triggers=at_once({"wave": {"units": {"warrior": 50}, "side": "crown", "beside": "castle"}}))
    assert len(town.world.minds) == 8


def test_a_boss_changes_tactics_as_he_weakens_and_keeps_what_he_gained():
    change = {"name": "chief", "target": "castle", "change": {"attack": 5, "lasts": 4}}
    town = Town(
        triggers=[
            *at_once({"boss": CHIEF | {"change": {"max_health": 500}}}),
            {"when": {"health": {"chief": 50}}, "do": [{"boss": change, "message": "He charges."}]},
        ]
    )
    (chief,), kind = named(town, "chief"), town.world.content.units["gnashfang"]
    town.run(10)
    assert (town.get(chief, "motive"), town.chronicle) == (Motive.GUARD, [])
    town.set(chief, health=kind.health // 2)
    town.run(5)
    assert (town.get(chief, "motive"), town.get(chief, "target")) == (Motive.RAID, town.castle)
    assert (town.get(chief, "attack"), town.get(chief, "max_health")) == (kind.attack + 5, kind.health + 500)
    (news,) = town.crown.chronicle
    assert (news.weight, news.topic, news.spot) == (Weight.GRAVE, Topic.THREATS, None)
    town.run(25)
    assert (town.get(chief, "attack"), town.get(chief, "max_health")) == (kind.attack, kind.health + 500)


def test_a_boss_sent_into_the_open_sea_lands_elsewhere_and_is_no_free_win():
    sea = [{"terrain": "ocean", "at": [[127, 127]], "radius": 70}]
    boss, wave = CHIEF | {"at": [127, 127]}, {"units": {"goblin": 2}, "at": [127, 127], "name": "crew"}
    town = Town(
        features=sea,
        triggers=at_once({"boss": boss}, {"wave": wave}),
        goals=[{"text": "Win", "destroyed": "chief"}],
    )
    town.run(20)
    assert (len(named(town, "chief")), len(named(town, "crew")), town.game.is_over) == (1, 2, False)


def test_actions_on_what_is_gone_do_no_harm():
    actions = [
        {"wave": {"units": {"goblin": 1}, "beside": "chief"}, "message": "Beside him."},
        {"boss": {"name": "chief", "change": {"heal": 100}}, "message": "He heals."},
        {"flag": {"kind": "kill", "on": "chief", "reward": 10}},
        {"wave": {"units": {"slime": 1}, "at": [90, 90], "motive": "guard", "target": "chief"}},
    ]
    town = Town(triggers=[*at_once({"boss": CHIEF}), {"when": {"destroyed": "chief"}, "do": actions}])
    town.kill(named(town, "chief")[0])
    town.run(20)
    assert (town.of_kind("goblin"), len(town.of_kind("slime")), town.world.bounties) == ([], 1, {})
    assert town.chronicle == ["Chief Gnashfang has fallen."]


def test_wanderers_are_of_the_kinds_named_and_no_more_than_the_most():
    town = Town(wandering={"monsters": ["slime"], "every": 1, "most": 3})
    town.run(40)
    assert town.of_kind("slime") == named(town, names.WANDERERS)
    assert [town.distance(slime, town.castle) > 20 for slime in town.of_kind("slime")] == [True] * 3


def test_wanderers_can_wait_for_the_first_hero():
    town = Town(wandering={"monsters": ["slime"], "every": 1, "after_heroes": 1})
    town.run(40)
    assert town.of_kind("slime") == []
    town.hero()
    town.run_until(lambda: town.of_kind("slime"), 10)


def test_the_guide_shows_the_first_step_that_is_still_to_do():
    steps = [{"hint": "Inn", "until": {"begun": {"inn": 1}}}, {"hint": "Flag", "until": {"flagged": "camp"}}]
    town = Town(lairs=[CAMP], guide=steps)

    def hint():
        return (look(town, "status")["hint"] or {}).get("text")

    flag = town.flag("kill", 10, target=named(town, "camp")[0])
    assert hint() == "Inn"
    site = town.do(Build("inn", 52, 40))
    assert hint() is None
    town.do(CancelFlag(flag))
    assert hint() == "Flag"
    town.do(CancelWork(site))
    assert hint() == "Inn"


@pytest.mark.parametrize(
    ("difficulty", "gold", "waves", "raid"),
    [("easy", 1250, [1, 5, 8], 2), ("normal", 1000, [1, 6, 10], 3), ("hard", 850, [1, 8, 13], 5)],
)
def test_difficulty_changes_gold_waves_and_raids_but_never_health(difficulty, gold, waves, raid):
    wave = {"units": {"troll": 1, "slime": 6, "zombie": 10}, "at": [110, 20], "motive": "guard"}
    town = Town(
        difficulty=difficulty, gold=1000, lairs=[CAMP | {"first_raid": 1}], triggers=at_once({"wave": wave})
    )
    town.run(10)
    assert town.treasury == gold
    assert [len(town.of_kind(kind)) for kind in wave["units"]] == waves
    assert (town.units.motive == Motive.GATHER).sum() == raid
    assert town.life(town.of_kind("troll")[0]) == town.world.content.units["troll"].health


def test_a_raid_on_easy_still_has_a_raider():
    town = Town(difficulty="easy", lairs=[{"kind": "rat_warren", "at": [100, 100], "first_raid": 1}])
    town.run(10)
    assert (town.units.motive == Motive.GATHER).sum() == 1


GUILD = {"buildings": ["warriors_guild", "house"]}


def test_a_kingdom_with_no_guild_is_granted_the_difference_once_in_five_minutes():
    town = Town(gold=40, **GUILD)
    town.run(5)
    assert town.treasury == 150
    granted = town.crown.granted_at
    town.flag("warn", at=(9, 9))
    town.world.tick = granted + 1490
    town.reload()
    town.run(9)
    assert town.treasury == 125
    town.run(1)
    assert (town.treasury, town.crown.chronicle[0].text.values) == (150, {"gold": 110})


def test_gold_in_flags_counts_as_held():
    town = Town(gold=150, **GUILD)
    town.flag("explore", 140, at=(9, 9))
    town.run(10)
    assert town.treasury == 10


def test_no_grant_comes_until_the_last_guild_is_gone():
    town = Town(gold=0, **GUILD)
    guild = town.build("warriors_guild")
    town.run(10)
    assert town.treasury == 0
    town.do(Demolish(guild))
    town.run(5)
    assert town.treasury == 150
