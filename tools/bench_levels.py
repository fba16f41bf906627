"""Writes the benchmark levels. They are ordinary levels: towns and battles laid out on a grid."""

from pathlib import Path
from typing import Any

import yaml

LEVELS = Path(__file__).resolve().parents[1] / "levels"
TOWN = (
    "warriors_guild", "rangers_guild", "mages_guild", "temple", "market",
    "blacksmith", "inn", "tax_office", "arrow_tower", "house",
)  # fmt: skip
HEROES = {"warrior": 46, "ranger": 22, "mage": 11, "cleric": 10}
ALLIES = {"skeleton": 66, "zombie": 44}
ASSAILANTS = {"goblin": 85, "goblin_archer": 15, "bandit": 20, "orc_brute": 20}
WILDLIFE = {"goblin": 180, "giant_rat": 90, "slime": 60, "zombie": 68}
Data = dict[str, Any]


def wave(name: str, units: dict[str, int], x: int, y: int, spread: int, side: str = "wild") -> Data:
    order = {"name": name, "units": dict(units), "at": [x, y], "spread": spread, "side": side, "top_up": True}
    return {"wave": order | {"motive": "guard"}}


def level(name: str, size: int, castle: list[int], **keys: object) -> Data:
    start = {"gold": 5000, "castle": castle, "explored": 30, "buildings": keys.pop("standing", [])}
    country = {"size": size, "seed": 1, "woods": 15, "hills": 4, "features": keys.pop("features", [])}
    return {"name": name, "map": country, "start": start, **keys}


def realm(name: str, size: int, towns: int, across: int) -> Data:
    """Each district has a town of 100 heroes, a battle with a Kill flag in it, and two tracts of wilds."""
    pitch_x, pitch_y = size // across, size // -(-towns // across)
    standing, triggers = [], []
    for town in range(towns):
        x, y = 12 + town % across * pitch_x, 14 + town // across * pitch_y
        standing += [
            {
                "kind": kind,
                "at": [x + 8 * (place % 5), y + 9 * (place // 5)],
                "level": 1 + (kind in TOWN[4:7]),
            }
            for place, kind in enumerate(TOWN)
        ]
        battle = [
            wave(f"heroes {town}", HEROES, x + 16, y + 28, 12, "crown"),
            wave(f"allies {town}", ALLIES, x + 16, y + 44, 9, "crown"),
            wave(f"assailants {town}", ASSAILANTS, x + 16, y + 46, 9),
        ]
        wilds = [wave(f"wilds {town} {tract}", WILDLIFE, x + 88, y + 22 + 52 * tract, 22) for tract in (0, 1)]
        flag = {"flag": {"kind": "kill", "on": f"assailants {town}", "reward": 150}}
        triggers += [{"do": battle + wilds}, {"when": {"time": 1 + town % 3}, "every": 3, "do": battle}]
        triggers.append({"when": {"time": 1 + town % 20}, "every": 20, "do": [*wilds, flag]})
    return level(name, size, [12 + 48, 18], standing=standing, triggers=triggers)


def war() -> Data:
    data = realm("Bench: war", 512, 5, 3)
    suburbs = [
        [12 + town % 3 * 170 + 6 * place, 6 + town // 3 * 256] for town in range(5) for place in range(10)
    ]
    data["start"]["buildings"] += [{"kind": "house", "at": at} for at in suburbs]
    return data


def clash() -> Data:
    ours = {"skeleton": 86, "zombie": 44, "bandit": 20, "renegade_ranger": 20, "warrior": 8}
    theirs = {"goblin": 78, "goblin_archer": 24, "bandit": 40, "orc_brute": 28, "troll": 4}
    triggers = [
        {
            "every": 1,
            "do": [wave(f"ours {front}", ours, x, y, 8, "crown"), wave(f"theirs {front}", theirs, x, y, 8)],
        }
        for front, (x, y) in enumerate([(70, 70), (100, 70), (70, 100), (100, 100)])
    ]
    guild = [{"kind": "warriors_guild", "at": [30, 20]}]
    return level("Bench: clash", 128, [20, 20], standing=guild, triggers=triggers, barred_events=["all"])


def blockade(*, shut: bool) -> Data:
    """200 heroes, a rich flag and 500 monsters. If `shut`, an island and walls bar the way to each goal."""
    ring = [
        [x, y] for x in range(50, 79) for y in range(50, 79) if max(abs(x - 64), abs(y - 64)) in {10, 12, 14}
    ]
    standing = [{"kind": "wall", "at": at} for at in ring if shut]
    standing += [{"kind": kind, "at": [170 + 8 * place, 170]} for place, kind in enumerate(TOWN[:2])]
    lake = [
        {"terrain": "ocean", "at": [[215, 215]], "radius": 14},
        {"terrain": "grass", "at": [[215, 215]], "radius": 3},
    ]
    raid = {
        "name": "raid",
        "units": {"slime": 500},
        "at": [64, 150],
        "spread": 14,
        "target": "castle",
        "top_up": True,
    }
    flag = {"flag": {"kind": "explore", "at": [215, 215], "reward": 5000}}
    heroes = wave("heroes", {"warrior": 100, "ranger": 100}, 185, 185, 12, "crown")
    triggers = [{"every": 2, "do": [heroes, {"wave": raid}]}, {"every": 20, "do": [flag]}]
    return level(
        f"Bench: {'blockade' if shut else 'open'}",
        256,
        [64, 64],
        standing=standing,
        features=lake * shut,
        triggers=triggers,
    )


def vigil() -> Data:
    """A town that can be left alone for hours: raids and wanderers keep coming, and there is no goal."""
    standing: list[Data] = [
        {"kind": kind, "at": [48 + 8 * (place % 5), 54 + 20 * (place // 5)]}
        for place, kind in enumerate(TOWN)
    ]
    standing += [{"kind": "arrow_tower", "at": [x, 64], "level": 3} for x in (56, 72)]
    wandering = {"monsters": ["slime", "giant_rat", "goblin", "dire_wolf"], "every": 15, "most": 8}
    raid: Data = {"wave": {"name": "raid", "units": {"goblin": 4, "goblin_archer": 1}, "top_up": True}}
    keys: Data = {
        "wandering": wandering,
        "scatter": {"lairs": 4, "chests": 6},
        "triggers": [{"every": 180, "do": [raid]}],
    }
    return level("Bench: vigil", 160, [64, 64], standing=standing, **keys)


def main() -> None:
    made = {
        "clash": clash(),
        "war": war(),
        "horde": realm("Bench: horde", 1024, 50, 7),
        "vigil": vigil(),
        "open": blockade(shut=False),
        "blockade": blockade(shut=True),
    }
    yaml.SafeDumper.ignore_aliases = lambda *_: True  # type: ignore[method-assign]
    for name, data in made.items():
        text = yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=120)
        (LEVELS / f"bench-{name}.yaml").write_text(
            f"# Written by tools/bench_levels.py.\n{text}", encoding="utf-8"
        )


if __name__ == "__main__":
    main()
