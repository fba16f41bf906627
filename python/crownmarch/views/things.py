"""Lines that name a unit, a building or a flag, and link to it."""

from crownmarch.content.terms import Role
from crownmarch.core.arrays import where_true
from crownmarch.core.text import Text, say
from crownmarch.field import sight
from crownmarch.kingdom import bounties, construction
from crownmarch.minds import answers, errand
from crownmarch.state.records import Crown, Job
from crownmarch.state.world import World
from crownmarch.views.sheet import Line, Link, Meter, Row, Tone, Words
from crownmarch.views.wording import figure, icon_of, out_of

BADLY_HURT_PERCENT = 35


def link_to(world: World, thing: int) -> Link:
    return Link(*world.units.spot(thing), thing)


def line_for(
    world: World, thing: int, value: Words | None = None, note: Words | None = None, tone: Tone = Tone.PLAIN
) -> Line:
    """For something that the crown may see."""
    return Line(world.name_of(thing), value, icon_of(world.kind_of(thing)), note, tone, link_to(world, thing))


def busy_line(world: World, unit: int, value: Words | None = None) -> Line:
    """One of the crown's people, and what it is doing."""
    return line_for(world, unit, value, errand.doing(world, unit))


def flag_line(world: World, flag: int, note: Words | None = None, tone: Tone = Tone.PLAIN) -> Line:
    bounty = world.bounties[flag]
    reward = figure(bounty.escrow.gold) if bounty.escrow.gold else None
    return Line(
        bounties.title(world, bounty), reward, f"flag_{bounty.kind}", note, tone, Link(*bounty.spot, flag)
    )


def flags_on(world: World, crown: Crown, thing: int) -> list[Row]:
    flags = bounties.of_crown(world, crown.faction).items()
    return [
        flag_line(world, flag, answers.standing(bounty)) for flag, bounty in flags if bounty.target == thing
    ]


def known_lairs(world: World, crown: Crown) -> list[int]:
    units = world.units
    rows = where_true((units.size > 0) & (units.faction != crown.faction))
    seen = units.id[rows[sight.visible(world, crown.faction, rows)]].tolist()
    return [building for building in seen if world.building_kind(building).lair]


def has_role(world: World, unit: int, role: Role) -> bool:
    return unit not in world.buildings and world.unit_kind(unit).role is role


def health_tone(percent: int) -> Tone:
    return (
        Tone.BAD
        if percent <= BADLY_HURT_PERCENT
        else Tone.WARN
        if percent <= 2 * BADLY_HURT_PERCENT
        else Tone.GOOD
    )


def meter(label: Text, have: int, most: int, colour: str = Tone.PLAIN) -> Meter:
    return Meter(label, out_of(have, most), round(have / max(most, 1), 3), colour)


def work_percent(world: World, building: int) -> int:
    """How far its job has come; for a repair, its health."""
    record = world.buildings[building]
    if not record.job:
        return world.units.life_percent(building)
    return 100 - 100 * record.work_left // max(record.work_total, 1)


def work_state(world: World, building: int) -> tuple[Text, Tone]:
    """What the crew has to do there."""
    if construction.is_halted(world, building):
        return say("Halted: monsters are near"), Tone.BAD
    return {
        Job.BUILD: (say("Building"), Tone.GOOD),
        Job.UPGRADE: (say("Upgrading"), Tone.GOOD),
        None: (say("Damaged"), Tone.WARN),
    }[world.buildings[building].job]
