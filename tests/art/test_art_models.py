"""The kit and the camera, which need no Blender."""

import numpy as np
import pytest

from spritegen import catalog, view
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import RED
from spritegen.kit.poses import Pose


def posed(name, *pose):
    mesh = Mesh(name)
    catalog.UNITS[name].model(mesh, Pose(*pose))
    return mesh.solid()


def test_every_facing_points_where_the_map_draws_that_direction():
    mesh = Mesh("nose")
    mesh.ball((0, -1, 0), 0.001, RED)
    directions = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
    for number, (x, y) in enumerate(directions):
        drawn = view.project(view.facing(mesh.solid(), number).points).mean(axis=0)
        assert drawn == pytest.approx(np.array([(x - y) * 32, (x + y) * 16]) / np.hypot(x, y), abs=0.1)


@pytest.mark.parametrize("name", catalog.UNITS)
def test_a_unit_moves_in_every_action(name):
    standing = posed(name)
    for action in ("idle", "walk", "attack", "death"):
        assert not np.array_equal(posed(name, action, 1, 4).points, standing.points)


@pytest.mark.parametrize("name", catalog.UNITS)
def test_a_unit_keeps_its_tints_from_frame_to_frame(name):
    assert np.array_equal(posed(name, "walk", 1, 8).paints, posed(name, "walk", 6, 8).paints)
