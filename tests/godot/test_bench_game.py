import re

from crownmarch.cli.bench_game import Plan, Subject, tables


def test_the_benchmark_plays_the_real_game_and_fills_every_table():
    small = {"small": Subject("first-tithe", 50)}
    plan = Plan(small, {"other": Subject("mule-road", 0)}, ("",), 1, 0.1, 0.5, seeds=2, ticks_a_seed=10)
    jobs, frames, speeds, shell = tables(plan)
    assert jobs.heads == ["Job", "small"]
    assert {"Save", "Pointer to price preview, paused / running"} < {label for label, _ in jobs.rows}
    calls = {label: int(cell.rpartition(" ")[2]) for label, cell in frames.rows if label.startswith("Zoomed")}
    assert calls["Zoomed in, kingdom"] > calls["Zoomed in"] > 0
    assert [row[0] for row in speeds.rows] == ["other", "small"]
    assert len(shell.rows) == 5
    for table in (jobs, frames, speeds, shell):
        assert all(re.match(r"\d", row[1]) for row in table.rows)
