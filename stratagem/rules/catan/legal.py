"""The moves that the player to move may make."""

from stratagem.core.bits import bit_count, lowest_bit
from stratagem.core.compiling import inlined, kernel
from stratagem.rules.catan.cards import bank_has, holds, missing_for
from stratagem.rules.catan.geometry import CORNERS_OF, HEXES
from stratagem.rules.catan.moves import bundle_of, count_in, first_of, move_of, second_of
from stratagem.rules.catan.network import buildings, free_edges_at, road_ends, road_sites, settlement_sites
from stratagem.rules.catan.state import Menu, Player, State
from stratagem.rules.catan.terms import (
    BUILDS,
    CITIES,
    NO_RESOURCE,
    NO_VICTIM,
    RESOURCES,
    ROADS,
    SETTLEMENTS,
    Act,
    Build,
    Card,
    Phase,
)


@kernel
def legal_moves(state: State, menu: Menu) -> None:
    """Lists the legal moves. Offers are only one card for one or two, and two for one: `may_offer` judges any other."""
    menu.count = 0
    player, phase = state.players[state.mover], state.phase
    if phase == Phase.MAIN or phase == Phase.ROLL:
        _add(menu, Act.END_TURN.value if phase == Phase.MAIN else Act.ROLL.value, 0, 0)
        if player.card_count and not state.card_played:
            _add_card_plays(state, player, menu)
        if phase == Phase.MAIN and player.hand_size:
            for build in range(BUILDS):
                if not missing_for(player.hand, build):
                    add_builds(state, player, build, menu)
            _add_trades(state, player, menu)
    elif phase == Phase.ROBBER:
        add_robber_moves(state, menu)
    elif phase == Phase.DISCARD:
        for resource in range(RESOURCES):
            _add_if(player.hand[resource] > 0, menu, Act.DISCARD.value, resource, 0)
    elif phase == Phase.FIRST_SETTLEMENTS:
        _add_each(menu, Act.SETTLEMENT.value, state.open_sites)
    elif phase == Phase.FIRST_ROADS:
        _add_roads(menu, free_edges_at(state, player.settlements & ~road_ends(player)))
    elif phase == Phase.FREE_ROADS:
        _add_roads(menu, road_sites(state, player))
    elif phase == Phase.REPLY:
        _add(menu, Act.REFUSE.value, 0, 0)
        _add_if(holds(player, second_of(state.offer)), menu, Act.ACCEPT.value, 0, 0)
    elif phase == Phase.PARTNER:
        _add(menu, Act.WITHDRAW.value, 0, 0)
        _add_each(menu, Act.TRADE_WITH.value, state.accepted)


@inlined
def can_place(state: State, player: Player, build: int) -> bool:
    """Whether there is a piece, and a place for it."""
    if build == Build.ROAD:
        across, down = road_sites(state, player)
        return bool(player.road_count < ROADS and across | down != 0)
    if build == Build.SETTLEMENT:
        return bit_count(player.settlements) < SETTLEMENTS and settlement_sites(state, player) != 0
    if build == Build.CITY:
        return bool(bit_count(player.cities) < CITIES and player.settlements != 0)
    return bool(state.deck_size > 0)


@kernel
def add_builds(state: State, player: Player, build: int, menu: Menu) -> None:
    if not can_place(state, player, build):
        return
    if build == Build.ROAD:
        _add_roads(menu, road_sites(state, player))
    elif build == Build.CARD:
        _add(menu, build, 0, 0)
    else:
        _add_each(menu, build, player.settlements if build == Build.CITY else settlement_sites(state, player))


@inlined
def can_play(state: State, player: Player, card: int) -> bool:
    return bool(player.cards[card] > state.bought[card] and not state.card_played)


@kernel
def may_offer(state: State, offer: int) -> bool:
    """Says whether an offer may be made: never a gift, and never a resource for itself."""
    given, asked = first_of(offer), second_of(offer)
    for resource in range(RESOURCES):
        if count_in(given, resource) and count_in(asked, resource):
            return False
    is_open = state.phase == Phase.MAIN and state.offers_made < state.rules.offers_per_turn
    return bool(is_open and given != 0 and asked != 0 and holds(state.players[state.mover], given))


@kernel
def add_robber_moves(state: State, menu: Menu) -> None:
    for hexagon in range(HEXES):
        if hexagon != state.robber:
            before = menu.count
            for seat in range(state.rules.players):
                victim = state.players[seat]
                is_there = buildings(victim) & CORNERS_OF[hexagon] != 0
                _add_if(
                    is_there & (victim.hand_size > 0) & (seat != state.mover), menu, Act.ROBBER.value, hexagon, seat
                )
            _add_if(menu.count == before, menu, Act.ROBBER.value, hexagon, NO_VICTIM)


@kernel
def _add_card_plays(state: State, player: Player, menu: Menu) -> None:
    _add_if(can_play(state, player, Card.KNIGHT.value), menu, Act.KNIGHT.value, 0, 0)
    if can_play(state, player, Card.ROAD_BUILDING.value) and can_place(state, player, Build.ROAD.value):
        _add(menu, Act.ROAD_BUILDING.value, 0, 0)
    for resource in range(RESOURCES if can_play(state, player, Card.MONOPOLY.value) else 0):
        _add(menu, Act.MONOPOLY.value, resource, 0)
    if can_play(state, player, Card.YEAR_OF_PLENTY.value):
        before = menu.count
        for first in range(RESOURCES):
            for second in range(first, RESOURCES):
                in_stock = bank_has(state, first, 1 + (first == second)) and bank_has(state, second, 1)
                _add_if(in_stock, menu, Act.YEAR_OF_PLENTY.value, first, second)
        for last_card in range(RESOURCES if menu.count == before else 0):
            _add_if(bank_has(state, last_card, 1), menu, Act.YEAR_OF_PLENTY.value, last_card, NO_RESOURCE)


@inlined
def _add_trades(state: State, player: Player, menu: Menu) -> None:
    for given in range(RESOURCES):
        if player.hand[given] >= player.rates[given]:
            for taken in range(RESOURCES):
                _add_if((taken != given) & bank_has(state, taken, 1), menu, Act.BANK_TRADE.value, given, taken)
    for given in range(RESOURCES if state.offers_made < state.rules.offers_per_turn else 0):
        for asked in range(RESOURCES if player.hand[given] else 0):
            if asked != given:
                _add(menu, Act.OFFER.value, bundle_of(given, 1), bundle_of(asked, 1))
                _add(menu, Act.OFFER.value, bundle_of(given, 1), bundle_of(asked, 2))
                _add_if(player.hand[given] > 1, menu, Act.OFFER.value, bundle_of(given, 2), bundle_of(asked, 1))


@inlined
def _add_roads(menu: Menu, edges: tuple[int, int]) -> None:
    for way in range(2):
        left = edges[1] if way else edges[0]
        while left:
            _add(menu, Act.ROAD.value, 2 * lowest_bit(left) + way, 0)
            left &= left - 1


@inlined
def _add_each(menu: Menu, act: int, places: int) -> None:
    while places:
        _add(menu, act, lowest_bit(places), 0)
        places &= places - 1


@inlined
def _add(menu: Menu, act: int, first: int, second: int) -> None:
    _add_if(True, menu, act, first, second)


@inlined
def _add_if(wanted: bool, menu: Menu, act: int, first: int, second: int) -> None:
    """Always writes and sometimes counts, which is quicker than a branch."""
    menu.moves[menu.count] = move_of(act, first, second)
    menu.count += wanted
