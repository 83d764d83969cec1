"""Games for Wingspan's networks to learn from.

The value network's lesson is a position, with the points that were still to come. The policy network's is a decision,
with what the value network made of a few of its moves at the end of the turn.
"""

from typing import Any

import numpy as np

from stratagem.core.compiling import EntryPoint, kernel, record
from stratagem.core.copying import overwrite
from stratagem.core.dense import aligned_record
from stratagem.core.rng import below
from stratagem.players.wingspan.agent import facts_of
from stratagem.players.wingspan.move_values import best_move, weigh_moves
from stratagem.players.wingspan.net import FEATURES, NETWORKS
from stratagem.players.wingspan.networks.policy import note_decision, note_move, tempered
from stratagem.players.wingspan.networks.value import (
    expected_lead,
    is_between_turns,
    points_so_far,
    points_to_come,
    take_in,
)
from stratagem.players.wingspan.ranking import rank_moves
from stratagem.players.wingspan.search import SCRATCH
from stratagem.rules.wingspan.apply import apply
from stratagem.rules.wingspan.book import RuleBook
from stratagem.rules.wingspan.course import legal_moves
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.moves import move_at
from stratagem.rules.wingspan.new_game import blank_state, new_game
from stratagem.rules.wingspan.state import STATE
from stratagem.rules.wingspan.vocabulary import Effect

MOVES = 4  # of a decision: the policy's best three, and any other
# The seats of one moment follow each other, and the first says how many there are.
# `strays` marks a turn in which a move was made only to explore.
POSITION = record(
    features=(FEATURES, 1), target=np.float32, so_far=np.float32, expected=np.float32, seats=np.int32, strays=np.int32
)
MOVE = record(features=(FEATURES, 1), target=np.float32, move=np.int32, is_used=np.int32)
# Lessons are written round and round their arrays, and the first two are how many there have been.
LOG = record(
    positions=np.int64, decisions=np.int64, points=np.float64, decay=np.float64, teaches=np.int64, strays=np.int64
)
# One decision in so many is a lesson, and after one lesson in so many any of its moves is made.
_ACTION_ODDS, _OPENING_ODDS, _OTHER_ODDS, _STRAY_ODDS = 3, 3, 9, 6
_NEAR = 4.0  # points


def _teach(
    books: Any,
    all_facts: Any,
    agents: Any,
    scratches: Any,
    states: Any,
    seeds: Any,
    positions: Any,
    moves: Any,
    logs: Any,
) -> None:
    book, facts, agent, scratch, log = books[0], all_facts[0], agents[0], scratches[0], logs[0]
    for seed in seeds:
        states[1] = states[0]
        state, menu, first = states[1], scratch.sheet.menu, log.positions
        new_game(book, state, seed)
        scratch.rngs[0].state, seats = ~seed, state.table.seats
        legal_moves(book, state, menu)
        while menu.count:
            if is_between_turns(book, state.table):
                _note_positions(book, facts, agent, scratch, state, positions, log.positions)
                log.positions += seats
            move, log.strays = move_at(menu, 0), 0
            if menu.count > 1:
                move = _decide(book, facts, agent, scratch, state, moves[log.decisions % len(moves)], log)
            for place in range(max(first, log.positions - seats * log.strays), log.positions):
                positions[place % len(positions)].strays = 1
            apply(book, state, move)
            legal_moves(book, state, menu)
        for seat in range(seats):
            final = points_so_far(book, state, seat, scratch.points)
            log.points += final / seats
            for place in range(log.positions - seats + seat, first - 1, -seats):
                final = _set_target(positions[place % len(positions)], final, log.decay)


@kernel
def _note_positions(book: Any, facts: Any, agent: Any, scratch: Any, state: Any, positions: Any, first: int) -> None:
    """Writes a lesson for each seat."""
    seats = state.table.seats
    for seat in range(seats):
        take_in(book, facts, agent, state, seat, scratch.sheet)
        positions[(first + seat) % len(positions)].features[0] = scratch.sheet.features
    for seat in range(seats):
        lesson = positions[(first + seat) % len(positions)]
        lesson.so_far = points_so_far(book, state, seat, scratch.points)
        lesson.expected = lesson.so_far + points_to_come(facts, state.table, seat, scratch.sheet)
        lesson.seats, lesson.strays = 0 if seat else seats, 0


@kernel
def _set_target(lesson: Any, final: float, decay: float) -> Any:
    """Takes the lambda-return of the next position, and gives this one's. What follows a stray move does not count."""
    lesson.target = final - lesson.so_far
    share = 0.0 if lesson.strays and decay < 1 else decay
    return share * final + (1 - share) * lesson.expected


@kernel
def _decide(book: Any, facts: Any, agent: Any, scratch: Any, state: Any, lesson: Any, log: Any) -> Any:
    """Gives the move to make, and sometimes fills in the lesson."""
    table, sheet, rng, seat = state.table, scratch.sheet, scratch.rngs[0], state.table.mover
    move = move_at(sheet.menu, best_move(book, facts, agent, table, state.hands[seat], sheet))
    is_opening = table.active < 0 and not table.round_number and table.players[seat].turns > 0
    is_action = book.steps[top_frame(table).step].effect == Effect.ACTION
    odds = _ACTION_ODDS if is_action else _OPENING_ODDS if is_opening else _OTHER_ODDS
    if not (log.teaches and sheet.is_planned) or below(rng, odds):
        return move
    count = _note_moves(book, facts, agent, scratch, state, lesson)
    for number in range(MOVES):
        lesson[number].is_used = number < count
        if lesson[number].is_used:
            lesson[number].target += _after_the_turn(book, facts, agent, scratch, state, lesson[number].move)
    log.decisions += 1
    made = move if below(rng, _STRAY_ODDS) else lesson[below(rng, count)].move + 0
    log.strays = made != move
    return made


@kernel
def _note_moves(book: Any, facts: Any, agent: Any, scratch: Any, state: Any, lesson: Any) -> int:
    """Chooses the moves to try, and returns how many. A target starts as minus the weights' tempered judgement."""
    table, hand, sheet, ranking = state.table, state.hands[state.table.mover], scratch.sheet, scratch.ranking
    ranked = rank_moves(sheet, ranking, MOVES - 1, _NEAR)
    top, seen = sheet.values[weigh_moves(book, facts, agent, table, hand, sheet)], 0
    for place in range(sheet.menu.count):
        is_new = place != ranking[0]
        for rank in range(1, ranked):
            is_new = is_new and ranking[rank] != place
        seen += is_new
        ranking[ranked] = place if is_new and not below(scratch.rngs[0], seen) else ranking[ranked]
    count = ranked + min(1, seen)
    for rank in range(count):
        place, features = ranking[rank], lesson[rank].features[0]
        note_decision(book, facts, agent, table, hand, sheet.outlook, features)
        note_move(book, agent, table, sheet, place, top, features)
        lesson[rank].move, lesson[rank].target = move_at(sheet.menu, place), -tempered(sheet.values[place] - top)
    return count


@kernel
def _after_the_turn(book: Any, facts: Any, agent: Any, scratch: Any, state: Any, move: Any) -> Any:
    """The true deck and dice serve as one guess: the policy cannot see them, so it learns the mean."""
    scratch.worlds[1] = state
    world, sheet = scratch.worlds[1], scratch.sheet
    table, made = world.table, np.int64(move)
    while True:
        apply(book, world, made)
        legal_moves(book, world, sheet.menu)
        if is_between_turns(book, table):
            return expected_lead(book, facts, agent, world, state.table.mover, 1.0, scratch)
        place = best_move(book, facts, agent, table, world.hands[table.mover], sheet) if sheet.menu.count > 1 else 0
        made = move_at(sheet.menu, place)


_TEACH = EntryPoint(_teach, sources=("rules/wingspan", "players/wingspan"))


class SelfPlay:
    """Plays games with its `networks`, and keeps the latest lessons."""

    def __init__(self, agents: dict[RuleBook, np.ndarray], positions: int, decisions: int) -> None:
        self._tables = {book: (book.records, facts_of(book), agent) for book, agent in agents.items()}
        self._scratches, self._states, self._logs = aligned_record(SCRATCH), np.zeros(2, STATE), np.zeros(1, LOG)
        overwrite(self._states, blank_state())
        self.networks, self.log = np.zeros(1, NETWORKS), self._logs[0]
        self.positions, self.moves = np.zeros(positions, POSITION), np.zeros((decisions, MOVES), MOVE)

    def play(self, book: RuleBook, seeds: np.ndarray) -> float:
        """Returns a player's mean points."""
        self.log["points"] = 0
        overwrite(self._tables[book][1]["networks"], self.networks)
        arguments = (*self._tables[book], self._scratches, self._states, seeds, self.positions, self.moves, self._logs)
        _TEACH.load(lambda: print("Compiling.", flush=True), *arguments)
        _TEACH(*arguments)
        return float(self.log["points"]) / len(seeds)
