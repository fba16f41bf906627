"""A level for random commands: everything is allowed, gold keeps coming, and the castle outlasts the run."""

import yaml
from kingdom_kit import make_level

from crownmarch.cli import sim
from crownmarch.game import saves

TOWN = {
    "warriors_guild": (54, 56),
    "rangers_guild": (64, 54),
    "temple": (74, 56),
    "market": (54, 64),
    "blacksmith": (74, 64),
    "inn": (54, 73),
    "library": (64, 75),
    "training_yard": (74, 73),
    "tax_office": (64, 100),
    "trading_post": (64, 112),
}
LAIRS = {"wolf_den": (22, 104), "bandit_camp": (106, 104), "rat_warren": (24, 30), "goblin_camp": (104, 22)}
CASTLE_GUARD = {
    "units": {"troll": 3},
    "side": "crown",
    "motive": "guard",
    "at": [64, 68],
    "name": "guard",
    "top_up": True,
}
ROBBERS = {"units": {"bandit": 1, "giant_rat": 2}, "motive": "rob"}
RAIDERS = {"units": {"goblin": 3, "orc_brute": 1}}


def rich_level():
    return make_level(
        gold=5_000,
        castle=(64, 64),
        map={"woods": 15, "hills": 8, "water": 5, "rivers": 1},
        start={"castle_level": 3, "buildings": [{"kind": kind, "at": list(at)} for kind, at in TOWN.items()]},
        lairs=[{"kind": kind, "at": list(at)} for kind, at in LAIRS.items()],
        scatter={"chests": 8},
        wandering={"monsters": ["dire_wolf", "bandit", "goblin", "slime"], "every": 20, "most": 8},
        triggers=[
            {"every": 10, "do": [{"wave": CASTLE_GUARD}]},
            {"every": 60, "do": [{"gold": 150}, {"wave": ROBBERS}, {"wave": RAIDERS}]},
        ],
        barred_events=[],
    )


def chaos_in(level, seed, ticks, folder):
    """`sim --ruler chaos --audit`: its report, and the game as it ended."""
    file, save = folder / "level.yaml", folder / "end.save"
    file.write_text(yaml.safe_dump(level.source))
    run = sim.Run(str(file), save=str(save), seed=seed, ruler="chaos", ticks=ticks, audit=True)
    return sim.play(run), saves.load(save)
