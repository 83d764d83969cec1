"""What each move does. The move must be legal."""

from stratagem.core.bits import bit_count
from stratagem.core.compiling import inlined, kernel
from stratagem.core.dice import two_dice
from stratagem.rules.catan.building import enlist_knight, place_city, place_road, place_settlement
from stratagem.rules.catan.cards import draw, hand_over, pay_for, pick_at_random, produce
from stratagem.rules.catan.geometry import CORNERS_OF, HEXES
from stratagem.rules.catan.legal import can_place
from stratagem.rules.catan.moves import act_of, count_in, first_of, second_of
from stratagem.rules.catan.new_game import begin_turn
from stratagem.rules.catan.state import Player, State
from stratagem.rules.catan.terms import NO_RESOURCE, NO_VICTIM, RESOURCES, Act, Build, Card, Phase


@kernel
def apply(state: State, move: int) -> None:
    act, first, second = act_of(move), first_of(move), second_of(move)
    player = state.players[state.mover]
    if act == Act.ROLL:
        roll(state, two_dice(state.dice))
    elif act == Act.END_TURN:
        state.turn += 1
        begin_turn(state, _seat_after(state, state.current))
        if state.turn >= state.rules.turn_limit:
            state.phase = Phase.OVER
            return
    elif act == Act.BANK_TRADE:
        draw(state, player, first, -player.rates[first])
        draw(state, player, second, 1)
    elif act <= Act.BUY_CARD:
        if state.phase <= Phase.FIRST_ROADS:
            _set_up(state, player, act, first)
        else:
            _build(state, player, act, first)
    elif act == Act.DISCARD:
        draw(state, player, first, -1)
        player.to_discard -= 1
        _call_for_discards(state)
    elif act == Act.ROBBER:
        state.robber = first
        if second != NO_VICTIM:
            victim = state.players[second]
            hand_over(victim, player, pick_at_random(state.luck, victim.hand, victim.hand_size), 1)
        _go_on_with_turn(state)
    elif act <= Act.MONOPOLY:
        _play_card(state, player, act - Act.KNIGHT.value, first, second)
    else:
        _bargain(state, move)
    if points_of(state.players[state.current]) >= state.rules.points_to_win:
        state.winner, state.phase = state.current, Phase.OVER


@inlined
def points_of(player: Player) -> int:
    points: int = player.points + player.cards[Card.VICTORY_POINT.value]
    return points


@inlined
def _seat_after(state: State, seat: int) -> int:
    return 0 if seat + 1 == state.rules.players else seat + 1


@inlined
def _go_on_with_turn(state: State) -> None:
    state.mover = state.current
    state.phase = Phase.MAIN.value if state.last_roll else Phase.ROLL.value


@kernel
def _set_up(state: State, player: Player, act: int, place: int) -> None:
    """The draft goes out through the seats and back."""
    if act == Act.SETTLEMENT:
        place_settlement(state, state.mover, place)
        state.phase = Phase.FIRST_ROADS
        for hexagon in range(HEXES if player.road_count and state.rules.starting_cards else 0):
            if CORNERS_OF[hexagon] >> place & 1 and state.board.token[hexagon]:
                draw(state, player, state.board.terrain[hexagon], 1)
        return
    place_road(state, state.mover, place)
    placed, seats = bit_count(state.built), state.rules.players
    state.current = state.mover = max(0, min(placed, 2 * seats - 1 - placed))
    state.phase = Phase.ROLL.value if placed == 2 * seats else Phase.FIRST_SETTLEMENTS.value


@inlined
def roll(state: State, number: int) -> None:
    state.last_roll, state.phase = number, Phase.MAIN
    if state.last_roll != 7:
        produce(state, state.last_roll)
        return
    for seat in range(state.rules.players):
        player = state.players[seat]
        player.to_discard = player.hand_size // 2 if player.hand_size > state.rules.discard_limit else 0
    _call_for_discards(state)


@kernel
def _call_for_discards(state: State) -> None:
    seat = state.current
    for _ in range(state.rules.players):
        if state.players[seat].to_discard:
            state.mover, state.phase = seat, Phase.DISCARD
            return
        seat = _seat_after(state, seat)
    state.mover = state.current
    state.phase = Phase.ROBBER.value if state.rules.robber else Phase.MAIN.value


@kernel
def _build(state: State, player: Player, build: int, place: int) -> None:
    if state.phase != Phase.FREE_ROADS:
        pay_for(state, player, build)
    if build == Build.ROAD:
        place_road(state, state.mover, place)
        state.roads_built += 1
        state.free_roads = max(0, state.free_roads - 1) if can_place(state, player, build) else 0
        if not state.free_roads:
            _go_on_with_turn(state)
    elif build == Build.SETTLEMENT:
        place_settlement(state, state.mover, place)
    elif build == Build.CITY:
        place_city(state, state.mover, place)
    else:
        card = pick_at_random(state.luck, state.deck, state.deck_size)
        state.deck[card] -= 1
        state.deck_size -= 1
        state.bought[card] += 1
        player.cards[card] += 1
        player.card_count += 1


@kernel
def _play_card(state: State, player: Player, card: int, first: int, second: int) -> None:
    player.cards[card] -= 1
    player.card_count -= 1
    state.played[card] += 1
    state.card_played = True
    if card == Card.KNIGHT:
        enlist_knight(state, state.mover)
        if state.rules.robber:
            state.phase = Phase.ROBBER
    elif card == Card.ROAD_BUILDING:
        state.free_roads, state.phase = 2, Phase.FREE_ROADS
    elif card == Card.YEAR_OF_PLENTY:
        draw(state, player, first, 1)
        if second != NO_RESOURCE:
            draw(state, player, second, 1)
    else:
        for seat in range(state.rules.players):
            if seat != state.mover:
                hand_over(state.players[seat], player, first, state.players[seat].hand[first])


@kernel
def _bargain(state: State, move: int) -> None:
    """An offer goes round the table, and then its maker picks among those who accepted."""
    act = act_of(move)
    if act == Act.OFFER:
        state.offer, state.accepted = move, 0
        state.offers_made += 1
        state.offered |= pairs_in(move)
    elif act == Act.ACCEPT:
        state.accepted |= 1 << state.mover
    elif act == Act.TRADE_WITH:
        for resource in range(RESOURCES):
            given = count_in(first_of(state.offer), resource) - count_in(second_of(state.offer), resource)
            hand_over(state.players[state.current], state.players[first_of(move)], resource, given)
    if act <= Act.REFUSE:
        state.mover = _seat_after(state, state.mover)
        if state.mover != state.current or state.accepted:
            state.phase = Phase.REPLY.value if state.mover != state.current else Phase.PARTNER.value
            return
    state.offer = state.accepted = 0
    _go_on_with_turn(state)


@kernel
def pairs_in(offer: int) -> int:
    """A bit for each pair of a resource that it gives and one that it asks."""
    asked, pairs = 0, 0
    for resource in range(RESOURCES):
        asked |= (count_in(second_of(offer), resource) > 0) << resource
    for resource in range(RESOURCES):
        if count_in(first_of(offer), resource):
            pairs |= asked << RESOURCES * resource
    return pairs
