"""Plays on from a position, in a world that agrees with what one player sees. The world is the scratch's first."""

import math

from stratagem.core.compiling import kernel
from stratagem.players.catan.agent import Agent, Line, Scratch
from stratagem.players.catan.appraisal import board_worth, hand_worth, placeable, progress
from stratagem.players.catan.choosing import simulated_move
from stratagem.players.catan.luck import apply_with_luck
from stratagem.players.catan.value_net.judging import EVERY_HAND, chance_to_win
from stratagem.rules.catan.apply import apply
from stratagem.rules.catan.sight import determinize
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import Phase

_SHARPNESS = 0.6  # by the weights, a point's lead multiplies the odds of winning by e to this power


@kernel
def _follow_line(agent: Agent, scratch: Scratch, view: State, line: Line) -> float:
    """Deals the hidden cards, makes the line's moves, and returns the luck that they brought.

    The rest of a draft is added to the line, since it never varies.
    """
    world, luck = scratch.worlds[0], 0.0
    scratch.worlds[0] = view
    determinize(world, view.mover, scratch.world_rng)
    for index in range(line.count):
        if world.phase != Phase.OVER:
            luck += apply_with_luck(agent, scratch, line.moves[index], view.mover, False)
    while world.phase <= Phase.FIRST_ROADS:
        line.moves[line.count] = simulated_move(agent, scratch, world)
        apply(world, line.moves[line.count])
        line.count += 1
    return luck


@kernel
def _play_until(agent: Agent, scratch: Scratch, turn: int, seat: int, counts_dice: bool) -> float:
    """Plays until that turn or the end. Returns the seat's luck on the way."""
    world, luck = scratch.worlds[0], 0.0
    while world.phase != Phase.OVER and world.turn < turn:
        luck += apply_with_luck(agent, scratch, simulated_move(agent, scratch, world), seat, counts_dice)
    return luck


@kernel
def standing(agent: Agent, scratch: Scratch, seat: int) -> float:
    """Judges the seat's chance of winning, with every card face up."""
    world = scratch.worlds[0]
    if world.winner >= 0:
        return 1.0 if world.winner == seat else 0.0
    if agent.has_net:
        return chance_to_win(scratch.judge, world, seat, EVERY_HAND)
    own, total, stage = 0.0, 0.0, progress(world)
    for other in range(world.rules.players):
        player = world.players[other]
        worth = board_worth(agent.weights, world, other, stage, False)
        worth += hand_worth(agent.weights, world, player, player.hand, placeable(world, player))
        odds = math.exp(_SHARPNESS * min(100.0, max(-100.0, worth)))
        own, total = odds if other == seat else own, total + odds
    return own / total


@kernel
def simulate(agent: Agent, scratch: Scratch, view: State, line: Line, turns: int) -> float:
    """Plays a line out for some turns. Gives the mover's chance then, less their luck with the cards."""
    luck = _follow_line(agent, scratch, view, line)
    luck += _play_until(agent, scratch, view.turn + turns, view.mover, False)
    return standing(agent, scratch, view.mover) - luck


@kernel
def play_out(agent: Agent, scratch: Scratch, view: State, line: Line) -> float:
    """Plays a line out to the end. Gives 1 if the mover wins and otherwise 0, less all their luck."""
    luck = _follow_line(agent, scratch, view, line)
    luck += _play_until(agent, scratch, view.rules.turn_limit, view.mover, True)
    return float((scratch.worlds[0].winner == view.mover) - luck)
