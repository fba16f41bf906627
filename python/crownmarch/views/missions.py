"""The list of missions, and the page that closes the demo's story."""

from collections.abc import Mapping
from itertools import dropwhile, pairwise
from typing import Literal

from msgspec import Struct

from crownmarch.content.catalog import stock_content
from crownmarch.content.level import Level
from crownmarch.content.levels import Listing, all_levels
from crownmarch.core.text import Text, listed, say
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.sheet import Portrait, Prose, Row, Words, section
from crownmarch.views.wording import icon_of

Progress = Mapping[str, list[str]]
"""By level: the difficulties on which it has been won."""


class Mission(Struct):
    id: str
    label: Words
    note: Text
    icon: str
    state: Literal["open", "won", "locked", "broken"]


class Missions(Struct):
    missions: list[Mission]
    chosen: str


def campaign(listings: list[Listing]) -> list[Level]:
    """The missions of which each opens the next."""
    levels = (each.level for each in listings if each.stock and each.level)
    return [level for level in levels if level.order is not None and not level.options]


def waits_for(listings: list[Listing], level_id: str, won: Progress) -> Level | None:
    """The mission that must be won first."""
    pairs = pairwise(campaign(listings))
    return next(
        (first for first, then in pairs if then.id == level_id and not {first.id, level_id} & won.keys()),
        None,
    )


def picture_of(level: Level) -> str:
    """Its boss, or else a siege's camp, its first landmark or its first lair."""
    bosses = (
        step.boss.kind for trigger in level.triggers for step in trigger.do if step.boss and step.boss.kind
    )
    camps = [stock_content().war.sieges.camp] if level.rival else []
    places = [
        *camps,
        *(mark.kind for mark in level.landmarks),
        *(lair.kind for lair in level.lairs),
        "castle",
    ]
    kind = "castle" if level.options else next(bosses, places[0])
    return icon_of(stock_content().kinds_by_id[kind])


def _mission(listings: list[Listing], listing: Listing, won: Progress) -> Mission:
    if not (level := listing.level):
        return Mission(listing.id, listing.path.name, say("This file has a fault"), "repair", "broken")
    name, icon = level.text(level.name), picture_of(level)
    if waits_for(listings, level.id, won):
        return Mission(level.id, name, say("Not open yet"), icon, "locked")
    if beaten := [
        each.label for key, each in stock_content().rules.difficulties.items() if key in won.get(level.id, ())
    ]:
        return Mission(level.id, name, say("Won on {difficulties}", difficulties=listed(beaten)), icon, "won")
    note = (
        say("From your own folder")
        if not listing.stock
        else say("On your own terms")
        if level.options
        else say("Not yet won")
    )
    return Mission(level.id, name, note, icon, "open")


def missions(
    _world: World | None, _crown: Crown | None, won: Progress | None = None, chosen: str = ""
) -> Missions:
    """With none chosen, it chooses the first that is open and not yet won."""
    listings = all_levels()
    cards = [_mission(listings, listing, won or {}) for listing in listings]
    if all(card.id != chosen for card in cards):
        chosen = next((card.id for card in cards if card.state == "open"), cards[0].id if cards else "")
    return Missions(cards, chosen)


OPEN_NOW = (
    ("castle", say("The free kingdom"), say("A new land from every seed, with armies, a rival or a boss.")),
    ("skull", say("The story, on Hard"), say("Less gold and larger raids, in every mission.")),
    ("study", say("Levels of your own"), say("Put one text file in your levels folder, and play it.")),
)


def closing(_world: World | None, _crown: Crown | None) -> list[list[Row]]:
    """The page after the demo's story: what is open now, and the missions that the full game goes on to."""
    later = list(dropwhile(lambda level: not level.closes_demo, campaign(all_levels())))[1:]
    missions = [
        Portrait(level.text(level.name), icon=picture_of(level), note=level.text(level.goals[-1].text))
        for level in later
    ]
    pastimes = (Portrait(name, None, icon, note) for icon, name, note in OPEN_NOW)
    ahead: list[Row] = [*missions[1:], Prose(say("Each opens when you have won the one before it."))]
    return [
        section(say("Open to you now"), [*missions[:1], *pastimes]),
        section(say("Ahead, in the full game"), ahead),
    ]
