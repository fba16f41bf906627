"""A level for random commands of war: two crowns, two planes, a sea, nodes and a portal."""

from kingdom_kit import make_level

from crownmarch.game import saves

TOWN = {
    "barracks": (30, 32),
    "stable": (50, 32),
    "wagonwright": (30, 40),
    "storehouse": (50, 40),
    "farm": (30, 48),
    "shrine": (50, 48),
    "warriors_guild": (40, 30),
    "temple": (40, 52),
    "harbour": (13, 40),
}
GARRISON = {
    "units": {"troll": 4},
    "side": "crown",
    "motive": "guard",
    "at": [40, 45],
    "name": "guard",
    "top_up": True,
}


def war_level():
    buildings = [{"kind": kind, "at": list(at), "level": 1 + (kind == "stable")} for kind, at in TOWN.items()]
    troops = {"spearmen": 5, "axe_throwers": 2, "bowmen": 3, "cavalry": 1, "catapult": 1, "unicorns": 1}
    return make_level(
        gold=20_000,
        armies=True,
        features=[{"terrain": "ocean", "at": [[6, 0], [6, 127]], "radius": 6}],
        map={"woods": 10, "hills": 5, "gloam": {"woods": 10, "hills": 10, "water": 10}},
        start={"castle_level": 2, "food": 900, "mana": 400, "buildings": buildings, "troops": troops},
        rival={"gold": 6_000, "castle": [92, 76], "explored": 100, "troops": {"swordsmen": 2, "bowmen": 1}},
        landmarks=[
            {"kind": "portal", "at": [58, 24], "guards": {"goblin": 1}},
            {"kind": "ember_node", "at": [50, 90], "guards": {"spider": 2}},
            {"kind": "aether_node", "at": [90, 30, 1], "guards": {"wraith": 1}},
        ],
        lairs=[{"kind": "spider_nest", "at": [30, 110]}, {"kind": "harpy_roost", "at": [110, 110, 1]}],
        triggers=[{"every": 10, "do": [{"wave": GARRISON}]}, {"every": 60, "do": [{"gold": 4000}]}],
        barred_events=[],
    )


def reloaded(game):
    return saves.from_bytes(saves.to_bytes(game))
