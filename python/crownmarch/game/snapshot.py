"""The declared state as bytes, and back. Digests and saves are both made from this."""

import hashlib
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec
import numpy as np

from crownmarch.content.catalog import Content
from crownmarch.content.level import Level
from crownmarch.core.errors import GameError
from crownmarch.core.text import say
from crownmarch.field import ground
from crownmarch.minds import waking  # noqa: F401 (it imports every kind of errand)
from crownmarch.state.records import Errand
from crownmarch.state.units import LONGEST_PATH, Units
from crownmarch.state.world import World


class Snapshot(msgspec.Struct):
    """Columns and kinds are listed by name, so a snapshot outlives any change to their order."""

    records: msgspec.Raw
    errands: msgspec.Raw
    kinds: list[str]
    columns: list[str]
    arrays: dict[str, memoryview]


def _kinds_of(base: type[Errand]) -> list[type[Errand]]:
    return [kind for child in base.__subclasses__() for kind in (child, *_kinds_of(child))]


@cache
def _errand_decoder() -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(dict[int, reduce(or_, _kinds_of(Errand))])  # type: ignore[misc]


def take(world: World) -> Snapshot:
    """Its arrays may be the world's own, so encode it before the game goes on."""
    records, errands = (msgspec.Raw(msgspec.msgpack.encode(part)) for part in (world, world.errands))
    arrays = {
        name: np.ascontiguousarray(array, array.dtype.newbyteorder("<")).reshape(-1).view(np.uint8).data
        for name, array in world.arrays().items()
    }
    return Snapshot(records, errands, list(world.content.kinds_by_id), list(Units.COLUMNS), arrays)


def digest(world: World) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(take(world))).hexdigest()[:32]


def _restore_units(world: World, snapshot: Snapshot) -> None:
    units = world.units
    saved = np.frombuffer(snapshot.arrays["units"], dtype="<i8").reshape(len(snapshot.columns), -1)
    data = np.zeros((len(Units.COLUMNS), saved.shape[1]), dtype=np.int64)
    for name, column in zip(snapshot.columns, saved, strict=True):
        if name in Units.COLUMNS:
            data[Units.COLUMNS.index(name)] = column
    units.paths = np.frombuffer(snapshot.arrays["paths"], dtype=np.uint8).reshape(
        saved.shape[1], LONGEST_PATH
    )
    units.adopt(data)
    living, known = units.id > 0, world.content.kinds_by_id
    for index in np.unique(units.kind[living]).tolist():
        if snapshot.kinds[index] not in known:
            words = "it holds a '{kind}', which this version of the game does not have"
            raise GameError(say(words, kind=snapshot.kinds[index]))
    indices = np.array([known[kind].index if kind in known else 0 for kind in snapshot.kinds])
    units.kind[living] = indices[units.kind[living]]


def restore(snapshot: Snapshot, content: Content, level: Level) -> World:
    world = msgspec.msgpack.decode(snapshot.records, type=World)
    world.attach(content, level)
    world.errands = _errand_decoder().decode(snapshot.errands)
    _restore_units(world, snapshot)
    for name, grid in world.land.grids().items():
        grid[:] = np.frombuffer(snapshot.arrays[name], dtype=np.uint8).reshape(grid.shape)
    ground.survey(world)
    return world
