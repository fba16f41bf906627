"""Reads views as the scenes get them: plain data, in English."""

from crownmarch import commands
from crownmarch.host.plain import plain
from crownmarch.views.catalog import VIEWS


def look(town, view, **params):
    return plain(VIEWS[view](town.world, town.crown, **params), str)


def details(town, thing):
    return look(town, "details", thing=thing)["rows"]


def under(rows, heading):
    """The rows of one section; none if it is not there."""
    found, inside = [], False
    for row in rows:
        if row["look"] == "heading":
            inside = row["label"] == heading
        elif inside:
            found.append(row)
    return found


def values(rows):
    return {row["label"]: row.get("value") for row in rows if "label" in row}


def things(rows):
    """What the rows link to."""
    return [row["link"]["thing"] for row in rows if row.get("link")]


def button(rows, words):
    actions = [action for row in rows for action in row.get("actions", [row.get("action")]) if action]
    return next(action for action in actions if words in action["label"])


def press(town, rows, words):
    return town.do(commands.parse(button(rows, words)["command"]))
