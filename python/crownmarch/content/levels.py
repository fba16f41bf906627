"""Finding and reading level files."""

import os
from pathlib import Path
from stat import S_ISREG
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidationError

from crownmarch.content import level_checks
from crownmarch.content.base import Count, Definition
from crownmarch.content.catalog import stock_content
from crownmarch.content.level import MOST_NODES, MOST_RIVERS, MOST_SCATTERED, Level
from crownmarch.content.reading import MOST_BYTES, Document, FileProblemsError, hint
from crownmarch.core.errors import GameError
from crownmarch.core.folders import project_folder, user_folder

SUFFIXES = (".yaml", ".yml")
SIEGE_MAP = 384
TOWNS_APART = 110
"""Along each axis, which is over 150 tiles in a straight line."""


class Listing(NamedTuple):
    id: str
    path: Path
    stock: bool
    level: Level | None
    error: str | None


def _readable(name: str | Path) -> str:
    """A file's name as text, whatever bytes it is made of."""
    return os.fsencode(name).decode(errors="replace")


def level_files() -> dict[str, Path]:
    """By id: the stock levels, then those in the user's `levels` folder."""
    found: dict[str, Path] = {}
    for folder in (project_folder() / "levels", user_folder() / "levels"):
        for path in sorted(folder.glob("*")):
            if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
                name = _readable(path.stem).casefold()
                while name in found:
                    name = f"my-{name}"
                found[name] = path
    return found


def read_document(path: Path) -> Document:
    try:
        if not S_ISREG(path.stat().st_mode):
            raise FileProblemsError(_readable(path), [(1, "this is not a file")])
        with path.open("rb") as file:
            return Document.parse(file.read(MOST_BYTES + 1), _readable(path))
    except OSError as error:
        raise FileProblemsError(
            _readable(path), [(1, f"the file cannot be read: {error.strerror}")]
        ) from None


def level_from(document: Document, level_id: str) -> Level:
    level = document.read_as(Level)
    document.complain(level_checks.problems(level, stock_content()))
    parts: dict[str, Any] = {
        key: list(filter(level.includes, getattr(level, key))) for key in ("goals", "defeats", "triggers")
    }
    parts["plans"] = [
        plan.model_copy(update={"goals": list(filter(level.includes, plan.goals))}) for plan in level.plans
    ]
    return level.model_copy(update={"id": level_id, "source": document.data, **parts})


def locate(id_or_path: str) -> tuple[str, Path]:
    files, path = level_files(), Path(id_or_path)
    if id_or_path.casefold() in files:
        return id_or_path.casefold(), files[id_or_path.casefold()]
    if path.suffix or len(path.parts) > 1 or path.exists():
        return _readable(path.stem).casefold(), path
    raise GameError(f"There is no level called '{id_or_path}'{hint(id_or_path, files)}")


def find_level(id_or_path: str) -> Level:
    level_id, path = locate(id_or_path)
    return level_from(read_document(path), level_id)


def all_levels() -> list[Listing]:
    """The levels for the menu, the campaign first. A broken one comes with its error instead."""
    listings = []
    for level_id, path in level_files().items():
        stock = path.parent == project_folder() / "levels"
        if stock and level_id.startswith("bench-"):
            continue
        try:
            listings.append(Listing(level_id, path, stock, level_from(read_document(path), level_id), None))
        except GameError as error:
            listings.append(Listing(level_id, path, stock, None, str(error)))
    return sorted(
        listings, key=lambda each: (not each.stock, (each.level and each.level.order) or 10**9, each.id)
    )


class Options(Definition):
    """What the player may choose for a level that has `options`. What is left out stays as in the file."""

    size: Annotated[int, Field(ge=64, le=1024)] | None = None
    lairs: Annotated[int, Field(ge=1, le=200)] | None = None
    gold: Count | None = None
    loot_percent: Annotated[int, Field(ge=10, le=1000)] | None = None
    boss: bool = True
    armies: bool = False
    rival: bool = False
    """It brings armies with it, and a map big enough for a siege."""


def with_options(level: Level, chosen: dict[str, Any]) -> Level:
    if not level.options:
        raise GameError(f"{level.name} has no options.")
    try:
        options = Options.model_validate(chosen)
    except ValidationError as error:
        raise GameError("; ".join(f"{each['loc'][0]}: {each['msg']}" for each in error.errors())) from None
    data, size = dict(level.source), options.size or level.map.size
    size = max(size, SIEGE_MAP * options.rival)

    def scaled(figure: int) -> int:
        return figure * size // level.map.size

    castle = [scaled(axis) for axis in level.start.castle[:2]]
    rivers = min(max(scaled(level.map.rivers), min(level.map.rivers, 1)), MOST_RIVERS)
    scatter = {
        "lairs": options.lairs or level.scatter.lairs,
        "chests": min(scaled(level.scatter.chests), MOST_SCATTERED),
        "nodes": min(scaled(level.scatter.nodes), MOST_NODES),
    }
    gold = level.start.gold if options.gold is None else options.gold
    data["map"] = data["map"] | {"size": size, "rivers": rivers}
    data["start"] = data["start"] | {"castle": castle, "gold": gold}
    data["armies"] = level.armies or options.armies or options.rival
    if level.rival:
        data["rival"] = data["rival"] | {"castle": [scaled(axis) for axis in level.rival.castle[:2]]}
    elif options.rival:
        near, far = (size - TOWNS_APART) // 2, (size + TOWNS_APART) // 2
        data["start"] |= {"castle": [near, far]}
        data["rival"] = {"castle": [far, near], "gold": gold, "explored": level.start.explored}
    data["scatter"] = data.get("scatter", {}) | scatter
    data["loot_percent"] = options.loot_percent or level.loot_percent

    def chosen_of(holder: dict[str, Any], key: str) -> list[Any]:
        return [
            each
            for each in holder.get(key, [])
            if options.boss or each.get("only_with", "").casefold() != "boss"
        ]

    data |= {key: chosen_of(data, key) for key in ("goals", "defeats", "triggers")}
    data["plans"] = [plan | {"goals": chosen_of(plan, "goals")} for plan in data.get("plans", [])]
    return level_from(Document(level.id, data), level.id)
