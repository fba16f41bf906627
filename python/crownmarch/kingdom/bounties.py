"""Flags: their escrow, their takers, and when they pay."""

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import FlagKind, Flow, Topic
from crownmarch.content.tuning import Flag
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger
from crownmarch.field import sight
from crownmarch.kingdom import memory, people
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Answer, Bounty, Crown, Quarry, Verdict
from crownmarch.state.world import World

EXCUSED = "flag"
"""The key in a mind's `ready_at` for when it will think again about a flag that it gave up."""


def rules_of(world: World, bounty: Bounty) -> Flag:
    return world.rules.bounties.flags[bounty.kind]


def of_crown(world: World, faction: int) -> dict[int, Bounty]:
    return {flag: bounty for flag, bounty in world.bounties.items() if bounty.escrow.crown == faction}


def quarry(world: World, bounty: Bounty) -> Quarry:
    """Of a flag that has a target."""
    if bounty.lost:
        return bounty.lost
    size = world.units.size.item(bounty.target & ROW_MASK)
    return Quarry(world.name_of(bounty.target), size, not size and world.unit_kind(bounty.target).boss)


def target_size(world: World, bounty: Bounty) -> int:
    return bounty.lost.size if bounty.lost else world.units.size.item(bounty.target & ROW_MASK)


def title(world: World, bounty: Bounty) -> Text:
    kind = rules_of(world, bounty).label
    if bounty.lost or world.units.exists(bounty.target):
        return say("{kind} flag on {target}", kind=kind, target=quarry(world, bounty).name)
    return say("{kind} flag", kind=kind)


def draft(world: World, crown: Crown, kind: FlagKind, spot: Spot, target: int) -> Bounty:
    """A flag that is not posted yet, and holds no gold."""
    escrow = Account(Holder.BOUNTY, crown.faction)
    bounty = Bounty(kind, escrow, spot, target, untaken_since=world.tick)
    if world.units.exists(target):
        bounty.spot = world.units.spot(target)
    elif seen := memory.recall(world, crown.faction, target):
        ruin = world.content.buildings[seen.kind]
        bounty.spot, bounty.lost = seen.spot, Quarry(ruin.label, ruin.size, boss=False)
    return bounty


def post(world: World, crown: Crown, bounty: Bounty, reward: int) -> int:
    flag = bounty.escrow.owner = world.new_id()
    world.bounties[flag], world.derived.warn_flags = bounty, None
    ledger.transfer(world, crown.treasury, None, rules_of(world, bounty).fee, Flow.BOUNTY)
    ledger.transfer(world, crown.treasury, bounty.escrow, reward, Flow.BOUNTY)
    crown.count(f"{bounty.kind} flags")
    return flag


def is_expedition(world: World, bounty: Bounty) -> bool:
    return bounty.kind is FlagKind.KILL and target_size(world, bounty) > 0


def most_takers(world: World, bounty: Bounty) -> int:
    if is_expedition(world, bounty) or (bounty.kind is FlagKind.KILL and quarry(world, bounty).boss):
        return world.rules.bounties.party
    return rules_of(world, bounty).takers


def warnings(world: World, faction: int) -> list[tuple[Spot, int]]:
    """The circles that Warn flags keep heroes out of."""
    if (flags := world.derived.warn_flags) is None:
        flags = world.derived.warn_flags = [
            each for each in world.bounties.values() if each.kind is FlagKind.WARN
        ]
    if not flags:
        return []
    return [(each.spot, rules_of(world, each).radius) for each in flags if each.escrow.crown == faction]


def is_forbidden(world: World, faction: int, spot: Spot) -> bool:
    circles = warnings(world, faction)
    return bool(circles) and any(spot.near(*circle) for circle in circles)


def take(world: World, hero: int, flag: int) -> None:
    drop(world, hero)
    world.bounties[flag].takers.append(hero)
    world.heroes[hero].bounty = flag
    people.wake(world, hero)


def drop(world: World, hero: int) -> None:
    """The one release of a hero's place on a flag."""
    record = world.heroes[hero]
    if record.bounty:
        bounty = world.bounties[record.bounty]
        bounty.takers.remove(hero)
        bounty.answers.pop(hero, None)
        bounty.untaken_since = bounty.poll_at = world.tick
        bounty.manned, record.bounty = bounty.manned and bool(bounty.takers), 0
        people.wake(world, hero)


def excuse(world: World, hero: int, verdict: Verdict) -> None:
    """A taker gives up its place, and the flag says why for a while."""
    bounty = world.bounties[world.heroes[hero].bounty]
    drop(world, hero)
    bounty.answers[hero] = Answer(verdict)
    world.minds[hero].ready_at[EXCUSED] = world.tick + world.rules.bounties.excused_ticks
    world.cue(Cue.FLAG_REFUSED, hero)


def close(world: World, flag: int, earners: list[int]) -> None:
    """Split the reward exactly, odd coins to the first takers; with no earners, it comes back."""
    bounty = world.bounties[flag]
    crown = world.crowns[bounty.escrow.crown]
    if earners:
        share, odd = divmod(bounty.escrow.gold, len(earners))
        for place, hero in enumerate(earners):
            ledger.transfer(
                world, bounty.escrow, world.heroes[hero].purse, share + (place < odd), Flow.BOUNTY
            )
            world.cue(Cue.BOUNTY, hero, share + (place < odd))
        crown.count("bounties paid")
        world.work["bounties"] += 1
    ledger.empty(world, bounty.escrow, crown.treasury, Flow.REFUND)
    for hero in list(bounty.takers):
        drop(world, hero)
    del world.bounties[flag]
    world.derived.warn_flags = None


def takers_near(world: World, bounty: Bounty, spot: Spot) -> list[int]:
    units, radius = world.units, rules_of(world, bounty).radius
    return [
        hero
        for hero in bounty.takers
        if units.figures.item(hero & ROW_MASK) and units.is_near(hero, spot, radius)
    ]


def target_gone(world: World, thing: int, *, destroyed: bool) -> None:
    """A Kill flag whose target goes with nobody to see it stays up, until its ground is seen."""
    for flag, bounty in list(world.bounties.items()):
        if bounty.target == thing:
            spot, hunted = world.units.spot(thing), bounty.kind is FlagKind.KILL
            earners = takers_near(world, bounty, spot) if destroyed and hunted else []
            if hunted and not earners and not sight.in_sight(world, bounty.escrow.crown, spot):
                bounty.lost = quarry(world, bounty)
            else:
                close(world, flag, earners)


def _give_up_if_seen(world: World, flag: int, bounty: Bounty) -> None:
    faction = bounty.escrow.crown
    forgotten = target_size(world, bounty) and bounty.target not in world.crowns[faction].memory.buildings
    if forgotten or sight.in_sight(world, faction, bounty.spot):
        text = say("{flag}: its target is gone. The reward has come back.", flag=title(world, bounty))
        world.tell(faction, Topic.HEROES, Weight.NOTABLE, text, bounty.spot)
        close(world, flag, [])


def judge(world: World) -> None:
    """Follow targets that are in sight, and pay the flags whose deed is a matter of being there."""
    for flag, bounty in list(world.bounties.items()):
        if bounty.lost:
            _give_up_if_seen(world, flag, bounty)
        elif bounty.target and bounty.target not in world.buildings:
            spot = world.units.spot(bounty.target)
            if world.faction_of(bounty.target) == bounty.escrow.crown or sight.in_sight(
                world, bounty.escrow.crown, spot
            ):
                bounty.spot = spot
        if bounty.kind in {FlagKind.EXPLORE, FlagKind.DEFEND} and (
            there := takers_near(world, bounty, bounty.spot)
        ):
            bounty.served_ticks += TICKS_A_ROUND
            if bounty.served_ticks >= rules_of(world, bounty).ticks:
                close(world, flag, there)
