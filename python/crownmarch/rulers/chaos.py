"""Seeded random commands, legal or not."""

from crownmarch import commands
from crownmarch.commands import Command
from crownmarch.content.terms import FlagKind
from crownmarch.views.knowledge import Holding, Knowledge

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


def random_command(known: Knowledge) -> Command:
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
