"""What a hero buys, where it goes for it, and what happens at the counter."""

from collections.abc import Callable, Iterable

from crownmarch.content.effects import Good, Moment
from crownmarch.content.kinds import Service
from crownmarch.content.terms import Flow
from crownmarch.core.arrays import ints
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import claims, ledger, tills, vicinity
from crownmarch.field import effects, ground, sight
from crownmarch.state.facts import Cue
from crownmarch.state.records import Customer, Purpose
from crownmarch.state.world import Address, World

CUES = {Flow.EQUIPMENT: Cue.GEAR, Flow.SUPPLIES: Cue.POTION, Flow.STUDY: Cue.STUDY}
TRIED_FOR_ROADS = 4
"""A road at best halves the way. After so many shops, a hero stops hoping for one to a farther shop."""


def stock(world: World, shop: int) -> list[Good]:
    level, crown, known = world.level_of(shop), world.crown_of(shop), world.derived.stocks
    key = world.buildings[shop].kind, level, crown.faction, len(crown.researched)
    if key not in known:
        goods = (world.content.goods[good] for good in world.building_kind(shop).sells)
        learned = (good for good in goods if not good.research or good.research in crown.researched)
        known[key] = [good for good in learned if good.level <= level]
    return known[key]


def wants(world: World, hero: int, good: Good) -> int:
    """How many more of a good the hero would own, gold aside."""
    owned = world.heroes[hero].goods
    return 0 if good.after and good.after not in owned else (good.carry or 1) - owned.get(good.id, 0)


def _drinks_on_the_spot(world: World, hero: int, good: Good) -> bool:
    if not good.effect.heal or good.used is not Moment.HURT:
        return False
    units, row = world.units, hero & ROW_MASK
    lost = units.full_life(row) - units.life(row)
    return lost >= good.effect.heal or 2 * lost >= units.full_life(row)


def basket(world: World, hero: int, shop: int) -> list[tuple[Good, bool]]:
    """What the hero would buy there now, in order, and for each whether it is used at once."""
    gold, goods = world.heroes[hero].purse.gold, stock(world, shop)
    offers = [(good, True) for good in goods if _drinks_on_the_spot(world, hero, good)][:1]
    offers += [(good, not good.carry) for good in goods for _ in range(wants(world, hero, good))]
    bought = []
    for good, at_once in offers:
        if good.price <= gold:
            gold -= good.price
            bought.append((good, at_once))
    return bought


def is_threatened(world: World, shop: Address) -> bool:
    return sight.enemy_near(world, shop.spot, world.rules.shopping.danger_tiles, world.faction_of(shop.id))


def free_beds(world: World, inn: Address) -> int:
    return inn.kind.beds[world.level_of(inn.id) - 1] - claims.count(inn.record, Purpose.BED)


def nearest(world: World, unit: int, choices: Iterable[Address]) -> tuple[Address, int] | None:
    """The nearest by real walking distance, and that distance. A monster nearby counts as a long detour."""
    here = world.units.spot(unit)
    best: tuple[Address, int] | None = None
    tried = 0
    for crow_flies, _, each in sorted((here.distance(each.door), each.id, each) for each in choices):
        if best and crow_flies // (2 if tried < TRIED_FOR_ROADS else 1) >= best[1]:
            break
        if (walk := ground.walk(world, unit, each.door)) is not None:
            threatened = is_threatened(world, each)
            tried += not threatened
            walk += world.rules.shopping.danger_detour * threatened
            if not best or walk < best[1]:
                best = each, walk
    return best


def nearest_having(
    world: World, unit: int, what: str, wanted: Callable[[Address], object]
) -> tuple[Address, int] | None:
    """`nearest` among all that have `what`. It looks past the first few only if the way to them is long."""
    faction, here = world.faction_of(unit), world.units.spot(unit)
    if not (close := vicinity.shortlist(world, faction, what, here, wanted)):
        return None
    best, tried = nearest(world, unit, close), {each.id for each in close}
    around = vicinity.within(world, faction, what, here, best[1] if best else 2 * world.land.size)
    others = [each for each in around if each.id not in tried and wanted(each)]
    return nearest(world, unit, [*close, *others]) if others else best


def pay(world: World, hero: int, shop: int, price: int, flow: Flow) -> None:
    """The price is the shop's takings. The crown's share goes to the till; the shopkeeper's leaves play."""
    custom = world.buildings[shop].custom
    assert custom
    ledger.transfer(world, world.heroes[hero].purse, custom.counter, price, flow)
    custom.takings += price
    tills.deposit(world, custom.counter, shop, tills.crowns_share(world, price), Flow.TAX)
    ledger.empty(world, custom.counter, None, Flow.SHOPKEEPERS)
    world.work["purchases"] += 1


def note_visit(world: World, hero: int, shop: int, gold: int, walking_ticks: int) -> None:
    custom = world.buildings[shop].custom
    assert custom
    custom.visits += 1
    custom.walking_ticks += walking_ticks
    custom.customers.append(Customer(hero, world.heroes[hero].name, gold, world.tick))
    del custom.customers[: -world.rules.shopping.customers_kept]


def acquire(world: World, hero: int, good: Good) -> None:
    owned = world.heroes[hero].goods
    owned[good.id] = owned.get(good.id, 0) + 1
    if not good.carry:
        effects.bestow(world, hero, good.effect, good.id)


def buy(world: World, hero: int, shop: int, walking_ticks: int) -> None:
    """The whole sale happens at once, at the counter."""
    bought = basket(world, hero, shop)
    for good, at_once in bought:
        pay(world, hero, shop, good.price, good.flow)
        if good.carry and at_once:
            effects.heal(world, ints(hero & ROW_MASK), good.effect.heal)
        else:
            acquire(world, hero, good)
        world.cue(CUES[good.flow], hero, good.price, good.id)
    if bought:
        note_visit(world, hero, shop, sum(good.price for good, _ in bought), walking_ticks)


def hire(world: World, hero: int, shop: int, service: Service, cue: Cue, walking_ticks: int) -> bool:
    """Pay for a bed, an evening or a lesson, if the hero can."""
    if world.heroes[hero].purse.gold < service.price:
        return False
    pay(world, hero, shop, service.price, service.flow)
    note_visit(world, hero, shop, service.price, walking_ticks)
    world.cue(cue, hero, service.price)
    return True


def draw_ration(world: World, hero: int) -> None:
    """A resting hero with no potion, and no gold for one, gets one from its guild now and then."""
    record, rules = world.heroes[hero], world.rules.shopping
    ration = world.content.goods[rules.ration]
    needy = not record.goods.get(ration.id) and record.purse.gold < ration.price
    if needy and world.home_of(hero) and world.tick - record.rationed_at >= rules.ration_ticks:
        record.rationed_at = world.tick
        acquire(world, hero, ration)
