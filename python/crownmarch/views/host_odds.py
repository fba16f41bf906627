"""How a host would fare against the enemies in sight, by the forecast that heroes go by."""

from statistics import median_high

from crownmarch.content.terms import Ability
from crownmarch.core.geometry import Spot
from crownmarch.core.text import say
from crownmarch.field import forecast
from crownmarch.kingdom import expeditions
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.sheet import Line, Tone
from crownmarch.war import hosts

HARD_PERCENT, BEATEN_PERCENT = 50, 100
"""Of its health, that the host would lose."""
STONING = int(Ability.STONING_GAZE | Ability.STONING_TOUCH)


def _risk(world: World, ours: list[int], theirs: list[int]) -> int:
    """The forecast reckons each side against the first of the other, so each of our kinds takes a turn."""
    theirs = sorted(theirs, key=lambda row: (-world.units.full_life(row), row))
    kinds = world.units.kind[ours].tolist()
    turns = {kind: kinds.index(kind) for kind in kinds}
    risks = {kind: forecast.risk(world, ours[turn:] + ours[:turn], theirs) for kind, turn in turns.items()}
    return median_high(risks[kind] for kind in kinds)


def odds_line(world: World, crown: Crown, flag: int, spot: Spot) -> Line | None:
    """For a fight at a spot, with all of the host there. None if no enemy is seen near it."""
    ours = hosts.members(world, flag).tolist()
    theirs = expeditions.seen_near(world, crown.faction, spot, expeditions.FLAG_TILES)
    if not (ours and theirs):
        return None
    risk, note = _risk(world, ours, theirs), say("Enemies in sight: {count}.", count=len(theirs))
    if risk > BEATEN_PERCENT:
        return Line(say("It is likely to lose"), note=note, tone=Tone.BAD)
    if any(world.units.abilities.item(row) & STONING for row in theirs):
        return Line(say("It may be turned to stone"), note=note, tone=Tone.WARN)
    if risk > HARD_PERCENT:
        return Line(say("It would be a hard fight"), note=note, tone=Tone.WARN)
    return Line(say("It should win"), note=note, tone=Tone.GOOD)
