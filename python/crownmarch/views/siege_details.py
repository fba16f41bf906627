"""What Details says of a warstone, a siege camp, a landmark, and a rival's buildings."""

from collections.abc import Iterator

from crownmarch import commands
from crownmarch.commands.base import unaffordable
from crownmarch.commands.sieges import no_camp_now
from crownmarch.content.terms import FlagKind
from crownmarch.core.geometry import Spot
from crownmarch.core.text import say
from crownmarch.field import sight
from crownmarch.kingdom import memory
from crownmarch.state.records import Crown, Seen
from crownmarch.state.units import WILD
from crownmarch.state.war import Fed, Siege
from crownmarch.state.world import Address, World
from crownmarch.views import provisions, wagon_details
from crownmarch.views.actions import action, purchase
from crownmarch.views.hosts import BANNER, doing, sending
from crownmarch.views.sheet import Action, Line, Link, Offer, Prose, Row, Tone
from crownmarch.views.things import flag_line, line_for
from crownmarch.views.tools import CAMP
from crownmarch.views.wording import PLANES, figure
from crownmarch.war import hosts, sieges, wagons


def warstone_rows(world: World, crown: Crown, siege: Siege) -> Iterator[Row]:
    if sight.can_see(world, crown.faction, keep := world.crowns[siege.defender].castle):
        yield line_for(world, keep, note=say("Under siege: it can be stormed."), tone=Tone.GOOD)
    if siege.larder:
        yield line_for(world, siege.camp, provisions.amount("food", siege.larder.food.gold))
    else:
        war, price = world.content.war, sieges.camp_price(world, siege)
        about = say(
            "Click a place within {near} tiles of the warstone. It feeds your people within {reach} tiles.",
            near=war.tiles(war.sieges.camp_metres),
            reach=war.tiles(war.sieges.camp_reach_metres),
        )
        label = say("Pitch the camp: {gold} gold", gold=figure(price))
        refusal = no_camp_now(world, crown) or unaffordable(world, crown, price)
        yield Offer(Action(label, None, price, refusal, war.sieges.camp, about, tool=CAMP))
    lift = action(world, crown, say("Lift the siege"), commands.LiftSiege())
    lift.question = say("Lift the siege? The warstone, the camp and the camp's food are lost.")
    yield Offer(lift)


def camp_rows(world: World, crown: Crown, siege: Siege) -> Iterator[Row]:
    assert siege.larder
    war, units = world.content.war, world.units
    fed = (units.fed == Fed.CAMP) & (units.faction == crown.faction) & (units.id > 0)
    yield from provisions.larder_rows(world, siege.larder, war.sieges.camp_holds)
    yield Line(say("Mouths that draw on it"), figure(int(units.figures[fed].sum())), "food")
    reach = war.tiles(war.sieges.camp_reach_metres)
    yield Line(say("Feeds your people within"), say("{count} tiles", count=reach))
    yield Prose(say("It spends only what the land does not give."))
    for wagon in wagons.of_crown(world, crown.faction):
        if world.wagons[wagon].larder.food.gold:
            yield wagon_details.wagon_line(world, wagon)
            yield Offer(action(world, crown, say("Empty it into the camp"), commands.FillCamp(wagon)))
    yield line_for(world, siege.warstone)


def rival_rows(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    """Only what shows from outside."""
    yield Line(say("It belongs to the rival crown."), icon="crown")
    if here.kind.seat and not crown.army.siege:
        words = "Bring a host within {tiles} tiles of it, and raise a warstone from the palette's Army page."
        note = say(words, tiles=world.content.war.sieges.town_tiles)
        yield Line(say("A keep can be stormed only under siege."), note=note, tone=Tone.WARN)


def landmark_rows(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    seen = memory.recall(world, crown.faction, here.id) or memory.glimpse(world, here.id)
    yield from _portal(seen) if here.kind.portal else _node(world, crown, here, seen.faction)
    yield from _rally(world, crown, here.door)


def _rally(world: World, crown: Crown, spot: Spot) -> Iterator[Row]:
    """A second Banner splits the army, so the host that there is comes first."""
    banners, near = hosts.banners_of(world, crown.faction), world.content.war.armies.node_tiles
    if there := [flag for flag in banners if world.bounties[flag].spot.near(spot, near)]:
        yield flag_line(world, there[0], doing(world, crown, there[0])[0])
        return
    post = purchase(
        world, crown, say("Post a Banner here"), commands.PostFlag(FlagKind.BANNER, 0, *spot), BANNER
    )
    if send := sending(world, crown, say("Send the host here"), spot):
        send.icon, post.about = BANNER, say("One more Banner splits the army.")
        yield Offer(send)
    yield Offer(post)


def _portal(here: Seen) -> Iterator[Row]:
    if here.open:
        note = say("Put a flag or a Banner on the other plane, and your people will come through.")
        yield Line(say("Open"), note=note, tone=Tone.GOOD)
    else:
        yield Line(say("Shut"), note=say("Kill its guards, and bring a fighter to it."), tone=Tone.WARN)
    beyond = here.spot._replace(plane=1 - here.spot.plane)
    yield Line(say("Leads to {plane}", plane=PLANES[beyond.plane]), icon="portal", link=Link(*beyond))


def _node(world: World, crown: Crown, here: Address, holder: int) -> Iterator[Row]:
    rules = world.content.war.armies
    if holder == crown.faction:
        note = say(
            "An enemy takes it if none of your fighters is within {tiles} tiles.",
            tiles=rules.node_guard_tiles,
        )
        yield Line(say("You hold it"), note=note, tone=Tone.GOOD)
        yield from provisions.yield_rows(world, crown, here)
        return
    rivals = holder != WILD
    words = "Take it with a fighter within {near} tiles, and no enemy within {clear}."
    note = say(words, near=rules.node_tiles, clear=rules.node_guard_tiles)
    yield Line(say("The rival holds it") if rivals else say("Not yours"), note=note, tone=Tone.WARN)
    yield Line(say("Mana, a war hour"), provisions.hourly(world, here.kind.mana_yield), "mana")
