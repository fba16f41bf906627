"""Scenes with heroes that chance decides. The quick tests play a seed or two of each; the soak plays many."""

from collections import Counter

import numpy as np
from kingdom_kit import Town

from crownmarch.kingdom import expeditions
from crownmarch.minds import danger
from crownmarch.state.units import PLAYER

CLASSES = ("warrior", "ranger", "mage", "thief", "guard", "builder", "cleric", "necromancer")
LAIR = (90, 40)


class Glade(Town):
    """A town whose ticks are audited only now and then, for the longer stories."""

    def run(self, ticks):
        for _ in range(ticks):
            self.game.step()
            self.facts += self.game.take_facts()
            if self.tick % 25 == 0:
                assert self.auditor.faults(self.world) == []

    def lair(self, kind, at=LAIR, **keys):
        """One that the crown has seen."""
        lair = self.build(kind, at, **keys)
        self.set(lair, known=self.get(lair, "known") | 1 << PLAYER)
        return lair

    def damage(self, thing, health):
        """Leave it with so much health. A building goes on the crew's list, as after an attack."""
        self.set(thing, health=health)
        if thing in self.world.buildings and thing not in self.crown.works:
            self.crown.works.append(thing)

    def answer(self, flag, hero):
        return self.world.bounties[flag].answers[hero]

    def send_home_the_crew(self):
        for worker in self.of_kind("worker"):
            self.hold(worker)


def small(seed=1, **level):
    """The castle at (40, 40) on 96 tiles."""
    return Glade(seed=seed, size=96, **level)


def explored_share(town):
    return town.world.land.explored[PLAYER].mean()


def outmatched(seed, kind="warrior", enemy="troll"):
    """A level-1 hero, far from home, walks into something far too strong. Returns whether it lived."""
    town = small(seed)
    hero = town.hero(kind, (70, 40))
    town.monster(enemy, (78 + seed % 3, 36 + seed % 9))
    town.flag("explore", 500, (92, 40))
    town.run(200)
    return town.exists(hero)


def runs_for_help(seed):
    """A mage meets wolves, which are faster. Returns whether it made for the tower, and whether it lived."""
    town = small(seed)
    tower = town.build("arrow_tower", (62, 70), level=3)
    mage = town.hero("mage", (74, 70))
    town.spawn("dire_wolf", (83, 70), count=3, spread=1)
    ran = False
    for _ in range(120):
        town.run(1)
        ran |= town.exists(mage) and danger.is_fleeing(town.world, mage) and town.distance(mage, tower) <= 5
    return ran, town.exists(mage)


def share_at_arms_length(seed, kind):
    """Of the ticks in which a hero fights a goblin with shots to spare, the share spent next to it."""
    town = small(seed)
    hero = town.hero(kind, (70, 70), level=2)
    town.hold(hero)
    enemy = town.monster("goblin", (76 + seed % 2, 69 + seed % 3))
    gaps = []
    while town.exists(enemy) and town.get(hero, "ammo") and town.tick < 300:
        town.run(1)
        gaps += [town.distance(hero, enemy)] if town.exists(enemy) else []
    assert town.life(enemy) < town.world.content.units["goblin"].health
    return np.mean(np.array(gaps) <= 1)


def expedition(seed, party, lair="goblin_camp", level=1, goods=(), reward=2000, content=None):
    """A party near the castle, and a Kill flag on a lair 50 tiles east."""
    town = Glade(seed=seed, content=content)
    den = town.lair(lair)
    heroes = [
        town.hero(kind, (52 + 2 * index, 30 + (7 * index + seed) % 20), level=level, goods=goods)
        for index, kind in enumerate(party)
    ]
    return town, heroes, den, town.flag("kill", reward, target=den)


def assault(seed, party, lair, level, goods=(), content=None, is_wanted=lambda odds: True):
    """The odds shown as a party goes in, and whether it razed the lair without falling back."""
    town, _, den, flag = expedition(seed, party, lair, level, goods, content=content)
    bounty = town.world.bounties[flag]
    while bounty.manned and not bounty.departed and town.exists(den) and town.tick < 600:
        if not is_wanted(shown := expeditions.odds(town.world, bounty)):
            return None
        town.run(5)
    if not bounty.departed:
        return None
    while town.exists(den) and bounty.departed and town.tick < 4000:
        town.run(1)
    return shown, not town.exists(den)


def helps_a_caravan(seed):
    """Whether a warrior turns on a bandit within two seconds of its falling on a mule, and then hurts it."""
    town = small(seed)
    warrior = town.hero(at=(67 + seed % 7, 76))
    town.hold(warrior)
    (mule,) = town.spawn("mule", (70, 70), PLAYER, home=town.build("trading_post", (85, 85), staffed=False))
    town.set(mule, max_health=200, health=200)
    bandit = town.monster("bandit", (71, 68))
    full = town.life(bandit)
    town.run(10)
    turned = town.get(warrior, "foe") == bandit
    town.run(100)
    return turned and town.life(bandit) < full


def living_town(seed, classes=CLASSES, each=1, **level):
    """A town with every service, wandering monsters and a weak lair, in a land still to be explored."""
    wandering = {"monsters": ["slime", "giant_rat", "goblin"], "every": 15, "most": 8}
    town = Glade(seed=seed, size=160, castle=(80, 80), start={"explored": 22}, wandering=wandering, **level)
    places = [(x, y) for y in (72, 90, 64, 98) for x in (80, 72, 88, 64, 96)]
    for kind in ("market", "blacksmith", "library", "inn", "training_yard"):
        town.build(kind, places.pop(0))
    town.lairs = [town.build("rat_warren", (112, 80)), town.build("troll_cave", (80, 125))]
    town.heroes = {}
    for kind in classes:
        home = next(each.id for each in town.world.content.buildings.values() if kind in each.residents)
        guild = town.build(home, places.pop(0), staffed=False)
        for _ in range(each):
            hero = town.hero(kind, (80, 85), gold=30, guild=guild)
            town.world.heroes[hero].slept_at = 0
            town.heroes[hero] = kind
    return town


def time_spent(town, ticks):
    """By class: the ticks that its heroes spend on each errand."""
    spent = {kind: Counter() for kind in town.heroes.values()}
    for _ in range(ticks // 5):
        town.run(5)
        for hero in town.world.heroes:
            task = town.world.errands.get(hero)
            spent[town.world.kind_of(hero).id][getattr(task, "service", type(task).__name__)] += 5
    return spent


def ticks_between_first_and_last(seed):
    """A fast and slow party, one of it from afar, goes for a camp: the spread of their going in."""
    town, heroes, den, flag = expedition(seed, ("warrior", "ranger", "thief", "warrior", "cleric"), level=4)
    town.put(heroes[0], (15, 70))
    bounty, went_in = town.world.bounties[flag], {}
    while len(went_in) < len(heroes):
        town.run(1)
        assert town.tick < 500
        for hero in heroes:
            if town.distance(hero, den) <= 11 or (bounty.departed and town.get(hero, "engaged")):
                assert bounty.departed
                went_in.setdefault(hero, town.tick)
    return max(went_in.values()) - min(went_in.values())
