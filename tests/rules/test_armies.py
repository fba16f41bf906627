"""Companies and summons: raising them, keeping them, and what beats what."""

import pytest
from army_kit import Realm, battle, fight_it_out, patch, worth
from kingdom_kit import Town

from crownmarch.commands import Build, Cast, Demolish, Dismiss, Hire, PostFlag, Train
from crownmarch.content.catalog import stock_content
from crownmarch.content.levels import all_levels, find_level
from crownmarch.content.terms import Ability, FlagKind, Role, Shot, Stat
from crownmarch.state.units import PLAYER, RIVAL, WILD

CONTENT = stock_content()
COMPANIES = [kind for kind in CONTENT.units.values() if kind.role is Role.COMPANY]
SUMMONS = [kind for kind in CONTENT.units.values() if kind.role is Role.SUMMON]
SEA = patch("ocean", (70, 0), (70, 127), radius=10)
NODE = (90, 40)
HOUR = 1500


def near_upkeep(realm):
    """Skip to a little before the warnings are given."""
    realm.world.tick = HOUR - 310
    return realm


def test_a_land_without_armies_needs_only_gold():
    town = Town()
    asked = (
        Build("barracks", 50, 50),
        Hire("aldith"),
        Cast("hell_hounds", 46, 46),
        PostFlag(FlagKind.BANNER, 0, 9, 9),
    )
    assert all(map(town.refusal, asked))
    realm = Realm(start={"mana": 500})
    assert not any(map(realm.refusal, asked))


@pytest.mark.parametrize("kind", COMPANIES, ids=lambda kind: kind.id)
def test_every_company_is_trained_in_town_for_its_price(kind):
    realm = Realm(features=[SEA])
    yard = next(each for each in CONTENT.buildings.values() if kind.id in each.trains)
    realm.do(Train(realm.build(yard.id, (58, 40) if yard.coastal else None, kind.hiring.level), kind.id))
    assert realm.treasury == 10_000 - kind.hiring.price
    assert realm.run_until(lambda: realm.of_kind(kind.id), 100) in range(60, 66)
    assert realm.get(realm.of_kind(kind.id)[0], "figures") == kind.figures
    assert kind.hiring.food == 1


def test_a_yard_trains_only_its_own_companies_one_after_another():
    realm = Realm()
    barracks, stable = realm.build("barracks"), realm.build("stable")
    assert "cannot be trained here" in realm.refusal(Train(barracks, "cavalry"))
    assert "level 2" in realm.refusal(Train(stable, "paladins"))
    assert [realm.refusal(Train(barracks, "spearmen")) for _ in range(6)] == [None] * 5 + [
        "Its yard is full."
    ]
    realm.hurry(130)
    assert len(realm.of_kind("spearmen")) == 2


@pytest.mark.parametrize("kind", SUMMONS, ids=lambda kind: kind.id)
def test_every_summons_comes_by_its_spell_for_mana_and_rallies_to_a_banner(kind):
    spell = CONTENT.spells[kind.id]
    realm = Realm(start={"castle_level": 2, "mana": spell.mana - 1})
    assert realm.refusal(Cast(kind.id, 46, 46)) == "You are 1 mana short."
    realm.army.mana += 1
    realm.do(Cast(kind.id, 46, 46))
    assert (realm.army.mana, realm.treasury) == (0, 10_000)
    realm.banner((56, 46))
    (summons,) = realm.of_kind(kind.id)
    realm.run_until(lambda: realm.near([summons], (56, 46), 5), 80)


def test_there_are_six_summons_in_three_realms_each_with_a_node():
    realms = {kind.realm for kind in SUMMONS}
    assert len(SUMMONS) >= 6
    assert len(realms) >= 3
    assert realms == {kind.realm for kind in CONTENT.buildings.values()} - {None}


def test_farms_make_food_that_only_a_storehouse_keeps_and_shrines_make_mana():
    realm = Realm()
    realm.build("farm"), realm.build("shrine")
    realm.hurry(150)
    assert (realm.food, realm.army.mana) == (0, 4)
    storehouse = realm.build("storehouse")
    realm.hurry(150)
    assert (realm.food, realm.army.mana) == (6, 8)
    realm.stock(1492)
    realm.hurry(150)
    assert realm.food == 1500
    realm.do(Demolish(storehouse))
    realm.hurry(150)
    assert realm.food == 0


def test_upkeep_falls_due_each_war_hour_wherever_they_stand():
    realm = Realm(start={"mana": 100})
    realm.build("storehouse")
    realm.stock(10)
    realm.troops("spearmen", (120, 120), 2), realm.troops("hell_hounds", (46, 46))
    realm.hold(realm.champion("aldith", level=3))
    gold = realm.treasury
    for hour in (1, 2):
        realm.world.tick = hour * HOUR - 5
        realm.run(4)
        assert realm.food == 10 - 2 * (hour - 1)
        realm.run(5)
        assert (gold - realm.treasury, realm.food, realm.army.mana) == (
            200 * hour,
            10 - 2 * hour,
            100 - 8 * hour,
        )
    assert not realm.told("short")


def test_hunger_disbands_companies_only_after_a_warning_and_never_a_champion():
    realm = near_upkeep(Realm())
    realm.build("storehouse")
    realm.stock(1)
    companies, champion = realm.troops("spearmen", (46, 46), 3), realm.champion("aldith")
    realm.run_until(lambda: realm.told("The storehouse is 2 food short"), 20)
    realm.hurry(290)
    assert all(map(realm.exists, companies))
    realm.run(15)
    assert (sum(map(realm.exists, companies)), realm.exists(champion)) == (1, True)
    assert realm.told("has disbanded")


def test_a_shortfall_at_the_last_moment_still_gets_its_minute_of_warning_and_can_be_made_good():
    realm = Realm()
    realm.build("storehouse")
    realm.world.tick = HOUR - 1
    (company,) = realm.troops("spearmen", (46, 46))
    realm.hurry(290)
    assert realm.told("1 food short")
    realm.stock(1)
    realm.run(20)
    assert (realm.exists(company), realm.food) == (True, 0)


def test_an_unpaid_champion_leaves_its_items_behind_and_a_summons_fades_without_mana():
    realm = near_upkeep(Realm(gold=600))
    realm.build("warriors_guild")
    champion, (hounds,) = realm.champion("aldith", items=["sunblade"]), realm.troops("hell_hounds", (46, 46))
    realm.hold(champion)
    realm.hurry(300)
    assert realm.told("60 gold short")
    assert realm.told("8 mana short")
    assert realm.exists(champion)
    realm.run(20)
    assert (realm.exists(champion), realm.exists(hounds), realm.army.vault) == (False, False, ["sunblade"])


def test_only_ones_own_hired_fighters_can_be_dismissed():
    realm = Realm(keep=(100, 100))
    (ours,), (theirs,) = realm.troops("spearmen", (46, 46)), realm.troops("spearmen", (90, 90), 1, RIVAL)
    assert all(realm.refusal(Dismiss(each)) for each in (theirs, realm.castle, realm.hero(), 0, -1))
    realm.do(Dismiss(ours))
    assert not realm.exists(ours)


def with_node(guards=None, kind="ember_node", **level):
    realm = Realm(landmarks=[{"kind": kind, "at": list(NODE), "guards": guards or {}}], **level)
    return realm, realm.of_kind(kind)[0]


def test_a_node_is_taken_from_its_guards_gives_mana_and_an_item_and_can_be_retaken():
    realm, node = with_node({"goblin": 2}, keep=(10, 110))
    guards, host = realm.of_kind("goblin"), realm.troops("cavalry", (76, 40), 2)
    realm.banner((90, 43))
    realm.run_until(lambda: realm.get(node, "faction") == PLAYER, 200)
    assert not any(map(realm.exists, guards))
    realm.hurry(150)
    assert (realm.army.mana, len(realm.army.vault)) == (8, 1)
    (foe,) = realm.pickets("stone_giant", (90, 37), 1, RIVAL)
    realm.run(5)
    assert realm.get(node, "faction") == PLAYER
    for each in host:
        realm.do(Dismiss(each))
    realm.run(5)
    assert (realm.get(node, "faction"), bool(realm.told("has been lost"))) == (RIVAL, True)
    realm.kill(foe)
    realm.troops("cavalry", (84, 43))
    flag = realm.banner((90, 43))
    realm.run_until(lambda: realm.get(node, "faction") == PLAYER, 50)
    assert (len(realm.army.vault), len(realm.host(flag))) == (1, 1)


@pytest.mark.parametrize(("kind", "better"), [("ember_node", True), ("aether_node", False)])
def test_a_summons_fights_better_at_a_node_of_its_own_realm(kind, better):
    realm, _ = with_node(kind=kind)
    hounds, orcs = realm.troops("hell_hounds", (90, 44)), realm.troops("orc_brute", (93, 44), 1, WILD)
    realm.boost(orcs[0], stats={"max_health": -55})
    assert (fight_it_out(realm, [hounds, orcs])[0] > 0) == better


def test_every_ability_belongs_to_something_that_a_player_can_meet():
    levels = "".join(str(find_level(each.id).source) for each in all_levels() if each.stock)
    housed = {unit for kind in CONTENT.buildings.values() for unit in (*kind.residents, *kind.trains)}
    met = [
        kind
        for kind in CONTENT.units.values()
        if kind.hiring or kind.id in housed or f"'{kind.id}'" in levels
    ]
    powers = [*CONTENT.spells.values(), *CONTENT.skills.values(), *CONTENT.items.values()]
    granted = {ability for each in powers for ability in each.effect.abilities}
    borne = {ability for ability in Ability if any(kind.stats[Stat.ABILITIES] & ability for kind in met)}
    assert borne | granted == set(Ability)
    assert {kind.stats[Stat.SHOT_KIND] for kind in met} == set(Shot)
    assert all(any(kind.stats[stat] for kind in met) for stat in (Stat.THROWN, Stat.BREATH, Stat.POISON))
    leaps = {Ability.MERGING, Ability.TELEPORTING}
    assert {kind.role for kind in CONTENT.units.values() if leaps & set(kind.abilities)} == {Role.SUMMON}
    assert not leaps & granted


FLYERS = "cockatrices", 6
"""420 mana, at three gold to one."""
COUNTERS = [
    (worth("paladins"), worth("warlocks")),
    (worth("catapult"), ("skeleton", 10)),
    (("skeleton", 10), worth("bowmen")),
    (FLYERS, worth("spearmen")),
    (worth("bowmen"), FLYERS),
]
ON_LAND = [kind.id for kind in COMPANIES if Ability.SAILING not in kind.abilities]
BEATEN_BY = {
    "spearmen": "swordsmen",
    "swordsmen": "cavalry",
    "axe_throwers": "swordsmen",
    "bowmen": "spearmen",
    "cavalry": "paladins",
    "paladins": "catapult",
    "warlocks": "spearmen",
    "catapult": "spearmen",
}


@pytest.mark.parametrize(("winner", "loser"), COUNTERS, ids=lambda side: side[0])
def test_counters_work_at_equal_cost(winner, loser):
    kept, left = battle(winner, loser)
    assert (kept > 25, left) == (True, 0)


@pytest.mark.parametrize("company", ON_LAND)
def test_no_company_wins_every_match_up(company):
    assert battle(worth(BEATEN_BY[company]), worth(company))[1] == 0
