"""Random events."""

from crownmarch.content.effects import Event
from crownmarch.content.level import Side, Wave
from crownmarch.content.terms import Flow, Topic
from crownmarch.core.arrays import ints, where_true
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import directory, ledger, tills
from crownmarch.field import effects, sight
from crownmarch.kingdom import discoveries, people, powers
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.world import Address, World
from crownmarch.story import waves

CHEST_SIGHTING = 3


def schedule(world: World) -> None:
    world.story.event_at = world.tick + world.dice("next event").between(*world.rules.story.event_ticks)


def _unknown_lairs(world: World) -> list[Address]:
    return [
        lair for lair in directory.having(world, WILD, "lair") if not sight.can_see(world, PLAYER, lair.id)
    ]


def _flammable(world: World) -> list[Address]:
    return [
        each for each in directory.having(world, PLAYER, "till") if world.units.life_percent(each.id) == 100
    ]


def _can_happen(world: World, event: Event) -> bool:
    barred = world.level.barred_events
    if event.id in barred or "all" in barred or ("troops" in barred and (event.troops or event.allies)):
        return False
    if (event.heroes or event.urge) and not people.heroes_of(world, PLAYER):
        return False
    return bool(
        (not event.building or _flammable(world)) and (not event.reveals_lair or _unknown_lairs(world))
    )


def _touch_the_map(world: World, event: Event) -> Spot | None:
    """Do what an event does at some place, and return that place if the ruler may know it."""
    dice, place = world.dice("event's place"), None
    for number in range(event.chests):
        place = waves.spot_in_the_wild(world, f"chest {number}")
        tills.drop_chest(world, place, world.rules.story.chest_gold, Flow.CHEST)
        discoveries.uncover(world, PLAYER, place, CHEST_SIGHTING)
    if event.troops:
        waves.bring(world, Wave(units=event.troops))
    if event.allies:
        place = world.units.door(world.crowns[PLAYER].castle)
        waves.bring(world, Wave.model_construct(units=event.allies, at=place, side=Side.CROWN))
    if event.building:
        building = dice.pick(_flammable(world))
        place = building.spot
        powers.invoke(world, event.building, event.id, PLAYER, place, ints(building.id & ROW_MASK))
    if event.reveals_lair:
        place = dice.pick(_unknown_lairs(world)).spot
        discoveries.uncover(world, PLAYER, place, 5)
    return place


def happen(world: World, event: Event) -> None:
    units = world.units
    if event.ticks:
        world.story.events[event.id] = world.tick + event.ticks
    ledger.transfer(world, None, world.crowns[PLAYER].treasury, event.windfall, Flow.WINDFALL)
    monsters = units.id[where_true((units.faction == WILD) & (units.moves > 0))].tolist()
    for effect, whom in ((event.heroes, people.heroes_of(world, PLAYER)), (event.monsters, monsters)):
        for unit in whom if effect else ():
            assert effect
            effects.bestow(world, unit, effect, event.id)
    text = say("{event}: {about}", event=event.label, about=Text(event.about))
    if event.windfall:
        text = say("{news} You gain {gold} gold.", news=text, gold=event.windfall)
    topic = (
        Topic.THREATS
        if event.troops or event.building
        else Topic.HEROES
        if event.heroes or event.urge
        else Topic.GOLD
    )
    world.tell(
        PLAYER,
        topic,
        Weight.NOTABLE,
        text,
        _touch_the_map(world, event),
        Cue.DRUMS if event.troops else Cue.NEWS,
        event.id,
    )


def roll_events(world: World) -> None:
    story = world.story
    story.events = {event: end for event, end in story.events.items() if end > world.tick}
    if world.tick >= story.event_at:
        schedule(world)
        if possible := [event for event in world.content.events.values() if _can_happen(world, event)]:
            happen(world, world.dice("event").pick(possible))
