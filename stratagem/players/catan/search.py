"""Looks ahead: plays the most promising moves out for a few turns, in worlds that agree with what the player sees."""

from stratagem.core.compiling import inlined, kernel
from stratagem.core.rng import next_bits
from stratagem.players.catan.agent import MOST_CANDIDATES, Agent, Scratch
from stratagem.players.catan.move_values import NEVER
from stratagem.players.catan.simulation import simulate
from stratagem.rules.catan.terms import Phase

# Moves that the player's own judgement puts this far below the best are not tried: by the weights, and by the network.
_WITHIN, _WITHIN_BY_NET = 0.8, 0.15
_WITHIN_AT_A_GLANCE = 0.4
_CANDIDATES, _OPENING_CANDIDATES = 4, 8
_OPENING_EFFORT, _OPENING_EFFORT_BY_NET = 10, 3  # times the simulations, for an opening settlement
_GLANCES = 2  # simulations of the rest of the turn alone


@kernel
def search_move(agent: Agent, scratch: Scratch, best: int) -> int:
    """Looks ahead, and returns a place in the menu. The sheet's values are filled in, and `best` has the highest."""
    sheet, candidates = scratch.sheets[0], scratch.candidates
    view, is_opening = sheet.views[0], sheet.views[0].phase == Phase.FIRST_SETTLEMENTS
    candidates[0].place, most = best, _OPENING_CANDIDATES if is_opening else _CANDIDATES
    if agent.has_net and (is_opening or view.phase == Phase.MAIN):
        count = _shortlist(agent, scratch, sheet.values[best] - _WITHIN_AT_A_GLANCE, MOST_CANDIDATES)
        count = min(most, _glance(agent, scratch, count))
    else:
        count = _shortlist(agent, scratch, sheet.values[best] - (_WITHIN_BY_NET if agent.has_net else _WITHIN), most)
    left = agent.simulations * (1 if not is_opening else _OPENING_EFFORT_BY_NET if agent.has_net else _OPENING_EFFORT)
    while count > 1:
        # Successive halving. In each round all candidates meet the same cards and dice.
        share = left if count == 2 else left // 2
        for _ in range(max(1, share // count)):
            _simulate_each(agent, scratch, count, agent.horizon, 1.0)
        _sort(scratch, count)
        left, count = left - share, (count + 1) // 2
    return int(candidates[0].place)


@inlined
def _shortlist(agent: Agent, scratch: Scratch, least: float, most: int) -> int:
    """Lists the best moves, each with a head start for its value."""
    sheet = scratch.sheets[0]
    for count in range(most):
        best, highest = -1, max(NEVER, least)
        for place in range(sheet.menu.count):
            if sheet.values[place] > highest and not _is_listed(scratch, count, place):
                best, highest = place, sheet.values[place]
        if best < 0:
            return count
        scratch.candidates[count].place, scratch.candidates[count].line = best, count
        scratch.lines[count].count, scratch.lines[count].moves[0] = 1, sheet.menu.moves[best]
        scratch.candidates[count].total = agent.trust * sheet.chance_per_value * highest
    return most


@kernel
def _glance(agent: Agent, scratch: Scratch, count: int) -> int:
    """Ranks the candidates afresh by the whole turn, or the whole draft, that each begins. Returns how many stay.

    Moves that come to the same turn in another order are one candidate. A draft may go another way, so there the first
    judgement keeps half its weight.
    """
    candidates, is_opening = scratch.candidates, scratch.sheets[0].views[0].phase == Phase.FIRST_SETTLEMENTS
    kept, trust = 0.5 if is_opening else 0.0, max(agent.trust, 1.0)
    for index in range(count):
        candidates[index].total *= kept
    for _ in range(_GLANCES if count > 1 else 0):
        _simulate_each(agent, scratch, count, 0 if is_opening else 1, (1 - kept) * trust / _GLANCES)
    _sort(scratch, count)
    different, least = min(1, count), candidates[0].total - trust * scratch.sheets[0].chance_per_value * _WITHIN_BY_NET
    for index in range(1, count):
        if least < candidates[index].total < candidates[different - 1].total:
            _swap(scratch, index, different)
            different += 1
    return different


@kernel
def _simulate_each(agent: Agent, scratch: Scratch, count: int, turns: int, weight: float) -> None:
    view = scratch.sheets[0].views[0]
    seed = next_bits(scratch.rngs[view.mover])
    for index in range(count):
        scratch.world_rng.state, candidate = seed, scratch.candidates[index]
        candidate.total += weight * simulate(agent, scratch, view, scratch.lines[candidate.line], turns)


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
            if scratch.candidates[index + 1].total > scratch.candidates[index].total:
                _swap(scratch, index, index + 1)


@inlined
def _swap(scratch: Scratch, first: int, second: int) -> None:
    one, other = scratch.candidates[first], scratch.candidates[second]
    one.place, other.place, one.line, other.line = other.place, one.place, other.line, one.line
    one.total, other.total = other.total, one.total
