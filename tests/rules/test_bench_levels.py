"""The benchmarks time a kingdom that is really at work."""

from crownmarch.cli.bench import WORK
from crownmarch.content.levels import find_level
from crownmarch.game.game import Game

TICKS = 600


def test_a_district_fights_shops_earns_bounties_pays_tax_and_is_supplied():
    game = Game.new(find_level("bench-war"))
    for _ in range(TICKS):
        game.step()
    world = game.world
    assert [name for name in WORK if not world.work[name]] == []
    assert 25 * world.work["wake-ups"] >= TICKS * len(world.heroes)
    assert world.units.supply.any()
