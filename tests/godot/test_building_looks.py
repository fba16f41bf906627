"""Building scenes show the state that they are given, and can be picked by their sprites."""

from pathlib import Path

import numpy as np
from PIL import Image

SHOWGROUND = Path(__file__).parents[1] / "showground.yaml"
BUILDINGS = sorted(
    path.stem
    for path in (Path(__file__).parents[2] / "scenes/buildings").glob("*.tscn")
    if not path.stem.startswith("ruin_")
)


def test_a_building_shows_its_site_then_its_level_then_its_damage(drive):
    played = drive(
        """
        var look: BuildingLook = load("res://scenes/buildings/castle.tscn").instantiate()
        add_child(look)
        for title: String in given:
            look.present(given[title])
            var shown: Array[String] = []
            for group: String in ["Site", "Levels", "Damage"]:
                for part: Node2D in look.get_node(group).get_children():
                    if part.is_visible_in_tree():
                        shown.append(part.name)
            note(title, shown)
        """,
        scene=None,
        given={
            "begun": {"level": 1, "progress": 0.0, "intact": 1.0},
            "attacked half built": {"level": 1, "progress": 0.5, "intact": 0.6},
            "nearly built": {"level": 1, "progress": 0.99, "intact": 0.9},
            "sound": {"level": 2, "progress": 1.0, "intact": 1.0},
            "hurt": {"level": 1, "progress": 1.0, "intact": 0.6},
            "falling, above the last look": {"level": 9, "progress": 1.0, "intact": 0.1},
        },
    )
    assert played.notes == {
        "begun": ["Stage1"],
        "attacked half built": ["Stage2", "Blaze1"],
        "nearly built": ["Stage3"],
        "sound": ["Level2"],
        "hurt": ["Level1", "Blaze1"],
        "falling, above the last look": ["Level3", "Blaze1", "Blaze2", "Blaze3"],
    }


def test_every_building_is_picked_by_its_roof_and_not_by_the_air_beside_it(drive):
    played = drive(
        """
        for kind: String in given.kinds:
            var look: BuildingLook = load("res://scenes/buildings/%s.tscn" % kind).instantiate()
            add_child(look)
            var rect := look.body_rect()
            var roof := false
            for x in range(rect.position.x, rect.end.x):
                roof = roof or look.covers(Vector2(x, rect.position.y + 8))
            note(kind, [look.covers(Vector2.ZERO), roof, look.covers(rect.position)])
            look.queue_free()
        """,
        scene=None,
        given={"kinds": BUILDINGS},
    )
    assert "castle" in played.notes
    assert played.notes == {kind: [True, True, False] for kind in BUILDINGS}


def test_a_site_burns_on_its_own_walls_and_the_finished_building_on_its_roof(drive):
    played = drive(
        """
        var look: BuildingLook = load("res://scenes/buildings/castle.tscn").instantiate()
        add_child(look)
        var blaze: Node2D = look.get_node("Damage/Blaze1")
        var on_the_roof := blaze.position
        look.present({progress = 0.1, intact = 0.1})
        note("site", blaze.position == look.get_node("Site/Stage1/Blazes/Place1").position)
        look.present({intact = 0.1})
        note("standing", blaze.position == on_the_roof)
        """,
        scene=None,
        renderer=None,
    )
    assert played.notes == {"site": True, "standing": True}


def test_what_falls_leaves_rubble_of_its_own_fabric(drive):
    played = drive(
        """
        await ask({do = "start", level = given.level, seed = 1, paused = true})
        var town: Town = scene.get_node("%Town")
        await until(func() -> bool: return not town.states.is_empty(), "the town")
        for state: Dictionary in town.states.values():
            town.present({buildings_fallen = [state.id], buildings_gone = [state.id], buildings = []})
            note(state.kind, town.get_child(-1).scene_file_path.get_file())
        """,
        scene="res://scenes/world/world.tscn",
        renderer=None,
        given={"level": str(SHOWGROUND)},
    )
    assert (played["castle"], played["market"]) == ("ruin_stone_6.tscn", "ruin_timber_4.tscn")


def test_a_rivals_castle_has_crimson_roofs_where_the_players_has_blue(drive):
    played = drive(
        """
        var look: BuildingLook = load("res://scenes/buildings/castle.tscn").instantiate()
        look.position = Vector2(640, 500)
        add_child(look)
        for faction: int in [1, 2]:
            look.present({faction = faction})
            await frames(2)
            await screenshot(str(faction))
        """,
        scene=None,
    )
    ours, theirs = (np.asarray(Image.open(played.folder / f"{side}.png"), dtype=int) for side in (1, 2))
    roofs = ours[..., 2] - ours[..., 0] > 90
    assert roofs.sum() > 3000
    assert (theirs[roofs, 0] > theirs[roofs, 2]).mean() > 0.95
