"""Lines that name a unit, a building or a flag, and link to it."""

from msgspec.structs import asdict, replace

from crownmarch.content.terms import Motive, Role
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import shops
from crownmarch.field import sight
from crownmarch.kingdom import bounties, construction, expeditions
from crownmarch.minds import answers, errand
from crownmarch.minds.carriers import GoHome
from crownmarch.state.records import Crown, Job
from crownmarch.state.world import Address, World
from crownmarch.views.sheet import Fighter, Line, Link, Meter, Row, Tone, Words
from crownmarch.views.wording import MOTIVES, figure, icon_of, out_of

BADLY_HURT_PERCENT = 35


def link_to(world: World, thing: int) -> Link:
    return Link(*world.units.spot(thing), thing)


def line_for(
    world: World, thing: int, value: Words | None = None, note: Words | None = None, tone: Tone = Tone.PLAIN
) -> Line:
    """For something that the crown may see."""
    return Line(world.name_of(thing), value, icon_of(world.kind_of(thing)), note, tone, link_to(world, thing))


def with_health(world: World, line: Line) -> Fighter:
    """The line of a unit, with its bar of health."""
    assert line.link
    percent = world.units.life_percent(line.link.thing)
    fields = asdict(replace(line, look="fighter"))
    return Fighter(**fields, share=percent / 100, colour=health_tone(percent))


def busy_line(world: World, unit: int, value: Words | None = None) -> Line:
    """One of the crown's people, and what it is doing."""
    return line_for(world, unit, value, errand.doing(world, unit))


def troop_line(world: World, unit: int) -> Line:
    """One of the crown's companies or summons."""
    units, row, tone = world.units, unit & ROW_MASK, health_tone(world.units.life_percent(unit))
    doing = say("Fighting") if units.engaged.item(row) else MOTIVES[Motive(units.motive.item(row))]
    figures = out_of(units.figures.item(row), units.max_figures.item(row))
    return line_for(world, unit, figures, doing, Tone.PLAIN if tone is Tone.GOOD else tone)


def host_of(world: World, unit: int) -> int:
    return world.units.host.item(unit & ROW_MASK)


def is_plain_to_see(world: World, crown: Crown, thing: int) -> bool:
    """It is the crown's or in sight now, not merely remembered."""
    return sight.can_see(world, crown.faction, thing) and (
        world.faction_of(thing) == crown.faction
        or sight.in_sight(world, crown.faction, world.units.spot(thing))
    )


def sees_a_threat(world: World, shop: Address) -> bool:
    """A monster keeps customers away, and the crown can see it. One out of sight must not be hinted at."""
    reach, faction = world.rules.shopping.danger_tiles, world.faction_of(shop.id)
    return shops.is_threatened(world, shop) and bool(expeditions.seen_near(world, faction, shop.spot, reach))


def is_seen_to_halt(world: World, building: int) -> bool:
    """Work there has stopped for a monster that the crown can see."""
    spot, reach = world.units.spot(building), construction.halting_reach(world, building)
    return bool(expeditions.seen_near(world, world.faction_of(building), spot, reach))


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


def _is_crew_frightened(world: World, crown: Crown) -> bool:
    household = world.units.id[world.units.belonging_to(crown.castle)].tolist()
    tasks = [errand.current(world, unit) for unit in household if has_role(world, unit, Role.WORKER)]
    return bool(tasks) and all(isinstance(task, GoHome) and task.frightened for task in tasks)


def work_state(world: World, building: int) -> tuple[Text, Tone]:
    """What the crew has to do there."""
    if is_seen_to_halt(world, building):
        return say("Halted: monsters are near"), Tone.BAD
    if _is_crew_frightened(world, world.crown_of(building)):
        return say("Waiting: the crew has fled from monsters"), Tone.WARN
    return {
        Job.BUILD: (say("Building"), Tone.GOOD),
        Job.UPGRADE: (say("Upgrading"), Tone.GOOD),
        None: (say("Damaged"), Tone.WARN),
    }[world.buildings[building].job]
