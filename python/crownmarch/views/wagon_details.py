"""What Details says of convoy places, supply wagons, and food on the ground."""

from collections.abc import Iterator

from crownmarch import commands
from crownmarch.content.terms import FlagKind
from crownmarch.core.text import Text, say
from crownmarch.economy import directory
from crownmarch.kingdom import bounties, construction
from crownmarch.state.records import Crown
from crownmarch.state.war import Spill
from crownmarch.state.world import World
from crownmarch.views.actions import action, purchase
from crownmarch.views.provisions import amount, larder_rows
from crownmarch.views.sheet import Buttons, Line, Offer, Prose, Row, Tone, section
from crownmarch.views.things import busy_line, flag_line, host_of, line_for
from crownmarch.views.wording import clock, figure, icon_of, out_of
from crownmarch.war import territory, wagons

MOST_FLAGS = 6
MOST_TAKERS = 4


def wagon_line(world: World, wagon: int) -> Line:
    return busy_line(world, wagon, amount("food", world.wagons[wagon].larder.food.gold))


def _order(world: World, crown: Crown, flag: int, label: Text) -> Offer:
    return Offer(purchase(world, crown, label, commands.OrderWagon(flag), world.content.war.wagons.unit))


def _are_possible(world: World, crown: Crown) -> bool:
    """A level with no wagonwright does not speak of wagons."""
    made = directory.having(world, crown.faction, "wagons")
    return bool(made) or any(kind.makes_wagons for kind in construction.offered(world))


def convoy_rows(world: World, crown: Crown) -> list[Row]:
    """The town's trade panel. Banners come first among the flags that a wagon can be ordered for."""
    if not _are_possible(world, crown):
        return []
    out, flags = wagons.of_crown(world, crown.faction), bounties.of_crown(world, crown.faction)
    places, rows = wagons.convoy_places(world, crown.faction), list[Row]()
    rows += [wagon_line(world, wagon) for wagon in out]
    if not places:
        rows.append(Line(say("A wagon needs a stable and a wagonwright.")))
    elif len(out) < places:
        led = [flag for flag, each in flags.items() if each.kind is not FlagKind.WARN]
        for flag in sorted(led, key=lambda flag: flags[flag].kind is not FlagKind.BANNER)[:MOST_FLAGS]:
            rows += [flag_line(world, flag), _order(world, crown, flag, say("Order a wagon for it"))]
        if not led:
            rows.append(Line(say("A wagon is ordered for a Banner, or for a flag that a hero can take.")))
    return section(say("Convoy places"), rows, out_of(len(out), places))


def rows_for_flag(world: World, crown: Crown, flag: int) -> Iterator[Row]:
    """The wagons that go with a flag, and the button for one more."""
    takers = world.bounties[flag].takers
    for wagon in wagons.of_crown(world, crown.faction):
        record = world.wagons[wagon]
        in_host = world.units.exists(record.leader) and host_of(world, record.leader) == flag
        if record.flag == flag or record.leader in takers or in_host:
            yield wagon_line(world, wagon)
    if _are_possible(world, crown):
        yield _order(world, crown, flag, say("Order a wagon"))


def wagon_rows(world: World, crown: Crown, wagon: int) -> list[Row]:
    record, war = world.wagons[wagon], world.content.war
    halt = say("Drive on") if record.halted else say("Halt")
    disband = action(world, crown, say("Disband"), commands.DisbandWagon(wagon))
    disband.question = (
        say("Disband the wagon? Its food goes back to the storehouse.")
        if territory.in_town(world, crown.faction, world.units.spot(wagon))
        else say("Disband the wagon? Its food is left on the ground, for anyone.")
    )
    buttons = [
        action(world, crown, halt, commands.HaltWagon(wagon, not record.halted)),
        action(
            world,
            crown,
            Text("Load", context="wagon"),
            commands.LoadWagon(wagon),
            say("From the storehouse."),
        ),
        action(world, crown, say("Fill the camp"), commands.FillCamp(wagon)),
        disband,
    ]
    return [
        *larder_rows(world, record.larder, war.wagons.holds),
        Line(say("Feeds your people within"), say("{count} tiles", count=war.tiles(war.wagons.reach_metres))),
        Buttons(buttons),
        *section(say("The reins"), _reins(world, crown, wagon)),
    ]


def _reins(world: World, crown: Crown, wagon: int) -> Iterator[Row]:
    leader = world.wagons[wagon].leader
    if world.units.exists(leader):
        yield line_for(world, leader, say("Leads it"), tone=Tone.GOOD)
    others = [unit for unit in wagons.within_reach_of_the_reins(world, wagon) if unit != leader]
    distinct: dict[int | str, int] = {}  # Each hero, and the nearest of each other kind.
    for unit in others:
        distinct.setdefault(unit if unit in world.heroes else world.kind_of(unit).id, unit)
    for unit in list(distinct.values())[:MOST_TAKERS]:
        label = say("Follow {name}", name=world.name_of(unit))
        follow = action(world, crown, label, commands.HandOverWagon(wagon, unit))
        follow.icon = icon_of(world.kind_of(unit))
        yield Offer(follow)
    if not others:
        yield Line(say("Nobody else is near enough to take them."))


def spill_rows(world: World, pile: Spill) -> list[Row]:
    if not pile.larder.food.gold:
        return [Line(say("It has been picked clean."), icon="food")]
    return [
        Line(say("Food"), figure(pile.larder.food.gold), "food"),
        Line(say("Spoils in"), clock(pile.until - world.tick), "hourglass"),
        Prose(
            say("It feeds anyone near. Whoever stands by it can take it into a wagon, a camp or their town.")
        ),
    ]
