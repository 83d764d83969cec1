"""Information-set Monte Carlo tree search, for the player who must decide.

Each simulation deals the unseen cards afresh. The root's moves meet the same deals, and the worse half is dropped in
each rung. What happens below the root is in `planning` for a player with the networks, and else in `playouts`.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from stratagem.core.compiling import kernel, record
from stratagem.core.rng import RNG, Rng
from stratagem.players.wingspan.agent import Agent, BirdFacts
from stratagem.players.wingspan.move_values import WORKSHEET
from stratagem.players.wingspan.networks.value import expected_lead
from stratagem.players.wingspan.planning import PLAN, simulate, start_plan
from stratagem.players.wingspan.player_file import MOST_WIDTH
from stratagem.players.wingspan.playouts import NODE, NODES, PATH, back_up, play_out
from stratagem.players.wingspan.ranking import MAJOR_WINDOW, MINOR_WINDOW, rank_moves
from stratagem.rules.wingspan.book import Book
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.scoring import SOURCES
from stratagem.rules.wingspan.sight import determinize
from stratagem.rules.wingspan.state import STATE
from stratagem.rules.wingspan.vocabulary import Effect

Scratch: TypeAlias = Any
LONGEST_LINE = 16

_LOOKS = 3  # for clear losers, in each rung
_CLEAR, _FEWEST_DEALS = 2.0, 6  # standard errors
_NEGLIGIBLE = 0.15  # points

_CANDIDATE = record(move=np.int64, prior=np.float64, total=np.float64, result=np.float64)
SCRATCH = record(
    sheet=WORKSHEET,  # first, so that its neurons are aligned
    views=(STATE, 1),
    worlds=(STATE, 2),
    points=(np.int64, SOURCES),
    ranking=(np.int64, MOST_WIDTH),
    candidates=(_CANDIDATE, MOST_WIDTH + 1),
    paths=(PATH, MOST_WIDTH),
    nodes=(NODE, NODES),
    plan=PLAN,
    rngs=(RNG, 6),
    line=record(count=np.int64, moves=(np.int64, LONGEST_LINE)),  # made before any player is asked
)


@kernel
def search_move(book: Book, facts: BirdFacts, agent: Agent, scratch: Scratch, rng: Rng) -> Any:
    """Searches from the view in the scratch space, whose moves have just been judged on its sheet."""
    budget, candidates, sheet = agent.budget, scratch.candidates, scratch.sheet
    effect = book.steps[top_frame(scratch.views[0].table).step].effect
    is_major = effect in (Effect.ACTION.value, Effect.PLAY.value, Effect.KEEP.value, Effect.KEEP_BONUS.value)
    simulations = budget.simulations * (1.0 if is_major else budget.minor_share)
    count = rank_moves(
        sheet, scratch.ranking, budget.width if simulations else 1, MAJOR_WINDOW if is_major else MINOR_WINDOW
    )
    for place in range(count):
        candidate, at = candidates[place], scratch.ranking[place]
        candidate.move, candidate.prior, candidate.total = sheet.menu.moves[at], sheet.values[at], 0.0
    if count == 1:
        return candidates[0].move
    if budget.networks:
        start_plan(scratch.plan, is_major)
    else:
        for node in scratch.nodes:
            node.key = 0
    rungs, deals, samples, squares = math.ceil(math.log2(count)), 0, 0, 0.0
    for rung in range(_LOOKS * rungs):
        if count == 1:
            break
        scratch.plan.exploration = budget.exploration * (1 - (rung + 1) / (_LOOKS * rungs))
        for _ in range(max(1, int(simulations / (_LOOKS * rungs * count)))):
            # A shared plan learns from a deal's last simulation, so the candidates take turns to be last.
            first = deals % count if budget.networks and not is_major else 0
            squares += _try_each(book, facts, agent, scratch, count, first, rng)
            deals, samples = deals + 1, samples + count - 1
        _sort(candidates, count, budget.trust)
        count = (count + 1) // 2 if rung % _LOOKS == _LOOKS - 1 else count
        clear_lead = _CLEAR * math.sqrt(2 * deals * squares / samples) if deals >= _FEWEST_DEALS else math.inf
        while _estimate(candidates[0], budget.trust) - _estimate(candidates[count - 1], budget.trust) > clear_lead:
            count -= 1
        if budget.networks and clear_lead < _NEGLIGIBLE * deals:  # as with most choices of a nest
            break
    return candidates[0].move


@kernel
def _estimate(candidate: Any, trust: float) -> Any:
    return candidate.total + trust * candidate.prior


@kernel
def _sort(candidates: Any, count: int, trust: float) -> None:
    for place in range(1, count):
        candidates[MOST_WIDTH] = candidates[place]
        held = candidates[MOST_WIDTH]
        while (
            place
            and held.total + trust * held.prior > candidates[place - 1].total + trust * candidates[place - 1].prior
        ):
            candidates[place] = candidates[place - 1]
            place -= 1
        candidates[place] = held


@kernel
def _try_each(book: Book, facts: BirdFacts, agent: Agent, scratch: Scratch, count: int, first: int, rng: Rng) -> float:
    """Plays each candidate on one deal, and returns the results' squares about their mean, the deal's luck."""
    seat, budget, mean = scratch.views[0].table.mover, agent.budget, 0.0
    scratch.worlds[0] = scratch.views[0]
    determinize(book, scratch.worlds[0], rng)
    if budget.networks:
        scratch.plan.leads[0] = expected_lead(book, facts, agent, scratch.worlds[0], seat, budget.rivalry, scratch)
    for number in range(count):
        place = (first + number) % count
        candidate = scratch.candidates[place]
        scratch.worlds[1] = scratch.worlds[0]
        if budget.networks:
            candidate.result = simulate(book, facts, agent, scratch, candidate.move, number == count - 1)
        else:
            candidate.result = play_out(book, facts, agent, scratch, candidate.move, scratch.paths[place])
        candidate.total += candidate.result
        mean += candidate.result / count
    squares = 0.0
    for place in range(count):
        squares += (scratch.candidates[place].result - mean) ** 2
        if not budget.networks:
            back_up(scratch.nodes, scratch.paths[place], scratch.candidates[place].result - mean)
    return squares
