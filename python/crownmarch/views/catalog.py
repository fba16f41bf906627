"""Every view that the scenes can ask for. Each is called as `view(world, crown, **params)`."""

from collections.abc import Callable
from typing import Any

from crownmarch.views.briefing import briefing
from crownmarch.views.chronicle import chronicle, popups
from crownmarch.views.details import details
from crownmarch.views.feeding import supply_panel
from crownmarch.views.glance import glance
from crownmarch.views.help import help_screen
from crownmarch.views.hosts import hosts_panel
from crownmarch.views.kingdom import kingdom
from crownmarch.views.layers import layers
from crownmarch.views.matchup import matchup
from crownmarch.views.missions import closing, missions
from crownmarch.views.palette import palette
from crownmarch.views.preview import flag_offer, preview
from crownmarch.views.recap import results, save_name
from crownmarch.views.roster import roster
from crownmarch.views.status import status
from crownmarch.views.voices import answer
from crownmarch.views.voices_field import soundscape

MENU_VIEWS: dict[str, Callable[..., Any]] = {
    "briefing": briefing,
    "closing": closing,
    "help": help_screen,
    "missions": missions,
}
"""Outside a game, these are given None for the world and the crown."""

VIEWS: dict[str, Callable[..., Any]] = MENU_VIEWS | {
    "answer": answer,
    "chronicle": chronicle,
    "details": details,
    "flag_offer": flag_offer,
    "glance": glance,
    "hosts": hosts_panel,
    "kingdom": kingdom,
    "layers": layers,
    "matchup": matchup,
    "palette": palette,
    "popups": popups,
    "preview": preview,
    "results": results,
    "roster": roster,
    "save_name": save_name,
    "soundscape": soundscape,
    "status": status,
    "supply": supply_panel,
}
