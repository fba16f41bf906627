"""What the ruler can take in hand: buildings, roads, flags, spells and warstones."""

from collections.abc import Iterator

from msgspec import Struct

from crownmarch.commands.base import unaffordable
from crownmarch.commands.building import ROAD, unavailable
from crownmarch.commands.powers import uncastable
from crownmarch.content.effects import Spell
from crownmarch.content.kinds import BuildingKind
from crownmarch.content.terms import FlagKind, Role
from crownmarch.core.text import Text, say
from crownmarch.field import sight
from crownmarch.kingdom import construction, spells
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views import provisions
from crownmarch.views.help_entries import unit_entry
from crownmarch.views.sheet import Line, Portrait, Row, Tone
from crownmarch.views.tools import FLAG, SPELL, WARSTONE
from crownmarch.views.wording import about, figure, gold
from crownmarch.war import sieges

PAGE_SLOTS = 10
BUILD_PAGES = {"guilds": say("Guilds"), "town": say("Town"), "defence": say("Defence"), "army": say("Army")}
SPELL_PAGES = (("spells", say("Spells"), "spell", False), ("war_magic", say("War magic"), "war_spell", True))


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
    in_mana: bool = False
    """Its price is not in gold."""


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
    icon: str = "",
) -> Slot:
    refusal = lock or unaffordable(world, crown, price)
    icon = icon or slot_id
    card: list[Row] = [Portrait(label, gold(price) if price else None, icon, note)]
    if refusal:
        card.append(Line(refusal, tone=Tone.BAD))
    return Slot(slot_id, label, icon, figure(price) if price else None, refusal, card)


def _page_of(world: World, kind: BuildingKind) -> str:
    if kind.for_armies:
        return "army"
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
    yield from (("army", slot) for slot in _warstones(world, crown))


def _warstones(world: World, crown: Crown) -> Iterator[Slot]:
    """One for each tier, in a level with a rival."""
    rules, rival, lock = world.content.war.sieges, sieges.rival_of(world, crown), None
    if not rival or not sight.can_see(world, crown.faction, rival.castle):
        lock = say("You know of no rival's keep to besiege.")
    elif crown.army.siege:
        lock = say("You have a siege under way already.")
    kind = world.content.buildings[rules.warstone]
    for tier, price in enumerate(rules.warstone_prices if world.level.rival else (), 1):
        words = "{about} A higher tier is harder to break. Its camp costs {camp}."
        note = say(words, about=about(kind) or "", camp=gold(rules.camp_prices[tier - 1]))
        label = say("{warstone}, tier {tier}", warstone=kind.label, tier=tier)
        yield _slot(world, crown, f"{WARSTONE}{tier}", label, note, price, lock, kind.id)


def _spell(world: World, crown: Crown, spell: Spell) -> Slot:
    lock = uncastable(world, crown, spell.id)
    slot = _slot(world, crown, SPELL + spell.id, spell.label, about(spell), spell.price, lock, spell.id)
    if spell.mana:
        slot.price, slot.in_mana = figure(spell.mana), True
        slot.card[0] = Portrait(spell.label, provisions.amount("mana", spell.mana), spell.id, about(spell))
    if spell.for_armies and spell.effect.summon:
        entry = unit_entry(world.content.units[spell.effect.summon.unit])
        slot.card.insert(1, Line(entry.value or "", note=entry.note))
    return slot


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
    for name, label, action, for_armies in SPELL_PAGES:
        castable = [
            _spell(world, crown, each) for each in spells.offered(world) if each.for_armies == for_armies
        ]
        pages.append(Page(name, label, _keyed(action, castable)))
    rules = world.rules.bounties.flags
    flags = [
        _slot(
            world,
            crown,
            FLAG + kind,
            say("{kind} flag", kind=rules[kind].label),
            about(rules[kind]),
            rules[kind].fee,
        )
        for kind in FlagKind
        if world.level.armies or kind is not FlagKind.BANNER
    ]
    return Palette([page for page in pages if page.slots], _keyed("flag", flags))
