"""Cards on their way between decks, the tray and hands."""

from typing import Any

import numpy as np

from stratagem.core.compiling import kernel
from stratagem.core.rng import Rng, below
from stratagem.rules.wingspan.state import Pile, State
from stratagem.rules.wingspan.terms import NO_CARD, TRAY


@kernel
def push(pile: Pile, card: int) -> None:
    pile.cards[pile.count] = card
    pile.count += 1


@kernel
def pop(pile: Pile) -> Any:
    pile.count -= 1
    return np.int64(pile.cards[pile.count])


@kernel
def pop_at_random(pile: Pile, rng: Rng) -> Any:
    place = below(rng, pile.count)
    card = np.int64(pile.cards[place])
    pile.cards[place] = pop(pile)
    return card


@kernel
def shuffle(pile: Pile, count: int, rng: Rng) -> None:
    """Shuffles the bottom `count` cards."""
    cards = pile.cards
    for place in range(count - 1, 0, -1):
        other = below(rng, place + 1)
        cards[place], cards[other] = cards[other], cards[place]


@kernel
def top_card(deck: Pile, discards: Pile, rng: Rng) -> Any:
    """Takes the top card. An empty deck is made again from the discards; with neither, there is no card."""
    if not deck.count:
        while discards.count:
            push(deck, pop_at_random(discards, rng))
    return pop(deck) if deck.count else NO_CARD


@kernel
def top_bird(state: State) -> Any:
    return top_card(state.secrets.deck, state.secrets.discards, state.secrets.shuffler)


@kernel
def birds_are_left(state: State) -> bool:
    return bool(state.secrets.deck.count + state.secrets.discards.count > 0)


@kernel
def add_to_hand(state: State, seat: int, card: int, lot: int) -> None:
    hand, player = state.hands[seat], state.table.players[seat]
    hand.cards[player.hand_size], hand.lots[player.hand_size] = card, lot
    player.hand_size += 1


@kernel
def take_from_hand(state: State, seat: int, card: int) -> None:
    hand, player, place = state.hands[seat], state.table.players[seat], 0
    while hand.cards[place] != card:
        place += 1
    player.hand_size -= 1
    hand.cards[place], hand.lots[place] = hand.cards[player.hand_size], hand.lots[player.hand_size]


@kernel
def take_from_tray(state: State, card: int) -> None:
    for place in range(TRAY):
        if state.table.tray[place] == card:
            state.table.tray[place] = NO_CARD


@kernel
def refill_tray(state: State, replace: bool) -> None:
    tray = state.table.tray
    for place in range(TRAY):
        if replace and tray[place] != NO_CARD:
            push(state.secrets.discards, tray[place])
            tray[place] = NO_CARD
    for place in range(TRAY):
        if tray[place] == NO_CARD:
            tray[place] = top_bird(state)
