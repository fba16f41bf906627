"""The Details tab, for whatever is selected."""

from typing import Any

from msgspec import Struct

from crownmarch import commands
from crownmarch.content.level import FindKind
from crownmarch.content.terms import FlagKind, Role
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field import sight
from crownmarch.kingdom import bounties, expeditions, memory
from crownmarch.state.records import Building, Crown, FindProgress, Seen
from crownmarch.state.units import WILD
from crownmarch.state.world import Address, World
from crownmarch.story import finds
from crownmarch.views import layers, marks, siege_details, wagon_details
from crownmarch.views.actions import as_data
from crownmarch.views.building_details import building_rows
from crownmarch.views.flag_details import flag_rows
from crownmarch.views.home_ground import depot_ring
from crownmarch.views.marks import Mark
from crownmarch.views.sheet import Action, Line, Link, Offer, Prose, Row, Tone, section
from crownmarch.views.things import flags_on, has_role, health_tone, line_for, link_to, meter
from crownmarch.views.tools import FLAG
from crownmarch.views.unit_details import unit_rows
from crownmarch.views.wording import about, clock, figure, icon_of
from crownmarch.war import supply


class Details(Struct):
    thing: int
    """As it was asked for."""
    title: Text | None = None
    """None if the thing is gone, or cannot be seen."""
    subtitle: Text | None = None
    icon: str = ""
    link: Link | None = None
    rows: list[Row] = []
    marks: list[Mark] = []
    rename: dict[str, Any] | None = None
    """The command, for the player to fill in its name."""
    moves: bool = False
    """The view can follow it."""


def details(world: World, crown: Crown, thing: int = 0) -> Details:
    """With nothing selected, the castle's."""
    shown = thing or crown.castle
    if shown in bounties.of_crown(world, crown.faction):
        return _of_flag(world, crown, shown)
    if chest := memory.chests(world, crown).get(shown):
        rows: list[Row] = [
            Prose(say("Its gold goes to the hero who opens it. An Explore flag will bring one by."))
        ]
        rows.append(_flag_button(FlagKind.EXPLORE, say("Post an Explore flag"), chest))
        return Details(thing, say("A chest"), None, "chest", Link(*chest, thing), rows)
    if (pile := world.spills.get(shown)) and sight.in_sight(world, crown.faction, pile.spot):
        title = say("A wrecked wagon") if pile.wreck else say("Spilled food")
        return Details(
            thing, title, None, "food", Link(*pile.spot, thing), wagon_details.spill_rows(world, pile)
        )
    if party := next((each for each in finds.stranded(world) if each.id == shown), None):
        return _of_stranded_party(world, crown, party)
    if seen := memory.recall(world, crown.faction, shown):
        return _as_last_seen(world, crown, shown, seen)
    if not sight.can_see(world, crown.faction, shown):
        return Details(thing)
    kind, ours = world.kind_of(shown), world.faction_of(shown) == crown.faction
    view = Details(thing, world.name_of(shown), _subtitle(world, shown), icon_of(kind), link_to(world, shown))
    view.rows = flags_on(world, crown, shown)
    if not (ours or view.rows or world.units.sheltered.item(shown & ROW_MASK)):
        view.rows.append(_flag_button(FlagKind.KILL, say("Post a Kill flag"), world.units.spot(shown), shown))
    if shown in world.buildings:
        view.rows += building_rows(world, crown, shown)
        if kind.ranged:
            view.marks = [marks.ring(world.units.spot(shown), kind.ranged.range)]
    else:
        carries = has_role(world, shown, Role.CARAVAN) or has_role(world, shown, Role.COLLECTOR)
        escort = _flag_button(FlagKind.DEFEND, say("Hire an escort"), world.units.spot(shown), shown)
        offers = [escort] if ours and carries and not view.rows else []
        view.moves = True
        doing, *rest = unit_rows(world, crown, shown)
        view.rows += [doing, *offers, *rest]
        view.marks = list(layers.route_of(world, shown)) if ours else []
    if ours:
        view.marks += [depot_ring(each) for each in supply.depots(world) if each.larder.food.owner == shown]
    if ours and shown in world.heroes:
        view.rename = as_data(commands.Rename(shown, ""))
    return view


def _as_last_seen(world: World, crown: Crown, building: int, seen: Seen) -> Details:
    kind, rows = world.content.buildings[seen.kind], flags_on(world, crown, building)
    here = Address(building, seen.spot, seen.spot.door(kind.size), kind, Building(kind.id))
    if not (rows or kind.landmark or (kind.seat and not crown.army.siege)):
        rows.append(_flag_button(FlagKind.KILL, say("Post a Kill flag"), seen.spot, building))
    rows.append(Line(say("Nobody of yours can see it now."), note=say("This is how it last looked.")))
    if kind.landmark:
        rows += siege_details.landmark_rows(world, crown, here)
    else:
        rows += siege_details.rival_rows(world, crown, here) if seen.faction != WILD else ()
        rows.append(
            meter(say("Health"), seen.life, seen.full_life, health_tone(100 * seen.life // seen.full_life))
        )
    if seen.raid_at > world.tick:
        leaves = say("It sets out in {time}.", time=clock(seen.raid_at - world.tick))
        rows.append(Line(say("A raid is gathering"), icon="skull", note=leaves, tone=Tone.BAD))
    rings = [marks.ring(seen.spot, kind.ranged.range)] if kind.ranged else []
    return Details(building, kind.label, about(kind), icon_of(kind), Link(*seen.spot, building), rows, rings)


def _of_stranded_party(world: World, crown: Crown, party: FindProgress) -> Details:
    besiegers = expeditions.seen_near(world, crown.faction, party.spot, expeditions.FLAG_TILES)
    rows: list[Row] = [
        Line(say("It can hold out for"), clock(finds.ticks_left(world, party)), "hourglass"),
        Line(say("It will pay"), figure(world.rules.story.party_gold), "gold"),
        Prose(say("An Explore flag brings a hero to look. A Kill flag on a besieger brings several.")),
        _flag_button(FlagKind.EXPLORE, say("Post an Explore flag"), party.spot),
        *section(say("Seen about it"), (line_for(world, world.units.id.item(row)) for row in besiegers)),
    ]
    title, terms = (
        finds.TITLES[FindKind.SUPPLY_PARTY],
        say("Saved once its besiegers are dead and a hero comes."),
    )
    return Details(party.id, title, terms, "caravan", Link(*party.spot, party.id), rows)


def _flag_button(kind: FlagKind, label: Text, spot: Spot, target: int = 0) -> Offer:
    return Offer(
        Action(label, None, icon=FLAG + kind, aim={"tool": FLAG + kind, "at": spot, "thing": target})
    )


def _subtitle(world: World, thing: int) -> Text | None:
    kind, level = world.kind_of(thing), world.level_of(thing)
    if thing in world.heroes:
        calling = say("Champion") if world.unit_kind(thing).is_champion else kind.label
        return say("{kind}, level {level}", kind=calling, level=level)
    if kind.id == world.content.war.sieges.warstone:
        return say("Tier {tier}. {about}", tier=level, about=about(kind) or "")
    if thing in world.buildings and world.building_kind(thing).upgrades and world.buildings[thing].standing:
        return say("Level {level}. {about}", level=level, about=about(kind) or "")
    return about(kind)


def _of_flag(world: World, crown: Crown, flag: int) -> Details:
    bounty = world.bounties[flag]
    rules = bounties.rules_of(world, bounty)
    drawn = [marks.ring(bounty.spot, rules.radius)]
    if bounty.muster and not bounty.departed:
        drawn.append(marks.label(bounty.muster, say("Muster"), Tone.GOOD))
    link, rows = Link(*bounty.spot, flag), flag_rows(world, crown, flag)
    return Details(
        flag, bounties.title(world, bounty), about(rules), f"flag_{bounty.kind}", link, rows, drawn
    )
