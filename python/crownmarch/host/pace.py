"""When the next tick is due."""

TICK_SECONDS = 0.2
# Ticks that are later than this are given up, so a slow machine plays slowly instead of falling behind.
MOST_DEBT_SECONDS = 0.25
# The speed reached is measured over this long, and is too slow below this share of the speed asked for.
MEASURED_SECONDS = 3.0
SLOW_SHARE = 0.85


class Pace:
    def __init__(self) -> None:
        self.speed = 0.0
        self._progress = 0.0  # toward the next tick; 1 is due
        self._counted_until = 0.0
        self.slowed_to: float | None = None
        """The speed reached, while the machine cannot keep up."""
        self._measured_from = 0.0
        self._ticks_measured = 0

    def set_speed(self, speed: float, now: float) -> None:
        self._count(now)
        self._progress = min(self._progress, 1)
        self.speed = speed
        self.slowed_to, self._measured_from, self._ticks_measured = None, now, 0

    def take_tick(self, now: float) -> bool:
        if self.wait(now) != 0:
            return False
        self._progress -= 1
        self._ticks_measured += 1
        if (elapsed := now - self._measured_from) >= MEASURED_SECONDS:
            reached = self._ticks_measured * TICK_SECONDS / elapsed
            self.slowed_to = reached if reached < SLOW_SHARE * self.speed else None
            self._measured_from, self._ticks_measured = now, 0
        return True

    def wait(self, now: float) -> float | None:
        """Seconds until the next tick, or None while paused."""
        self._count(now)
        return max(0, 1 - self._progress) * TICK_SECONDS / self.speed if self.speed else None

    def _count(self, now: float) -> None:
        rate = self.speed / TICK_SECONDS
        earned = self._progress + (now - self._counted_until) * rate
        self._progress = min(earned, 1 + MOST_DEBT_SECONDS * rate)
        self._counted_until = now
