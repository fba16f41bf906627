"""A game: a world, its tick, and the log of the commands that it was given."""

from collections.abc import Iterable

from msgspec import Struct

from crownmarch import rulers
from crownmarch.commands import AnyCommand, Command
from crownmarch.content.catalog import Content, stock_content
from crownmarch.content.level import Level
from crownmarch.core.errors import GameError
from crownmarch.core.text import Text
from crownmarch.field import sight
from crownmarch.game import setup, snapshot
from crownmarch.game.phases import PHASES
from crownmarch.state.facts import Fact
from crownmarch.state.records import Outcome
from crownmarch.state.units import PLAYER, RIVAL, WILD
from crownmarch.state.world import World
from crownmarch.story import chronicle, triggers


class Logged(Struct, array_like=True):
    """A command that was carried out after this tick. The log's order is their sequence."""

    tick: int
    command: AnyCommand


class Game:
    def __init__(self, world: World, log: list[Logged]) -> None:
        self.world = world
        self.crown = world.crowns[PLAYER]
        self.log = log
        self._facts: list[Fact] = []
        self.settle()

    @classmethod
    def new(
        cls, level: Level, seed: int = 1, difficulty: str = "normal", content: Content | None = None
    ) -> "Game":
        content = content or stock_content()
        if difficulty not in content.rules.difficulties:
            raise GameError(f"There is no difficulty called '{difficulty}'.")
        if not 0 <= seed < 2**63:
            raise GameError(f"A seed is a whole number from 0 to {2**63 - 1}.")
        world = setup.new_world(content, level, seed, difficulty)
        sight.refresh(world)
        triggers.fire_triggers(world)
        return cls(world, [])

    @property
    def is_over(self) -> bool:
        return self.world.story.outcome is not Outcome.RUNNING

    def step(self) -> None:
        """Play one tick, unless the game is over."""
        if self.is_over:
            return
        self._facts.clear()
        self._let_the_rival_move()
        self.world.tick += 1
        for phase in PHASES:
            phase(self.world)
        self.settle()

    def _let_the_rival_move(self) -> None:
        """A rival gives the same commands as a player. They follow from the state, so they are not logged."""
        world, rival = self.world, self.world.crowns.get(RIVAL)
        if rival and world.units.exists(rival.castle):
            for command in rulers.rival(world, rival):
                if not command.check(world, rival):
                    command.apply(world, rival)
                    self.settle()

    def apply(self, command: Command) -> Text | None:
        """Carry out the player's command between ticks, or say why not. A refusal changes nothing."""
        if refusal := command.check(self.world, self.crown):
            return refusal
        command.apply(self.world, self.crown)
        self.log.append(Logged(self.world.tick, command))  # type: ignore[arg-type]
        self.settle()
        return None

    def settle(self) -> None:
        """Bring the caches and the chronicle up to date with whatever has just changed the world."""
        world = self.world
        if world.derived.stale:
            sight.refresh(world)
        chronicle.record(world, world.facts)
        self._facts += world.facts
        world.facts.clear()

    def take_facts(self) -> list[Fact]:
        """What the player may know of all that has happened since the last tick began."""
        facts, self._facts = self._facts, []
        return [
            fact
            for fact in facts
            if fact.crown == PLAYER
            or (
                fact.place and not fact.text and (fact.crown == WILD or not fact.gold) and self._in_view(fact)
            )
        ]

    def _in_view(self, fact: Fact) -> bool:
        return bool(fact.place and sight.in_sight(self.world, PLAYER, fact.place))

    def digest(self) -> str:
        return snapshot.digest(self.world)

    def replay(self, log: Iterable[Logged], until: int) -> None:
        """Play on to a tick, giving the logged commands at their ticks."""
        for entry in log:
            self._run_to(entry.tick)
            if refusal := self.apply(entry.command):
                raise GameError(f"The replay has come apart at tick {entry.tick}: {refusal}")
        self._run_to(until)

    def _run_to(self, tick: int) -> None:
        while self.world.tick < tick and not self.is_over:
            self.step()
