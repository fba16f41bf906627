"""The views that open panels follow, and when each is next worked out."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

REFRESH_SECONDS = 0.2


@dataclass(slots=True)
class _Watch:
    params: dict[str, Any]
    outdated: bool = True
    not_before: float = -math.inf
    last_sent: bytes | None = None


class Watches:
    def __init__(self) -> None:
        self._watches: dict[str, _Watch] = {}

    def add(self, name: str, params: dict[str, Any]) -> None:
        self._watches[name] = _Watch(params)

    def remove(self, name: str) -> None:
        self._watches.pop(name, None)

    def outdate(self, *, at_once: bool) -> None:
        for watch in self._watches.values():
            watch.outdated = True
            if at_once:
                watch.not_before = -math.inf

    def due(self, now: float) -> list[str]:
        return [name for name, watch in self._watches.items() if watch.outdated and watch.not_before <= now]

    def refresh(
        self,
        name: str,
        now: float,
        look: Callable[[str, dict[str, Any]], Any],
        send: Callable[[str, Any], None],
    ) -> None:
        """Work a view out, and send it if it changed. A view that throws is watched no longer."""
        watch = self._watches.pop(name)
        view = look(name, watch.params)
        fingerprint = msgspec.msgpack.encode(view, enc_hook=lambda array: array.tobytes())
        self._watches[name] = _Watch(watch.params, False, now + REFRESH_SECONDS, fingerprint)
        if fingerprint != watch.last_sent:
            send(name, view)

    def wait(self, now: float) -> float | None:
        """Seconds until a view is due, or None if all are up to date."""
        waits = (max(0, watch.not_before - now) for watch in self._watches.values() if watch.outdated)
        return min(waits, default=None)
