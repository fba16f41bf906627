"""Heroes over many seeds, and over eight hours."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import hero_kit
import msgspec
import pytest
from hero_kit import small

from crownmarch.commands import RaiseFlag
from crownmarch.content.catalog import stock_content
from crownmarch.content.terms import Flow

SEEDS = range(1, 31)
MINUTE = 300


def test_with_no_flags_each_class_divides_its_time_its_own_way_and_the_town_lives():
    spent = {kind: Counter() for kind in hero_kit.CLASSES}
    for seed in SEEDS:  # A necromancer's share of hunting varies by as much as a warrior's lead.
        town = hero_kit.living_town(seed)
        before = hero_kit.explored_share(town)
        for kind, ticks in hero_kit.time_spent(town, 20 * MINUTE).items():
            spent[kind] += ticks
        assert hero_kit.explored_share(town) > 4 * before
        assert town.crown.tally["kills"] > 20
        assert town.crown.ledger.total(Flow.EQUIPMENT) > 0
        assert town.crown.ledger.total(Flow.LEISURE) > 0
        assert [town.exists(lair) for lair in town.lairs] == [False, True]
    shares = {
        kind: {errand: ticks / each.total() for errand, ticks in each.items()} for kind, each in spent.items()
    }
    for kind, share in shares.items():
        print(kind, {errand: round(100 * share[errand]) for errand, _ in spent[kind].most_common(6)})

    def keenest(*errands):
        return max(shares, key=lambda kind: sum(shares[kind].get(each, 0) for each in errands))

    # A ranger fights about as long, but because it runs into monsters, not because it goes to them.
    assert keenest("Prowl", "Hunt", "Fight", "Defend") == keenest("Hunt", "Defend") == "warrior"
    assert [keenest(each) for each in ("Explore", "read", "RobLair", "Accompany")] == [
        "ranger",
        "mage",
        "thief",
        "cleric",
    ]
    assert spent["guard"].most_common(1)[0][0] == "Patrol"
    assert not {"Hunt", "Fight", "Defend"} & set(spent["builder"])
    assert all(spent[kind]["Rest"] and spent[kind]["Linger"] < spent[kind].total() / 20 for kind in spent)
    for one, other in combinations(shares.values(), 2):
        assert sum(abs(one.get(each, 0) - other.get(each, 0)) for each in one | other) / 2 > 0.1


def test_a_cleric_heals_within_two_seconds():
    for seed in SEEDS:
        town = small(seed)
        warrior, cleric = town.hero(at=(70, 70)), town.hero("cleric", (66, 70))
        town.run(10 + seed)
        town.put(cleric, (town.at(warrior)[0] - 3, town.at(warrior)[1]))
        town.set(warrior, health=65)
        town.run(10)
        assert town.life(warrior) >= 65 + 22


@pytest.mark.parametrize("kind", ["ranger", "mage", "necromancer"])
def test_archers_and_mages_keep_their_distance(kind):
    shares = [hero_kit.share_at_arms_length(seed, kind) for seed in SEEDS]
    print(kind, f"at arm's length {sum(shares) / len(shares):.1%} of the time")
    assert sum(shares) / len(shares) < 0.05


@pytest.mark.parametrize("enemy", ["troll", "orc_brute", "gnashfang"])
@pytest.mark.parametrize("kind", ["warrior", "ranger", "mage", "thief", "cleric"])
def test_an_outmatched_novice_turns_back_in_time_in_nine_seeds_of_ten(kind, enemy):
    lived = sum(hero_kit.outmatched(seed, kind, enemy) for seed in SEEDS[:10])
    print(kind, enemy, lived, "of 10 lived")
    assert lived >= 9


def test_from_something_faster_a_hero_runs_for_a_tower():
    ran, lived = map(sum, zip(*map(hero_kit.runs_for_help, SEEDS), strict=True))
    print(f"of {len(SEEDS)}, {ran} reached the tower and {lived} lived")
    assert ran >= 0.9 * len(SEEDS)


def test_a_warrior_helps_a_caravan():
    assert all(map(hero_kit.helps_a_caravan, SEEDS))


def test_meeting_the_price_shown_always_gets_that_hero():
    met = 0
    for seed in SEEDS:
        town, dice = hero_kit.living_town(seed), random.Random(seed)
        town.run(dice.randrange(200))
        town.flag("explore", 60, (dice.randrange(160), dice.randrange(160)))
        kind, target = dice.choice(
            [("explore", 0), ("kill", town.lair("goblin_camp", (30, 30))), ("defend", town.castle)]
        )
        flag = town.flag(kind, 1, (dice.randrange(160), dice.randrange(160)), target)
        assert town.world.bounties[flag].answers
        for _ in range(3):
            town.run(dice.randrange(30))
            if bounty := town.world.bounties.get(flag):
                gold = bounty.escrow.gold
                prices = [
                    (hero, each.price) for hero, each in bounty.answers.items() if (each.price or 0) > gold
                ]
                if prices:
                    hero, price = dice.choice(prices)
                    town.do(RaiseFlag(flag, price - gold))
                    assert hero in bounty.takers
                    met += 1
    print(met, "prices met")
    assert met > len(SEEDS)


def test_an_expedition_goes_in_together():
    spreads = [hero_kit.ticks_between_first_and_last(seed) for seed in SEEDS]
    print("the widest spread, in ticks:", max(spreads))
    assert max(spreads) <= 25


def test_the_odds_shown_are_within_fifteen_points_of_how_the_fights_end():
    """These heroes go in against any odds, so that the whole scale is tried."""
    stock, dice = stock_content(), random.Random(7)
    reckless = stock.rules.bounties.model_copy(update={"hopeless_percent": 160})
    content = replace(stock, rules=stock.rules.model_copy(update={"bounties": reckless}))
    classes = ["warrior"] * 4 + ["ranger"] * 3 + ["mage", "cleric", "thief", "necromancer"]
    lairs = [kind.id for kind in stock.buildings.values() if kind.lair]
    kits = [(), ("weapon_1",), ("weapon_1", "armour_1", "healing_potion")]
    bands = {range(25): [], range(25, 60): [], range(60, 85): [], range(85, 101): []}

    def is_wanted(odds):
        return any(odds in band and len(fights) < 50 for band, fights in bands.items())

    for seed in range(10_000):
        party = dice.choices(classes, k=dice.randint(1, 7))
        scene = seed, party, dice.choice(lairs), dice.randint(1, 7), dice.choice(kits)
        if fight := hero_kit.assault(*scene, content=content, is_wanted=is_wanted):
            next(fights for band, fights in bands.items() if fight[0] in band).append(fight)
        if not any(map(is_wanted, range(101))):
            break
    gaps = []
    for fights in bands.values():
        shown, won = (sum(column) / len(fights) for column in zip(*fights, strict=True))
        print(f"{len(fights)} fights: shown {shown:.0f}%, won {won:.0%}")
        gaps.append(abs(shown - 100 * won))
    assert max(gaps) <= 15


def state_sizes(world):
    """The length of every list and dict in the state, summed by where it is."""
    sizes = Counter({"rows": len(world.units), "errands": len(world.errands)})

    def measure(thing, path):
        if isinstance(thing, msgspec.Struct):
            for name in thing.__struct_fields__:
                measure(getattr(thing, name), f"{path}.{name}")
        elif isinstance(thing, list | dict):
            sizes[path] += len(thing)
            for each in thing.values() if isinstance(thing, dict) else thing:
                measure(each, path + "[]")

    measure(world, "world")
    return sizes


def test_eight_unattended_hours_leave_nobody_stuck_and_nothing_growing():
    """Every building is made stout, so that the town stands and the lairs raid it for hours."""
    kinds = ("rat_warren", "goblin_camp", "wolf_den", "bandit_camp")
    lairs = [
        {"kind": kind, "at": at}
        for kind, at in zip(kinds, ([30, 30], [130, 30], [30, 130], [130, 130]), strict=True)
    ]
    land = {"woods": 20, "hills": 8, "water": 8, "rivers": 1}
    town = hero_kit.living_town(3, each=2, lairs=lairs, map=land, barred_events=[])
    for spot in ((70, 81), (90, 81)):
        town.build("arrow_tower", spot, level=3)
    for building in list(town.world.buildings):
        town.boost(building, stats={"max_health": 20_000, "regeneration": 50})
    most = []
    for _ in range(8):
        print("hour", len(most), town.crown.tally, flush=True)
        most.append(Counter())
        for _ in range(60):
            town.run(MINUTE)
            town.facts.clear()
            most[-1] |= state_sizes(town.world)
    assert town.tick == 8 * 60 * MINUTE
    early, late = most[0] | most[1] | most[2] | most[3], most[7]
    print("largest in hours 1 to 4, and in hour 8:")
    print({path: (early[path], late[path]) for path in late if late[path] > 30})
    assert [path for path in late if late[path] > 1.25 * early[path] + 20] == []
