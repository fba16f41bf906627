"""A whole war, with a rival that plays: it is one game however it is saved, and chaos cannot break it."""

from rich_land import chaos_in
from war_land import reloaded, war_level

from crownmarch import commands
from crownmarch.content.terms import FlagKind
from crownmarch.game.game import Game
from crownmarch.state.war import Fed


def run(game, ticks):
    for _ in range(ticks):
        game.step()
    return game


def anywhere_near(game, command, x, y):
    """Give a command at the first tile that will take it."""
    assert any(game.apply(command(x + dx, y + dy)) is None for dx in range(5) for dy in range(5))


def test_a_war_reloaded_on_every_tick_never_differs():
    game = Game.new(war_level())
    world = game.world
    for x, y in ((62, 76), (58, 28)):
        game.apply(commands.PostFlag(FlagKind.BANNER, 0, x, y))
    besiegers, explorers = world.bounties
    game.apply(commands.SizeBanner(explorers, 2))
    game.apply(commands.OrderWagon(besiegers))
    anywhere_near(run(game, 260), commands.RaiseWarstone, 62, 70)
    anywhere_near(game, commands.PitchCamp, 56, 78)
    game.apply(commands.MoveBanner(besiegers, 92, 82))
    game.apply(commands.MoveBanner(explorers, 70, 30, 1))
    game.apply(commands.OrderWagon(explorers))
    twin, fed = reloaded(game), set()
    for _ in range(100):
        twin = run(reloaded(twin), 1)
        assert twin.digest() == run(game, 1).digest()
        fed |= set(world.units.fed.tolist())
    assert world.units.plane[world.units.host == explorers].all()
    assert (len(world.wagons), Fed.CAMP in fed, world.work["blows"] > 100) == (2, True, True)


def test_chaos_has_commands_of_war_taken_and_the_audit_finds_no_fault(tmp_path):
    report, game = chaos_in(war_level(), seed=1, ticks=600, folder=tmp_path)
    assert (report["tick"], report["faults"]) == (600, [])
    assert {commands.Train, commands.OrderWagon} <= {type(entry.command) for entry in game.log}
