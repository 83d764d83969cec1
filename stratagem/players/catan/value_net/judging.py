"""Runs the network. Each seat gets odds from its own features, and the chances of winning are in proportion to them."""

import math

import numpy as np

from stratagem.core.bits import lowest_bit
from stratagem.core.compiling import inlined, kernel
from stratagem.core.dense import dense_layer
from stratagem.players.catan.value_net.card_features import describe_cards
from stratagem.players.catan.value_net.features import INPUTS, WORD
from stratagem.players.catan.value_net.net import NARROW, UNIT, WIDE, Judge
from stratagem.players.catan.value_net.piece_features import describe_pieces
from stratagem.rules.catan.apply import points_of
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import MOST_PLAYERS

EVERY_HAND = -1
_UNIT = np.float32(UNIT)
_MOST_LOGIT = 200.0


@inlined
def forget_board(judge: Judge) -> None:
    """Call it before judging positions on another board, or under other rules."""
    for seat in range(MOST_PLAYERS):
        judge.pieces[seat].cities = -1


@kernel
def chance_to_win(judge: Judge, state: State, seat: int, shown: int) -> float:
    """`shown` has a bit for each seat whose cards may be looked at."""
    if points_of(state.players[state.current]) >= state.rules.points_to_win:
        return 1.0 if seat == state.current else 0.0
    _update_pieces(judge, state)
    for each in range(state.rules.players):
        describe_cards(judge.features[each], state, each, shown >> each & 1 == 1)
        if _update_sums(judge, each):
            judge.odds[each] = _odds(judge, each)
    return last_chance(judge, state, seat)


@inlined
def last_chance(judge: Judge, state: State, seat: int) -> float:
    """Gives any seat's chance in the position that was judged last."""
    total = 0.0
    for each in range(state.rules.players):
        total += judge.odds[each]
    return float(judge.odds[seat] / total)


@inlined
def _update_pieces(judge: Judge, state: State) -> None:
    builders, has_paved = 0, False
    for seat in range(state.rules.players):
        player, last = state.players[seat], judge.pieces[seat]
        builders |= int(last.settlements != player.settlements or last.cities != player.cities) << seat
        has_paved |= last.across != player.roads[0] or last.down != player.roads[1]
        last.settlements, last.cities = player.settlements, player.cities
        last.across, last.down = player.roads[0], player.roads[1]
    if builders or has_paved:
        describe_pieces(judge, state, builders)


@inlined
def _update_sums(judge: Judge, seat: int) -> bool:
    """Brings the first layer up to date, and says whether anything changed. A move changes few features."""
    features, summed, changed = judge.features[seat], judge.summed[seat], False
    for word in range(INPUTS // WORD):
        differences = int(features.words[word] ^ summed.words[word])
        while differences:
            byte = lowest_bit(differences) >> 3
            place, differences = word * WORD + byte, differences & -256 << 8 * byte
            _add_row(judge, seat, place, np.int32(features.inputs[place]) - np.int32(summed.inputs[place]))
            changed = True
        summed.words[word] = features.words[word]
    return changed


@inlined
def _add_row(judge: Judge, seat: int, place: int, times: np.int32) -> None:
    for neuron in range(WIDE):
        judge.sums[seat, neuron] += times * judge.net.first[place, neuron]


@kernel
def _odds(judge: Judge, seat: int) -> float:
    net, logit = judge.net, 0.0
    for neuron in range(WIDE):
        excitement = np.int32(judge.sums[seat, neuron] + net.first_bias[neuron])
        judge.wide[neuron] = np.float32(max(excitement, np.int32(0))) * _UNIT
    dense_layer(judge.second, judge.wide, net.second, net.second_bias)
    dense_layer(judge.third, judge.second, net.third, net.third_bias)
    for neuron in range(NARROW):
        logit += float(judge.third[neuron] * net.output[neuron])
    return math.exp(min(_MOST_LOGIT, max(-_MOST_LOGIT, logit)))
