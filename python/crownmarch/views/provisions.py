"""Food, mana and upkeep: what the crown has, makes and owes."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from crownmarch.content.kinds import Hiring
from crownmarch.core.text import Text, listed, say
from crownmarch.state.records import Crown
from crownmarch.state.war import Larder
from crownmarch.state.world import Address, World
from crownmarch.views.sheet import Line, Row, Tone, section
from crownmarch.views.things import meter
from crownmarch.views.wording import clock, figure, gold, signed
from crownmarch.war import stores, supply, upkeep


class Stock(Struct):
    """A figure of the top bar."""

    amount: str
    short: bool
    card: list[Row]


def amount(what: str, count: int) -> Text:
    return {
        "gold": gold(count),
        "food": say("{amount} food", amount=figure(count)),
        "mana": say("{amount} mana", amount=figure(count)),
    }[what]


def cost_words(cost: Counter[str]) -> Text:
    return listed([amount(what, count) for what, count in cost.items() if count])


def keep_of(hiring: Hiring) -> Text:
    """For a kind, at level 1."""
    cost = Counter(gold=hiring.upkeep, food=hiring.food, mana=hiring.mana)
    return say("Upkeep: {cost} a war hour.", cost=cost_words(cost))


def hourly(world: World, each_harvest: int) -> str:
    war = world.content.war
    return signed(each_harvest * war.ticks_an_hour // war.armies.harvest_ticks)


def larder_rows(world: World, larder: Larder, holds: int) -> Iterator[Row]:
    """Of a camp or a wagon."""
    yield meter(say("Food"), larder.food.gold, holds)
    if not larder.food.gold:
        yield Line(say("It is empty, and feeds nobody."), tone=Tone.BAD)
    elif (left := supply.ticks_left(world, larder)) is None:
        yield Line(say("Nobody needs its food just now."), icon="food")
    else:
        yield Line(say("At this rate it lasts"), clock(left), "hourglass")


def shortfalls(world: World, crown: Crown, due: Counter[str]) -> dict[str, Line]:
    """By what will be lacking at the next upkeep."""
    left = clock(crown.army.upkeep_at - world.tick)
    return {
        what: Line(say(upkeep.WARNINGS[what], short=figure(short)), left, what, tone=Tone.BAD)
        for what, short in (due - upkeep.to_count_on(world, crown)).items()
    }


def upkeep_rows(world: World, crown: Crown, due: Counter[str], what: str) -> list[Row]:
    hour = say("And then each war hour, which is {time}.", time=clock(world.content.war.ticks_an_hour))
    lines = [
        Line(say("Owed"), amount(what, due[what]), what),
        Line(say("Falls due in"), clock(crown.army.upkeep_at - world.tick), "hourglass", hour),
    ]
    if short := shortfalls(world, crown, due).get(what):
        lines.append(Line(short.label, tone=Tone.BAD))
    return section(say("The next upkeep"), lines)


def _food_rows(world: World, crown: Crown) -> Iterator[Row]:
    room = stores.capacity(world, crown)
    yield meter(say("In store"), crown.army.food.gold, room)
    yield Line(say("From farms, a war hour"), hourly(world, stores.yields(world, crown)[0]), "farm")
    if not room:
        yield Line(say("With no storehouse, all food is lost."), tone=Tone.WARN)


def _mana_rows(world: World, crown: Crown) -> Iterator[Row]:
    yield Line(say("In hand"), figure(crown.army.mana), "mana")
    yield Line(
        say("From shrines and nodes, a war hour"), hourly(world, stores.yields(world, crown)[1]), "shrine"
    )


STOCKS = {"food": (say("Food"), _food_rows), "mana": (say("Mana"), _mana_rows)}


def stock(world: World, crown: Crown, due: Counter[str], what: str) -> Stock:
    (label, rows), have = STOCKS[what], upkeep.in_hand(crown)[what]
    card = [*section(label, rows(world, crown)), *upkeep_rows(world, crown, due, what)]
    return Stock(figure(have), what in shortfalls(world, crown, due), card)


def yield_rows(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    """Of a farm, a storehouse, a shrine or a node that the crown holds."""
    kind = here.kind
    for what, made, kept in (("food", kind.food, kind.stores_food), ("mana", kind.mana_yield, 0)):
        label, rows = STOCKS[what]
        own = [Line(say("This one makes, a war hour"), hourly(world, made), what)] if made else []
        own += [Line(say("This one keeps"), figure(kept), what)] if kept else []
        if own:
            yield from section(label, [*own, *rows(world, crown)])
