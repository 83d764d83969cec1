"""The door between Python and the compiled players."""

from collections.abc import Callable, Sequence
from enum import auto
from functools import lru_cache
from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import EntryPoint, kernel, record
from stratagem.core.copying import overwrite
from stratagem.core.dense import aligned_record
from stratagem.core.rng import below, next_bits
from stratagem.players.wingspan.agent import AGENT, BIRD_FACTS, BirdFacts, Kind, facts_of
from stratagem.players.wingspan.move_values import best_move
from stratagem.players.wingspan.search import SCRATCH, Scratch, search_move
from stratagem.rules.wingspan.apply import apply
from stratagem.rules.wingspan.book import BOOK, Book, book_of
from stratagem.rules.wingspan.course import legal_moves
from stratagem.rules.wingspan.moves import move_at
from stratagem.rules.wingspan.new_game import blank_state, new_game
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.scoring import SOURCES, score, standing
from stratagem.rules.wingspan.sight import determinize, observe
from stratagem.rules.wingspan.state import STATE, State
from stratagem.rules.wingspan.terms import MOST_PLAYERS, Numbered

RESULT = record(
    steps=np.int64,
    last_move=np.int64,
    standings=(np.int64, MOST_PLAYERS),
    points=(np.int64, (MOST_PLAYERS, SOURCES)),
)
_AGENTS_APART = np.uint64(0xA5A5A5A5A5A5A5A5)


class _Task(Numbered):
    DEAL = auto()
    NEW_GAMES = auto()
    PLAY_ON = auto()  # from a view, after the moves of the scratch's line
    CHOOSE = auto()
    PLAY_DEALS = auto()  # each seed's state is given


def _run(
    books: Any, all_facts: Any, agents: Any, scratches: Any, states: Any, task: int, seeds: Array, results: Any
) -> None:
    """Does the task for each seed. `states` are the one given, and room for the one in play, or for each."""
    book, scratch = books[0], scratches[0]
    for index in range(len(seeds)):
        place = min(index + 1, len(states) - 1)
        if task != _Task.PLAY_DEALS:
            states[place] = states[0]
        state, result, source = states[place], results[index], scratch.rngs[MOST_PLAYERS]
        source.state = seeds[index] ^ _AGENTS_APART
        for seat in range(MOST_PLAYERS):
            scratch.rngs[seat].state = next_bits(source)
        if task <= _Task.NEW_GAMES:
            new_game(book, state, seeds[index])
        elif task == _Task.PLAY_ON:
            determinize(book, state, source)
        if task != _Task.DEAL:
            _play(book, all_facts[0], agents, scratch, state, result, task == _Task.CHOOSE)


@kernel
def _play(
    book: Book, facts: BirdFacts, agents: Any, scratch: Scratch, state: State, result: Any, only_choose: bool
) -> None:
    table, menu = state.table, scratch.sheet.menu
    while True:
        legal_moves(book, state, menu)
        if not menu.count:
            break
        if result.steps < scratch.line.count:
            move = scratch.line.moves[result.steps]
        else:
            move = _choose(book, facts, agents[table.mover], scratch, state)
        if only_choose:
            result.last_move = move
            return
        apply(book, state, move)
        result.steps += 1
    _score(book, state, result)


@kernel
def _choose(book: Book, facts: BirdFacts, agent: Any, scratch: Scratch, state: State) -> Any:
    """Asks a player for its move. The weights are handed the table and their own hand, and the search a view."""
    seat, menu = state.table.mover, scratch.sheet.menu
    if menu.count == 1 or agent.kind == Kind.RANDOM:
        return move_at(menu, below(scratch.rngs[seat], menu.count))
    place = best_move(book, facts, agent, state.table, state.hands[seat], scratch.sheet)
    if agent.kind == Kind.WEIGHTS:
        return move_at(menu, place)
    scratch.views[0] = state
    observe(book, scratch.views[0], seat)
    return search_move(book, facts, agent, scratch, scratch.rngs[seat])


@kernel
def _score(book: Book, state: State, result: Any) -> None:
    for seat in range(state.table.seats):
        total = score(book, state.table, seat, state.hands[seat].bonus, result.points[seat])
        result.standings[seat] = standing(state.table.players[seat], total)


_RUN = EntryPoint(_run, sources=("rules/wingspan", "players/wingspan"))
_facts_of = lru_cache(maxsize=32)(facts_of)


def load_players(on_compile: Callable[[], None] = lambda: None) -> None:
    arrays = (np.empty(0, kind) for kind in (BOOK, BIRD_FACTS, AGENT, SCRATCH, STATE))
    _RUN.load(on_compile, *arrays, 0, np.empty(0, np.uint64), np.empty(0, RESULT))


class Runner:
    """Plays games on the compiled engine, one at a time, so each thread needs its own. Each seat needs an agent."""

    def __init__(self, rules: RuleSet) -> None:
        load_players()
        self.book = book_of(rules)
        self._blank, self._scratches = blank_state(), aligned_record(SCRATCH)
        self._agents, self._states = np.zeros(MOST_PLAYERS, AGENT), np.zeros(2, STATE)

    def play(self, agents: Sequence[Array], seeds: Array) -> Array:
        """Plays a game for each seed, and gives its RESULT."""
        return self._run(_Task.NEW_GAMES, self._blank, agents, seeds, self._states)

    def final_states(self, agents: Sequence[Array], seeds: Array) -> tuple[Array, Array]:
        states = np.zeros(len(seeds) + 1, STATE)
        return self._run(_Task.NEW_GAMES, self._blank, agents, seeds, states), states[1:]

    def deals(self, seeds: Array) -> Array:
        states = np.zeros(len(seeds) + 1, STATE)
        self._run(_Task.DEAL, self._blank, (), seeds, states)
        return states[1:]

    def play_deals(self, agents: Sequence[Array], seeds: Array, deals: Array) -> Array:
        """Plays games from these deals, one for each seed."""
        states = np.zeros(len(seeds) + 1, STATE)
        overwrite(states[1:], deals)
        return self._run(_Task.PLAY_DEALS, self._blank, agents, seeds, states)

    def play_on(self, agents: Sequence[Array], seeds: Array, view: Array, line: Sequence[int]) -> Array:
        """Plays on from a view with these moves, which must be legal whatever cards each seed deals."""
        return self._run(_Task.PLAY_ON, view, agents, seeds, self._states, line)

    def choose(self, agent: Array, view: Array, seed: int) -> int:
        """The move of the player who must decide."""
        results = self._run(_Task.CHOOSE, view, [agent] * MOST_PLAYERS, np.array([seed], np.uint64), self._states)
        return int(results["last_move"][0])

    def _run(
        self, task: _Task, start: Array, agents: Sequence[Array], seeds: Array, states: Array, line: Sequence[int] = ()
    ) -> Array:
        overwrite(states, start)
        for seat, agent in enumerate(agents):
            overwrite(self._agents[seat:], agent)
        facts = _facts_of(self.book, bool(self._agents["budget"]["networks"].any()))
        results = np.zeros(len(seeds), RESULT)
        self._scratches["line"]["count"], self._scratches["line"]["moves"][0, : len(line)] = len(line), line
        seeds = np.array(seeds, np.uint64)
        _RUN(self.book.records, facts, self._agents, self._scratches, states, int(task), seeds, results)
        return results
