"""Describes each seat's pieces to the network: what they produce, and where they can grow."""

from typing import Any

import numpy as np

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.value_net.features import NEAR, set_steps
from stratagem.players.catan.value_net.net import Judge
from stratagem.rules.catan.building import rate_at
from stratagem.rules.catan.cards import yield_at
from stratagem.rules.catan.geometry import CORNERS_OF, HEXES, NEIGHBOURS, NOWHERE, PLACES, WIDTH
from stratagem.rules.catan.network import buildings, ends, foreign, one_road_further, road_ends
from stratagem.rules.catan.state import Player, State
from stratagem.rules.catan.terms import (
    BUILDS,
    COSTS,
    MOST_PIPS,
    NO_RESOURCE,
    PIPS,
    RESOURCES,
    ROADS,
    Build,
    Phase,
)

_ROOTS = np.round(4 * np.sqrt(np.arange(MOST_PIPS + 1))).astype(np.int64)
_WANTS = 6 + 18 // (3 + np.arange(MOST_PIPS + 1))  # by the pips produced: a resource that is lacking counts double
_IN_TRADE = np.array([0, 0, 3, 1, 0])  # by the rate: twelfths of a card gained over 4:1
_SETS = np.array([[6 // count if count else 0 for count in cost] for cost in COSTS])
_MOST = 255


@kernel
def describe_pieces(judge: Judge, state: State, builders: int) -> None:
    """`builders` has a bit for each seat whose buildings have changed since the last call."""
    is_draft = bit_count(state.built) <= 2 * state.rules.players
    for seat in range(state.rules.players):
        player, pieces = state.players[seat], judge.features[seat].pieces
        reached = road_ends(player) | buildings(player)
        for roads in range(NEAR + 1):
            judge.reach[seat, roads] = reached
            reached = one_road_further(state, player, reached)
        if builders >> seat & 1 or is_draft:
            set_steps(pieces.to_place, 2 - bit_count(buildings(player)))
            pieces.picks_before = 0
            for resource in range(RESOURCES):
                pieces.prospect[resource] = 0
            _production(pieces, state, player)
            _buildings(pieces, state, player)
            _rate_corners(judge, state, seat)
        pieces.road_due = state.phase == Phase.FIRST_ROADS and seat == state.mover
        _roads(pieces, state, player)
    open_sites = _finish_draft(judge, state)
    for seat in range(state.rules.players):
        _sites(judge, state, seat, open_sites)
        _rivals(judge, state, seat)


@inlined
def _finish_draft(judge: Judge, state: State) -> int:
    """Credits each seat with the corners that the rule of thumb would draft for it. Returns the sites left then."""
    seats, placed, sites = state.rules.players, bit_count(state.built), state.open_sites
    for pick in range(placed, 2 * seats):
        seat = min(pick, 2 * seats - 1 - pick)
        pieces, corner = judge.features[seat].pieces, best_site(judge, seat, sites)[0]
        sites &= ~_crowded_by(corner)
        pieces.picks_before = pick - placed
        for resource in range(RESOURCES):
            pieces.prospect[resource] += state.board.pips[corner, resource]
        _production(pieces, state, state.players[seat])
        if pick < seats:
            _rate_corners(judge, state, seat)
    return int(sites)


@kernel
def _production(pieces: Any, state: State, player: Player) -> None:
    total = 0
    for resource in range(RESOURCES):
        pips = int(player.production[resource] + pieces.prospect[resource])
        pieces.production[resource], pieces.root[resource], pieces.lacks[resource] = pips, _ROOTS[pips], pips == 0
        pieces.harbors[resource] = player.rates[resource] == 2
        pieces.harbor_pips[resource] = pips * (player.rates[resource] == 2)
        total += pips
    has_generic = buildings(player) & state.board.harbor_corners[NO_RESOURCE] != 0
    pieces.total, pieces.harbors[NO_RESOURCE], pieces.harbor_pips[NO_RESOURCE] = total, has_generic, total * has_generic
    for build in range(BUILDS):
        pace = _MOST
        for resource in range(RESOURCES):
            if COSTS[build, resource]:
                pace = min(pace, pieces.production[resource] * _SETS[build, resource])
        pieces.paces[build] = pace


@inlined
def _buildings(pieces: Any, state: State, player: Player) -> None:
    set_steps(pieces.settlements, bit_count(player.settlements))
    set_steps(pieces.cities, bit_count(player.cities))
    numbers, richest = 0, 0
    for hexagon in range(HEXES):
        token, cards = int(state.board.token[hexagon]), yield_at(player, CORNERS_OF[hexagon])
        numbers, richest = numbers | int(cards > 0) << token, max(richest, cards * PIPS[token])
    pieces.numbers, pieces.richest_hex = bit_count(numbers >> 1), richest
    best, most, left = 0, -1, player.settlements
    while left:
        corner, left, pips = lowest_bit(left), left & left - 1, 0
        for resource in range(RESOURCES):
            pips += state.board.pips[corner, resource]
        if pips > most:
            best, most = corner, pips
    for resource in range(RESOURCES):
        pieces.upgrade[resource] = state.board.pips[best, resource] * (most > 0)


@inlined
def _roads(pieces: Any, state: State, player: Player) -> None:
    across, down, left = player.roads[0], player.roads[1], ROADS - player.road_count
    pieces.road_length, pieces.roads_left = player.road_length, left
    set_steps(pieces.last_roads, len(pieces.last_roads) - left)
    upright, own = down | down << WIDTH, road_ends(player)
    tips = own & ~((across & across << 1) | (upright & (across | across << 1))) & ~foreign(state, player)
    pieces.road_tips = bit_count(tips)
    seen = own
    for step in range(len(pieces.road_room)):
        tips = one_road_further(state, player, tips) & ~seen
        pieces.road_room[step], seen = tips != 0 and step < left, seen | tips
    stretch = _stretch(player, own & -own)
    rest, gap = own & ~stretch, 0
    while gap <= min(left, len(pieces.road_gap)) and not stretch & rest:
        stretch, gap = one_road_further(state, player, stretch), gap + 1
    can_join = gap <= min(left, len(pieces.road_gap))
    set_steps(pieces.road_gap, (1 + len(pieces.road_gap) - gap) * can_join)
    pieces.joined_length = (player.road_count + gap - player.road_length) * can_join


@inlined
def _stretch(player: Player, corners: int) -> int:
    """Finds the corners that the player's roads join to these."""
    while True:
        more = corners | ends(
            (corners | corners >> 1) & player.roads[0], (corners | corners >> WIDTH) & player.roads[1]
        )
        if more == corners:
            return corners
        corners = more


@inlined
def _sites(judge: Judge, state: State, seat: int, open_sites: int) -> None:
    pieces, nearer, territory = judge.features[seat].pieces, 0, 0
    there, near = _rivals_within(judge, state, seat, 0), _rivals_within(judge, state, seat, 1)
    for roads in range(NEAR + 1):
        has_roads = roads <= ROADS - state.players[seat].road_count
        sites = judge.reach[seat, roads] & open_sites & ~nearer if has_roads else 0
        nearer, territory = nearer | sites, territory | (sites & ~_rivals_within(judge, state, seat, roads))
        corner, worth = best_site(judge, seat, sites)
        if roads == NEAR:
            pieces.far_worth = worth
            break
        ring, exists, corner = pieces.sites[roads], corner != NOWHERE, max(0, corner)
        ring.exists, ring.worth, ring.count = exists, worth, bit_count(sites)
        ring.harbor = _harbor_gain(state, state.players[seat], corner) * exists
        ring.rival_there, ring.rival_near = (there & sites) >> corner & 1, (near & sites) >> corner & 1
        ring.second_worth = best_site(judge, seat, sites & ~_crowded_by(corner))[1]
        for resource in range(RESOURCES):
            ring.pips[resource] = state.board.pips[corner, resource] * exists
    count, total = 0, 0
    while territory and count < len(pieces.territory):
        corner, worth = best_site(judge, seat, territory)
        count, total, territory = count + 1, total + worth, territory & ~_crowded_by(corner)
    set_steps(pieces.territory, count)
    pieces.territory_worth = total // 4


@inlined
def _crowded_by(corner: int) -> int:
    return int(1 << corner | NEIGHBOURS[corner])


@inlined
def _rivals_within(judge: Judge, state: State, seat: int, roads: int) -> int:
    corners = 0
    for other in range(state.rules.players):
        corners |= judge.reach[other, roads] * (other != seat)
    return corners


@kernel
def _rate_corners(judge: Judge, state: State, seat: int) -> None:
    player = state.players[seat]
    for resource in range(RESOURCES):
        judge.wants[resource] = _WANTS[judge.features[seat].pieces.production[resource]]
    for corner in range(PLACES):
        worth = 1 + _harbor_gain(state, player, corner)
        for resource in range(RESOURCES):
            worth += state.board.pips[corner, resource] * judge.wants[resource]
        judge.worths[seat, corner] = min(worth, _MOST)


@inlined
def best_site(judge: Judge, seat: int, sites: int) -> tuple[int, int]:
    """Gives the best of these corners by the rule of thumb, and its worth."""
    best = 0
    while sites:
        corner, sites = lowest_bit(sites), sites & sites - 1
        best = max(best, 64 * int(judge.worths[seat, corner]) + corner + 1)
    return best % 64 - 1, best // 64


@inlined
def _harbor_gain(state: State, player: Player, corner: int) -> int:
    gain = 0
    for resource in range(RESOURCES if state.board.any_harbor >> corner & 1 else 0):
        better = _IN_TRADE[rate_at(state, corner, resource)] - _IN_TRADE[player.rates[resource]]
        gain += max(0, better) * (player.production[resource] + state.board.pips[corner, resource])
    return min(gain, _MOST)


@inlined
def _rivals(judge: Judge, state: State, seat: int) -> None:
    pieces, rivals = judge.features[seat].pieces, state.rules.players - 1
    longest, builder, richest = -1, 0, 0
    for other in range(state.rules.players):
        if other != seat:
            rival = judge.features[other].pieces
            rank = 64 * int(rival.road_length) + min(63, int(rival.paces[Build.ROAD.value]))
            longest, builder = max(longest, rank), other if rank > longest else builder
            richest = max(richest, int(rival.total))
    rival = judge.features[builder].pieces
    set_steps(pieces.road_lead, 6 + state.players[seat].road_length - state.players[builder].road_length)
    pieces.rival_road_pace, pieces.rival_road_room = rival.paces[Build.ROAD.value], rival.road_room[1]
    pieces.rival_roads, pieces.rival_total = state.players[builder].road_count, richest
    for resource in range(RESOURCES):
        pips = np.int64(0)
        for other in range(state.rules.players):
            if other != seat:
                pips += judge.features[other].pieces.production[resource]
        pieces.rival_production[resource] = pips // rivals
