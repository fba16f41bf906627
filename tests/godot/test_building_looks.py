"""Building scenes show the state that they are given, and can be picked by their sprites."""

from pathlib import Path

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
            "begun": {"level": 1, "progress": 0.0, "health": 0.1},
            "nearly built": {"level": 1, "progress": 0.99, "health": 0.9},
            "sound": {"level": 2, "progress": 1.0, "health": 1.0},
            "hurt": {"level": 1, "progress": 1.0, "health": 0.6},
            "falling, above the last look": {"level": 9, "progress": 1.0, "health": 0.1},
        },
    )
    assert played.notes == {
        "begun": ["Stage1"],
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
