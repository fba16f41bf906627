import pytest
from hero_kit import small

from crownmarch.content.catalog import stock_content
from crownmarch.content.terms import Flow, Motive
from crownmarch.state.facts import Cue
from crownmarch.state.units import PLAYER

CONTENT = stock_content()
LAIRS = {kind.id: kind for kind in CONTENT.buildings.values() if kind.lair}
FAR = (85, 85)


@pytest.fixture
def town():
    return small()


def with_motive(town, motive):
    return town.units.id[(town.units.motive == motive) & (town.units.id > 0)].tolist()


def raid_now(town, lair):
    town.world.buildings[lair].raid_at = town.tick + 1
    town.run(5)


def test_the_lairs_hold_every_one_of_the_first_monsters_and_some_never_raid():
    first = {"slime", "giant_rat", "goblin", "goblin_archer", "dire_wolf", "bandit", "orc_brute", "troll"}
    assert len(LAIRS) >= 8
    assert first | {"skeleton", "zombie"} <= {guard for kind in LAIRS.values() for guard in kind.residents}
    town = small(lairs=[{"kind": "troll_cave", "at": [85, 85]}, {"kind": "goblin_camp", "at": [85, 10]}])
    raids = {
        record.kind: record.raid_at > 0 for record in town.world.buildings.values() if record.kind in LAIRS
    }
    assert raids == {"troll_cave": False, "goblin_camp": True}


@pytest.mark.parametrize("kind", LAIRS)
def test_a_lair_has_guards_and_leaves_its_hoard_to_be_plundered(town, kind):
    lair = town.lair(kind, FAR)
    guards = town.units.id[town.units.belonging_to(lair)].tolist()
    assert guards
    for guard in guards:
        town.set(guard, figures=0, health=0)
    town.kill(lair)
    hero = town.hero(at=(83, 83))
    town.run_until(lambda: town.purse(hero), 20)
    assert town.crown.ledger.total(Flow.PLUNDER) == town.purse(hero) > 0
    assert not town.world.chests


def test_a_lair_replaces_a_lost_guard(town):
    town.lair("goblin_camp", FAR)
    town.kill(town.of_kind("goblin")[0])
    assert town.run_until(lambda: len(town.of_kind("goblin")) == 6) == CONTENT.units["goblin"].replace_ticks


def test_a_raid_gathers_in_plain_view_and_then_goes_for_the_town(town):
    camp, house = town.lair("goblin_camp", (85, 60)), town.build("house", (60, 60), staffed=False)
    raid_now(town, camp)
    raiders = with_motive(town, Motive.GATHER)
    assert len(raiders) == 3
    assert [fact.place[:2] for fact in town.cues(Cue.HORN)] == [(85, 60)]
    town.run(90)
    assert all(town.distance(each, camp) <= 8 and not town.get(each, "indoors") for each in raiders)
    town.run(15)
    assert with_motive(town, Motive.RAID) == raiders
    town.run_until(lambda: town.life(house) < 500, 100)


def test_an_unseen_lairs_raid_is_a_horn_from_nowhere(town):
    raid_now(town, town.build("goblin_camp", FAR))
    assert [fact.place for fact in town.cues(Cue.HORN)] == [None]
    assert "Goblin" not in town.chronicle[-1]


def test_a_guard_chases_only_so_far_and_goes_back(town):
    cave = town.lair("troll_cave", (70, 70))
    troll = town.of_kind("troll")[0]
    bait = town.monster("slime", town.at(troll), harmless=True, faction=PLAYER)
    farthest = 0
    for _ in range(30):
        town.put(bait, (town.at(troll)[0] - 6, 70))
        town.run(5)
        farthest = max(farthest, town.distance(troll, cave))
    assert 12 <= farthest <= 20
    town.kill(bait)
    town.run_until(lambda: town.distance(troll, cave) <= 9, 150)


def test_a_hunter_scents_a_carrier_that_it_cannot_see(town):
    (villager,) = town.spawn("villager", (70, 70), PLAYER, home=town.build("house", (5, 90), staffed=False))
    town.hold(villager)
    town.monster("dire_wolf", (90, 70))
    town.run_until(lambda: town.life(villager) < 25, 150)


def test_rats_rob_a_till_and_carry_it_to_their_hoard(town):
    warren, house = town.lair("rat_warren", (85, 60)), town.build("house", (65, 60), till=35, staffed=False)
    town.hold(town.collector)
    hoard = town.till(warren)
    raid_now(town, warren)
    town.run_until(lambda: town.till(warren) > hoard, 300)
    assert (town.till(warren) - hoard, town.till(house), town.crown.ledger.total(Flow.THEFT)) == (35, 0, 35)


def test_chests_lie_about_the_map_and_heroes_open_them():
    town = small(scatter={"chests": 5})
    assert len(town.world.chests) == 5
    hero = town.hero("thief")
    town.run_until(lambda: town.purse(hero), 300)
    assert len(town.world.chests) == 4


@pytest.mark.parametrize("victim", ["mule", "collector", "worker"])
@pytest.mark.parametrize(
    ("renegade", "like"), [("renegade_warrior", "warrior"), ("renegade_ranger", "ranger")]
)
def test_a_hostile_adventurers_gear_counts_against_carriers(victim, renegade, like):
    def damage(*, geared):
        town = small()
        (target,) = town.spawn(victim, (70, 70), PLAYER, home=town.castle)
        town.set(target, minded=0, max_health=1000, health=1000)
        enemy = town.monster(renegade, (71, 70))
        if not geared:
            plain = CONTENT.units[like]
            town.set(enemy, attack=plain.attack, shot_attack=plain.ranged.attack if plain.ranged else 0)
        town.run(40)
        return 1000 - town.life(target)

    assert damage(geared=True) > damage(geared=False) > 0
