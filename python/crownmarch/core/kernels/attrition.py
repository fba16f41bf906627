# cython: initializedcheck=False
# mypy: always-false=compiled
"""The arithmetic of two sides wearing each other down. The caller says what each row deals."""

from collections.abc import Callable
from typing import Any, Final

import cython
import numpy as np

from crownmarch.core import ids

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
else:
    from crownmarch.core.arrays import Int, Ints

ROW_MASK = cython.declare(cython.longlong, ids.ROW_MASK)
THOUSANDTHS: Final = 1000
"""Of a point of health, and of a round."""
HOPELESS: Final = 999
SCALE = cython.declare(cython.longlong, THOUSANDTHS)
ENDLESS = cython.declare(cython.longlong, 1_000_000 * THOUSANDTHS)
"""A foe that would last so long never falls. That keeps every sum within 64 bits."""


@cython.final
@cython.cclass
class Mettle:
    """One line of stats. Rows that share it share what has been reckoned for it."""

    guard: Int  # equal for all who take the same damage from the same blows
    regeneration: Int
    paces: dict[int, tuple[int, int]]  # a shot and a blow, by the enemy's guard and its own state

    def __init__(self, guard: Int, regeneration: Int, paces: Any) -> None:
        self.guard, self.regeneration, self.paces = guard, regeneration, paces


@cython.final
@cython.cclass
class Attrition:
    """Sets rows of a table against each other. `mettles` is a cache by row, with None for unknown."""

    figures: Ints
    health: Ints
    max_figures: Ints
    max_health: Ints
    ammo: Ints
    stamina: Ints
    moves: Ints
    shot_range: Ints
    sight: Ints
    mettles: list[Mettle | None]
    shot: Ints  # These four are by place in a reckoning: their side, and then our archers.
    blow: Ints
    left: Ints  # of its life
    lasts: Ints  # how long an archer's shots do
    mettle_of: Any
    pace_of: Any
    context: Any

    def __init__(self, table: Any) -> None:
        """A memoryview gives plain numbers, compiled or not."""
        self.figures, self.health, self.ammo = table.figures.data, table.health.data, table.ammo.data
        self.stamina, self.moves, self.mettles = table.stamina.data, table.moves.data, table.mettles
        self.shot_range, self.sight = table.shot_range.data, table.sight.data
        self.max_figures, self.max_health = table.max_figures.data, table.max_health.data
        self._make_room(64)

    @cython.ccall
    def life(self, row: Int) -> cython.longlong:
        """The health of all its figures."""
        life: Int = (self.figures[row] - 1) * self.max_health[row] + self.health[row]
        return life if self.figures[row] else 0

    @cython.ccall
    def full_life(self, row: Int) -> cython.longlong:
        life: Int = self.max_figures[row] * self.max_health[row]
        return life

    def life_percent(self, thing: Int) -> int:
        life: Int = self.life(thing & ROW_MASK)
        return 100 * life // self.full_life(thing & ROW_MASK) if life else 0

    def _make_room(self, places: int) -> None:
        lines: Any = np.zeros((4, places), np.int64)
        self.shot, self.blow, self.left, self.lasts = (line.data for line in lines)

    def loss(
        self,
        ours: list[int],
        theirs: list[int],
        spare: Int,
        fresh: cython.bint,
        most: Int,
        mettle_of: Callable[[Any, int], Mettle],
        pace_of: Callable[[Any, int, int], tuple[int, int]],
        context: Any,
    ) -> int:
        """The percentage of our life, with `spare` added, that it costs to fell them one by one.

        At most `most` of ours get at one of theirs. `fresh` counts ours as unhurt. Each side is reckoned
        against the first of the other. What is not yet known is asked of `mettle_of(context, row)` and of
        `pace_of(context, row, enemy)`.
        """
        self.mettle_of, self.pace_of, self.context = mettle_of, pace_of, context
        try:
            if self.shot.shape[0] <= len(ours) + len(theirs):
                self._make_room(2 * (len(ours) + len(theirs)))
            return self._loss(ours, theirs, spare, fresh, most)
        finally:
            self.context = None

    @cython.cfunc
    def _mettle(self, row: Int) -> Mettle:
        known: Mettle | None = self.mettles[row]
        if known is None:
            known = self.mettles[row] = self.mettle_of(self.context, row)
        return known

    @cython.cfunc
    def _enter(self, place: Int, row: Int, enemy: Int, guard: Int) -> None:
        mettle: Mettle = self._mettle(row)
        key = guard << 32 | self.figures[row] << 2 | (self.ammo[row] > 0) << 1 | (self.stamina[row] > 0)
        pace: tuple[int, int] | None = mettle.paces.get(key)
        if pace is None:
            pace = mettle.paces[key] = self.pace_of(self.context, row, enemy)
        self.shot[place], self.blow[place] = pace
        self.left[place] = self.life(row)
        self.lasts[place] = self.ammo[row] * SCALE

    @cython.cfunc
    def _first_to_run_out(self, first: Int, end: Int) -> cython.longlong:
        """Of the archers in these places, the one with the fewest shots, and then the weakest. Or -1."""
        best: Int = -1
        place: Int
        for place in range(first, end):
            if self.shot[place] and (
                best < 0
                or (
                    self.lasts[place] - self.lasts[best]
                    or self.shot[place] - self.shot[best]
                    or self.blow[place] - self.blow[best]
                )
                < 0
            ):
                best = place
        return best

    @cython.cfunc
    def _loss(
        self, ours: list[int], theirs: list[int], life: Int, fresh: cython.bint, most: Int
    ) -> cython.longlong:
        # A round holds a shot or two blows, and every blow is answered.
        foes: Int = len(theirs)
        leader: Int = ours[0]
        their_shots: Int = 0
        their_blows: Int = 0
        their_swords: Int = 0
        guard: Int = self._mettle(leader).guard
        place: Int
        row: Int
        for place in range(foes):
            self._enter(place, theirs[place], leader, guard)
            their_shots += self.shot[place]
            if not self.shot[place]:
                their_blows += 2 * self.blow[place]
                their_swords += 1

        end: Int = foes
        shots: Int = 0
        our_blows: Int = 0
        closed: Int = 0  # blows a round from those at close quarters, and what they deal
        closing: Int = 0
        guard = self._mettle(theirs[0]).guard
        for row in ours:
            self._enter(end, row, theirs[0], guard)
            life += self.full_life(row) if fresh else self.left[end]
            our_blows += self.blow[end]
            if self.shot[end]:
                shots += self.shot[end]
                end += 1
            elif self.blow[end] and closed < 2 * most:
                closed += 2
                closing += 2 * self.blow[end]

        head_start: Int = 0
        outpaced: Int = 0
        if shots and not closed and their_swords:  # Nobody closes with them, so they must cross open ground.
            fastest: Int = 1
            for row in theirs:
                fastest = max(fastest, self.moves[row])
            head_start = max(min(self.shot_range[leader], self.sight[leader]) - 1, 0) * SCALE // fastest
            outpaced = their_swords == foes and self.moves[leader] > fastest

        our_back: Int = 2 * our_blows // len(ours)
        their_own: Int = their_shots + their_blows
        archer: Int = self._first_to_run_out(foes, end)
        lost: Int = 0
        elapsed: Int = 0
        for place in range(foes):
            left: Int = self.left[place] * SCALE
            # Strikes back at the others wear them down too, before their turn comes.
            answers: Int = our_back * (their_swords + 1) // 2 if their_swords else 0
            answers -= self._mettle(theirs[place]).regeneration * SCALE
            while left > 0:
                dealing: Int = shots + closing + answers
                taking: Int = their_own + self.blow[place] * closed
                span: Int = -(-left * SCALE // dealing) if dealing > 0 else ENDLESS
                if span >= ENDLESS:
                    return HOPELESS
                if archer >= 0 and self.lasts[archer] - elapsed < span:
                    span = self.lasts[archer] - elapsed
                    left -= span * dealing // SCALE
                    shots -= self.shot[archer]
                    if closed < 2 * most:
                        closed += 2
                        closing += 2 * self.blow[archer]
                    self.shot[archer] = 0
                    archer = self._first_to_run_out(foes, end)
                else:
                    left = 0
                elapsed += span
                lost = min(lost + span * taking, 1 << 56)
            their_own -= self.shot[place] or 2 * self.blow[place]
            their_swords -= not self.shot[place]
        lost = max(lost - min(head_start, elapsed) * their_blows, 0)
        lost >>= outpaced  # Stepping back from the slow spares about half.
        return min(100 * lost // (SCALE * SCALE * max(life, 1)), HOPELESS)
