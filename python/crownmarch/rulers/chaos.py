"""Seeded random commands, legal or not."""

from crownmarch import commands
from crownmarch.commands import Command
from crownmarch.content.terms import FlagKind
from crownmarch.views.knowledge import Holding, Knowledge
from crownmarch.views.war_knowledge import WarKnowledge

SUMS = (-50, 0, 1, 10, 30, 75, 200, 10**9)
NAMES = ("", "Bob", "[b]홍길동[/b]", "{0}", "a\nb", "x" * 99)


def _own_building(known: Knowledge) -> Holding:
    """By kind first, so that a long wall does not crowd out the shops."""
    kind = known.dice.pick(sorted({each.kind.id for each in known.buildings}))
    return known.dice.pick([each for each in known.buildings if each.kind.id == kind])


def _anything(known: Knowledge) -> int:
    """A building, a hero or an enemy, or an id that is nobody's."""
    groups = [[each.id for each in group] for group in (known.heroes, known.lairs, known.monsters) if group]
    nobody = [0, -1, known.dice.below(1 << 40)]
    return known.dice.pick(known.dice.pick([*groups, [_own_building(known).id], nobody]))


def _act_of_war(known: WarKnowledge) -> Command:
    """Mostly aimed where it could be taken, or no siege would ever begin."""
    dice, thing = known.dice, _anything(known)
    ours = [*known.troops, *known.champions]
    unit, wagon = dice.pick([*(each.id for each in ours), thing]), dice.pick([*known.wagons] * 4 + [thing])
    flag = known.banner.id if known.banner and dice.chance(80) else dice.pick([*known.flags, thing])
    scatter = dice.between(-9, 9), dice.between(-9, 9)
    x, y, plane = known.warstone or dice.pick([each.spot for each in ours] or [known.home])
    x, y = x + scatter[0], y + scatter[1]
    sites = [each.spot for each in known.sites if each.kind.seat or each.kind.landmark or dice.chance(10)]
    goal = dice.pick(
        [*sites, *known.open_portals, known.home, known.home._replace(plane=dice.between(-1, 2))]
    )
    goal = known.camp if known.camp and dice.chance(50) else goal
    yard = dice.pick([each for each in known.buildings if each.kind.trains] or known.buildings)
    summons = [each.id for each in known.content.spells.values() if each.for_armies]
    rare: list[Command] = [
        commands.SizeBanner(flag, dice.pick(SUMS)),
        commands.Dismiss(unit),
        commands.DisbandWagon(wagon),
        commands.LiftSiege(),
    ]
    return dice.pick(
        [
            dice.pick(rare),
            commands.MoveBanner(flag, goal.x + scatter[0], goal.y + scatter[1], goal.plane),
            commands.Hire(dice.pick([*known.content.units, "nobody"])),
            commands.Train(yard.id, dice.pick([*yard.kind.trains, "dragon"])),
            commands.Cast(dice.pick(summons), x, y, plane),
            commands.OrderWagon(flag),
            commands.HaltWagon(wagon, dice.chance(20)),
            commands.HandOverWagon(wagon, unit),
            commands.LoadWagon(wagon),
            commands.FillCamp(wagon),
            commands.RaiseWarstone(x, y, dice.between(0, 4), plane),
            commands.PitchCamp(x, y, plane),
        ]
    )


def _act_of_peace(known: Knowledge) -> Command:
    dice, content = known.dice, known.content
    reach = dice.pick((12, 20, 20, 60, known.size))
    x, y = known.home.x + dice.between(-reach, reach), known.home.y + dice.between(-reach, reach)
    thing, holding = _anything(known), _own_building(known)
    own = holding.id
    researches = [each.id for each in content.researches.values() if each.building == holding.kind.id]
    temple = next((each.id for each in known.buildings if each.kind.revives), own)
    flag, gold = dice.pick([*known.flags, thing]), dice.pick(SUMS)
    spot = dice.pick([each.spot for each in (*known.heroes, *known.monsters)] or [known.home])
    policies = list(content.rules.tax.policies.values())
    build = commands.Build(dice.pick([*content.buildings, "moat"]), x, y, dice.pick((0, 0, 0, 0, 1, -1)))
    post = commands.PostFlag(dice.pick(list(FlagKind)), gold, x, y, 0, thing)
    line = commands.Drag(
        dice.pick(("road", "wall", "inn")), x, y, x + dice.between(-6, 6), y + dice.between(-6, 6)
    )
    rare: list[Command] = [
        commands.Demolish(dice.pick((own, thing))),
        commands.CancelWork(own),
        commands.Cast(dice.pick([*content.spells, "abracadabra"]), *spot),
        line,
    ]
    return dice.pick(
        [
            build,
            build,
            commands.Build(build.kind, *spot),
            post,
            dice.pick(rare),
            commands.RaiseFlag(flag, gold),
            commands.CancelFlag(flag),
            commands.Upgrade(dice.pick((own, thing))),
            commands.Hurry(own),
            commands.Research(own, dice.pick([*researches, dice.pick(list(content.researches))])),
            commands.SetTax(
                dice.pick([gold, *(each.threshold for each in policies)]), dice.pick(policies).caution
            ),
            commands.SetTill(own, dice.chance(20), dice.chance(50)),
            commands.Rename(thing, dice.pick(NAMES)),
            commands.Revive(
                dice.pick((own, temple)), dice.pick([thing, *(hero for hero, _ in known.fallen)])
            ),
        ]
    )


def random_command(known: WarKnowledge, *, at_war: bool) -> Command:
    """A land with no armies gets a few commands of war as well, to refuse."""
    return _act_of_war(known) if known.dice.chance(50 if at_war else 5) else _act_of_peace(known)
