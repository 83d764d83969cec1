"""Looks ahead: plays the most promising moves out for a few turns, in worlds that agree with what the player sees."""

from stratagem.core.compiling import inlined, kernel
from stratagem.core.rng import next_bits
from stratagem.players.catan.agent import MOST_CANDIDATES, Agent, Scratch
from stratagem.players.catan.move_values import NEVER
from stratagem.players.catan.simulation import simulate
from stratagem.rules.catan.terms import Phase

# In the player's own judgement: moves worse than the best by more than this are not tried.
_WITHIN, _WITHIN_BY_NET = 0.8, 0.15
_CANDIDATES = 4
_OPENING_EFFORT = 10  # an opening settlement gets this many times the simulations, and more candidates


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
                candidates[index].total += simulate(agent, scratch, view, scratch.lines[candidates[index].line])
        _sort(scratch, count)
        left, count = left - share, (count + 1) // 2
    return int(candidates[0].place)


@inlined
def _shortlist(agent: Agent, scratch: Scratch, top: float, most: int) -> int:
    """The best moves, each with a head start for its value."""
    sheet, within = scratch.sheets[0], _WITHIN_BY_NET if agent.has_net else _WITHIN
    for count in range(most):
        best, highest = -1, max(NEVER, top - within * (2 if most == MOST_CANDIDATES and agent.has_net else 1))
        for place in range(sheet.menu.count):
            if sheet.values[place] > highest and not _is_listed(scratch, count, place):
                best, highest = place, sheet.values[place]
        if best < 0:
            return count
        scratch.candidates[count].place, scratch.candidates[count].line = best, count
        scratch.lines[count].count, scratch.lines[count].moves[0] = 1, sheet.menu.moves[best]
        scratch.candidates[count].total = agent.trust * sheet.chance_per_value * highest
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
                one.line, other.line = other.line, one.line
