"""Brings each catalogue up to date with the game's strings, and lists those that need a translator.

A new string gets an empty entry. One that has gone is dropped, but if a new one is much like it, the new one
takes over its translation, marked fuzzy. The status is 1 while anything is listed.
"""

import argparse
import difflib
import sys
from pathlib import Path

import polib

from crownmarch.core.languages import catalogues
from translating.checks import fault_of
from translating.wanted import Message, wanted

LIKENESS = 0.75


def update(path: Path, messages: dict[Message, str]) -> polib.POFile:
    catalogue = polib.pofile(str(path), encoding="utf-8", wrapwidth=0)
    old = {Message(entry.msgctxt or "", entry.msgid): entry for entry in catalogue}
    gone = {
        each.english: entry.msgstr for each, entry in old.items() if each not in messages and entry.msgstr
    }
    catalogue.clear()
    for message, place in messages.items():
        entry = old.get(message) or polib.POEntry(msgctxt=message.context or None, msgid=message.english)
        if not entry.msgstr and (like := difflib.get_close_matches(message.english, gone, 1, LIKENESS)):
            entry.msgstr, entry.flags = gone[like[0]], ["fuzzy"]
        entry.occurrences = [(place, "")]
        catalogue.append(entry)
    catalogue.save(newline="\n")
    return catalogue


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    messages, status = wanted(), 0
    for path in catalogues().values():
        faults = [(entry, fault) for entry in update(path, messages) if (fault := fault_of(entry))]
        for entry, fault in faults:
            print(f"{entry.occurrences[0][0]}: {fault}: {entry.msgid!r}")
        print(f"{path.name}: {len(messages)} strings, {len(faults)} to mend")
        status |= bool(faults)
    return status


if __name__ == "__main__":
    sys.exit(main())
