"""The help screen's chapters on armies, champions, supply and sieges."""

from collections.abc import Iterator

from crownmarch.content.catalog import Content
from crownmarch.content.terms import FlagKind, Role
from crownmarch.core.text import listed, say
from crownmarch.views.abilities import MEANINGS, ability_lines
from crownmarch.views.help_entries import building_entry, flag_entry, skill_lines, spell_entry, unit_entry
from crownmarch.views.sheet import Heading, Portrait, Row
from crownmarch.views.wording import about, clock, gold


def armies(content: Content) -> Iterator[Row]:
    war = content.war
    yield flag_entry(content, FlagKind.BANNER)
    steps = (
        (
            "movement",
            say("A host shares its ways"),
            say(
                "Move a host from its card over the minimap. Its panel sets its size. One forester, "
                "mountaineer, pathfinder or wind walker leads the whole host its way, and the panel names "
                "the way that it takes."
            ),
        ),
        (
            "hourglass",
            say("Upkeep falls due each war hour"),
            say(
                "That is every {hour}. Champions take gold, companies food and gold, and summons mana. You "
                "are warned {warning} before anyone leaves unpaid.",
                hour=clock(war.ticks_an_hour),
                warning=clock(war.armies.warning_ticks),
            ),
        ),
        (
            "attack",
            say("Look before you strike"),
            say(
                "Select one of your fighters and point at an enemy, to see what each would deal and any "
                "immunity in the way."
            ),
        ),
        (
            "portal",
            say("Two planes"),
            say(
                "Some lands have a second plane, the Gloam. The button on the minimap shows the other one, "
                "and whatever you place goes on the plane in view."
            ),
        ),
    )
    yield from (Portrait(title, icon=icon, note=words) for icon, title, words in steps)
    yield Heading(say("Buildings"))
    kinds = content.buildings.values()
    yield from (building_entry(content, kind) for kind in kinds if kind.for_armies and not kind.lair)
    for role, label in ((Role.COMPANY, say("Companies")), (Role.SUMMON, say("Summons"))):
        yield Heading(label)
        yield from (unit_entry(kind) for kind in content.units.values() if kind.role is role)
    yield Heading(say("Abilities"))
    yield from ability_lines(sum(MEANINGS))
    yield Heading(say("War magic"))
    yield from (spell_entry(content, spell) for spell in content.spells.values() if spell.for_armies)
    yield Heading(say("Nodes and portals"))
    yield from (building_entry(content, kind) for kind in kinds if kind.landmark)


def champions(content: Content) -> Iterator[Row]:
    rules = content.war.armies
    words = (
        "You can keep {most}. They answer flags as heroes do, rise to level {level}, and wear up to "
        "{items} magic items, which are found in lairs and nodes. Their upkeep is for each level."
    )
    note = say(words, most=rules.most_champions, level=rules.champion_level, items=rules.champion_items)
    yield Portrait(say("Champions are hired at the castle"), icon="castle", note=note)
    for kind in content.units.values():
        if kind.is_champion:
            yield unit_entry(kind)
            yield from skill_lines(content, kind)
    yield Heading(say("Magic items"))
    yield from (Portrait(item.label, icon=item.icon, note=about(item)) for item in content.items.values())


def sieges(content: Content) -> Iterator[Row]:
    war = content.war
    supply, siege, wagons = war.supply, war.sieges, war.wagons
    stone, camp, wagon = (
        content.buildings[siege.warstone],
        content.buildings[siege.camp],
        content.units[wagons.unit],
    )
    steps = (
        (
            "castle",
            say("Home ground"),
            say(
                "Your buildings claim the land round them. There your people recover at up to {percent}% "
                "of the usual rate. The Home ground layer draws your borders.",
                percent=supply.home_percent,
            ),
        ),
        (
            "food",
            say("Living off the land"),
            say(
                "Elsewhere the land feeds {mouths} mouths within {tiles} tiles, friend and foe together. A "
                "larger crowd recovers more slowly after {grace}, unless it stands in a town that is far "
                "from any siege. The panel under the minimap says how the selected unit or host is fed.",
                mouths=supply.land_mouths,
                tiles=war.tiles(supply.land_metres),
                grace=clock(war.ticks(supply.grace_minutes)),
            ),
        ),
        (
            wagon.id,
            wagon.label,
            say(
                "Order one for {price} at the castle, the stable or a Banner; it needs a stable and a "
                "wagonwright. It carries {holds} food behind its leader and feeds your people within "
                "{reach} tiles. Left {lost} tiles behind, it waits. It is loaded only in your town.",
                price=gold(wagons.price),
                holds=wagons.holds,
                reach=war.tiles(wagons.reach_metres),
                lost=war.tiles(wagons.lost_metres),
            ),
        ),
        (
            stone.id,
            stone.label,
            say(
                "A rival's keep can be stormed only while your warstone stands, outside its town and "
                "within {tiles} tiles of it. One of your fighters must be near to raise it. By tier: "
                "{prices}.",
                tiles=siege.town_tiles,
                prices=listed([gold(price) for price in siege.warstone_prices]),
            ),
        ),
        (
            camp.id,
            camp.label,
            say(
                "Pitch it from the warstone's panel, for {price} or more. It holds {holds} food and feeds "
                "your people within {reach} tiles; wagons fill it. If it falls, the next must wait {wait}.",
                price=gold(siege.camp_prices[0]),
                holds=siege.camp_holds,
                reach=war.tiles(siege.camp_reach_metres),
                wait=clock(war.ticks(siege.camp_wait_minutes)),
            ),
        ),
        (
            "skull",
            say("Spilled food"),
            say(
                "A fallen camp, a wrecked wagon or one disbanded in the field leaves its food for anyone, "
                "for {time}.",
                time=clock(war.ticks(wagons.spill_minutes)),
            ),
        ),
        (
            "crown",
            say("The rival crown"),
            say(
                "It plays by your rules, and sees only what its people see. You see its town only from "
                "outside."
            ),
        ),
    )
    yield from (Portrait(title, icon=icon, note=words) for icon, title, words in steps)
