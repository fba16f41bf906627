"""The three functions that Godot's worker thread calls. A process has one door."""

from functools import cache
from typing import TYPE_CHECKING, Any

from crownmarch.core.folders import user_folder
from crownmarch.core.languages import catalogues
from crownmarch.host.launch import Launch
from crownmarch.host.memory import collect_less_often
from crownmarch.host.plain import plain
from crownmarch.host.settings import Settings

if TYPE_CHECKING:
    from crownmarch.host.door import Door


def greet() -> dict[str, Any]:
    """What the first scene needs. The window waits for this, so it imports none of the rules."""
    files = [str(path) for path in catalogues().values()]
    return {
        "launch": plain(Launch.from_environment(), str),
        "settings": _settings().values,
        "catalogues": files,
    }


def serve(request: dict[str, Any]) -> dict[str, Any]:
    return _door().serve(request)


def advance(wants_frame: bool) -> dict[str, Any]:
    return _door().advance(wants_frame=wants_frame)


@cache
def _settings() -> Settings:
    return Settings(user_folder())


@cache
def _door() -> "Door":
    from crownmarch.host.door import Door

    collect_less_often()
    return Door(user_folder(), _settings(), Launch.from_environment().language)
