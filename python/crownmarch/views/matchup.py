"""The card beside the pointer: how the selected unit would fare against the enemy under it."""

from collections.abc import Iterator

from crownmarch.content.terms import Ability
from crownmarch.core.arrays import ints
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, listed, say
from crownmarch.field import combat, forecast, sight, targeting
from crownmarch.state.records import Crown
from crownmarch.state.units import Build
from crownmarch.state.world import World
from crownmarch.views import wording
from crownmarch.views.sheet import Line, Row, Tone, section
from crownmarch.views.things import is_plain_to_see

COSTLY_PERCENT = 50
STONING = Ability.STONING_GAZE | Ability.STONING_TOUCH


def matchup(world: World, crown: Crown, thing: int, foe: int) -> list[Row]:
    """Empty unless `thing` is one of the crown's fighters and `foe` an enemy in sight."""
    units, ours, theirs = world.units, thing & ROW_MASK, foe & ROW_MASK
    if not (units.exists(thing) and world.faction_of(thing) == crown.faction):
        return []
    if units.build.item(ours) not in sight.ARMED or not is_plain_to_see(world, crown, foe):
        return []
    if world.faction_of(foe) == crown.faction or units.sheltered.item(theirs):
        return []
    return [
        *section(world.name_of(thing), _blows(world, ours, theirs, Tone.BAD), _life(world, ours)),
        *section(world.name_of(foe), _blows(world, theirs, ours, Tone.GOOD), _life(world, theirs)),
        *_verdict(world, ours, theirs),
    ]


def _life(world: World, row: int) -> Text:
    return say("{health} health", health=wording.figure(world.units.life(row)))


def _blows(world: World, row: int, victim: int, hindered: Tone) -> Iterator[Line]:
    """`hindered` is the tone of whatever is in the striker's way."""
    units, rows, victims = world.units, ints(row), ints(victim)
    (melee,), (shot,) = forecast.mean_blows(world, rows, victims)
    shoots = bool(targeting.can_shoot(world, rows)[0])
    strikes = units.attack.item(row) > 0
    for label, mean, able in ((say("A shot deals"), shot, shoots), (say("A blow deals"), melee, strikes)):
        if able:
            yield Line(label, say("about {damage}", damage=f"{mean / forecast.SCALE:.1f}"), "attack")
    if not (shoots or strikes):
        yield Line(say("It does not fight."))
    if immune := _immunities(world, row, victim, shoots=shoots):
        yield Line(say("In its way: {what}", what=listed(wording.abilities(immune))), tone=hindered)
    if strikes and units.build.item(victim) == Build.FLYER and not targeting.reaches_flyers(world, rows)[0]:
        yield Line(say("Its foe flies, so it can only strike back."), tone=hindered)
    if stoning := units.abilities.item(row) & STONING:
        yield Line(say("Not counted here: {what}", what=listed(wording.abilities(stoning))), tone=Tone.WARN)


def _immunities(world: World, row: int, victim: int, *, shoots: bool) -> int:
    """The victim's abilities that stop one of this row's attacks."""
    units, abilities = world.units, world.units.abilities.item(row)
    attacks = (
        (combat.MELEE, units.attack.item(row)),
        (combat.THROWN, units.thrown.item(row)),
        (combat.FIRE if abilities & combat.FIRE_BREATH else combat.BREATH, units.breath.item(row)),
        (combat.SHOT_HARM.item(units.shot_kind.item(row)), shoots),
    )
    working = 0
    for harm, armed in attacks:
        if armed:
            working |= combat.immunities_against(world, ints(victim), harm, abilities).item(0)
    return working


def _verdict(world: World, ours: int, theirs: int) -> Iterator[Line]:
    if world.units.build.item(theirs) not in sight.ARMED:
        return
    if (risk := forecast.risk(world, [ours], [theirs])) >= 100:
        yield Line(say("Alone, yours would lose."), tone=Tone.BAD)
    else:
        tone = Tone.WARN if risk >= COSTLY_PERCENT else Tone.GOOD
        yield Line(
            say("Alone, yours would win, for about {percent}% of its health.", percent=risk), tone=tone
        )
