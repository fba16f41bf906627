"""Everything that a player can do."""

from typing import Any, TypeAlias

import msgspec

from crownmarch.commands.armies import Dismiss, Hire, MoveBanner, SizeBanner, Train
from crownmarch.commands.base import Command
from crownmarch.commands.building import Build, CancelWork, Demolish, Drag, Hurry, Research, Upgrade
from crownmarch.commands.flags import CancelFlag, PostFlag, RaiseFlag
from crownmarch.commands.policy import SetTax, SetTill
from crownmarch.commands.powers import Cast, Rename, Revive
from crownmarch.commands.sieges import LiftSiege, PitchCamp, RaiseWarstone
from crownmarch.commands.wagons import DisbandWagon, FillCamp, HaltWagon, HandOverWagon, LoadWagon, OrderWagon
from crownmarch.core.errors import GameError

AnyCommand: TypeAlias = (
    Build | CancelFlag | CancelWork | Cast | Demolish | DisbandWagon | Dismiss | Drag | FillCamp | HaltWagon
    | HandOverWagon | Hire | Hurry | LiftSiege | LoadWagon | MoveBanner | OrderWagon | PitchCamp | PostFlag
    | RaiseFlag | RaiseWarstone | Rename | Research | Revive | SetTax | SetTill | SizeBanner | Train
    | Upgrade
)  # fmt: skip
__all__ = [
    "AnyCommand", "Build", "CancelFlag", "CancelWork", "Cast", "Command", "Demolish", "DisbandWagon",
    "Dismiss", "Drag", "FillCamp", "HaltWagon", "HandOverWagon", "Hire", "Hurry", "LiftSiege", "LoadWagon",
    "MoveBanner", "OrderWagon", "PitchCamp", "PostFlag", "RaiseFlag", "RaiseWarstone", "Rename", "Research",
    "Revive", "SetTax", "SetTill", "SizeBanner", "Train", "Upgrade", "parse",
]  # fmt: skip


def parse(data: dict[str, Any]) -> Command:
    """A command from plain data: its class's name under `type`, and its fields."""
    try:
        command: Command = msgspec.convert(data, AnyCommand)
    except msgspec.ValidationError as error:
        raise GameError(f"That is not a command: {error}") from None
    return command
