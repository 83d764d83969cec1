"""The birdfeeder."""

from typing import Any

import numpy as np

from stratagem.core.compiling import kernel
from stratagem.core.rng import below
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.state import State, Tabletop
from stratagem.rules.wingspan.terms import DICE, FACES, Food

FACE_FOODS = np.array([sum(1 << Food[name.upper()] for name in face.split("/")) for face in FACES])
_FACES = len(FACES)


@kernel
def roll(book: Book, state: State) -> Any:
    secrets = state.secrets
    if secrets.given_rolls:
        secrets.given_rolls -= 1
        return np.int64(book.rolls[secrets.given_rolls])
    return book.die[below(secrets.roller, len(book.die))]


@kernel
def reset_feeder(book: Book, state: State) -> None:
    table = state.table
    for face in range(_FACES):
        table.feeder[face] = 0
    table.dice, table.faces = DICE, 0
    for _ in range(DICE):
        face = roll(book, state)
        table.feeder[face] += 1
        table.faces |= 1 << face


@kernel
def remove_die(book: Book, state: State, face: int) -> None:
    table = state.table
    table.feeder[face] -= 1
    table.dice -= 1
    if not table.feeder[face]:
        table.faces ^= 1 << face
    if not table.dice:
        reset_feeder(book, state)


@kernel
def may_reroll(table: Tabletop) -> bool:
    return bool(table.faces & table.faces - 1 == 0)


@kernel
def dice_showing(table: Tabletop, foods: int) -> int:
    dice = 0
    for face in range(_FACES):
        dice += table.feeder[face] if FACE_FOODS[face] & foods else 0
    return dice
