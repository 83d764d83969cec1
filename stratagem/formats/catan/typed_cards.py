"""Hands out a typed position's cards, and notes each count that cannot be right."""

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.faults import Faults
from stratagem.formats.catan.board_text import CARD_NAMES, counts_text
from stratagem.formats.catan.position import Position, read_count, read_development_cards, read_resources
from stratagem.rules.catan.layout import RESOURCE_NAMES
from stratagem.rules.catan.sight import likeliness
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import BANK_CARDS, DECK, RESOURCES, Card


def give_resources(state: State, position: Position, me: int | None, faults: Faults) -> None:
    for seat, (colour, holdings) in enumerate(position.pieces.items()):
        player = state.players[seat]
        if holdings.hand is None and not faults.touch("pieces", colour, "hand"):
            faults.add(("pieces", colour), "give `hand`: your own cards by kind, and a rival's by their number.")
        elif holdings.hand is not None and me is not None:
            with faults.noting("pieces", colour, "hand"):
                if seat == me:
                    player.hand[:] = _within(
                        read_resources(holdings.hand), np.full(RESOURCES, BANK_CARDS), RESOURCE_NAMES
                    )
                player.hand_size = player.hand.sum() if seat == me else read_count(holdings.hand)


def fill_bank(state: State, position: Position, me: int, shown: Array, faults: Faults) -> None:
    """`shown` are the resources that a rival is known to hold. Without a typed bank, the rest follow production."""
    own, rivals = state.players[me].hand, [state.players[seat] for seat in range(state.rules.players) if seat != me]
    count, left = sum(rival.hand_size for rival in rivals), BANK_CARDS - own - shown
    if count - shown.sum() > left.sum() or left.min() < 0:
        faults.add(("pieces",), f"the hands hold more cards than the game's {BANK_CARDS} of each resource.")
    elif position.bank is None:
        claims = sum(
            rival.hand_size * np.array([likeliness(rival, each) for each in range(RESOURCES)]) for rival in rivals
        )
        held = shown.copy()
        for _ in range(count - shown.sum()):
            held[np.argmax(np.where(own + held < BANK_CARDS, claims / (held + 0.5), -1))] += 1
        state.bank[:] = BANK_CARDS - own - held
    else:
        with faults.noting("bank"):
            state.bank[:] = _within(read_resources(position.bank), left, RESOURCE_NAMES)
            if (out := RESOURCES * BANK_CARDS - own.sum() - state.bank.sum()) != count:
                raise ValueError(f"with your hand, that leaves {out} cards for your rivals, but they hold {count}.")


def give_development_cards(state: State, position: Position, me: int | None, faults: Faults) -> None:
    left = DECK * state.rules.development_cards
    with faults.noting("played_cards"):
        played = read_development_cards(position.played_cards)
        if played[Card.KNIGHT] or played[Card.VICTORY_POINT]:
            raise ValueError("list only progress cards here. Knights go under each player's `knights`.")
        state.played[:] = _within(played, left, CARD_NAMES)
    for seat, (colour, holdings) in enumerate(position.pieces.items()):
        with faults.noting("pieces", colour, "knights"):
            state.played[Card.KNIGHT] += _within([holdings.knights], (left - state.played)[:1], CARD_NAMES[:1])[0]
            state.players[seat].knights = holdings.knights
    for seat, (colour, holdings) in enumerate(position.pieces.items() if me is not None else ()):
        player = state.players[seat]
        with faults.noting("pieces", colour, "development_cards"):
            if seat == me:
                player.cards[:] = _within(
                    read_development_cards(holdings.development_cards), left - state.played, CARD_NAMES
                )
            player.card_count = player.cards.sum() if seat == me else read_count(holdings.development_cards)
    state.deck_size = (left - state.played).sum() - sum(player.card_count for player in state.players)
    if state.deck_size < 0:
        faults.add(("pieces",), f"more development cards are held and played than the game's {left.sum()}.")
    with faults.noting("just_bought"):
        state.bought[:] = read_development_cards(position.just_bought)
        is_sure = me is not None and not faults.touch("pieces", [*position.pieces][me], "development_cards")
        if is_sure and (state.bought > state.players[me].cards).any():
            raise ValueError("list these among your `development_cards` too.")


def _within(counts: list[int], most: Array, names: list[str]) -> list[int]:
    if (over := np.array(counts) > most).any():
        there = ", ".join(f"{most[kind]} {names[kind]}" for kind in np.flatnonzero(over))
        raise ValueError(f"{counts_text(counts * over, names)} is too many: there can be {there} at most.")
    return counts
