"""A small kingdom for tests to tell stories in. Everything in it runs on the real rules."""

from dataclasses import replace

from crownmarch.commands import PostFlag
from crownmarch.content.catalog import stock_content
from crownmarch.content.effects import Effect
from crownmarch.content.kinds import UnitKind
from crownmarch.content.levels import level_from
from crownmarch.content.reading import Document
from crownmarch.content.terms import FlagKind, Flow, Motive
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import ledger, shops
from crownmarch.field import bodies, effects, orders
from crownmarch.game import saves, setup
from crownmarch.game.audit import Auditor
from crownmarch.game.game import Game
from crownmarch.kingdom import construction, lairs, people, residents
from crownmarch.minds import collectors, errand
from crownmarch.state.units import PLAYER, WILD

FOR_EVER = 10**6


def make_level(size=128, gold=10_000, castle=(40, 40), features=(), start=None, map=None, **keys):  # noqa: A002
    data = {
        "name": "Test",
        "map": {"size": size, "woods": 0, "hills": 0, "features": list(features), **(map or {})},
        "start": {"gold": gold, "castle": list(castle), "explored": 1024, **(start or {})},
        "barred_events": ["all"],
        **keys,
    }
    return level_from(Document("test", data), "test")


def content_with(**units):
    """The stock content, and some more kinds of unit."""
    stock = stock_content()
    added = {
        name: UnitKind.model_validate({"name": name, "id": name, **keys}) for name, keys in units.items()
    }
    kinds = [*(stock.units | added).values(), *stock.buildings.values()]
    numbered = {kind.id: kind.model_copy(update={"index": index}) for index, kind in enumerate(kinds)}
    return replace(
        stock,
        units={name: numbered[name] for name in stock.units | added},
        buildings={name: numbered[name] for name in stock.buildings},
    )


class Town:
    def __init__(self, seed=1, difficulty="normal", content=None, **level):
        self.game = Game.new(make_level(**level), seed, difficulty, content)
        self.auditor = Auditor()
        self.facts = self.game.take_facts()
        self._free = [(x, y) for y in (50, 58, 66, 74) for x in (40, 32, 48, 24, 56)]

    world = property(lambda self: self.game.world)
    units = property(lambda self: self.game.world.units)
    crown = property(lambda self: self.game.crown)
    castle = property(lambda self: self.game.crown.castle)
    treasury = property(lambda self: self.game.crown.treasury.gold)
    tick = property(lambda self: self.game.world.tick)
    collectors = property(lambda self: collectors.of_crown(self.world, PLAYER))
    collector = property(lambda self: self.collectors[0])
    chronicle = property(lambda self: [str(entry.text) for entry in self.crown.chronicle])

    def settle(self):
        self.game.settle()
        self.facts += self.game.take_facts()

    # Setting the scene.

    def build(self, kind, at=None, level=1, till=0, staffed=True, name=None):
        """A finished building. A guild is left empty, and a lair never raids."""
        world, spot = self.world, Spot(*(at or self._free.pop(0)))
        definition = world.content.buildings[kind]
        building = setup.place(world, kind, WILD if definition.lair else PLAYER, spot, level, name)
        construction.clear_ground(world, building)
        if definition.lair:
            lairs.settle(world, building, raids=False)
        if staffed and not any(world.content.units[unit].hero for unit in definition.residents):
            residents.fill_at_once(world, building)
        self.fill_till(building, till)
        self.settle()
        return building

    def fill_till(self, building, gold):
        ledger.transfer(self.world, None, self.world.buildings[building].till, gold, Flow.TAX)

    def spawn(self, kind, at, faction=WILD, count=1, spread=0, level=1, home=0):
        kind = self.world.content.units[kind]
        rows = people.spawn(
            self.world, kind, faction, Spot(*at), count=count, spread=spread, level=level, home=home
        )
        self.settle()
        return self.units.id[rows].tolist()

    def monster(self, kind, at, still=False, harmless=False, faction=WILD):
        """A `still` monster stays put and only strikes back; a `harmless` one cannot even do that."""
        (unit,) = self.spawn(kind, at, faction)
        if still or harmless:
            self.set(unit, motive=Motive.NONE, fights=0)
        if harmless:
            self.set(unit, attack=0, shot_attack=0, poison=0)
        return unit

    def hero(self, kind="warrior", at=(40, 46), gold=0, level=1, guild=None, goods=(), **drives):
        """A hero with no traits and its class's usual drives. It gets a guild far off if it has none."""
        world = self.world
        home = next(each.id for each in world.content.buildings.values() if kind in each.residents)
        guild = guild or next((b for b, r in world.buildings.items() if r.kind == home), None)
        guild = guild or self.build(home, (8, 8 + 7 * len(world.buildings)))
        (unit,) = self.spawn(kind, at, PLAYER, level=level, home=guild)
        hero = world.heroes[unit]
        world.modifiers[unit] = [
            each for each in world.modifiers.get(unit, []) if each.source not in hero.traits
        ]
        hero.traits, hero.slept_at = [], FOR_EVER
        effects.restat(world, unit)
        for drive, value in (dict(world.content.units[kind].hero.drives) | drives).items():
            setattr(hero, drive, value)
        ledger.empty(world, hero.purse, None, Flow.SAVINGS)
        self.give(unit, gold)
        for good in goods:
            shops.acquire(world, unit, world.content.goods[good])
        self.settle()
        return unit

    def give(self, hero, gold):
        ledger.transfer(self.world, None, self.world.heroes[hero].purse, gold, Flow.SAVINGS)

    def set(self, thing, **columns):
        for column, value in columns.items():
            getattr(self.units, column)[thing & ROW_MASK] = value
        self.units.outdate(thing & ROW_MASK)
        self.world.derived.stale = True
        self.settle()

    def put(self, unit, at):
        bodies.move_to(self.world, unit, Spot(*at))
        self.settle()

    def boost(self, unit, source="test", **effect):
        effects.bestow(self.world, unit, Effect.model_validate(effect), source)
        self.settle()

    def hold(self, unit, ticks=FOR_EVER // 1000):
        """Keep a mind where it stands for a while."""
        errand.assign(self.world, unit, errand.Linger(self.tick + ticks), errand.say("Held."))

    def order(self, unit, order):
        """For units with no mind."""
        self.set(unit, motive=Motive.NONE)
        orders.give(self.world, unit, order)

    def kill(self, thing, by=0):
        self.set(thing, figures=0, health=0, hurt_by=by)
        self.run(1)

    # Playing.

    def refusal(self, command):
        refusal = self.game.apply(command)
        self.settle()
        return refusal and str(refusal)

    def do(self, command):
        """Give a command that must be taken. Returns the building or flag that it made, if any."""
        before = {*self.world.buildings, *self.world.bounties}
        assert self.refusal(command) is None
        return next(
            (each for each in (*self.world.buildings, *self.world.bounties) if each not in before), None
        )

    def flag(self, kind, reward=0, at=(0, 0), target=0):
        return self.do(PostFlag(FlagKind(kind), reward, *at, target=target))

    def run(self, ticks):
        """Every tick is audited."""
        for _ in range(ticks):
            self.game.step()
            self.facts += self.game.take_facts()
            assert self.auditor.faults(self.world) == []

    def run_until(self, condition, most=3000):
        """Returns the ticks that it took."""
        for ticks in range(most + 1):
            if condition():
                return ticks
            self.run(1)
        raise AssertionError(f"Still waiting after {most} ticks")

    def reload(self):
        self.game = saves.from_bytes(saves.to_bytes(self.game), self.world.content)

    # Looking.

    def get(self, thing, column):
        assert self.exists(thing)
        return getattr(self.units, column).item(thing & ROW_MASK)

    def exists(self, thing):
        return self.units.exists(thing)

    def at(self, thing):
        return tuple(self.units.spot(thing)[:2])

    def distance(self, one, other):
        return self.units.spot(one).distance(self.units.spot(other))

    def life(self, thing):
        return self.units.life(thing & ROW_MASK) if self.exists(thing) else 0

    def till(self, building):
        return self.world.buildings[building].till.gold

    def purse(self, hero):
        return self.world.heroes[hero].purse.gold

    def goods(self, hero):
        return self.world.heroes[hero].goods

    def load(self, collector):
        return self.world.minds[collector].load.gold

    def errand(self, unit):
        return type(self.world.errands.get(unit)).__name__

    def doing(self, unit):
        return str(errand.doing(self.world, unit))

    def of_kind(self, kind):
        units = self.units
        return units.id[(units.id > 0) & (units.kind == self.world.content.kinds_by_id[kind].index)].tolist()

    def cues(self, kind):
        return [fact for fact in self.facts if fact.kind == kind]
