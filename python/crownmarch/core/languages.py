"""The gettext catalogues: one .po file a language, which Python and Godot both read as it is."""

from functools import cache
from pathlib import Path

import polib

from crownmarch.core.text import Text, Translate

FOLDER = Path(__file__).parent.parent / "locale"


@cache
def catalogues() -> dict[str, Path]:
    """By language. English has none."""
    return {path.stem: path for path in sorted(FOLDER.glob("*.po"))}


@cache
def translator(language: str) -> Translate:
    """What has no translation reads as English."""
    if language not in catalogues():
        return str
    entries = polib.pofile(str(catalogues()[language]), encoding="utf-8").translated_entries()
    templates = {entry.msgid_with_context: entry.msgstr for entry in entries}
    return lambda key: templates.get(key, key)


def in_every_language(text: Text) -> list[str]:
    return [text.render(translator(language)) for language in ("en", *catalogues())]
