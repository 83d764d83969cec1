"""Common random numbers for the simulations of one deal, so that the moves they try compare closely.

The shuffled deck is dealt into streams: the searcher's draws and its rivals', what each hunts or tucks, and the tray's.
A player's third card is then the same whenever it is drawn, and whatever the others drew. That halves the variance.
"""

from typing import Any

import numpy as np

from stratagem.core.compiling import kernel, record
from stratagem.core.rng import RNG, next_bits
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.moves import Act, act_of, thing_of
from stratagem.rules.wingspan.piles import push
from stratagem.rules.wingspan.state import Pile, State
from stratagem.rules.wingspan.terms import BLIND
from stratagem.rules.wingspan.vocabulary import Effect, Origin

_STREAMS, _FEWEST_CARDS = 4, 40
# `places` are those of each stream's next card in the whole deck, and all below `cut` are the tray's.
STREAMS = record(seat=np.int64, cut=np.int64, least=np.int64, places=(np.int64, _STREAMS), rollers=RNG)


@kernel
def open_streams(streams: Any, world: State) -> None:
    """Leaves only the tray's cards in the world's deck."""
    deck = world.secrets.deck
    for stream in range(_STREAMS):
        streams.places[stream] = deck.count - 1 - stream
    deck.count = streams.cut = streams.least = deck.count // 3 if deck.count >= _FEWEST_CARDS else deck.count
    streams.seat, streams.rollers.state = world.table.mover, ~world.secrets.roller.state


@kernel
def line_up_card(book: Book, streams: Any, whole: Pile, world: State, move: int) -> None:
    """Puts the next card of its stream on the deck, if the move takes one."""
    deck, act, step = world.secrets.deck, act_of(move), book.steps[top_frame(world.table).step]
    streams.least = min(streams.least, deck.count)
    is_blind = Act.DRAW <= act <= Act.RETURN and thing_of(move) == BLIND and step.origin != Origin.DISCARDS
    is_turned_up = act == Act.USE and Effect.HUNT <= step.effect <= Effect.REVEAL
    # A deck that has grown has a card put back on top, or was made from the discards.
    if (is_blind or is_turned_up) and deck.count == streams.least:
        stream = (world.table.mover != streams.seat) + 2 * (act != Act.DRAW)
        if streams.places[stream] >= streams.cut:
            push(deck, whole.cards[streams.places[stream]])
            streams.places[stream] -= _STREAMS


@kernel
def line_up_dice(streams: Any, world: State) -> None:
    """Starts a turn on the same dice, whatever was rolled before."""
    world.secrets.roller.state = next_bits(streams.rollers)
