"""Reads which ships a person means: "all", "Anvil", "Anvil 3", "Anvil 1-10, 15; Gnat", or "damaged"."""

import re

import numpy as np

from stratagem.core.errors import InputError
from stratagem.core.spelling import nearest, quote
from stratagem.reports.tcs.ship_names import Chosen, ShipList

_SPAN = re.compile(r"#?(\d{1,9})(?: ?- ?(\d{1,9}))?(?!\w)")
_JOINER = re.compile(r"[,;]|and\b", re.IGNORECASE)


def take_ships(text: str, roll: ShipList) -> tuple[Chosen, str]:
    """The ships named at the start of the text, and the rest of it."""
    chosen = np.zeros(len(roll.ships), bool)
    kind: int | None = None
    while True:
        if named := _class_at(text, roll):
            kind, text = named
        elif word := re.match(r"(all|damaged)\b", text, re.IGNORECASE):
            chosen |= roll.ships["ready"]["can_mend"] if word[1].lower() == "damaged" else True
            kind, text = None, text[word.end() :].lstrip()
        elif kind is None or not _SPAN.match(text):
            raise InputError(_no_such_ships(text, roll))
        if kind is not None:
            members, text = _take_numbers(text, kind, roll)
            chosen |= members
        if not (joiner := _JOINER.match(text)):
            return chosen, text
        text = text[joiner.end() :].lstrip()


def only_ships(text: str, roll: ShipList) -> Chosen:
    chosen, rest = take_ships(text, roll)
    if rest:
        raise InputError(f"{quote(rest)} was not understood. Put commas between ships, as in: {example(roll)} 1, 3-5")
    return chosen


def example(roll: ShipList) -> str:
    return roll.fleet.ships[0].name


def _class_at(text: str, roll: ShipList) -> tuple[int, str] | None:
    for kind, ship in sorted(enumerate(roll.fleet.ships), key=lambda pair: -len(pair[1].name)):
        if found := re.match(rf"{re.escape(' '.join(ship.name.split()))}s?(?![^\W\d])", text, re.IGNORECASE):
            return kind, text[found.end() :].lstrip()
    return None


def _take_numbers(text: str, kind: int, roll: ShipList) -> tuple[Chosen, str]:
    members, ship = roll.of_class(kind), roll.fleet.ships[kind]
    if not (span := _SPAN.match(text)):
        return members, text
    first, last = sorted((int(span[1]), int(span[2] or span[1])))
    if first < 1 or last > ship.count:
        raise InputError(f"There is no {ship.name} {last if first else 0}: they are numbered 1 to {ship.count}.")
    return members & (roll.numbers >= first) & (roll.numbers <= last), text[span.end() :].lstrip()


def _no_such_ships(text: str, roll: ShipList) -> str:
    names = [ship.name for ship in roll.fleet.ships]
    choices = f"Name a class ({', '.join(names)}), with or without numbers, or 'all' or 'damaged'."
    if not text:
        return f"Which ships? {choices}"
    guess = nearest(text.split()[0], names)
    return f"{roll.fleet.name} has no {quote(text.split()[0])}. " + (f"Did you mean {guess!r}?" if guess else choices)
