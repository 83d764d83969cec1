"""Measures luck: a seat's chance of winning after a roll, a draw or a theft, less its mean over all the outcomes.

Luck averages to nothing however poor the network's judgement. So taking it off a game's result leaves a fair figure
for the chance of winning, and a much steadier one (a control variate).
"""

from stratagem.core.compiling import inlined, kernel
from stratagem.players.catan.agent import Agent, Scratch
from stratagem.players.catan.choosing import simulated_move
from stratagem.players.catan.value_net.judging import EVERY_HAND, chance_to_win
from stratagem.players.catan.value_net.net import Judge
from stratagem.rules.catan.apply import apply, roll
from stratagem.rules.catan.cards import hand_over, pay_for
from stratagem.rules.catan.moves import act_of, first_of, second_of
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import CARDS, NO_VICTIM, RESOURCES, Act, Build, Phase


@kernel
def apply_with_luck(agent: Agent, scratch: Scratch, move: int, seat: int, counts_dice: bool) -> float:
    """Makes a move in the scratch's first world, and returns the luck that it brought this seat.

    Without the network there is none. That of the dice is slow to find, and games on the same dice can do without it.
    """
    world, judge, act = scratch.worlds[0], scratch.judge, act_of(move)
    if agent.has_net and counts_dice and act == Act.ROLL:
        expected = _mean_roll(agent, scratch, seat)
        apply(world, move)
        return float(scratch.by_roll[world.last_roll] - expected)
    if agent.has_net and (act == Act.BUY_CARD or (act == Act.ROBBER and second_of(move) != NO_VICTIM)):
        scratch.worlds[1] = world
        trial = scratch.worlds[1]
        expected = _mean_draw(judge, trial, seat) if act == Act.BUY_CARD else _mean_theft(judge, trial, move, seat)
        apply(world, move)
        return chance_to_win(judge, world, seat, EVERY_HAND) - expected
    apply(world, move)
    return 0.0


@inlined
def _mean_roll(agent: Agent, scratch: Scratch, seat: int) -> float:
    trial, total = scratch.worlds[1], 0.0
    for number in range(2, 13):
        scratch.worlds[1] = scratch.worlds[0]
        roll(trial, number)
        while trial.phase == Phase.DISCARD:
            apply(trial, simulated_move(agent, scratch, trial))
        if trial.phase == Phase.ROBBER:
            scratch.by_roll[number] = _mean_theft(scratch.judge, trial, simulated_move(agent, scratch, trial), seat)
        else:
            scratch.by_roll[number] = chance_to_win(scratch.judge, trial, seat, EVERY_HAND)
        total += (6 - abs(7 - number)) * scratch.by_roll[number]
    return total / 36


@kernel
def _mean_theft(judge: Judge, trial: State, move: int, seat: int) -> float:
    trial.robber = first_of(move)
    if second_of(move) == NO_VICTIM:
        return chance_to_win(judge, trial, seat, EVERY_HAND)
    thief, victim, total = trial.players[trial.mover], trial.players[second_of(move)], 0.0
    for resource in range(RESOURCES):
        copies = victim.hand[resource]
        if copies:
            hand_over(victim, thief, resource, 1)
            total += copies * chance_to_win(judge, trial, seat, EVERY_HAND)
            hand_over(thief, victim, resource, 1)
    return float(total / victim.hand_size)


@inlined
def _mean_draw(judge: Judge, trial: State, seat: int) -> float:
    buyer, total = trial.players[trial.mover], 0.0
    pay_for(trial, buyer, Build.CARD.value)
    buyer.card_count += 1
    trial.deck_size -= 1
    for card in range(CARDS):
        if trial.deck[card]:
            buyer.cards[card] += 1
            total += trial.deck[card] * chance_to_win(judge, trial, seat, EVERY_HAND)
            buyer.cards[card] -= 1
    return float(total / (trial.deck_size + 1))
