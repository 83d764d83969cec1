"""What a position is worth to one player, by its weights."""

import math
from typing import Any

import numpy as np

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import WeightTable
from stratagem.rules.catan.apply import points_of
from stratagem.rules.catan.building import rate_at
from stratagem.rules.catan.cards import missing_for
from stratagem.rules.catan.legal import can_place
from stratagem.rules.catan.network import buildings, one_road_further, road_ends
from stratagem.rules.catan.state import Player, State
from stratagem.rules.catan.terms import (
    BUILDS,
    LEAST_ARMY,
    LEAST_ROAD,
    MOST_PIPS,
    RESOURCES,
    ROADS,
    SETTLEMENTS,
    Build,
    Card,
    Resource,
)

VICTORY = 100.0
SCARCITY = 1 / (1 + np.arange(MOST_PIPS + 1) / 3)  # by the pips produced
_TRADE_GAIN = np.array([0, 0, 1, 1 / 3, 0])  # by the rate, over that of 4:1
_GLUT = 3


@inlined
def progress(view: State) -> float:
    top = 0
    for seat in range(view.rules.players):
        top = max(top, view.players[seat].points)
    return float(min(1.0, max(0, top - 2) / (view.rules.points_to_win - 2)))


@kernel
def board_worth(weights: WeightTable, view: State, seat: int, stage: float, is_opening: bool) -> float:
    """Values all that a player has but the resources in hand."""
    player = view.players[seat]
    if points_of(player) >= view.rules.points_to_win:
        return VICTORY
    room = 1 + weights.expansion_late * stage + weights.opening_room * is_opening
    return float(
        points_of(player)
        + _production(weights, player, is_opening) * (1 + weights.production_late * stage)
        + _expansion(weights, view, seat) * room
        + _rivalry(weights, view, seat, stage)
        + _cards_held(weights, player) * (1 + weights.hold_late * stage)
    )


@inlined
def _production(weights: WeightTable, player: Player, is_opening: bool) -> float:
    made, worth = player.production, 0.0
    for resource in range(RESOURCES):
        pips, in_trade = made[resource], made[resource] * _TRADE_GAIN[player.rates[resource]]
        worth += weights.pips[resource] * pips + weights.root[resource] * math.sqrt(pips) + weights.harbor * in_trade
        if is_opening:
            worth += weights.opening[resource] * pips + weights.opening_variety * (pips > 0)
            worth += weights.opening_harbor * in_trade
    grain, ore = made[Resource.GRAIN.value], made[Resource.ORE.value]
    road, pasture = min(made[Resource.BRICK.value], made[Resource.LUMBER.value]), min(made[Resource.WOOL.value], grain)
    worth += weights.road_pace * road + weights.settlement_pace * min(road, pasture)
    return float(worth + weights.city_pace * min(grain / 2, ore / 3) + weights.card_pace * min(pasture, ore))


@inlined
def _expansion(weights: WeightTable, view: State, seat: int) -> float:
    player, rivals_at, rivals_near = view.players[seat], 0, 0
    for other in range(view.rules.players):
        if other != seat:
            rival = view.players[other]
            rivals_at |= road_ends(rival)
            rivals_near |= one_road_further(view, rival, road_ends(rival))
    best, second, seen, reached = 0.0, 0.0, 0, road_ends(player) | buildings(player)
    for roads in range(min(3, 1 + ROADS - player.road_count)):
        share = 1.0 if roads == 0 else weights.one_road_away if roads == 1 else weights.two_roads_away
        sites = reached & view.open_sites & ~seen
        while sites:
            corner, sites = lowest_bit(sites), sites & sites - 1
            is_contested = (rivals_near if roads else rivals_at) >> corner & 1
            worth = share * _site(weights, view, player, corner) * (weights.site_contested if is_contested else 1.0)
            best, second = max(best, worth), max(second, min(best, worth))
        seen, reached = reached, one_road_further(view, player, reached)
    own = best + weights.second_site * second
    own *= weights.no_settlement_left if bit_count(player.settlements) == SETTLEMENTS else 1.0
    return float(own + weights.rival_sites * bit_count(rivals_near & view.open_sites))


@inlined
def _site(weights: WeightTable, view: State, player: Player, corner: int) -> float:
    worth = weights.site
    for resource in range(RESOURCES):
        scarcity = SCARCITY[player.production[resource]]
        worth += view.board.pips[corner, resource] * (weights.site_pips + weights.site_scarce * scarcity)
    for resource in range(RESOURCES if view.board.any_harbor >> corner & 1 else 0):
        gain = max(0.0, _TRADE_GAIN[rate_at(view, corner, resource)] - _TRADE_GAIN[player.rates[resource]])
        worth += weights.site_harbor * gain * player.production[resource]
    return float(worth)


@inlined
def _rivalry(weights: WeightTable, view: State, seat: int, stage: float) -> float:
    player, points, road = view.players[seat], 0, LEAST_ROAD - 1
    for other in range(view.rules.players):
        if other != seat:
            points, road = max(points, view.players[other].points), max(road, view.players[other].road_length)
    chase, needed = weights.road_length * player.road_length, max(1, road + 1 - player.road_length)
    if view.longest_road == seat:
        chase += weights.road_chase / 2 + weights.road_lead * min(3, player.road_length - road)
    elif needed <= ROADS - player.road_count:
        chase += weights.road_chase / (1 + needed)
    needed = knights_needed(view, seat)
    if view.largest_army == seat:
        chase += weights.army_chase / 2 + weights.army_lead * min(2, 1 - needed)
    else:
        chase += weights.army_chase / (1 + max(1, needed))
    return float(weights.best_rival * points + chase * view.rules.titles * (1 + weights.titles_late * stage))


@inlined
def knights_needed(view: State, seat: int) -> int:
    """Counts the knights needed to have played more than any rival, and enough for the title."""
    army = LEAST_ARMY - 1
    for other in range(view.rules.players):
        if other != seat:
            army = max(army, view.players[other].knights)
    return int(army + 1 - view.players[seat].knights)


@inlined
def _cards_held(weights: WeightTable, player: Player) -> float:
    cards = player.cards
    return float(
        weights.hold_knight * cards[Card.KNIGHT.value]
        + weights.hold_roads * cards[Card.ROAD_BUILDING.value]
        + weights.hold_plenty * cards[Card.YEAR_OF_PLENTY.value]
        + weights.hold_monopoly * cards[Card.MONOPOLY.value]
    )


@inlined
def placeable(view: State, player: Player) -> int:
    """A bit for each build that has a piece and a place."""
    builds = 0
    for build in range(BUILDS):
        builds |= can_place(view, player, build) << build
    return builds


@kernel
def hand_worth(weights: WeightTable, view: State, player: Player, hand: Any, builds: int) -> float:
    """Values this hand in place of the player's own. `builds` are those that are placeable."""
    worth, size = 0.0, 0
    for resource in range(RESOURCES):
        cards, scarcity = hand[resource], SCARCITY[player.production[resource]]
        worth += cards * (weights.hand[resource] + weights.hand_scarce * scarcity) + weights.hand_glut * max(
            0, cards - _GLUT
        )
        size += cards
    if size > view.rules.discard_limit:
        worth += weights.over_limit + weights.over_limit_each * (size - view.rules.discard_limit)
    has_site = builds >> Build.SETTLEMENT.value & 1
    settling = _nearness(
        hand,
        Build.SETTLEMENT.value,
        weights.settlement_in_hand,
        weights.settlement_one_short,
        weights.settlement_two_short,
    )
    worth += settling * (1.0 if has_site else weights.settlement_no_site)
    if builds >> Build.CITY.value & 1:
        worth += _nearness(hand, Build.CITY.value, weights.city_in_hand, weights.city_one_short, weights.city_two_short)
    if builds >> Build.CARD.value & 1:
        worth += _nearness(hand, Build.CARD.value, weights.card_in_hand, weights.card_one_short, 0.0)
    if builds >> Build.ROAD.value & 1 and not has_site:
        worth += _nearness(hand, Build.ROAD.value, weights.road_in_hand, 0.0, 0.0)
    return float(worth)


@inlined
def _nearness(hand: Any, build: int, in_hand: float, one_short: float, two_short: float) -> float:
    missing = missing_for(hand, build)
    return in_hand if missing == 0 else one_short if missing == 1 else two_short if missing == 2 else 0.0
