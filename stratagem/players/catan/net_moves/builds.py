"""What building is worth by the network, with the trades that pay for it."""

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import BiasTable, Worksheet
from stratagem.players.catan.move_values import NEVER, lend_value
from stratagem.players.catan.net_moves.gains import BUILT, BUILT_ON, PAID, gain_in, value_of_chance
from stratagem.players.catan.trading import NO_MOVE, can_trade_for, trade_towards
from stratagem.players.catan.value_net.judging import chance_to_win
from stratagem.players.catan.value_net.net import Judge
from stratagem.rules.catan.building import place_piece
from stratagem.rules.catan.cards import draw, pay_for
from stratagem.rules.catan.geometry import ENDS
from stratagem.rules.catan.legal import add_builds, can_place
from stratagem.rules.catan.moves import first_of, move_of, second_of
from stratagem.rules.catan.sight import unseen_cards
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import CARDS, Build


@kernel
def best_build(
    judge: Judge, biases: BiasTable, sheet: Worksheet, before: State, build: int, lends: bool
) -> tuple[int, float]:
    """Gives the best way to make a build, and its value. If it `lends`, the first step of each way gets its value."""
    seat, places, best, most = before.mover, sheet.places, NO_MOVE, NEVER
    if not can_build(before, build):
        return best, most
    sheet.trials[PAID] = before
    paid, built = sheet.trials[PAID], sheet.trials[BUILT]
    first_trade = trade_and_pay(paid, build)
    places.count = 0
    add_builds(paid, paid.players[seat], build, places)
    for index in range(places.count):
        move = places.moves[index]
        if build == Build.CARD:
            value = _purchase(judge, sheet, paid) + biases.buy
        else:
            sheet.trials[BUILT] = paid
            place_piece(built, seat, move)
            value = gain_in(judge, sheet, built) + bias_for(biases, build)
        if build == Build.ROAD:
            value = max(value, _settled(judge, sheet, built, ENDS[first_of(move)]) + biases.road + biases.settlement)
        if lends:
            lend_value(sheet, move if first_trade == NO_MOVE else first_trade, value)
        if value > most:
            best, most = move, value
    return best, most


@inlined
def can_build(state: State, build: int) -> bool:
    return can_trade_for(state, state.players[state.mover], build) and can_place(
        state, state.players[state.mover], build
    )


@inlined
def bias_for(biases: BiasTable, build: int) -> float:
    return float(biases.road if build == Build.ROAD else biases.city if build == Build.CITY else biases.settlement)


@kernel
def trade_and_pay(trial: State, build: int) -> int:
    """Returns the first trade that was needed, if any."""
    player = trial.players[trial.mover]
    trade = first_trade = trade_towards(trial, player, player.hand, build, False)
    while trade != NO_MOVE:
        draw(trial, player, first_of(trade), -player.rates[first_of(trade)])
        draw(trial, player, second_of(trade), 1)
        trade = trade_towards(trial, player, player.hand, build, False)
    pay_for(trial, player, build)
    return first_trade


@kernel
def _settled(judge: Judge, sheet: Worksheet, before: State, corners: int) -> float:
    """Values going on to settle at the end of a new road, if that can be done at once."""
    sites, build, best = corners & before.open_sites, Build.SETTLEMENT.value, NEVER
    while sites and can_build(before, build):
        sheet.trials[BUILT_ON] = before
        trial = sheet.trials[BUILT_ON]
        trade_and_pay(trial, build)
        place_piece(trial, before.mover, move_of(build, lowest_bit(sites)))
        best, sites = max(best, gain_in(judge, sheet, trial)), sites & sites - 1
    return best


@inlined
def _purchase(judge: Judge, sheet: Worksheet, paid: State) -> float:
    seat, total, unseen = paid.mover, 0.0, 0
    player = paid.players[seat]
    player.card_count += 1
    paid.deck_size -= 1
    for card in range(CARDS):
        copies = unseen_cards(paid, seat, card)
        if copies:
            player.cards[card] += 1
            total, unseen = total + copies * chance_to_win(judge, paid, seat, 1 << seat), unseen + copies
            player.cards[card] -= 1
    return value_of_chance(sheet, total / unseen)


@kernel
def best_free_road(judge: Judge, sheet: Worksheet, before: State) -> tuple[int, float]:
    places, trial, best, most = sheet.places, sheet.trials[BUILT], NO_MOVE, NEVER
    places.count = 0
    add_builds(before, before.players[before.mover], Build.ROAD.value, places)
    for index in range(places.count):
        move = places.moves[index]
        sheet.trials[BUILT] = before
        place_piece(trial, before.mover, move)
        value = max(gain_in(judge, sheet, trial), _settled(judge, sheet, trial, ENDS[first_of(move)]))
        if value > most:
            best, most = move, value
    return best, most
