"""What the command line asks of the game that it opens."""

import os

import msgspec

VARIABLE = "CROWNMARCH_LAUNCH"


class Launch(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Reaches the scenes as `Rules.launch`. With no level, the game opens on its menu."""

    level: str = ""
    seed: int | None = None
    difficulty: str = "normal"
    ticks: int = 0  # for the steward to play first
    tab: str = ""
    shot: str = ""  # where to save a picture of the screen, before quitting
    language: str = ""
    bench: str = ""  # the folder that holds a plan for scenes/bench/probe.gd

    def as_environment(self) -> dict[str, str]:
        return {VARIABLE: msgspec.json.encode(self).decode()}

    @classmethod
    def from_environment(cls) -> "Launch":
        return msgspec.json.decode(os.environ.get(VARIABLE, "{}"), type=cls)
