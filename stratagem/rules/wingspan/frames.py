"""The stack of programs that are being run, and the news that wakes pink powers."""

from typing import Any

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import kernel
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.state import Frame, Tabletop
from stratagem.rules.wingspan.terms import COLUMNS, NO_CARD, Tag


@kernel
def top_frame(table: Tabletop) -> Frame:
    return table.stack[table.depth - 1]


@kernel
def start(table: Tabletop, step: int, owner: int, slot: int) -> Frame:
    """Starts a program. One that is no bird's is given the first slot of its row."""
    frame = table.stack[table.depth]
    table.depth += 1
    table.lots += 1
    frame.step, frame.owner, frame.slot, frame.row = step, owner, slot, slot // COLUMNS
    frame.power, frame.lot, frame.chosen = NO_CARD, table.lots, owner
    frame.food = frame.caught = frame.started = frame.earlier_done = frame.earlier_doers = 0
    return frame


@kernel
def start_power(book: Book, table: Tabletop, card: int, owner: int, slot: int) -> None:
    """Starts the power printed on the card, as used by the bird in the slot."""
    if book.birds[card].program >= 0:
        start(table, book.birds[card].program, owner, slot).power = card


@kernel
def go_to(frame: Frame, step: int) -> None:
    frame.step, frame.started = step, 0


@kernel
def next_seat(seats: int, first: int) -> Any:
    """The first of these seats, clockwise."""
    onward = seats >> first
    return first + lowest_bit(onward) if onward else lowest_bit(seats)


@kernel
def announce(book: Book, table: Tabletop, actor: int, trigger: int) -> None:
    """Wakes the pink powers of a trigger. They answer only during a turn, and never during their owner's."""
    if table.active < 0:
        return
    for seat in range(table.seats):
        player = table.players[seat]
        pinks = player.tagged[Tag.PINK.value] & ~player.rested if actor != seat != table.active else 0
        while pinks:
            if book.birds[player.slots[lowest_bit(pinks)].bird].trigger == trigger:
                player.due |= pinks & -pinks
                table.due |= 1 << seat
            pinks &= pinks - 1
