"""Going back: a game's earlier states, thinned with age, and the log's tail played on from one of them."""

from collections.abc import Callable

from msgspec import Struct, field

from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.game import envelope
from crownmarch.game.capture import Capture, rules_version, unpack
from crownmarch.game.game import Game

LEAD_TICKS = 60 * TICKS_A_SECOND
"""How long before an event a rewind lands."""
MOMENT_TICKS = 30 * TICKS_A_SECOND
MOST_BYTES = 6 * 2**20
FEWEST_MOMENTS = 5
"""These are kept however large they are."""


class Moment(Struct):
    tick: int
    commands: int
    """How many had been given."""
    packed: bytes


class Past(Struct):
    rules: str = field(default_factory=rules_version)
    """The version that the game was begun under."""
    moments: list[Moment] = []

    def keep(self, capture: Capture) -> None:
        if self.moments and self.moments[-1].tick >= capture.tick:
            return
        self.moments.append(Moment(capture.tick, len(capture.log), capture.packed))
        while (
            len(self.moments) > FEWEST_MOMENTS and sum(len(each.packed) for each in self.moments) > MOST_BYTES
        ):
            del self.moments[min(range(1, len(self.moments) - 1), key=self._missed)]

    def _missed(self, index: int) -> float:
        """The gap that dropping it would leave, which matters less the longer ago it was."""
        before, after = self.moments[index - 1].tick, self.moments[index + 1].tick
        return (after - before) / (self.moments[-1].tick - before) ** 0.5  # type: ignore[no-any-return]


def rewind(game: Game, past: Past, event_tick: int, has_time: Callable[[], bool]) -> tuple[Game, Past]:
    """The game as it was a minute before that tick, or earlier still if the time to get there runs out."""
    world = game.world
    target = max(min(event_tick, world.tick) - LEAD_TICKS, 0)
    moments = [moment for moment in past.moments if moment.tick <= target]
    if moments:
        with envelope.decoding():
            earlier = unpack(moments[-1].packed, world.content, world.level, game.log[: moments[-1].commands])
    else:
        earlier = Game.new(world.level, world.seed, world.difficulty_id, world.content)
    tail = game.log[len(earlier.log) :][::-1]
    while earlier.world.tick < target and not earlier.is_over and has_time():
        # Under rules that have changed since, a command may now be refused. The game is still sound.
        while tail and tail[-1].tick <= earlier.world.tick:
            earlier.apply(tail.pop().command)
        earlier.step()
    earlier.take_facts()
    return earlier, Past(past.rules, moments)
