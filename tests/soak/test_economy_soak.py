"""Long runs of the economy. With `-n 0 -s` the layout experiments print the figures of docs/gold.md."""

import pytest
from layouts import far_district, one_post, summed, under_policy
from rich_land import chaos_in, rich_level

from crownmarch.cli import sim
from crownmarch.content.levels import all_levels

CHAOS_TICKS = 20_000
CHAOS_SEEDS = range(1, 21)
SEEDS = range(1, 7)
MINUTE = 300


@pytest.mark.parametrize("seed", CHAOS_SEEDS)
def test_chaos_finds_no_fault_in_a_rich_kingdom(seed, tmp_path):
    report, _ = chaos_in(rich_level(), seed, CHAOS_TICKS, tmp_path)
    assert (report["faults"], report["tick"]) == ([], CHAOS_TICKS)


@pytest.mark.parametrize("seed", CHAOS_SEEDS[:2])
@pytest.mark.parametrize("level", [listing.id for listing in all_levels() if listing.stock])
def test_chaos_finds_no_fault_in_a_stock_level(level, seed):
    assert sim.play(sim.Run(level, seed=seed, ruler="chaos", ticks=CHAOS_TICKS, audit=True))["faults"] == []


def measure(run, seeds, minutes, **choice):
    totals = summed(run, seeds, minutes * MINUTE, **choice)
    print(run.__name__, choice, dict(totals))
    return totals


def test_layout_an_office_speeds_a_far_districts_tax():
    """Nothing in this run is left to chance, so one seed is all of them."""
    without, with_office = (measure(far_district, [1], 15, office=office) for office in (False, True))
    assert with_office["earned"] == without["earned"]
    assert with_office["delivered"] > without["delivered"]
    assert 2 * with_office["coin_ticks_waiting"] < without["coin_ticks_waiting"]


def test_layout_a_far_post_out_earns_a_near_one_and_loses_more_mules():
    near, far = (measure(one_post, SEEDS, 30, tiles=tiles) for tiles in (45, 120))
    assert far["earned"] > near["earned"]
    assert far["mules"] > near["mules"]


def test_layout_safe_loses_less_than_bold_and_brings_in_less():
    safe, bold = (measure(under_policy, SEEDS, 15, policy=policy) for policy in ("safe", "bold"))
    assert safe["collectors"] < bold["collectors"]
    assert safe["dropped"] < bold["dropped"]
    assert safe["delivered"] < bold["delivered"]
