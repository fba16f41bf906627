"""The routing, neighbour and disc kernels against plain references, on random grids."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage, sparse

from crownmarch.core.arrays import ints
from crownmarch.core.geometry import STEP_X, STEP_Y, Spot, line, within
from crownmarch.core.kernels import bearings
from crownmarch.core.kernels.discs import DiscCover
from crownmarch.core.kernels.neighbours import CellIndex
from crownmarch.core.kernels.routing import RouteMap
from crownmarch.core.table import Table
from crownmarch.state.units import Units

SEEDS = st.integers(0, 2**32)


def rough_ground(rng, size, closed):
    costs = rng.choice(np.array([5, 10, 10, 10, 30], dtype=np.uint8), (size, size))
    costs[rng.random((size, size)) < closed] = 0
    return costs


def open_tile(rng, costs):
    y, x = rng.choice(np.argwhere(costs))
    return int(x), int(y)


def walk(graph, costs, start, goal):
    """Follow leg after leg. Returns the cost, or None if there is no way."""
    (x, y), spent, paths, length = start, 0, np.zeros(64, dtype=np.uint8), ints(0)
    for _ in range(500):
        graph.plan(ints(0), ints(x), ints(y), ints(*goal, *goal), paths, 64, 10**6, length)
        if length[0] <= 0:
            return spent if (x, y) == goal else None
        for way in paths[: length[0]]:
            assert costs[y, x + STEP_X[way]]
            assert costs[y + STEP_Y[way], x]
            x, y = x + int(STEP_X[way]), y + int(STEP_Y[way])
            assert costs[y, x]
            spent += int(costs[y, x]) * (2 + int(way) % 2)
    raise AssertionError("It walks in circles")


def cheapest(costs, start):
    size, padded = len(costs), np.pad(costs, 1).astype(int)
    ys, xs = np.nonzero(costs)
    edges = []
    for dx, dy in zip(STEP_X, STEP_Y, strict=True):
        there = padded[ys + dy + 1, xs + dx + 1]
        fine = (there > 0) & (padded[ys + 1, xs + dx + 1] > 0) & (padded[ys + dy + 1, xs + 1] > 0)
        edges.append(
            np.stack((there * (3 if dx and dy else 2), ys * size + xs, (ys + dy) * size + xs + dx))[:, fine]
        )
    weight, source, sink = np.concatenate(edges, axis=1)
    graph = sparse.csr_array((weight, (source.astype(np.int32), sink.astype(np.int32))), (size * size,) * 2)
    return sparse.csgraph.dijkstra(graph, indices=start[1] * size + start[0]).reshape(size, size)


@settings(max_examples=25)
@given(SEEDS, st.sampled_from([0, 0.15, 0.3, 0.4]), st.integers(64, 130))
def test_a_unit_arrives_exactly_when_there_is_a_way_and_not_by_a_much_longer_one(seed, closed, size):
    rng = np.random.default_rng(seed)
    costs = rough_ground(rng, size, closed)
    graph, start = RouteMap(size, costs.reshape(-1)), open_tile(rng, costs)
    best = cheapest(costs, start)
    for goal in (open_tile(rng, costs) for _ in range(8)):
        spent, least = walk(graph, costs, start, goal), best[goal[1], goal[0]]
        assert graph.reaches(*start, *goal, *goal) == (spent is not None) == np.isfinite(least)
        if spent is not None:
            assert least <= spent <= (1.25 if closed < 0.3 else 1.7) * least + 100
            if max(abs(start[0] - goal[0]), abs(start[1] - goal[1])) <= 64 and closed < 0.3:
                assert least <= graph.distance(*start, *goal, *goal) <= 1.1 * least


@settings(max_examples=15)
@given(SEEDS)
def test_a_map_that_was_edited_routes_like_one_built_afresh(seed):
    rng = np.random.default_rng(seed)
    costs = rough_ground(rng, 70, 0.3)
    edited = RouteMap(70, costs.reshape(-1))
    for x, y in rng.integers(0, 64, (10, 2)).tolist():
        costs[y : y + 6, x : x + 6] = rough_ground(rng, 6, 0.5)
        edited.refresh(x, y, x + 5, y + 5)
    fresh, labels = RouteMap(70, costs.reshape(-1)), ndimage.label(costs)[0]
    for _ in range(10):
        start, goal = open_tile(rng, costs), open_tile(rng, costs)
        assert walk(edited, costs, start, goal) == walk(fresh, costs, start, goal)
        assert edited.reaches(*start, *goal, *goal) == (labels[start[::-1]] == labels[goal[::-1]])


@pytest.mark.parametrize("aside", [1, 4, 8])
def test_a_walker_goes_out_of_its_way_for_a_road_that_pays(aside):
    costs = np.full((96, 96), 10, dtype=np.uint8)
    costs[20 + aside] = 5
    least = cheapest(costs, (10, 20))[20, 50]
    assert walk(RouteMap(96, costs.reshape(-1)), costs, (10, 20), (50, 20)) == least < 40 * 2 * 10


def test_a_chequerboard_chunk_keeps_all_its_regions_apart():
    costs = (np.indices((64, 64)).sum(axis=0) % 2 * 10).astype(np.uint8)
    graph = RouteMap(64, costs.reshape(-1))
    assert len({graph.component_at(x, y) for y, x in np.argwhere(costs).tolist()}) == 2048


@settings(max_examples=20)
@given(SEEDS, st.integers(0, 25))
def test_neighbour_queries_agree_with_looking_at_everyone(seed, radius):
    rng = np.random.default_rng(seed)
    x, y, plane, group = (rng.integers(low, high, 150) for low, high in ((0, 67), (0, 67), (0, 2), (-1, 3)))
    index, found, askers = CellIndex(67, 2, 3), np.zeros(20, dtype=np.int64), np.flatnonzero(group == 0)[:20]
    index.fill(x, y, plane, group, seed % 150)
    every = np.full(len(askers), 1)
    index.nearest(askers, plane, np.arange(150) + 1, every * radius, every * 0b110, ints(999), ints(), found)
    for asker, nearest in zip(askers, found - 1, strict=False):
        dx, dy = x - x[asker], y - y[asker]
        close = np.flatnonzero(within(dx, dy, radius) & (plane == plane[asker]) & (group > 0))
        assert sorted(index.gather(x[asker], y[asker], plane[asker], radius, 0b110, 999)) == close.tolist()
        about = ints(0)
        index.groups_about(ints(asker), plane, np.full(150, radius), about)
        assert all(about[0] >> each & 1 for each in group[close])
        gaps = dx * dx + dy * dy
        assert (gaps[nearest] == gaps[close].min()) if len(close) else nearest == -1


@settings(max_examples=10)
@given(SEEDS)
def test_moving_discs_cover_what_is_within_their_radius(seed):
    rng = np.random.default_rng(seed)
    cover, ever, seen = np.zeros((40, 40), dtype=np.uint8), np.zeros((40, 40), dtype=np.uint8), False
    discs, (ys, xs) = DiscCover(40, cover.reshape(-1), ever.reshape(-1)), np.indices((40, 40))
    for count in (3, 5, 5, 0, 0, 0):
        if count:
            x, y, radius = (
                rng.integers(0, 40, count),
                rng.integers(0, 40, count),
                rng.choice([*range(9), 70], count),
            )
        else:
            x, y = np.clip(x + rng.integers(-2, 3, 5), 0, 39), np.clip(y + rng.integers(-1, 2, 5), 0, 39)
        discs.update(x, y, x * 0, radius)
        expected = sum(within(xs - a, ys - b, r) & (r > 0) for a, b, r in zip(x, y, radius, strict=True))
        seen = seen | (expected > 0)
        assert (cover == expected).all()
        assert (ever == seen).all()


def test_more_discs_than_a_tile_can_count_cover_it_until_the_last_has_gone():
    cover, ever, zeros = np.zeros(25, dtype=np.uint8), np.zeros(25, dtype=np.uint8), np.zeros(600, np.int64)
    discs = DiscCover(5, cover, ever)
    for count in (256, 600, 512, 255, 254, 300, 1, 0):
        discs.update(zeros + 2, zeros + 2, zeros, (np.arange(600) < count).astype(np.int64))
        assert cover[12] == min(count, 255)


@given(
    st.lists(st.tuples(*[st.integers(0, 6)] * 2, st.integers(0, 1)), min_size=2, max_size=2),
    st.integers(0, 7),
)
@settings(max_examples=100)
def test_a_row_is_near_or_at_what_its_spot_is(spots, reach):
    units, (here, there) = Units(), (Spot(*spot) for spot in spots)
    rows = units.add(2)
    units.x[rows], units.y[rows], units.plane[rows] = zip(*spots, strict=True)
    one, other = units.id[rows].tolist()
    assert (units.spot(one), units.spots(rows)) == (here, [here, there])
    assert units.is_near(one, there, reach) == units.are_near(one, other, reach) == here.near(there, reach)
    in_the_box = there.around(reach).holds(here.x, here.y) and here.plane == there.plane
    assert units.is_at(one, there, reach) == in_the_box


@settings(max_examples=20)
@given(SEEDS)
def test_a_gap_ends_at_the_nearest_tile_of_a_footprint(seed):
    rng = np.random.default_rng(seed)
    x, size, gaps = rng.integers(0, 12, 40), rng.integers(0, 7, 40), np.zeros(20, dtype=np.int64)
    bearings.gaps(x, -x, size, np.arange(20), np.arange(20, 40), gaps, down := gaps.copy())
    for point, gap in enumerate(gaps):
        box = Spot(x[point + 20], -x[point + 20]).footprint(size[point + 20] or 1)
        assert -x[point] + down[point] == min(max(-x[point], box.top), box.bottom)
        assert x[point] + gap == min(max(x[point], box.left), box.right)


def test_a_unit_faces_the_nearest_of_eight_directions():
    facing = np.zeros(10, dtype=np.int64)
    bearings.facings(ints(*STEP_X * 3, 5, 5), ints(*STEP_Y * 3, 2, 3), facing)
    assert facing.tolist() == [*range(8), 0, 1]


def test_within_is_a_straight_line_and_inclusive():
    assert [within(*offset, 5) for offset in ((5, 0), (3, 4), (4, 4), (5, 1))] == [True, True, False, False]
    assert not Spot(1, 1, 0).near(Spot(1, 1, 1), 5)


@given(*[st.integers(-20, 20)] * 2)
@settings(max_examples=30)
def test_a_dragged_line_has_no_diagonal_gaps(x, y):
    tiles = np.array(line(Spot(0, 0), Spot(x, y)))
    assert tuple(tiles[-1]) == (x, y, 0)
    assert (np.abs(np.diff(tiles, axis=0)).sum(axis=1) == 1).all()


def test_the_id_of_the_dead_never_names_whoever_takes_its_row():
    table = Table()
    rows = table.add(1)
    old = table.id.item(rows[0])
    table.remove(rows)
    assert not any(map(table.exists, (-old, 0, old + len(table), 2**70)))
    assert table.add(1) == rows
    assert not table.exists(old)
    assert table.exists(table.id.item(rows[0]))
