"""Everything that a player can do."""

from typing import Any, TypeAlias

import msgspec

from crownmarch.commands.base import Command
from crownmarch.commands.building import Build, CancelWork, Demolish, Drag, Hurry, Research, Upgrade
from crownmarch.commands.flags import CancelFlag, PostFlag, RaiseFlag
from crownmarch.commands.policy import SetTax, SetTill
from crownmarch.commands.powers import Cast, Rename, Revive
from crownmarch.core.errors import GameError

AnyCommand: TypeAlias = (
    Build
    | CancelFlag
    | CancelWork
    | Cast
    | Demolish
    | Drag
    | Hurry
    | PostFlag
    | RaiseFlag
    | Rename
    | Research
    | Revive
    | SetTax
    | SetTill
    | Upgrade
)
__all__ = [
    "AnyCommand", "Build", "CancelFlag", "CancelWork", "Cast", "Command", "Demolish", "Drag", "Hurry", "PostFlag",
    "RaiseFlag", "Rename", "Research", "Revive", "SetTax", "SetTill", "Upgrade", "parse",
]  # fmt: skip


def parse(data: dict[str, Any]) -> Command:
    """A command from plain data: its class's name under `type`, and its fields. `msgspec.to_builtins` undoes it."""
    try:
        command: Command = msgspec.convert(data, AnyCommand)
    except msgspec.ValidationError as error:
        raise GameError(f"That is not a command: {error}") from None
    return command
