"""What every definition shares: it is frozen, knows its keys, and reads ids and times as people type them."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from crownmarch.core.geometry import Spot

TICKS_A_SECOND = 5
TICKS_A_ROUND = 5
Choice = TypeVar("Choice")


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _folded(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value


def _ticks(value: Any) -> Any:
    clock = re.fullmatch(r"(?:([0-9]{1,4}):([0-5][0-9])|([0-9]{1,6}))", str(value).strip())
    if not clock:
        raise ValueError("write a time as whole seconds (90) or as minutes and seconds (1:30)")
    return (int(clock[3]) if clock[3] else int(clock[1]) * 60 + int(clock[2])) * TICKS_A_SECOND


def _spot(value: list[int]) -> Spot:
    return Spot(*value)


Folded = Annotated[Choice, BeforeValidator(_folded)]
Name = Annotated[str, BeforeValidator(_folded), Field(min_length=1, max_length=60)]
Words = Annotated[str, Field(min_length=1, max_length=4000)]
Percent = Annotated[int, Field(ge=0, le=100)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Time = Annotated[int, BeforeValidator(_ticks)]
"""Written in seconds, held in ticks."""
Coordinates = Annotated[
    list[Annotated[int, Field(ge=0, lt=1024)]], Field(min_length=2, max_length=3), AfterValidator(_spot)
]
