"""The supply panel under the minimap: what feeds the selected unit or host."""

from msgspec.structs import replace

from crownmarch.core.arrays import Ints, ints
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field import sight
from crownmarch.state.records import Crown
from crownmarch.state.war import Fed
from crownmarch.state.world import World
from crownmarch.views.sheet import Line, Row, Tone
from crownmarch.views.wording import clock
from crownmarch.war import hosts, supply

STATES = {
    Fed.HOME: (say("At home"), Tone.GOOD),
    Fed.SANCTUARY: (say("In a sanctuary"), Tone.GOOD),
    Fed.SETTLEMENT: (say("Fed by a town"), Tone.GOOD),
    Fed.LAND: (say("Living off the land"), Tone.GOOD),
    Fed.CAMP: (say("Fed by the camp"), Tone.GOOD),
    Fed.WAGON: (say("Fed by a wagon"), Tone.GOOD),
    Fed.SPILL: (say("Eating spilled food"), Tone.GOOD),
    Fed.RESERVES: (say("Running short"), Tone.WARN),
    Fed.SHORT: (say("Short of food"), Tone.BAD),
}
"""From the best fed to the worst."""


def is_hungry(world: World, unit: int) -> bool:
    return STATES[supply.state_of(world, unit)[0]][1] is not Tone.GOOD


def _eaters(world: World, crown: Crown, thing: int) -> Ints:
    if thing in hosts.banners_of(world, crown.faction):
        return hosts.members(world, thing)
    ours = world.units.exists(thing) and world.faction_of(thing) == crown.faction
    return (
        ints(thing & ROW_MASK) if ours and world.units.build.item(thing & ROW_MASK) in sight.ARMED else ints()
    )


def _states(world: World, rows: Ints) -> dict[int, tuple[Fed, int]]:
    """A unit that is newer than the last count of mouths is down as living off the land, wherever it is."""
    states = {row: supply.state_of(world, row) for row in rows.tolist()}
    uncounted = rows[world.units.fed[rows] == Fed.LAND.value]
    for row, fed in zip(uncounted.tolist(), supply.by_place(world, uncounted)[0].tolist(), strict=True):
        states[row] = Fed(fed), states[row][1]
    return states


def supply_line(world: World, crown: Crown, thing: int) -> Line:
    """A host is told by its worst fed member."""
    rows, war, order = _eaters(world, crown, thing), world.content.war, list(STATES)
    if not len(rows):
        return Line(Text("Supply", context="army"), icon="food", note=say("Select a fighter or a host."))
    states = _states(world, rows)
    worst = max(states, key=lambda row: (order.index(states[row][0]), -states[row][1]))
    fed, percent = states[worst]
    label, tone = STATES[fed]
    line = Line(label, icon="food", note=say("Recovers at {percent}%", percent=percent), tone=tone)
    if fed is Fed.RESERVES:
        felt_at = world.units.hungry_since.item(worst) + war.ticks(war.supply.grace_minutes)
        line.note = say("Goes hungry in {time}", time=clock(felt_at - world.tick))
    if tone is not Tone.GOOD:
        words = "The land feeds only {most} mouths. Bring a wagon or a camp, or draw back to home ground."
        line.tooltip = say(words, most=war.supply.land_mouths)
    return line


def supply_panel(world: World, crown: Crown, thing: int = 0) -> list[Row]:
    """With nothing selected it tells of the first host. Empty in a level with no armies."""
    if not world.level.armies:
        return []
    thing = thing or next(iter(hosts.banners_of(world, crown.faction)), 0)
    return [replace(supply_line(world, crown, thing), look="entry")]
