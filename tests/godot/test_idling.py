"""Units whose sheets have one idle frame still move at rest."""

import numpy as np
from PIL import Image

LEVEL = """
name: At ease
map: {size: 64, woods: 0, hills: 0}
start: {gold: 0, castle: [20, 20], explored: 30}
barred_events: [all]
triggers:
  - do:
      - wave: {side: crown, units: {stone_giant: 1}, at: [30, 36], spread: 0}
      - wave: {side: crown, units: {catapult: 1}, at: [36, 30], spread: 0}
"""
STEPS = """
    Rules.remember("reduced_motion", true)
    await ask({do = "start", level = given.level, seed = 1, paused = true, ticks = 1})
    await until(func() -> bool: return not scene.get_node("%Town").states.is_empty(), "the castle")
    scene.look_at_tile(Vector2(33, 33))
    for _round in 2:
        await ask({do = "settings"})
    await frames(2)
    scene.get_node("Atlas").finish()
    await frames(2)
    scene.process_mode = PROCESS_MODE_DISABLED
    for clock: float in [1.0, 3.5]:
        RenderingServer.global_shader_parameter_set("map_clock", clock)
        await frames(2)
        await screenshot("at %d" % clock)
    for tile: Vector2 in [Vector2(30, 36), Vector2(36, 30)]:
        note("feet %d" % tile.x, [scene.screen_of_tile(tile).x, scene.screen_of_tile(tile).y])
"""


def test_a_giant_breathes_and_a_catapult_does_not(drive, tmp_path):
    level = tmp_path / "at-ease.yaml"
    level.write_text(LEVEL, encoding="utf-8")
    played = drive(STEPS, scene="res://scenes/world/world.tscn", given={"level": str(level)})
    before, after = (
        np.asarray(Image.open(played.folder / f"at {clock}.png").convert("RGB"), dtype=int)
        for clock in (1, 3)
    )
    changed = np.abs(after - before).max(axis=2) > 20
    giant, catapult = (
        changed[round(y) - 100 : round(y), round(x) - 50 : round(x) + 50].sum()
        for x, y in (played["feet 30"], played["feet 36"])
    )
    assert giant > 100
    assert catapult == 0
