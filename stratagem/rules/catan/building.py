"""Placing pieces, and the two titles."""

from stratagem.core.compiling import inlined, kernel
from stratagem.rules.catan.geometry import NEIGHBOURS
from stratagem.rules.catan.moves import act_of, first_of
from stratagem.rules.catan.network import longest_trail, road_ends
from stratagem.rules.catan.state import Player, State
from stratagem.rules.catan.terms import LEAST_ARMY, LEAST_ROAD, NO_RESOURCE, NOBODY, RESOURCES, TITLE_POINTS, Act


@inlined
def place_piece(state: State, seat: int, move: int) -> None:
    if act_of(move) == Act.ROAD:
        place_road(state, seat, first_of(move))
    elif act_of(move) == Act.SETTLEMENT:
        place_settlement(state, seat, first_of(move))
    else:
        place_city(state, seat, first_of(move))


@inlined
def rate_at(state: State, corner: int, resource: int) -> int:
    """What the bank asks of whoever has built on this corner."""
    harbors = state.board.harbor_corners
    return 2 if harbors[resource] >> corner & 1 else 3 if harbors[NO_RESOURCE] >> corner & 1 else 4


@kernel
def place_road(state: State, seat: int, edge: int) -> None:
    player, way, road = state.players[seat], edge & 1, 1 << (edge >> 1)
    player.roads[way] |= road
    state.paved[way] |= road
    player.road_count += 1
    if state.rules.titles:
        player.road_length = longest_trail(state, player)
        _award_longest_road(state)


@kernel
def place_settlement(state: State, seat: int, corner: int) -> None:
    player, site = state.players[seat], 1 << corner
    player.settlements |= site
    state.built |= site
    state.open_sites &= ~(site | NEIGHBOURS[corner])
    _grow(state, player, corner)
    for resource in range(RESOURCES):
        player.rates[resource] = min(player.rates[resource], rate_at(state, corner, resource))
    for other in range(state.rules.players if state.rules.titles else 0):
        if other != seat and road_ends(state.players[other]) & site:
            state.players[other].road_length = longest_trail(state, state.players[other])
            _award_longest_road(state)


@inlined
def place_city(state: State, seat: int, corner: int) -> None:
    player = state.players[seat]
    player.settlements ^= 1 << corner
    player.cities |= 1 << corner
    _grow(state, player, corner)


@inlined
def _grow(state: State, player: Player, corner: int) -> None:
    player.points += 1
    for resource in range(RESOURCES):
        player.production[resource] += state.board.pips[corner, resource]


@inlined
def _award_longest_road(state: State) -> None:
    """A holder who is still among the longest keeps it; otherwise it goes to a single longest road, or to nobody."""
    longest, leader = LEAST_ROAD - 1, NOBODY
    for seat in range(state.rules.players):
        length = state.players[seat].road_length
        if length >= longest:
            longest, leader = length, seat if length > longest else NOBODY
    holder = state.longest_road
    if holder == NOBODY or state.players[holder].road_length < max(longest, LEAST_ROAD):
        state.longest_road = pass_title(state, holder, leader)


@inlined
def enlist_knight(state: State, seat: int) -> None:
    player, holder = state.players[seat], state.largest_army
    player.knights += 1
    if state.rules.titles and player.knights >= (LEAST_ARMY if holder == NOBODY else state.players[holder].knights + 1):
        state.largest_army = pass_title(state, holder, seat)


@inlined
def pass_title(state: State, holder: int, taker: int) -> int:
    if holder != NOBODY:
        state.players[holder].points -= TITLE_POINTS
    if taker != NOBODY:
        state.players[taker].points += TITLE_POINTS
    return taker
