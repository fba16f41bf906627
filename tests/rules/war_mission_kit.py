"""Whole games of the missions of war."""

from crownmarch import commands, rulers
from crownmarch.content.levels import find_level
from crownmarch.game.game import Game

WAR = ("three-nodes", "long-siege", "the-gloam")
MINUTE = 300
SUPPLY = (
    commands.PitchCamp, commands.FillCamp, commands.OrderWagon, commands.LoadWagon, commands.HaltWagon,
    commands.HandOverWagon, commands.DisbandWagon,
)  # fmt: skip


def played(mission, seed=1, ruler=rulers.steward, barred=(), until=None):
    """To its end, which a time limit ensures, or until a test of the game holds."""
    game = Game.new(find_level(mission), seed)
    while not game.is_over and not (until and game.world.tick % 25 == 1 and until(game)):
        for command in ruler(game.world, game.crown):
            if not isinstance(command, barred):
                game.apply(command)
        game.step()
    return game
