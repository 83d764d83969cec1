"""Spends a hand on one build after another.

Judged after its first build alone, a large hand would seem to be kept for a 7, and a win in two steps would be missed.
"""

from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import BiasTable, Worksheet
from stratagem.players.catan.appraisal import VICTORY
from stratagem.players.catan.move_values import NEVER, lend_value
from stratagem.players.catan.net_moves.builds import best_build, bias_for, can_build, trade_and_pay
from stratagem.players.catan.net_moves.gains import SPENT, gain_in
from stratagem.players.catan.trading import NO_MOVE
from stratagem.players.catan.value_net.net import Judge
from stratagem.rules.catan.building import place_piece
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import BUILDS, Act


@kernel
def value_builds(judge: Judge, biases: BiasTable, sheet: Worksheet) -> None:
    """Values the moves that begin a build. The best of each kind also gets the value of what can follow it."""
    view, trial = sheet.views[0], sheet.trials[SPENT]
    for build in range(BUILDS):
        move, value = best_build(judge, biases, sheet, view, build, True)
        if move != NO_MOVE and value < VICTORY:
            sheet.trials[SPENT] = view
            first_step = _make(trial, build, move)
            if _can_build_more(trial):
                value = value if move == Act.BUY_CARD else gain_in(judge, sheet, trial) + bias_for(biases, build)
                lend_value(sheet, first_step, value + further_gain(judge, biases, sheet, trial))


@kernel
def further_gain(judge: Judge, biases: BiasTable, sheet: Worksheet, trial: State) -> float:
    """Makes the best build in the trial for as long as one gains, and returns what they gain together."""
    total = 0.0
    while _can_build_more(trial):
        now, best, chosen, most = gain_in(judge, sheet, trial), NO_MOVE, NO_MOVE, NEVER
        for build in range(BUILDS if now < VICTORY else 0):
            move, value = best_build(judge, biases, sheet, trial, build, False)
            if value > most:
                best, chosen, most = move, build, value
        if most <= now:
            break
        _make(trial, chosen, best)
        total += (most if best == Act.BUY_CARD else gain_in(judge, sheet, trial) + bias_for(biases, chosen)) - now
    return total


@inlined
def _make(trial: State, build: int, move: int) -> int:
    """Returns the build's first step. A card is paid for but not drawn, since nobody knows what it will be."""
    first_trade = trade_and_pay(trial, build)
    if move == Act.BUY_CARD:
        trial.deck_size -= 1
    else:
        place_piece(trial, trial.mover, move)
    return move if first_trade == NO_MOVE else first_trade


@kernel
def _can_build_more(trial: State) -> bool:
    can = False
    for build in range(BUILDS):
        can |= can_build(trial, build)
    return can
