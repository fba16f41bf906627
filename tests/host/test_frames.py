from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from crownmarch import commands
from crownmarch.content.catalog import stock_content
from crownmarch.content.levels import find_level
from crownmarch.content.terms import Ability, Terrain
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.game.game import Game
from crownmarch.host.frames import Frames
from crownmarch.host.frames_camera import Camera, Detail
from crownmarch.host.frames_sprites import SPRITE, Action, Style
from crownmarch.kingdom import discoveries, people
from crownmarch.state.units import PLAYER, WILD

SHOWGROUND = str(Path(__file__).parent.parent / "showground.yaml")
WHOLE_MAP = {"viewer": 1, "plane": 0, "left": -3100, "top": 0, "right": 3100, "bottom": 3100, "zoom": 1}


class Screen:
    """A game and its frames, played as the door plays them."""

    def __init__(self, detail=Detail.SPRITES, level=SHOWGROUND):
        self.game = Game.new(find_level(level))
        self.world = self.game.world
        self.frames = Frames(self.game)
        self.camera = WHOLE_MAP | {"detail": int(detail)}

    def frame(self, **camera):
        self.game.settle()
        return self.frames.frame(self.camera | camera)

    def tick(self):
        self.game.step()
        self.frames.take_in(self.game.take_facts())
        self.frames.after_tick()
        return self.frame()

    def spawn(self, kind, faction, x, y):
        rows = people.spawn(self.world, self.world.content.units[kind], faction, Spot(x, y))
        return self.world.units.id.item(rows[0])

    def order(self, **command):
        assert self.game.apply(commands.parse(command)) is None

    def showing(self, frame, sheet):
        sprites = table(frame)
        return sprites[sprites["look"] == self.frames.map()["sheets"].index(sheet)]


def table(frame):
    return frame["table"].reshape(-1).view(SPRITE)[: frame["drawn"] + frame["dots"]]


def sprites_of(frame, thing):
    return table(frame)[frame["entries"][frame["things"] == thing]]


def tiles_of(sprites):
    across, down = sprites["end"].T
    return np.floor(down / 32 + across / 64).astype(int), np.floor(down / 32 - across / 64).astype(int)


@pytest.fixture
def screen():
    return Screen()


def test_every_sprite_is_drawn_once_and_on_the_right_side_of_every_building(screen):
    frame = screen.frame()
    feet = table(frame)["end"][:, 1]
    lines = [(each["x"] + each["y"] + each["size"] % 2) * 16 for each in frame["buildings"]]
    assert len(set(lines)) == 2
    assert (np.diff(feet) >= 0).all()
    drawn = []
    for first, count, depth in frame["slices"].reshape(-1, 3):
        entries = np.arange(first, first + count, dtype=int)
        drawn += entries.tolist()
        for line in lines:
            assert ((feet[entries] < line) == (depth < line)).all()
    assert drawn == list(range(len(feet)))


@pytest.mark.parametrize("detail", Detail)
def test_nothing_that_happens_in_the_dark_changes_a_frame(detail):
    plain, meddled = Screen(detail), Screen(detail)
    land = meddled.world.land
    dark = land.explored[PLAYER] == 0
    meddled.spawn("troll", WILD, 75, 70)
    assert land.explored[PLAYER, 0, 12, 20]
    meddled.spawn("goblin", WILD, 20, 12)  # explored, but nobody is watching
    sneak = meddled.spawn("bandit", WILD, 31, 36)
    meddled.world.units.abilities[sneak & ROW_MASK] |= Ability.UNSEEN
    land.terrain[dark], land.road[dark] = Terrain.FOREST, 1
    meddled.world.chests.popitem()
    for building in meddled.world.buildings.values():
        building.gathering = building.kind == "goblin_camp"
    np.testing.assert_equal(meddled.frame(), plain.frame())
    np.testing.assert_equal(meddled.frame(plane=1), plain.frame(plane=1))


@pytest.mark.parametrize("detail", Detail)
def test_a_monster_in_sight_is_in_the_frame_and_on_the_overview(detail):
    screen = Screen(detail)
    before = screen.frame()
    goblin = screen.spawn("goblin", WILD, 30, 24)
    after = screen.frame()
    assert goblin in after["things"]
    assert not np.array_equal(after["overview"], before["overview"])


def test_making_frames_leaves_the_game_as_it_was(screen):
    unwatched = Game.new(find_level(SHOWGROUND))
    for tick in range(60):
        screen.tick()
        screen.frame(detail=tick % 3, plane=tick % 2, viewer=tick // 7)
        unwatched.step()
    assert screen.game.digest() == unwatched.digest()


def test_only_what_has_changed_is_sent_again_unless_the_viewer_is_new(screen):
    sometimes = {"ground", "fog", "overview"}
    assert sometimes <= screen.frame().keys()
    again = screen.frame()
    assert not sometimes & again.keys()
    assert again["buildings"] == []
    screen.order(type="Build", kind="house", x=30, y=22)
    assert [each["kind"] for each in screen.frame()["buildings"]] == ["house"]
    fresh = screen.frame(viewer=2)
    assert sometimes <= fresh.keys()
    assert len(fresh["buildings"]) == 4


def test_the_scenes_are_told_which_ground_to_paint_again(screen):
    def covered(frame):
        tiles = np.zeros((96, 96), dtype=bool)
        for box in frame["changed"]:
            tiles[box.area] = True
        return tiles

    near = {"left": -400, "right": 400, "top": 700, "bottom": 1200}
    first = covered(screen.frame(**near))
    assert first[30, 30]
    assert not first[80, 80]
    assert (covered(screen.frame()) >= ~first).all()
    screen.order(type="Drag", kind="road", x=22, y=40, to_x=29, to_y=40)
    road = covered(screen.frame())
    assert road[40, 22:30].all()
    assert road.sum() == 8
    assert covered(screen.frame(plane=1)).all()


def test_a_demolished_building_falls_but_one_that_leaves_the_view_does_not(screen):
    ids = {each["kind"]: each["id"] for each in screen.frame()["buildings"]}
    screen.order(type="Demolish", building=ids["market"])
    frame = screen.frame(top=2500)
    assert sorted(frame["buildings_gone"]) == sorted(ids.values())
    assert frame["buildings_fallen"] == [ids["market"]]


def test_a_walker_sets_out_each_tick_from_where_it_was_last_drawn(screen):
    last, strides = screen.frame(), 0
    for _ in range(20):
        frame = screen.tick()
        for thing in set(frame["things"]) & set(last["things"]) & set(screen.world.heroes):
            (sprite,) = sprites_of(frame, thing)
            assert (sprite["start"] == sprites_of(last, thing)["end"][0]).all()
            if (sprite["start"] != sprite["end"]).any():
                assert sprite["action"] == Action.WALK
                strides += 1
        last = frame
    assert strides


def test_a_fight_has_blows_and_arrows_and_the_dead_lie_for_a_while(screen):
    screen.spawn("goblin_archer", WILD, 24, 22)
    screen.frame()
    frames = [screen.tick() for _ in range(20)]
    assert any((table(frame)["action"] == Action.ATTACK).any() for frame in frames)
    assert any(len(screen.showing(frame, "props/arrow")) for frame in frames)
    victim = screen.spawn("goblin", WILD, 30, 24)
    stood = sprites_of(screen.frame(), victim)["end"]
    screen.world.units.figures[victim & ROW_MASK] = 0
    (corpse,) = screen.showing(screen.tick(), "units/goblin")
    assert corpse["style"] == Style.CORPSE
    assert (corpse["end"] == stood).all()
    for _ in range(30):
        frame = screen.tick()
    assert not len(screen.showing(frame, "units/goblin"))


def test_an_archer_draws_its_bow_in_time_with_its_shot(screen):
    archer, shots = screen.spawn("goblin_archer", WILD, 24, 22), 0
    screen.frame()
    for _ in range(20):
        sprites = sprites_of(screen.tick(), archer)
        just_shot = screen.world.units.shot_at[archer & ROW_MASK] == screen.world.tick
        if just_shot and sprites["action"][0] == Action.ATTACK:
            assert sprites["began"][0] == screen.world.tick - 1
            shots += 1
    assert shots


def test_a_company_is_drawn_as_its_living_figures_with_one_bar(screen):
    company = screen.spawn("goblin", WILD, 30, 24)
    units = screen.world.units
    units.max_figures[company & ROW_MASK], units.figures[company & ROW_MASK] = 8, 6
    figures = sprites_of(screen.frame(), company)
    assert len(np.unique(figures["end"], axis=0)) == 6
    assert figures["leads"].sum() == 1
    assert figures["health"][0] == 0.75


def test_a_lair_out_of_sight_keeps_its_dot_from_farthest_off():
    screen = Screen(Detail.DOTS)
    (lair,) = (thing for thing, each in screen.world.buildings.items() if each.kind == "goblin_camp")
    assert not len(sprites_of(screen.frame(), lair))
    discoveries.uncover(screen.world, PLAYER, Spot(80, 80), 6)
    (dot,) = sprites_of(screen.frame(), lair)
    assert (dot["style"], dot["faction"]) == (Style.DOT, WILD)


def test_a_banner_flies_over_its_host_at_any_zoom_and_is_on_the_minimap_with_the_known_nodes():
    screen = Screen(level="three-nodes")
    x, y, _ = screen.world.units.door(screen.game.crown.castle)
    screen.order(type="PostFlag", kind="banner", reward=0, x=x, y=y - 9)
    flag = max(screen.world.bounties)
    near, far = screen.frame(), screen.frame(zoom=0.1)
    assert sprites_of(near, flag)[0].tobytes() in {each.tobytes() for each in table(near)[-2:]}
    assert sprites_of(far, flag)["scale"] * 0.1 == pytest.approx(sprites_of(near, flag)["scale"] * 0.5)
    assert {"icon": "flag_banner", "x": x, "y": y - 9} in far["pins"]
    node = {"icon": "aether_node", "x": 78, "y": 100}
    assert node not in far["pins"]
    discoveries.uncover(screen.world, PLAYER, Spot(78, 100), 6)
    assert node in screen.frame()["pins"]


def test_a_kinds_own_colour_goes_with_its_sprite():
    content = stock_content()
    green = content.units["ranger"].model_copy(update={"colour": "#10ff20"})
    game = Game.new(find_level(SHOWGROUND), content=replace(content, units=content.units | {"ranger": green}))
    sprites = table(Frames(game).frame(WHOLE_MAP | {"detail": 2}))
    assert set(sprites["shade"][sprites["style"] == Style.UNIT]) == {0, 0x10FF20}


def test_trees_keep_off_roads_water_and_buildings_and_stay_put_as_the_camera_moves(screen):
    land = screen.world.land
    land.terrain[0, 20:42, 20:45] = Terrain.FOREST
    sprites = table(screen.frame())
    plants = sprites[sprites["style"] == Style.PLANT]
    x, y = tiles_of(plants)
    assert len(plants) > 50
    assert not land.road[0, y, x].any()
    assert not screen.world.derived.blocker[0, y, x].any()
    assert not (land.terrain[0, y, x] == Terrain.SHORE).any()
    part = table(screen.frame(left=-500, right=300, top=700, bottom=1300))
    part = part[part["style"] == Style.PLANT]
    assert 10 < len(part) < len(plants)
    assert {each.tobytes() for each in part} <= {each.tobytes() for each in plants}


def test_the_ground_of_the_largest_map_fits_a_small_texture():
    camera = Camera(1, 0, -40000, -5000, 40000, 40000, 0.02, Detail.DOTS)
    _, box, stride = camera.window(1024)
    assert (tuple(box), stride) == ((0, 0, 1023, 1023), 4)


def test_a_plane_that_the_map_lacks_is_named_in_the_error(screen):
    with pytest.raises(ValueError, match="no plane 2"):
        screen.frame(plane=2)
