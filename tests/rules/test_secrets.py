"""Nothing that a crown cannot see changes anything that it is shown, refused or would do."""

from types import SimpleNamespace

import numpy as np
import pytest
from army_kit import Puppets, Realm
from kingdom_kit import make_level
from test_views_looking import every_look
from view_kit import details, look, values
from war_land import reloaded

from crownmarch import commands, rulers
from crownmarch.content.terms import FlagKind, Flow
from crownmarch.core.dice import Dice
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import directory, ledger, tills
from crownmarch.field import bodies, ground, sight
from crownmarch.game import setup
from crownmarch.game.game import Game
from crownmarch.host.frames import Frames
from crownmarch.kingdom import (
    bounties,
    construction,
    deaths,
    discoveries,
    expeditions,
    memory,
    people,
    residents,
)
from crownmarch.minds import answers
from crownmarch.rulers import chaos
from crownmarch.state.units import PLAYER, RIVAL, WILD
from crownmarch.views import scene, scene_land
from crownmarch.views.war_knowledge import WarKnowledge

WHOLE_MAP = {"viewer": 1, "plane": 0, "left": -4200, "top": 0, "right": 4200, "bottom": 4200, "zoom": 1}
PLOTS = {PLAYER: [Spot(12, 62), Spot(50, 12)], RIVAL: [Spot(116, 66), Spot(78, 116)]}
"""Open ground in each crown's corner of the map."""


def town(x, y, way):
    kinds = {"market": (10, 0), "warriors_guild": (0, 10), "barracks": (-10, 0), "arrow_tower": (10, 10)}
    buildings = [{"kind": kind, "at": [x + way * dx, y + way * dy]} for kind, (dx, dy) in kinds.items()]
    return {"buildings": buildings, "troops": {"swordsmen": 2}}


@pytest.fixture(scope="module")
def war():
    """Two stewards who each know the whole map as it was at the start, and have played a little."""
    level = make_level(
        castle=(24, 24),
        armies=True,
        map={"gloam": {}},
        start=town(24, 24, 1),
        rival={"gold": 10_000, "castle": [104, 104], "explored": 1024, **town(104, 104, -1)},
        landmarks=[{"kind": "ember_node", "at": [8, 120]}, {"kind": "portal", "at": [120, 8]}],
        lairs=[
            {"kind": "goblin_camp", "at": [24, 104], "first_raid": 18},
            {"kind": "barrow", "at": [104, 24]},
        ],
        chests=[{"at": [6, 100], "gold": 50}, {"at": [100, 6], "gold": 50}],
        goals=[{"text": "Take it", "destroyed": "rival"}],
    )
    game = Game.new(level)
    for _ in range(100):
        for command in rulers.steward(game.world, game.crown):
            game.apply(command)
        game.step()
    for crown in memory.rulers_of(game.world):
        for each in hidden(game.world, crown, "market", "barrow"):
            commands.PostFlag(FlagKind.KILL, 1, target=each).apply(game.world, crown)
    game.settle()
    return game


def hidden(world, crown, *kinds):
    things = world.units.id[(world.units.id > 0) & (world.units.faction != crown.faction)].tolist()
    unwatched = (each for each in things if not sight.in_sight(world, crown.faction, world.units.spot(each)))
    found = [each for each in unwatched if not kinds or world.kind_of(each).id in kinds]
    assert found
    return found


def raze(world, crown, _other):
    doomed = hidden(world, crown, "market", "barracks", "arrow_tower", "goblin_camp", "barrow")
    world.units.figures[[each & ROW_MASK for each in doomed]] = 0
    deaths.settle_deaths(world)


def batter_and_upgrade(world, crown, _other):
    for each in hidden(world, crown, "market", "arrow_tower", "castle", "goblin_camp"):
        if construction.next_upgrade(world, each):
            construction.raise_level(world, each)
        world.units.health[each & ROW_MASK] = 90


def kill_guards(world, crown, _other):
    world.units.figures[[each & ROW_MASK for each in hidden(world, crown, "goblin", "skeleton")]] = 0
    deaths.settle_deaths(world)


def build(world, _crown, other):
    for spot in PLOTS[other.faction]:
        market = setup.place(world, "market", other.faction, spot)
        ground.changed(world, 0, world.units.footprint(market))


def lay_roads(world, _crown, other):
    for x, y, _ in PLOTS[other.faction]:
        commands.Drag("road", x - 5, y, x + 5, y).apply(world, other)


def take_and_drop_chests(world, _crown, other):
    for chest in list(world.chests):
        tills.open_chest(world, people.heroes_of(world, other.faction)[0], chest)
    tills.drop_chest(world, PLOTS[other.faction][0], 500, Flow.CHEST)


def take_landmarks(world, crown, other):
    (node,), (portal, _) = hidden(world, crown, "ember_node"), hidden(world, crown, "portal")
    world.units.faction[node & ROW_MASK] = other.faction
    world.portals += [world.units.door(portal)._replace(plane=plane) for plane in (0, 1)]
    directory.outdate(world)


def hire_and_spend(world, _crown, other):
    for champion in ("eowald", "kesh", "grom"):
        commands.Hire(champion).apply(world, other)
    ledger.empty(world, other.treasury, None, Flow.LOST)


def march_and_die(world, crown, other):
    troops = [each for each in hidden(world, crown) if world.faction_of(each) == other.faction]
    troops = [
        each for each in troops if each not in world.buildings and not world.units.indoors[each & ROW_MASK]
    ]
    bodies.move_to(world, troops[0], PLOTS[other.faction][0])
    world.units.figures[[each & ROW_MASK for each in troops[1:]]] = 0
    deaths.settle_deaths(world)


MEDDLERS = (
    raze,
    batter_and_upgrade,
    kill_guards,
    build,
    lay_roads,
    take_and_drop_chests,
    take_landmarks,
    hire_and_spend,
    march_and_die,
)


def probes(world, crown, things, tiles):
    """Commands aimed at the secrets, and a great many at random."""
    yield from (commands.PostFlag(kind, 50, target=each) for kind in FlagKind for each in things)
    yield from map(commands.Hire, ("eowald", "kesh", "grom"))
    for x, y, _ in tiles:
        yield from (commands.Build("house", x + dx, y + dy) for dx, dy in ((0, 0), (0, -4), (0, 4)))
        yield from (commands.Drag(kind, x - 5, y, x + 5, y) for kind in ("road", "wall"))
        yield commands.RaiseWarstone(x, y + 7)
    known = WarKnowledge(world, crown)
    known.dice = Dice(1, 0, "probes")
    yield from (chaos.random_command(known, at_war=True) for _ in range(100))


def experience(original, faction, meddle):
    """All that reaches a crown after some meddling, by what it is."""
    game = reloaded(original)
    world, crown, other = game.world, game.world.crowns[faction], game.world.crowns[PLAYER + RIVAL - faction]
    seat = SimpleNamespace(world=world, crown=crown)
    things = [*world.units.id[world.units.id > 0].tolist(), *world.chests, *world.bounties]
    tiles = [*PLOTS[other.faction], *map(world.units.spot, hidden(world, crown, "market", "goblin_camp"))]
    looks = [each for tile in tiles for each in every_look(seat, things, tile[:2])]
    targets = hidden(world, crown, "arrow_tower", "goblin_camp", "barrow")
    meddle(world, crown, other)
    sight.refresh(world)
    discoveries.look_about(world)
    bounties.judge(world)
    found = {"news": [str(each.text) for each in world.facts if each.crown == faction]}
    game.settle()
    if faction == PLAYER:
        found["cues"] = Frames(game).cues(game.take_facts())
    for detail in (0, 2):
        for key, part in Frames(seat).frame(WHOLE_MAP | {"detail": detail}).items():
            found[f"frame {detail} {key}"] = part.tobytes() if isinstance(part, np.ndarray) else part
    for key, (view, params) in {str(each): each for each in looks}.items():
        found[key] = look(seat, view, **params)
    for command in probes(world, crown, things, tiles):
        refusal = command.check(world, crown)
        found[repr(command)] = str(refusal or command.price(world, crown))
    for each in targets:
        bounty = commands.PostFlag(FlagKind.KILL, 50, target=each).draft(world, crown)
        found[f"answers to a flag on {each}"] = answers.hear(world, bounty, 50)
    found["next commands"] = rulers.steward(world, crown)
    return found


@pytest.fixture(scope="module")
def usual(war):
    return {faction: experience(war, faction, lambda *_: None) for faction in (PLAYER, RIVAL)}


def differences(one, other):
    return [key for key in one | other if one.get(key) != other.get(key)]


@pytest.mark.parametrize("faction", [PLAYER, RIVAL])
@pytest.mark.parametrize("meddle", MEDDLERS)
def test_what_happens_out_of_sight_reaches_a_crown_only_when_it_looks(war, usual, faction, meddle):
    def meddle_and_look(world, crown, other):
        meddle(world, crown, other)
        discoveries.uncover(world, faction, Spot(64, 64), 100)

    assert usual[faction]["next commands"]
    assert differences(usual[faction], experience(war, faction, meddle)) == []
    if faction == PLAYER and meddle not in {
        kill_guards,
        hire_and_spend,
        march_and_die,
    }:  # Maps show no people.
        assert differences(usual[faction], experience(war, faction, meddle_and_look))


@pytest.fixture
def realm():
    return Realm(keep=(105, 105), village=(80, 90), lairs=[{"kind": "slime_pool", "at": [40, 100]}])


def on_the_map(realm):
    return {each.kind: each for each in scene.remembered_buildings(realm.world, realm.crown, 0)}


def test_a_building_keeps_its_last_look_through_a_save_until_someone_sees_its_ground(realm):
    (farm,) = realm.of_kind("farm")
    (scout,) = realm.pickets("cavalry", (80, 84))
    realm.set(farm, health=100)
    realm.run(5)
    realm.put(scout, (40, 46))
    realm.kill(farm)
    realm.game = Puppets(reloaded(realm.game).world, [])
    realm.run(10)
    assert on_the_map(realm)["farm"].health < 0.5
    assert values(details(realm, farm))["Health"].startswith("100 /")
    assert realm.refusal(commands.Build("house", 80, 90)) == "Something already stands there."
    frames = Frames(realm.game)
    frames.frame(WHOLE_MAP | {"detail": 2})
    realm.put(scout, (80, 84))
    assert frames.frame(WHOLE_MAP | {"detail": 2})["buildings_fallen"] == [farm]
    realm.run(5)
    realm.put(scout, (40, 46))
    assert "farm" not in on_the_map(realm)
    assert realm.do(commands.Build("house", 80, 90))


@pytest.mark.parametrize("posted_first", [True, False])
def test_heroes_go_to_a_lair_that_fell_unseen_and_then_the_reward_comes_back(realm, posted_first):
    (lair,) = realm.of_kind("slime_pool")
    hero, gold = realm.hero(level=8), realm.treasury
    flag = posted_first and realm.flag("kill", 400, target=lair)
    for each in (*realm.of_kind("slime"), lair):
        realm.kill(each)
    flag = flag or realm.flag("kill", 400, target=lair)
    realm.run(10)
    assert (realm.world.bounties[flag].takers, realm.told("razed")) == ([hero], [])
    realm.run_until(lambda: flag not in realm.world.bounties, 600)
    realm.run(5)
    assert realm.told("Kill flag on Slime pool: its target is gone. The reward has come back.")
    assert (realm.treasury, realm.told("razed")) == (gold, ["The Slime pool is razed."])


def test_a_flag_on_a_monster_that_died_unseen_stays_until_its_last_place_is_seen(realm):
    goblin, (scout,) = realm.monster("goblin", (90, 40), harmless=True), realm.pickets("cavalry", (84, 40))
    flag = realm.flag("kill", 100, target=goblin)
    realm.put(scout, (40, 46))
    realm.kill(goblin)
    realm.run(10)
    assert look(realm, "details", thing=flag)["title"] == "Kill flag on Goblin"
    realm.put(scout, (84, 40))
    realm.run_until(lambda: flag not in realm.world.bounties, 5)


def test_chests_and_roads_are_put_right_by_someone_who_walks_by(realm):
    def seen():
        chests = [
            each.spot[:2] for each in scene.markers(realm.world, realm.crown, 0) if each.look == "chest"
        ]
        return chests, int(scene_land.known_land(realm.world, realm.crown, 0, Box(80, 30, 99, 49)).road.sum())

    def walk_by():
        (scout,) = realm.pickets("cavalry", (90, 42))
        realm.run(5)
        realm.kill(scout)

    tills.drop_chest(realm.world, Spot(90, 40), 50, Flow.CHEST)
    realm.rival_does(commands.Drag("road", 88, 44, 92, 44))
    assert seen() == ([], 0)
    walk_by()
    assert seen() == ([(90, 40)], 5)
    tills.open_chest(realm.world, realm.spawn("warrior", (105, 112), RIVAL)[0], *realm.world.chests)
    assert seen() == ([(90, 40)], 5)
    walk_by()
    assert seen() == ([], 5)


def test_a_boss_that_falls_unseen_is_told_of_with_no_place(realm):
    realm.kill(realm.monster("gnashfang", (100, 40)))
    assert [each.spot for each in realm.crown.chronicle if "has fallen" in str(each.text)] == [None]


@pytest.mark.parametrize("kind", ["arrow_tower", "goblin_camp"])
def test_a_building_out_of_sight_is_thought_as_dangerous_as_it_was_in_sight(realm, kind):
    world, hero = realm.world, realm.hero(level=12)
    building = setup.place(world, kind, RIVAL if kind == "arrow_tower" else WILD, Spot(90, 30))
    residents.fill_at_once(world, building)
    if construction.next_upgrade(world, building):
        construction.raise_level(world, building)
    discoveries.uncover(world, PLAYER, Spot(90, 30), 5)
    bounty = commands.PostFlag(FlagKind.KILL, 50, target=building).draft(world, realm.crown)
    believed, real = expeditions.danger(world, bounty), expeditions.defenders(world, PLAYER, building)
    assert (believed.rows, len(believed.imagined)) == ([], len(real))
    risks = [expeditions.party_risk(world, [hero], each) for each in (believed, expeditions.Danger(real, []))]
    assert risks[0] == risks[1] > 0
