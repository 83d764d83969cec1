"""Looks ahead: plays the most promising moves out for a few turns, in worlds that agree with what the player sees."""

import math

from stratagem.core.compiling import inlined, kernel
from stratagem.core.rng import next_bits
from stratagem.players.catan.agent import MOST_CANDIDATES, Agent, Scratch, WeightTable
from stratagem.players.catan.appraisal import board_worth, hand_worth, placeable, progress
from stratagem.players.catan.move_values import NEVER, best_move
from stratagem.rules.catan.apply import apply
from stratagem.rules.catan.legal import legal_moves
from stratagem.rules.catan.sight import determinize, observe
from stratagem.rules.catan.state import State
from stratagem.rules.catan.terms import Phase

# In points of the weights' own judgement: moves worse than the best by more than this are not tried.
_WITHIN = 0.8
_CANDIDATES = 4
_OPENING_EFFORT = 10  # an opening settlement gets this many times the simulations, and more candidates
_CHANCE_PER_POINT = 0.1  # roughly, for one of four even players
_SHARPNESS = 0.6  # a point's lead multiplies the odds of winning by e to this power


@kernel
def search_move(agent: Agent, scratch: Scratch, best: int) -> int:
    """Looks ahead, and returns a place in the menu. The sheet's values are filled in, and `best` has the highest."""
    sheet, candidates = scratch.sheets[0], scratch.candidates
    view, is_opening = sheet.views[0], sheet.views[0].phase == Phase.FIRST_SETTLEMENTS
    candidates[0].place = best
    count = _shortlist(agent, scratch, sheet.values[best], MOST_CANDIDATES if is_opening else _CANDIDATES)
    left = agent.simulations * (_OPENING_EFFORT if is_opening else 1)
    while count > 1:
        # Successive halving. In each round all candidates meet the same cards and dice.
        share = left if count == 2 else left // 2
        for _ in range(max(1, share // count)):
            seed = next_bits(scratch.rngs[view.mover])
            for index in range(count):
                scratch.world_rng.state = seed
                candidates[index].total += _simulate(agent, scratch, sheet.menu.moves[candidates[index].place])
        _sort(scratch, count)
        left, count = left - share, (count + 1) // 2
    return int(candidates[0].place)


@inlined
def _shortlist(agent: Agent, scratch: Scratch, top: float, most: int) -> int:
    """The best moves, each with a head start for its value."""
    sheet = scratch.sheets[0]
    for count in range(most):
        best, highest = -1, max(NEVER, top - _WITHIN)
        for place in range(sheet.menu.count):
            if sheet.values[place] > highest and not _is_listed(scratch, count, place):
                best, highest = place, sheet.values[place]
        if best < 0:
            return count
        scratch.candidates[count].place = best
        scratch.candidates[count].total = agent.trust * _CHANCE_PER_POINT * highest
    return most


@inlined
def _is_listed(scratch: Scratch, count: int, place: int) -> bool:
    listed = False
    for index in range(count):
        listed |= scratch.candidates[index].place == place
    return listed


@inlined
def _sort(scratch: Scratch, count: int) -> None:
    for last in range(count - 1, 0, -1):
        for index in range(last):
            one, other = scratch.candidates[index], scratch.candidates[index + 1]
            if other.total > one.total:
                one.place, other.place, one.total, other.total = other.place, one.place, other.total, one.total


@kernel
def _simulate(agent: Agent, scratch: Scratch, move: int) -> float:
    """Plays a move out. Everyone plays by the searcher's weights, and sees only their own cards."""
    view, world, sheet = scratch.sheets[0].views[0], scratch.worlds[0], scratch.sheets[1]
    scratch.worlds[0] = view
    determinize(world, view.mover, scratch.world_rng)
    while True:
        apply(world, move)
        if world.phase == Phase.OVER or world.turn >= view.turn + agent.horizon:
            return _chance_to_win(agent.weights, world, view.mover)
        legal_moves(world, sheet.menu)
        move = sheet.menu.moves[0]
        if sheet.menu.count > 1:
            sheet.views[0] = world
            observe(sheet.views[0], world.mover)
            move = sheet.menu.moves[best_move(agent.weights, sheet)]


@inlined
def _chance_to_win(weights: WeightTable, world: State, seat: int) -> float:
    if world.winner >= 0:
        return 1.0 if world.winner == seat else 0.0
    own, total, stage = 0.0, 0.0, progress(world)
    for other in range(world.rules.players):
        player = world.players[other]
        worth = board_worth(weights, world, other, stage, False)
        worth += hand_worth(weights, world, player, player.hand, placeable(world, player))
        odds = math.exp(_SHARPNESS * min(100.0, max(-100.0, worth)))
        own, total = odds if other == seat else own, total + odds
    return own / total
