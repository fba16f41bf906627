"""What the ruler can take in hand: buildings, roads, flags and spells."""

from collections.abc import Iterator

from msgspec import Struct

from crownmarch.commands.base import unaffordable
from crownmarch.commands.building import ROAD, unavailable
from crownmarch.commands.powers import uncastable
from crownmarch.content.kinds import BuildingKind
from crownmarch.content.terms import Role
from crownmarch.core.text import Text, say
from crownmarch.kingdom import construction, spells
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.sheet import Line, Portrait, Row, Tone
from crownmarch.views.wording import about, figure, gold

PAGE_SLOTS = 10
BUILD_PAGES = {"guilds": say("Guilds"), "town": say("Town"), "defence": say("Defence")}
FLAG, SPELL = "flag_", "spell_"
"""A slot's id is one of these before a kind, or a building's id, or ROAD."""


class Slot(Struct):
    id: str
    label: Text
    icon: str
    price: str | None
    refusal: Text | None
    card: list[Row]
    drags: bool = False
    action: str = ""
    """Of the InputMap."""


class Page(Struct):
    id: str
    label: Text
    slots: list[Slot]


class Palette(Struct):
    pages: list[Page]
    flags: list[Slot]


def is_dragged(kind: BuildingKind) -> bool:
    return kind.barrier and kind.flat_price


def _slot(
    world: World,
    crown: Crown,
    slot_id: str,
    label: Text,
    note: Text | None,
    price: int,
    lock: Text | None = None,
) -> Slot:
    refusal = lock or unaffordable(world, crown, price)
    icon = slot_id.removeprefix(SPELL)
    card: list[Row] = [Portrait(label, gold(price) if price else None, icon, note)]
    if refusal:
        card.append(Line(refusal, tone=Tone.BAD))
    return Slot(slot_id, label, icon, figure(price) if price else None, refusal, card)


def _page_of(world: World, kind: BuildingKind) -> str:
    if world.content.houses(kind, Role.HERO):
        return "guilds"
    return "defence" if kind.barrier or kind.ranged or kind.relays_spells else "town"


def _buildings(world: World, crown: Crown) -> Iterator[tuple[str, Slot]]:
    for kind in construction.offered(world):
        lock = unavailable(world, crown, kind.id)
        slot = _slot(
            world, crown, kind.id, kind.label, about(kind), construction.price(world, crown, kind), lock
        )
        slot.drags = is_dragged(kind)
        yield _page_of(world, kind), slot
    note = say("Everyone walks faster on it. Drag to lay a line; the price is for a tile.")
    road = _slot(world, crown, ROAD, say("Road"), note, world.rules.building.road_price)
    road.drags = True
    yield "town", road


def _keyed(action: str, slots: list[Slot]) -> list[Slot]:
    for number, slot in enumerate(slots, 1):
        slot.action = f"{action}_{number}"
    return slots


def palette(world: World, crown: Crown) -> Palette:
    """A few buildings share one page."""
    buildings = list(_buildings(world, crown))
    if len(buildings) <= PAGE_SLOTS:
        pages = [Page("build", say("Build"), _keyed("build", [slot for _, slot in buildings]))]
    else:
        pages = [
            Page(name, label, _keyed("build", [slot for page, slot in buildings if page == name]))
            for name, label in BUILD_PAGES.items()
        ]
    castable = [
        _slot(
            world,
            crown,
            SPELL + each.id,
            each.label,
            about(each),
            each.price,
            uncastable(world, crown, each.id),
        )
        for each in spells.offered(world)
    ]
    pages.append(Page("spells", say("Spells"), _keyed("spell", castable)))
    flags = [
        _slot(world, crown, FLAG + kind, say("{kind} flag", kind=flag.label), about(flag), flag.fee)
        for kind, flag in world.rules.bounties.flags.items()
    ]
    return Palette([page for page in pages if page.slots], _keyed("flag", flags))
