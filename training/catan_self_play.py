"""Plays Catan against itself, and keeps each position between turns with what the network is to learn from it."""

from typing import Any

import numpy as np

from stratagem.core.compiling import EntryPoint, kernel, record
from stratagem.core.rng import below
from stratagem.players.catan.agent import AGENT, SCRATCH, Agent, Scratch
from stratagem.players.catan.choosing import judged_move
from stratagem.players.catan.move_values import first_best
from stratagem.players.catan.value_net.features import INPUTS
from stratagem.players.catan.value_net.judging import EVERY_HAND, chance_to_win, forget_board, last_chance
from stratagem.rules.catan.apply import apply
from stratagem.rules.catan.legal import legal_moves
from stratagem.rules.catan.new_game import new_game
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.sight import observe
from stratagem.rules.catan.state import STATE, State
from stratagem.rules.catan.terms import MOST_PLAYERS, Act, Phase

TURN_LIMIT = 240
LESSON = record(inputs=(np.uint8, (MOST_PLAYERS, INPUTS)), target=(np.float32, MOST_PLAYERS), seats=np.int32)
# Noise in the values of moves, so that the network sees what it would not choose. A few decisions get much more.
NOISE, DRAFT_NOISE, WHIM, DECISIONS_PER_WHIM = 0.004, 0.03, 8, 12
PLACINGS_PER_BLUNDER = 100


def _play_games(states: Any, agents: Any, scratches: Any, seeds: Any, decay: float, lessons: Any, counts: Any) -> None:
    for game in range(len(seeds)):
        new_game(states[game], seeds[game])
        scratches[0].world_rng.state = ~seeds[game]
        first, counts[0] = counts[0], _play(states[game], agents[game], scratches[0], lessons, counts[0])
        _look_back(states[game], lessons, first, counts[0], decay)


@kernel
def _play(state: State, agents: Any, scratch: Scratch, lessons: Any, count: int) -> int:
    judge = scratch.judge
    forget_board(judge)
    while state.phase != Phase.OVER:
        is_draft, move = state.phase <= Phase.FIRST_ROADS, _choose(agents[state.mover], state, scratch)
        apply(state, move)
        if (is_draft or move == Act.END_TURN) and state.phase != Phase.OVER:
            chance_to_win(judge, state, 0, EVERY_HAND)
            lesson, count = lessons[count], count + 1
            lesson.seats = state.rules.players
            for seat in range(state.rules.players):
                lesson.target[seat] = last_chance(judge, state, seat)
                for place in range(INPUTS):
                    lesson.inputs[seat, place] = judge.features[seat].inputs[place]
    return count


@kernel
def _choose(agent: Agent, state: State, scratch: Scratch) -> int:
    sheet, rng = scratch.sheets[0], scratch.world_rng
    legal_moves(state, sheet.menu)
    if sheet.menu.count == 1:
        return int(sheet.menu.moves[0])
    if state.phase == Phase.FIRST_SETTLEMENTS and below(rng, PLACINGS_PER_BLUNDER) == 0:
        return int(sheet.menu.moves[below(rng, sheet.menu.count)])
    sheet.views[0] = state
    observe(sheet.views[0], state.mover)
    judged_move(agent, scratch, sheet)
    noise = DRAFT_NOISE if state.phase == Phase.FIRST_SETTLEMENTS else NOISE
    noise *= WHIM if below(rng, DECISIONS_PER_WHIM) == 0 else 1
    for place in range(sheet.menu.count):
        sheet.values[place] -= noise * np.log((1 + below(rng, 1_000)) / 1_000)
    return int(sheet.menu.moves[first_best(sheet)])


@kernel
def _look_back(state: State, lessons: Any, first: int, end: int, decay: float) -> None:
    """Turns the network's verdicts into the targets of TD(lambda): a blend of its later verdicts and the result."""
    for seat in range(state.rules.players):
        later = 1 / state.rules.players if state.winner < 0 else 1.0 * (state.winner == seat)
        for place in range(end - 1, first - 1, -1):
            verdict, lessons[place].target[seat] = lessons[place].target[seat], later
            later = decay * later + (1 - decay) * verdict


_PLAY_GAMES = EntryPoint(_play_games, sources=("rules/catan", "players/catan"))


def blank_state(rules: RuleSet) -> np.ndarray:
    state = np.zeros(1, STATE)
    rules.model_copy(update={"turn_limit": TURN_LIMIT}).write_to(state[0])
    return state


def lessons_from(
    net: np.ndarray, states: np.ndarray, agents: np.ndarray, seeds: np.ndarray, decay: float
) -> np.ndarray:
    """Plays a game for each seed, under the rules in its state, with its row of agents."""
    scratches, counts = np.zeros(1, SCRATCH), np.zeros(1, np.int64)
    scratches["judge"]["net"] = net
    lessons = np.zeros(len(seeds) * (TURN_LIMIT + 4 * MOST_PLAYERS), LESSON)
    _PLAY_GAMES(states, agents, scratches, seeds, decay, lessons, counts)
    return lessons[: counts[0]]


def load_self_play() -> None:
    kinds = (np.empty(0, STATE), np.empty((0, 0), AGENT), np.empty(0, SCRATCH), np.empty(0, np.uint64))
    _PLAY_GAMES.load(lambda: None, *kinds, 0.0, np.empty(0, LESSON), np.empty(0, np.int64))
