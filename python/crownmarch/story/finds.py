"""Optional finds. Nothing tells of one until its place is seen."""

from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.content.effects import Effect
from crownmarch.content.level import Find, FindKind
from crownmarch.content.terms import FlagKind, Flow, Motive, Stat, Topic
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger, tills
from crownmarch.field import effects, sight
from crownmarch.kingdom import lairs, people
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.records import FindProgress, FindState
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.world import World
from crownmarch.story import names, triggers

ARRIVAL_TILES = 5
TITLES = {
    FindKind.SUPPLY_PARTY: say("The stranded supply party"),
    FindKind.GUARDED_CACHE: say("The guarded cache"),
    FindKind.LAIR_TREASURE: say("The treasure under the lair"),
}
TALES = {
    (FindKind.SUPPLY_PARTY, FindState.FOUND): say(
        "A supply party is stranded and besieged. It will pay {gold} gold if a hero saves it within"
        " {minutes} minutes."
    ),
    (FindKind.SUPPLY_PARTY, FindState.WON): say("The supply party is saved, and has paid for the favour."),
    (FindKind.SUPPLY_PARTY, FindState.LOST): say("The supply party could hold out no longer."),
    (FindKind.GUARDED_CACHE, FindState.FOUND): say(
        "Something large is sitting on a cache of gold. A Kill flag is posted."
    ),
    (FindKind.GUARDED_CACHE, FindState.WON): say(
        "The cache's guardian is dead. The chest is for whoever gets there."
    ),
    (FindKind.LAIR_TREASURE, FindState.FOUND): say(
        "This lair never raids. They say that it sits on a treasure."
    ),
    (FindKind.LAIR_TREASURE, FindState.WON): say("There really was a treasure under the lair."),
}


def _tale(world: World, kind: FindKind, state: FindState) -> Text:
    minutes = world.rules.story.party_ticks // (60 * TICKS_A_SECOND)
    return say(TALES[kind, state].template, minutes=minutes, gold=world.rules.story.party_gold)


def hide(world: World) -> None:
    for index, find in enumerate(world.level.finds):
        world.story.finds.append(FindProgress(find.at))
        for kind_id, count in find.monsters.items():
            kind, guardian = world.content.units[kind_id], find.kind is FindKind.GUARDED_CACHE
            rows = people.spawn(world, kind, WILD, find.at, count=count, spread=0 if guardian else 3)
            names.give(world, rows, names.of_find(index))
            lairs.launch(world, rows, Motive.GUARD)
            for unit in world.units.id[rows].tolist() if guardian else ():
                effects.bestow(world, unit, Effect(stats={Stat.MAX_HEALTH: kind.health}), "guardian")


def known(world: World) -> list[tuple[Text, FindProgress, Text]]:
    """The finds that have been seen: a title, the record, and how things stand."""
    found = zip(world.level.finds, world.story.finds, strict=True)
    return [
        (TITLES[find.kind], each, _tale(world, find.kind, each.state))
        for find, each in found
        if each.state is not FindState.HIDDEN
    ]


def stranded(world: World) -> list[FindProgress]:
    """The supply parties that are known, and still hold out."""
    found = zip(world.level.finds, world.story.finds, strict=True)
    return [
        each for find, each in found if find.kind is FindKind.SUPPLY_PARTY and each.state is FindState.FOUND
    ]


def ticks_left(world: World, party: FindProgress) -> int:
    return party.found_at + world.rules.story.party_ticks - world.tick


def _next_state(world: World, index: int, find: Find, progress: FindProgress) -> FindState:
    if progress.state is FindState.HIDDEN:
        sighted = find.lair and sight.can_see(world, PLAYER, names.first_named(world, names.of_find(index)))
        return FindState.FOUND if sighted or sight.explored(world, PLAYER, find.at) else FindState.HIDDEN
    cleared = not names.first_named(world, names.of_find(index))
    if find.kind is not FindKind.SUPPLY_PARTY:
        return FindState.WON if cleared else FindState.FOUND
    there = sight.near(world, find.at, ARRIVAL_TILES, sight.own(PLAYER))
    if cleared and any(world.units.id.item(row) in world.heroes for row in there):
        return FindState.WON
    return FindState.FOUND if ticks_left(world, progress) > 0 else FindState.LOST


def follow_finds(world: World) -> None:
    crown, rules = world.crowns[PLAYER], world.rules.story
    for index, (find, progress) in enumerate(zip(world.level.finds, world.story.finds, strict=True)):
        if progress.state in {FindState.WON, FindState.LOST}:
            continue
        if (state := _next_state(world, index, find, progress)) is progress.state:
            continue
        progress.state = state
        world.tell(
            PLAYER, Topic.CROWN, Weight.NOTABLE, _tale(world, find.kind, state), find.at, Cue.DISCOVERY
        )
        if state is FindState.FOUND:
            progress.found_at, progress.id = world.tick, world.new_id()
            if find.kind is FindKind.GUARDED_CACHE and (
                guardian := names.first_named(world, names.of_find(index))
            ):
                triggers.post_royal_flag(world, crown, FlagKind.KILL, rules.cache_flag, find.at, guardian)
        elif state is FindState.WON and find.kind is FindKind.SUPPLY_PARTY:
            ledger.transfer(world, None, crown.treasury, rules.party_gold, Flow.REWARD)
        elif state is FindState.WON:
            gold = rules.cache_gold if find.kind is FindKind.GUARDED_CACHE else rules.treasure_gold
            tills.drop_chest(world, find.at, gold, Flow.CHEST)
