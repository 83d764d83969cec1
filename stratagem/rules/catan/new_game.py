"""Lays out the board and clears the table."""

from typing import Any

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import inlined, kernel
from stratagem.core.rng import Rng, below, next_bits
from stratagem.rules.catan.geometry import ALL_CORNERS, CORNERS_OF, ENDS, HARBOR_EDGES, HEXES, NOWHERE, PLACES
from stratagem.rules.catan.state import Board, Player, State
from stratagem.rules.catan.terms import (
    BANK_CARDS,
    CARDS,
    DECK,
    HARBORS,
    MOST_PLAYERS,
    NO_RESOURCE,
    NOBODY,
    PIPS,
    RESOURCES,
    TERRAINS,
    TOKENS,
    Phase,
)

_RED_PIPS = 5


@kernel
def new_game(state: State, seed: int) -> None:
    """Sets out a new game. The state already holds the rules and, if they fix it, the board."""
    seed_chance(state, seed)
    if not state.rules.fixed_board:
        _deal_board(state)
    _survey(state)
    for seat in range(MOST_PLAYERS):
        _clear_seat(state.players[seat])
    state.deck_size = 0
    for card in range(CARDS):
        state.deck[card], state.played[card] = DECK[card] * state.rules.development_cards, 0
        state.deck_size += state.deck[card]
    for resource in range(RESOURCES):
        state.bank[resource] = BANK_CARDS
    state.built = state.paved[0] = state.paved[1] = state.turn = state.offer = state.accepted = 0
    state.open_sites = ALL_CORNERS
    state.longest_road = state.largest_army = state.winner = NOBODY
    begin_turn(state, 0)
    state.phase = Phase.FIRST_SETTLEMENTS


@inlined
def seed_chance(state: State, seed: Any) -> None:
    state.luck.state = seed
    state.dice.state = next_bits(state.luck)


@inlined
def begin_turn(state: State, seat: int) -> None:
    state.current = state.mover = seat
    state.phase, state.card_played = Phase.ROLL, False
    state.last_roll = state.roads_built = state.free_roads = state.offers_made = state.offered = 0
    for card in range(CARDS):
        state.bought[card] = 0


@inlined
def _clear_seat(player: Player) -> None:
    player.settlements = player.cities = player.roads[0] = player.roads[1] = player.knights = player.to_discard = 0
    player.hand_size = player.card_count = player.road_count = player.road_length = player.points = 0
    for resource in range(RESOURCES):
        player.hand[resource], player.production[resource], player.rates[resource] = 0, 0, 4
    for card in range(CARDS):
        player.cards[card] = 0


@kernel
def _deal_board(state: State) -> None:
    board = state.board
    _shuffle_into(state.luck, board.terrain, TERRAINS)
    _shuffle_into(state.luck, board.harbor_kind, HARBORS)
    desert = 0
    for index in range(len(HARBORS)):
        board.harbor_edge[index] = HARBOR_EDGES[index]
    for hexagon in range(HEXES):
        if board.terrain[hexagon] == NO_RESOURCE:
            desert = hexagon
    while True:
        _shuffle_into(state.luck, board.token, TOKENS)
        board.token[HEXES - 1] = board.token[desert]
        board.token[desert] = 0
        if state.rules.free_tokens or not _red_tokens_touch(board):
            return


@kernel
def _shuffle_into(rng: Rng, places: Any, pieces: Any) -> None:
    for index in range(len(pieces)):
        other = below(rng, index + 1)
        places[index] = places[other]
        places[other] = pieces[index]


@inlined
def _red_tokens_touch(board: Board) -> bool:
    red_corners = 0
    for hexagon in range(HEXES):
        if PIPS[board.token[hexagon]] == _RED_PIPS:
            if red_corners & CORNERS_OF[hexagon]:
                return True
            red_corners |= CORNERS_OF[hexagon]
    return False


@kernel
def _survey(state: State) -> None:
    board = state.board
    for number in range(len(PIPS)):
        board.hexes_on[number, 0] = board.hexes_on[number, 1] = NOWHERE
    for corner in range(PLACES):
        for resource in range(RESOURCES):
            board.pips[corner, resource] = 0
    for hexagon in range(HEXES):
        token, corners = board.token[hexagon], CORNERS_OF[hexagon]
        board.hexes_on[token, int(board.hexes_on[token, 0] != NOWHERE)] = hexagon
        while corners and token:
            board.pips[lowest_bit(corners), board.terrain[hexagon]] += PIPS[token]
            corners &= corners - 1
    state.robber = board.hexes_on[0, 0]
    board.any_harbor = 0
    for kind in range(RESOURCES + 1):
        board.harbor_corners[kind] = 0
    for index in range(len(HARBORS)):
        if state.rules.generic_harbors:
            board.harbor_kind[index] = NO_RESOURCE
        board.harbor_corners[board.harbor_kind[index]] |= ENDS[board.harbor_edge[index]]
        board.any_harbor |= ENDS[board.harbor_edge[index]]
