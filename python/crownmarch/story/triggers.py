"""A level's triggers: a condition, and what then happens."""

from crownmarch.content.level import Action, Boss, FlagOrder
from crownmarch.content.terms import FlagKind, Flow, Motive, Topic
from crownmarch.core.geometry import Spot
from crownmarch.economy import ledger
from crownmarch.field import sight
from crownmarch.kingdom import bounties, discoveries, lairs, powers
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.records import Crown
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.world import World
from crownmarch.story import conditions, names, waves

FLAG_SIGHTING = 4
"""Tiles uncovered round a lair that the story flags."""


def _direct_boss(world: World, boss: Boss, source: str) -> Spot | None:
    if boss.kind and boss.name not in world.story.names:
        rows = waves.land(world, world.content.units[boss.kind], WILD, boss.at)
        names.give(world, rows, boss.name)
    rows = names.rows_named(world, boss.name)
    rows = rows[world.units.figures[rows] > 0]
    if not len(rows):
        return None
    spot = world.units.spot(world.units.id.item(rows[0]))
    if boss.motive or boss.target:
        lairs.launch(world, rows, boss.motive or Motive.RAID, waves.target_for(world, boss.target, spot))
        if not boss.target:
            world.units.post_x[rows], world.units.post_y[rows], _ = boss.at or spot
    if boss.change:
        powers.invoke(world, boss.change.effect, source, WILD, spot, rows)
    return spot


def post_royal_flag(world: World, crown: Crown, kind: FlagKind, reward: int, spot: Spot, target: int) -> None:
    """A flag that the story posts. Its reward is a gift, and does not come out of the ruler's gold."""
    posted = bounties.of_crown(world, crown.faction).values()
    if len(posted) >= world.rules.bounties.most_open or (
        target and any(each.target == target for each in posted)
    ):
        return
    if target in world.buildings:
        discoveries.uncover(world, crown.faction, spot, FLAG_SIGHTING)
    bounty = bounties.draft(world, crown, kind, spot, target)
    fee = bounties.rules_of(world, bounty).fee
    ledger.transfer(world, None, crown.treasury, fee or reward, Flow.REWARD)
    bounties.post(world, crown, bounty, 0 if fee else reward)


def _post(world: World, crown: Crown, order: FlagOrder) -> None:
    target = names.first_named(world, order.on)
    if order.kind in {FlagKind.EXPLORE, FlagKind.WARN, FlagKind.BANNER}:
        assert order.at
        post_royal_flag(world, crown, order.kind, order.reward, order.at, 0)
    elif target:
        post_royal_flag(world, crown, order.kind, order.reward, world.units.spot(target), target)


def _act(world: World, crown: Crown, action: Action, source: str) -> None:
    place, cue, weight, topic = action.at, Cue.NEWS, Weight.ADVICE, action.topic
    message = action.message
    if action.reveal:
        place = place or action.reveal.at
        discoveries.uncover(world, PLAYER, action.reveal.at, action.reveal.radius)
    if action.wave or action.boss:
        spot = waves.bring(world, action.wave) if action.wave else None
        spot = _direct_boss(world, action.boss, source) if action.boss else spot
        if not spot:  # Nobody came, so there is nothing to tell of.
            message = None
        place = place or (spot if spot and sight.in_sight(world, PLAYER, spot) else None)
        cue, weight = (Cue.BOSS, Weight.GRAVE) if action.boss else (Cue.DRUMS, Weight.NOTABLE)
        topic = topic if "topic" in action.model_fields_set else Topic.THREATS
    if action.flag:
        _post(world, crown, action.flag)
    ledger.transfer(world, None, crown.treasury, action.gold or 0, Flow.REWARD)
    if message:
        world.tell(PLAYER, topic, weight, world.level.text(message), place, cue)


def fire_triggers(world: World) -> None:
    crown, fired = world.crowns[PLAYER], world.story.fired
    for index, trigger in enumerate(world.level.triggers):
        if index in fired and not (trigger.every and world.tick >= fired[index] + trigger.every):
            continue
        if conditions.holds(world, crown, trigger.when) and not (
            trigger.unless and conditions.holds(world, crown, trigger.unless)
        ):
            fired[index] = world.tick
            for number, action in enumerate(trigger.do):
                _act(world, crown, action, f"tactics {index}.{number}")
