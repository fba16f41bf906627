"""One exchange or one shot, played many times through the combat rules."""

from typing import NamedTuple

import numpy as np

from crownmarch.content.catalog import Content
from crownmarch.content.kinds import Body, Kind, UnitKind
from crownmarch.content.level import Level
from crownmarch.content.reading import Document, hint
from crownmarch.core.arrays import Ints
from crownmarch.core.errors import GameError
from crownmarch.field import bodies, combat
from crownmarch.game import setup
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.world import World

BLOWS_A_BATCH = 20_000
ARENA = {"name": "Arena", "map": {"size": 64}, "start": {"gold": 0, "castle": [32, 32]}}


class Odds(NamedTuple):
    """Means over the trials. Damage is health really lost."""

    damage: float
    damage_back: float
    figures_killed: float
    wiped_out: float


def fighter(content: Content, words: str, role: str) -> Kind:
    """A kind's id, or a YAML mapping of a body's keys."""
    document = Document.parse(words.encode(errors="replace"), role)
    if isinstance(document.data, str):
        name = document.data.casefold()
        if name not in content.kinds_by_id:
            raise GameError(f"There is no unit called '{document.data}'{hint(name, content.kinds_by_id)}")
        return content.kinds_by_id[name]
    return UnitKind.model_construct(name=role, **dict(document.read_as(Body)))


def _life(world: World, rows: Ints) -> int:
    units = world.units
    return int((np.maximum(units.figures[rows] - 1, 0) * units.max_health[rows] + units.health[rows]).sum())


def odds(
    content: Content, attacker: Kind, defender: Kind, trials: int, distance: int | None = None, seed: int = 1
) -> Odds:
    """With a distance, the attacker shoots."""
    if distance is not None and not attacker.ranged:
        raise GameError("The attacker has no ranged attack, so it cannot shoot.")
    world = setup.new_world(content, Level.model_validate(ARENA), seed, "normal")
    units = world.units
    nowhere = np.zeros(min(trials, BLOWS_A_BATCH // max(attacker.figures, defender.figures)), dtype=np.int64)
    ours, theirs = (
        bodies.add(world, attacker, PLAYER, nowhere, nowhere, 0),
        bodies.add(world, defender, WILD, nowhere, nowhere, 0),
    )
    fresh = {column: getattr(units, column).copy() for column in ("figures", "health", "ammo", "wards")}
    totals = np.zeros(4, dtype=np.int64)
    for done in range(0, trials, len(nowhere)):
        rows, victims = ours[: trials - done], theirs[: trials - done]
        for column, values in fresh.items():
            getattr(units, column)[:] = values
        world.tick += 1
        before = np.array(
            [_life(world, victims), _life(world, rows), units.figures[victims].sum(), len(rows)]
        )
        if distance is None:
            combat.exchange(world, rows, victims)
        else:
            combat.shoot(world, rows, victims, np.full(len(rows), distance))
        left = units.figures[victims]
        totals += before - (_life(world, victims), _life(world, rows), left.sum(), np.count_nonzero(left))
    return Odds(*(totals / trials).tolist())
