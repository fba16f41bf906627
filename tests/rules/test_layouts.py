"""Layout matters: one short run of each experiment. tests/soak/test_economy_soak.py has the long ones."""

from layouts import far_district, one_post, under_policy


def test_an_office_speeds_a_far_districts_tax():
    without, with_office = (far_district(1, 1100, office=office) for office in (False, True))
    assert with_office["delivered"] > without["delivered"] > 0


def test_in_peace_a_far_post_out_earns_a_near_one():
    near, far = (one_post(1, 1300, tiles=tiles, wolves=False) for tiles in (45, 120))
    assert far["earned"] > near["earned"] > 0


def test_bold_brings_in_sooner_what_safe_leaves_waiting():
    safe, bold = (under_policy(1, 700, policy=policy) for policy in ("safe", "bold"))
    assert bold["delivered"] > safe["delivered"]
