"""Figures and terms, as every panel writes them."""

from functools import reduce

from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.content.effects import Named
from crownmarch.content.kinds import Kind, UnitKind
from crownmarch.content.terms import Ability, Flow, Motive, Way
from crownmarch.core.text import Text, say

FLOWS = {
    Flow.BOUNTY: say("Bounties"),
    Flow.CONSTRUCTION: say("Construction"),
    Flow.RESEARCH: say("Research"),
    Flow.REVIVAL: say("Revival"),
    Flow.THEFT: say("Theft"),
    Flow.TAX: say("Tax"),
    Flow.TRADE: say("Trade"),
    Flow.REFUND: say("Refunds"),
    Flow.DEMOLITION: say("Demolition"),
    Flow.WINDFALL: say("Windfalls"),
    Flow.REWARD: say("Rewards"),
    Flow.LOOT: say("Loot"),
    Flow.CHEST: say("Chests"),
    Flow.PLUNDER: say("Plunder"),
    Flow.EQUIPMENT: say("Equipment"),
    Flow.SUPPLIES: say("Supplies"),
    Flow.STUDY: say("Study"),
    Flow.LEISURE: say("Leisure"),
    Flow.UPKEEP: say("Upkeep"),
    Flow.HIRING: say("Hiring"),
    Flow.SPELLS: say("Spells"),
    Flow.LOST: say("Lost"),
    Flow.SHOPKEEPERS: say("Shopkeepers"),
    Flow.SAVINGS: say("Savings"),
}
ABILITIES = {
    Ability.FIRST_STRIKE: say("First strike"),
    Ability.LONG_RANGE: say("Long range"),
    Ability.LARGE_SHIELD: say("Large shield"),
    Ability.MAGIC_WEAPON: say("Magic weapon"),
    Ability.FANTASTIC: say("Fantastic"),
    Ability.WEAPON_IMMUNITY: say("Weapon immunity"),
    Ability.MISSILE_IMMUNITY: say("Missile immunity"),
    Ability.MAGIC_IMMUNITY: say("Magic immunity"),
    Ability.FIRE_IMMUNITY: say("Fire immunity"),
    Ability.FIRE_BREATH: say("Fire breath"),
    Ability.STONING_GAZE: say("Stoning gaze"),
    Ability.STONING_TOUCH: say("Stoning touch"),
    Ability.TIRELESS: say("Tireless"),
    Ability.FORESTER: say("Forester"),
    Ability.MOUNTAINEER: say("Mountaineer"),
    Ability.PATHFINDING: say("Pathfinding"),
    Ability.SWIMMING: say("Swimming"),
    Ability.FLYING: say("Flying"),
    Ability.SAILING: say("Sailing"),
    Ability.NON_CORPOREAL: say("Non-corporeal"),
    Ability.WIND_WALKING: say("Wind walking"),
    Ability.PACK_ANIMAL: say("Pack animal"),
    Ability.TELEPORTING: say("Teleporting"),
    Ability.MERGING: say("Merging"),
    Ability.PLANE_SHIFT: say("Plane shift"),
    Ability.UNSEEN: say("Unseen"),
    Ability.LIFE_DRAIN: say("Life drain"),
    Ability.ARMOUR_PIERCING: say("Armour piercing"),
}
MOTIVES = {
    Motive.NONE: say("Standing about"),
    Motive.GUARD: say("Guarding its ground"),
    Motive.HUNT: say("Hunting"),
    Motive.RAID: say("Raiding"),
    Motive.ROB: say("Out to rob a till"),
    Motive.FOLLOW: say("Following its master"),
    Motive.MARCH: say("With its host"),
    Motive.GATHER: say("Gathering for a raid"),
}
WAYS: dict[int, Text] = {
    Way.WALKING: say("Walking"),
    **{way: ABILITIES[Ability[way.name]] for way in Way if way is not Way.WALKING},
}
PLANES = (say("the Daylands"), say("the Gloam"))


def figure(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def signed(number: int) -> str:
    return f"+{figure(number)}" if number > 0 else figure(number)


def out_of(have: int, most: int) -> str:
    return f"{figure(have)} / {figure(most)}"


def gold(amount: int) -> Text:
    return say("{amount} gold", amount=figure(amount))


def clock(ticks: int) -> str:
    minutes, seconds = divmod(max(ticks, 0) // TICKS_A_SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def about(entry: Named) -> Text | None:
    return Text(entry.about) if entry.about else None


def icon_of(kind: Kind) -> str:
    """Champions share bodies, but each has its own portrait."""
    return kind.look if isinstance(kind, UnitKind) and kind.look and not kind.is_champion else kind.id


def abilities(bits: int) -> list[Text]:
    return [ABILITIES[ability] for ability in Ability(bits)]


def sentences(*parts: Text | None) -> Text | None:
    """Those that there are, one after another."""
    there = [part for part in parts if part]
    return (
        reduce(lambda first, second: say("{first} {second}", first=first, second=second), there)
        if there
        else None
    )
