"""Each spell's scene is played twice: it must end one way with the spell, and the other way without."""

import hero_kit
import pytest
from hero_kit import small

from crownmarch.commands import Build, Cast, Demolish
from crownmarch.content.catalog import stock_content
from crownmarch.core.geometry import Spot
from crownmarch.field import orders, sight
from crownmarch.state.units import PLAYER

CONTENT = stock_content()
HERE = (55, 40)


def learned(**start):
    town = small(start={"castle_level": 2, **start})
    town.crown.researched += CONTENT.researches
    return town


def soldier(town, kind="bandit", **columns):
    unit = town.monster(kind, HERE, faction=PLAYER)
    town.set(unit, **columns)
    return unit


def dummy(town, **columns):
    unit = town.monster("goblin", (56, 40), harmless=True)
    town.set(unit, **columns)
    return unit


def heal(town, cast):
    hurt = soldier(town, health=5)
    cast()
    return town.life(hurt) > 60


def scout(town, cast):
    camp = town.build("goblin_camp", (90, 40))
    cast((88, 40))
    return sight.can_see(town.world, PLAYER, camp)


def ward(town, cast):
    doomed = soldier(town, health=1, fights=0, motive=0)
    cast()
    troll = town.monster("troll", (56, 40))
    town.set(troll, attack=200)
    town.run_until(lambda: not town.exists(doomed) or town.get(doomed, "hurt_at") > 0, 10)
    return town.exists(doomed)


def lightning(town, cast):
    rats = town.spawn("giant_rat", HERE, count=3, spread=1)
    cast()
    return not any(map(town.exists, rats))


def haste(town, cast):
    runner = soldier(town)
    cast()
    town.order(runner, orders.Go(Spot(85, 40)))
    town.run(35)
    return town.at(runner) == (85, 40)


def giant_strength(town, cast):
    """A sure blow of one point kills nothing; of two, it does."""
    striker = soldier(town, "orc_brute")
    town.boost(striker, stats={"attack": 1 - town.get(striker, "attack"), "thrown": -100, "to_hit": 10})
    cast()
    victim = dummy(town, max_health=2, health=2, defence=0)
    town.run_until(lambda: town.get(striker, "attacked_at") > 0, 10)
    return not town.exists(victim)


def magic_weapon(town, cast):
    soldier(town, "orc_brute")
    ghost = dummy(town)
    town.boost(ghost, abilities=["weapon_immunity"], stats={"attack": -100})
    cast()
    town.run(50)
    return not town.exists(ghost)


def curse(town, cast):
    ours, theirs = soldier(town), town.monster("bandit", (56, 40))
    town.boost(theirs, stats={"max_health": 50})
    cast()
    town.run_until(lambda: not (town.exists(ours) and town.exists(theirs)))
    return town.exists(ours)


def gale(town, cast):
    goblin = dummy(town)
    cast()
    return town.at(goblin)[0] >= 61


def raise_guards(town, cast):
    goblin = dummy(town)
    cast()
    town.run(40)
    return not town.exists(goblin)


SCENES = {
    scene.__name__: scene
    for scene in (
        heal,
        scout,
        ward,
        lightning,
        haste,
        giant_strength,
        magic_weapon,
        curse,
        gale,
        raise_guards,
    )
}


@pytest.mark.parametrize("spell", [spell.id for spell in CONTENT.spells.values() if not spell.for_armies])
def test_a_spell_changes_what_happens_and_costs_its_price(spell):
    town = learned()
    assert SCENES[spell](town, lambda at=HERE: town.do(Cast(spell, *at)))
    assert town.treasury == 10_000 - CONTENT.spells[spell].price
    assert not SCENES[spell](learned(), lambda at=HERE: None)


def test_there_are_at_least_ten_spells():
    assert len(CONTENT.spells) >= 10


def test_a_spell_with_nobody_to_work_on_or_not_yet_ready_is_refused_for_nothing():
    town = learned()
    town.monster("goblin", (85, 40))
    assert "nobody there" in town.refusal(Cast("lightning", 85, 40))
    assert town.treasury == 10_000
    town.do(Cast("scout", 60, 60))
    assert town.refusal(Cast("scout", 60, 60)) == "Ready in 5 s."


def test_spells_reach_sixty_tiles_from_the_castle_and_thirty_from_a_linked_spire():
    town = hero_kit.Glade(size=200)
    town.crown.researched.append("arcane")

    def reaches(x):
        return Cast("scout", x, 40).check(town.world, town.crown) is None

    assert (reaches(100), reaches(101)) == (True, False)
    town.build("spire", (130, 40))
    too_far = town.build("spire", (86, 40))
    assert not reaches(101)
    town.do(Demolish(too_far))
    site = town.do(Build("spire", 85, 40))
    assert not reaches(101)
    town.run_until(lambda: town.world.buildings[site].standing)
    assert (reaches(160), reaches(161)) == (True, False)
    town.kill(site)
    assert not reaches(101)
