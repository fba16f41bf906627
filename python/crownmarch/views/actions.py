"""Buttons, each priced and checked by the very command that it sends."""

from typing import Any

import msgspec

from crownmarch.commands import Command
from crownmarch.core.text import Text, say
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.sheet import Action, Words
from crownmarch.views.wording import figure


def as_data(command: Command) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(command)
    return data


def action(
    world: World,
    crown: Crown,
    label: Words,
    command: Command,
    about: Text | None = None,
    chosen: bool = False,
) -> Action:
    price, refusal = command.price(world, crown), command.check(world, crown)
    return Action(label, as_data(command), price, refusal, about=about, chosen=chosen)


def purchase(
    world: World, crown: Crown, label: Text, command: Command, icon: str, about: Text | None = None
) -> Action:
    """With its price in its label."""
    button = action(world, crown, label, command, about)
    button.label, button.icon = say("{what}: {gold} gold", what=label, gold=figure(button.price)), icon
    return button
