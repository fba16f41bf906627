"""The rest of `bench`: single jobs and sudden loads, each in milliseconds of CPU."""

import time
from collections.abc import Callable
from functools import partial

from crownmarch.commands import Drag
from crownmarch.content.levels import find_level, with_options
from crownmarch.content.terms import Flow
from crownmarch.core.arrays import where_true
from crownmarch.core.geometry import Spot
from crownmarch.economy import ledger
from crownmarch.field import orders, sight
from crownmarch.game.game import Game
from crownmarch.host.plain import plain
from crownmarch.kingdom import people
from crownmarch.state.units import PLAYER, THREAT, WILD
from crownmarch.views.catalog import VIEWS
from crownmarch.views.layers import LAYERS

SETTLING_TICKS = 25
CLUMP = 20_000
WALLS = 200


def _milliseconds(job: Callable[[], object]) -> float:
    started = time.thread_time()
    job()
    return round(1000 * (time.thread_time() - started), 1)


def _worst_tick(game: Game) -> float:
    return max(_milliseconds(game.step) for _ in range(10))


def _views(game: Game) -> dict[str, float]:
    world, crown = game.world, game.crown
    x, y, _ = world.units.door(crown.castle)
    aim = {"at": [x + 2, y + 14, 0], "thing": 0}
    asked: dict[str, tuple[str, dict[str, object]]] = {
        "top bar": ("status", {}),
        "palette": ("palette", {}),
        "Details": ("details", {"thing": crown.castle}),
        "Kingdom tab": ("kingdom", {}),
        "Roster": ("roster", {}),
        "every layer": ("layers", {"shown": list(LAYERS)}),
        "placement preview": ("preview", {"tool": "inn", **aim}),
        "price preview": ("flag_offer", {"tool": "flag_explore", **aim}),
    }

    def look(view: str, params: dict[str, object]) -> object:
        return plain(VIEWS[view](world, crown, **params), str)

    return {name: _milliseconds(partial(look, *request)) for name, request in asked.items()}


def _sudden_loads(game: Game) -> dict[str, float]:
    world, units, size = game.world, game.world.units, game.world.land.size
    found = {}
    units.wake[where_true(units.minded)] |= THREAT
    found["worst tick as every mind wakes"] = _worst_tick(game)
    orders.send(world, where_true((units.moves > 0) & (units.minded == 0)), size // 2, size // 2, 3)
    found["worst tick as everyone re-routes"] = _worst_tick(game)
    return found


def _long_wall(game: Game) -> dict[str, float]:
    """Along the map's edge, every tile must be asked what it would cut off."""
    ledger.transfer(game.world, None, game.crown.treasury, 100_000, Flow.WINDFALL)
    sight.reveal(game.world, PLAYER, Spot(0, 0), game.world.land.size * 2)
    dragging = partial(VIEWS["preview"], game.world, game.crown, "wall", [WALLS, 0, 0], start=[1, 0])
    return {
        f"preview of {WALLS} walls along the map's edge": _milliseconds(dragging),
        f"{WALLS} walls in one drag": _milliseconds(partial(game.apply, Drag("wall", 2, 2, WALLS + 1, 2))),
    }


def _clump() -> float:
    game = Game.new(find_level("bench-open"))
    for kind, faction in (("skeleton", PLAYER), ("goblin", WILD)):
        people.spawn(
            game.world, game.world.content.units[kind], faction, Spot(200, 60), count=CLUMP // 2, spread=10
        )
    game.settle()
    return _worst_tick(game)


def strains(level: str) -> dict[str, float]:
    """On one of the large bench levels."""
    game = Game.new(find_level(level))
    for _ in range(SETTLING_TICKS):
        game.step()
    widest = with_options(find_level("free-kingdom"), {"size": game.world.land.size, "lairs": 50})
    return {
        **_views(game),
        **_long_wall(game),
        **_sudden_loads(game),
        f"worst tick of {CLUMP:,} in one clump": _clump(),
        "a new map of this size": _milliseconds(partial(Game.new, widest)),
    }
