"""Lessons for Wingspan's critic: at some decisions of a game, another good move is played out as well."""

from typing import Any

import numpy as np

from stratagem.core.compiling import EntryPoint, kernel, record
from stratagem.core.dense import aligned_record
from stratagem.core.rng import below
from stratagem.players.wingspan.agent import facts_of
from stratagem.players.wingspan.critic import SITUATION_FACTS
from stratagem.players.wingspan.critique import MOVE_NOTES, WINDOW, note_move, note_situation
from stratagem.players.wingspan.move_values import best_move, weigh_moves
from stratagem.players.wingspan.playouts import result_of
from stratagem.players.wingspan.search import SCRATCH
from stratagem.rules.wingspan.apply import apply
from stratagem.rules.wingspan.book import RuleBook
from stratagem.rules.wingspan.course import legal_moves
from stratagem.rules.wingspan.frames import top_frame
from stratagem.rules.wingspan.moves import move_at
from stratagem.rules.wingspan.new_game import blank_state, new_game
from stratagem.rules.wingspan.terms import NO_CARD
from stratagem.rules.wingspan.vocabulary import Effect

# `moves` are the one chosen and the other. `gain` is how much better the other did than the weights foresaw.
LESSON = record(
    seat=np.int64, situation=(np.float32, SITUATION_FACTS), moves=(MOVE_NOTES, 2), gain=np.float64, foreseen=np.float64
)
RIVALRY = 0.5
_MOST_IN_A_GAME = 20
# One decision in so many is a lesson.
_ACTION_ODDS, _OPENING_ODDS, _OTHER_ODDS = 9, 8, 30


def _teach(
    books: Any, all_facts: Any, agents: Any, scratches: Any, blanks: Any, seeds: Any, lessons: Any, counts: Any
) -> None:
    book, facts, agent, scratch = books[0], all_facts[0], agents[0], scratches[0]
    for seed in seeds:
        scratch.worlds[0] = blanks[0]
        state, sheet, first = scratch.worlds[0], scratch.sheet, counts[0]
        new_game(book, state, seed)
        scratch.rngs[0].state = ~seed
        legal_moves(book, state, sheet.menu)
        while sheet.menu.count:
            move = move_at(sheet.menu, 0)
            if sheet.menu.count > 1 and counts[0] < first + _MOST_IN_A_GAME:
                move, is_lesson = _decide(book, facts, agent, scratch, lessons[counts[0]])
                counts[0] += is_lesson
            elif sheet.menu.count > 1:
                move = _best(book, facts, agent, state, sheet)
            apply(book, state, move)
            legal_moves(book, state, sheet.menu)
        for place in range(first, counts[0]):
            lessons[place].gain -= result_of(book, state, lessons[place].seat, RIVALRY, scratch.points)


@kernel
def _best(book: Any, facts: Any, agent: Any, state: Any, sheet: Any) -> Any:
    return move_at(sheet.menu, best_move(book, facts, agent, state.table, state.hands[state.table.mover], sheet))


@kernel
def _decide(book: Any, facts: Any, agent: Any, scratch: Any, lesson: Any) -> tuple[int, int]:
    """The player's move, and whether the lesson was filled in."""
    state, sheet, rng = scratch.worlds[0], scratch.sheet, scratch.rngs[0]
    table, frame, hand = state.table, top_frame(state.table), state.hands[state.table.mover]
    effect = book.steps[frame.step].effect
    is_opening = frame.power == NO_CARD and effect in (Effect.KEEP.value, Effect.KEEP_BONUS.value)
    chosen = best_move(book, facts, agent, table, hand, sheet)
    move = move_at(sheet.menu, chosen)
    odds = _ACTION_ODDS if effect == Effect.ACTION else _OPENING_ODDS if is_opening else _OTHER_ODDS
    if not sheet.is_planned or below(rng, odds):
        return move, 0
    top = sheet.values[weigh_moves(book, facts, agent, table, hand, sheet)]
    other, seen = chosen, 0
    for place in range(sheet.menu.count):
        if place != chosen and sheet.values[place] >= top - WINDOW:
            seen += 1
            other = other if below(rng, seen) else place
    if not seen:
        return move, 0
    _note(book, facts, agent, scratch, lesson, (chosen, other), top)
    _play_out(book, facts, agent, scratch, move_at(sheet.menu, other))
    lesson.gain = result_of(book, scratch.worlds[1], lesson.seat, RIVALRY, scratch.points) - lesson.foreseen
    return move, 1


@kernel
def _note(book: Any, facts: Any, agent: Any, scratch: Any, lesson: Any, places: tuple[int, int], top: float) -> None:
    table, sheet = scratch.worlds[0].table, scratch.sheet
    note_situation(book, facts, table, sheet)
    for fact in range(SITUATION_FACTS):
        lesson.situation[fact] = sheet.notes.situation[fact]
    for number in range(2):
        note_move(book, agent, table, sheet, places[number], top)
        lesson.moves[number] = sheet.notes.move
    lesson.seat, lesson.foreseen = table.mover, sheet.values[places[1]] - sheet.values[places[0]]


@kernel
def _play_out(book: Any, facts: Any, agent: Any, scratch: Any, move: int) -> None:
    scratch.worlds[1] = scratch.worlds[0]
    world, sheet = scratch.worlds[1], scratch.sheet
    while True:
        apply(book, world, move)
        legal_moves(book, world, sheet.menu)
        if not sheet.menu.count:
            return
        move = _best(book, facts, agent, world, sheet) if sheet.menu.count > 1 else move_at(sheet.menu, 0)


_TEACH = EntryPoint(_teach, sources=("rules/wingspan", "players/wingspan"))


def lessons_from(book: RuleBook, agent: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    lessons, counts = np.zeros(_MOST_IN_A_GAME * len(seeds), LESSON), np.zeros(1, np.int64)
    arguments = (book.records, facts_of(book), agent, aligned_record(SCRATCH), blank_state(), seeds, lessons, counts)
    _TEACH.load(lambda: print("Compiling.", flush=True), *arguments)
    _TEACH(*arguments)
    return lessons[: counts[0]].copy()
