"""Everything that the scenes can ask. A request's `do` is its class's name, in lower case."""

from typing import Annotated, Any

import msgspec

from crownmarch.core.errors import GameError

SPEEDS = (0, 0.5, 1, 2, 4, 8)


class _Request(msgspec.Struct, tag_field="do", tag=str.lower):
    pass


class Start(_Request):
    level: str
    seed: int | None = None
    difficulty: str = "normal"
    ticks: Annotated[int, msgspec.Meta(ge=0)] = 0  # for the steward to play first
    paused: bool = False
    options: dict[str, Any] = {}  # for a level that has them


class Restart(_Request):
    """The same level, seed and difficulty, from the beginning."""


class Leave(_Request):
    pass


class Command(_Request):
    command: dict[str, Any]


class Speed(_Request):
    speed: float

    def __post_init__(self) -> None:
        if self.speed not in SPEEDS:
            raise ValueError(f"the speed must be one of {SPEEDS}")


class Save(_Request):
    name: str


class Load(_Request):
    name: str
    automatic: bool = False


class Quicksave(_Request):
    pass


class Quickload(_Request):
    pass


class Saves(_Request):
    pass


class Unsaved(_Request):
    """Whether quitting now would leave the game to its autosave."""


class Thumbnail(_Request):
    """A small picture of the screen, for the saves from now on."""

    jpeg: bytes


class Rewind(_Request):
    """Go back to a minute before this tick."""

    tick: Annotated[int, msgspec.Meta(ge=0)]


class Recap(_Request):
    """Write the game's recap to a text file."""


class View(_Request):
    name: str
    params: dict[str, Any] = {}


class Watch(View):
    pass


class Unwatch(_Request):
    name: str


class Camera(_Request):
    """Its other keys are for the frames to read."""


class Settings(_Request):
    pass


class Options(_Request):
    """The choices for the Options page."""


class Set(_Request):
    key: str
    value: Any


class Record(_Request):
    """What it takes to replay the game so far."""


Request = (
    Start
    | Restart
    | Recap
    | Leave
    | Command
    | Speed
    | Save
    | Load
    | Quicksave
    | Quickload
    | Saves
    | Unsaved
    | Thumbnail
    | Rewind
    | View
    | Watch
    | Unwatch
    | Camera
    | Settings
    | Options
    | Set
    | Record
)


def parse(request: dict[str, Any]) -> Request:
    try:
        parsed: Request = msgspec.convert(request, Request)
    except msgspec.ValidationError as error:
        raise GameError(f"The request {request.get('do')!r} is malformed: {error}") from error
    return parsed
