"""A kingdom at war, for tests to tell stories in."""

from kingdom_kit import Town

from crownmarch.commands import Hire, MoveBanner, PostFlag
from crownmarch.content.catalog import stock_content
from crownmarch.content.terms import FlagKind, Flow, Motive
from crownmarch.core.geometry import Spot
from crownmarch.economy import ledger, shops
from crownmarch.field import effects
from crownmarch.game.game import Game
from crownmarch.kingdom import people
from crownmarch.state.units import PLAYER, RIVAL
from crownmarch.war import hosts, supply


class Puppets(Game):
    """A game whose rival gives only the commands that a test gives for it."""

    def _let_the_rival_move(self):
        pass


class Realm(Town):
    """A town in a level with armies. A rival has its castle at `keep` and a farm at `village`."""

    def __init__(self, seed=1, keep=None, village=None, **level):
        houses = [{"kind": "farm", "at": list(village)}] if village else []
        town = {"gold": 10_000, "castle": list(keep or ()), "explored": 1024, "buildings": houses}
        rival = {"rival": town} if keep else {}
        super().__init__(seed, armies=True, **rival, **level)
        self.game = Puppets(self.world, [])

    army = property(lambda self: self.crown.army)
    food = property(lambda self: self.crown.army.food.gold)
    rival = property(lambda self: self.world.crowns[RIVAL])

    def stock(self, food):
        ledger.transfer(self.world, None, self.army.food, food, Flow.SUPPLIES)

    def troops(self, kind, at, count=1, faction=PLAYER, spread=1):
        return self.spawn(kind, at, faction, count, spread)

    def pickets(self, kind, at, count=1, faction=PLAYER):
        """Troops that stand on one tile and start no fight."""
        made = self.spawn(kind, at, faction, count)
        for unit in made:
            self.set(unit, motive=Motive.NONE, fights=0, moves=0)
        return made

    def crowd(self, mouths, at, faction=PLAYER):
        """Pickets with so many figures. Returns the stone giant among them, to measure recovery on."""
        companies, odd = divmod(mouths - 1, 8)
        self.pickets("spearmen", at, companies, faction)
        self.pickets("catapult", at, odd, faction)
        return self.pickets("stone_giant", at, 1, faction)[0]

    def regained(self, unit, column="health", rounds=20):
        self.set(unit, **{column: 1})
        self.hurry(5 * rounds)
        return self.get(unit, column) - 1

    def champion(self, kind, at=None, level=1, items=()):
        """Hired, and with no traits."""
        before = set(self.world.heroes)
        self.do(Hire(kind))
        (unit,) = set(self.world.heroes) - before
        self.world.heroes[unit].traits, self.world.modifiers[unit] = [], []
        effects.restat(self.world, unit)
        while self.get(unit, "level") < level:
            people.gain_experience(self.world, unit, 70)
        for item in items:
            shops.acquire(self.world, unit, self.world.content.goods[item])
        if at:
            self.put(unit, at)
        return unit

    def rival_does(self, command):
        assert command.check(self.world, self.rival) is None
        command.apply(self.world, self.rival)
        self.settle()

    def banner(self, at):
        flag = self.flag("banner", at=at[:2])
        self.do(MoveBanner(flag, *at))
        return flag

    def rival_banner(self, at):
        self.rival_does(PostFlag(FlagKind.BANNER, 0, *at))

    def host(self, flag):
        return self.units.id[hosts.members(self.world, flag)].tolist()

    def near(self, things, at, tiles):
        return all(self.units.spot(thing).near(Spot(*at), tiles) for thing in things)

    def fed(self, unit):
        """What feeds it, and its recovery in hundredths."""
        source, percent = supply.state_of(self.world, unit)
        return source.name.lower(), percent

    def told(self, words):
        return [line for line in self.chronicle if words in line]

    def hurry(self, ticks):
        """Audited only at the end."""
        for _ in range(ticks - 1):
            self.game.step()
            self.facts += self.game.take_facts()
        self.run(1)


def patch(terrain, *at, radius=0):
    return {"terrain": terrain, "at": [list(each) for each in at], "radius": radius}


def fight_it_out(realm, sides, most=900):
    """Returns the percent of its health that each side keeps."""
    full = [sum(map(realm.life, side)) for side in sides]
    while all(any(map(realm.exists, side)) for side in sides) and realm.tick < most:
        realm.game.step()
    return tuple(100 * sum(map(realm.life, side)) // whole for side, whole in zip(sides, full, strict=True))


def battle(ours, theirs, seed=1, at=(90, 90), castle=(12, 12), keep=(12, 108)):
    """Two hosts, each (kind, count), rally to one spot from either side, by default far from both homes."""
    realm = Realm(seed, castle=castle, keep=keep)
    sides = [
        realm.troops(kind, (at[0] + offset, at[1]), count, faction, spread=2)
        for (kind, count), faction, offset in ((ours, PLAYER, -9), (theirs, RIVAL, 9))
    ]
    realm.banner(at)
    realm.rival_banner(at)
    return fight_it_out(realm, sides)


def worth(kind, gold=1300):
    """So many companies as the gold buys."""
    return kind, round(gold / stock_content().units[kind].hiring.price)


def duel(one, other, seed=1):
    """Two fighters, each (kind, level, goods), to the death: no skills, no potions and no running away."""
    realm, sides = Realm(seed, castle=(12, 12), keep=(12, 108)), []
    for (kind, level, goods), faction, x in ((one, PLAYER, 86), (other, RIVAL, 94)):
        (unit,) = realm.spawn(kind, (x, 90), faction, level=level)
        for good in goods:
            shops.acquire(realm.world, unit, realm.world.content.goods[good])
        realm.set(unit, minded=0, motive=Motive.NONE, fights=1)
        sides.append([unit])
    return fight_it_out(realm, sides)
