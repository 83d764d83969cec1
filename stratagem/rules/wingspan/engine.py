"""One game, played move by move from Python."""

from collections.abc import Callable
from enum import auto
from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import EntryPoint, readable
from stratagem.core.copying import copy_of
from stratagem.rules.wingspan.apply import apply
from stratagem.rules.wingspan.book import BOOK, book_of
from stratagem.rules.wingspan.course import legal_moves
from stratagem.rules.wingspan.mat import add_eggs, add_tucked, put_bird
from stratagem.rules.wingspan.new_game import blank_state, new_game
from stratagem.rules.wingspan.purse import purse_of
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.scoring import SOURCES, goal_count, score, standing
from stratagem.rules.wingspan.sight import determinize, observe
from stratagem.rules.wingspan.state import MENU, STATE
from stratagem.rules.wingspan.tally import tally
from stratagem.rules.wingspan.terms import Numbered, Source
from stratagem.rules.wingspan.vocabulary import Step


class _Task(Numbered):
    NEW_GAME = auto()
    LIST = auto()
    APPLY = auto()
    OBSERVE = auto()
    DETERMINIZE = auto()
    SCORE = auto()
    COUNT_GOAL = auto()
    COUNT_BONUS = auto()
    PURSE = auto()
    PLACE = auto()


def _do(books: Any, states: Any, menus: Any, task: int, seat: int, numbers: Array) -> None:
    """Does one task on a game. `numbers` carry its arguments in, and its results out."""
    book, state = books[0], states[0]
    player = state.table.players[seat]
    if task == _Task.NEW_GAME:
        new_game(book, state, np.uint64(numbers[0]))
    elif task == _Task.LIST:
        legal_moves(book, state, menus[0])
    elif task == _Task.APPLY:
        apply(book, state, numbers[0])
    elif task == _Task.OBSERVE:
        observe(book, state, seat)
    elif task == _Task.DETERMINIZE:
        state.secrets.shuffler.state = np.uint64(numbers[0])
        determinize(book, state, state.secrets.shuffler)
    elif task == _Task.SCORE:
        numbers[SOURCES] = standing(player, score(book, state.table, seat, state.hands[seat].bonus, numbers))
    elif task == _Task.COUNT_GOAL:
        numbers[0] = goal_count(book, player, numbers[0])
    elif task == _Task.COUNT_BONUS:
        numbers[0] = tally(book, player, book.bonus_cards[numbers[0]].count, 0, player.doubled)
    elif task == _Task.PURSE:
        numbers[0], numbers[1] = purse_of(player)
    else:
        put_bird(book, player, numbers[0], numbers[1], numbers[2] != 0)
        add_eggs(book, player, numbers[1], numbers[3])
        add_tucked(player, numbers[1], numbers[4])


_DO = EntryPoint(_do, sources=("rules/wingspan",))


def load_rules(on_compile: Callable[[], None] = lambda: None) -> None:
    _DO.load(on_compile, np.empty(0, BOOK), np.empty(0, STATE), np.empty(0, MENU), 0, 0, np.empty(0, np.int64))


class Engine:
    """A game or a view of one. It always stands at a decision, even one with a single move, or at its end."""

    def __init__(self, rules: RuleSet, states: Array) -> None:
        load_rules()
        self.rules, self.book, self.states = rules, book_of(rules), states
        self.state = readable(states)[0]
        self.table = self.state.table
        self._plain_table = states[0]["table"]  # many times quicker to read
        self.moves: list[int] = []
        self._menus = np.zeros(1, MENU)

    @classmethod
    def dealt(cls, rules: RuleSet, seed: int) -> "Engine":
        game = cls(rules, blank_state())
        game._do(_Task.NEW_GAME, 0, _signed(seed))
        game.advance()
        return game

    @property
    def mover(self) -> int:
        return int(self._plain_table["mover"])

    @property
    def is_over(self) -> bool:
        return self.mover < 0

    @property
    def is_opening(self) -> bool:
        table = self._plain_table
        return bool(table["depth"] and table["stack"]["step"][0] == self.book.record["beginning"])

    @property
    def frame(self) -> Any:
        return self.table.stack[self._plain_table["depth"] - 1]

    @property
    def step(self) -> Step:
        """The step that the moves belong to."""
        return self.book.steps[int(self._plain_table["stack"]["step"][self._plain_table["depth"] - 1])]

    def advance(self) -> None:
        """Runs on to the next decision, and lists its moves."""
        self._do(_Task.LIST)
        self.moves = self._menus["moves"][0, : self._menus["count"][0]].tolist()

    def apply(self, move: int) -> None:
        if move not in self.moves:
            raise ValueError(f"Move {move} is not legal.")
        self._do(_Task.APPLY, 0, move)
        self.advance()

    def just_after(self, move: int) -> "Engine":
        """Gives the game as a move leaves it, before the rules carry it on. It can be read, but not played."""
        game = Engine(self.rules, copy_of(self.states))
        game._do(_Task.APPLY, 0, move)
        return game

    def copy(self) -> "Engine":
        game = Engine(self.rules, copy_of(self.states))
        game.moves = self.moves
        return game

    def observe(self, seat: int) -> "Engine":
        """Gives what a seat can see; a spectator is -1. A view can be read, but not played."""
        view = self.copy()
        view._do(_Task.OBSERVE, seat)
        view.moves = self.moves if seat == self.mover else []
        return view

    def determinize(self, seed: int) -> "Engine":
        """Deals the unseen cards at random, to make a whole game that agrees with this view."""
        game = self.copy()
        game._do(_Task.DETERMINIZE, 0, _signed(seed))
        game.advance()
        return game

    def points(self, seat: int) -> dict[Source, int]:
        """Counts a seat's points as things stand. A view leaves out the bonus cards that it hides."""
        return dict(zip(Source, self._do(_Task.SCORE, seat), strict=False))

    def standings(self) -> list[int]:
        """Gives each seat a number, of which the highest wins."""
        return [self._do(_Task.SCORE, seat)[SOURCES] for seat in range(self.rules.players)]

    def winners(self) -> list[int]:
        standings = self.standings()
        return [seat for seat, own in enumerate(standings) if own == max(standings)]

    def goal_count(self, seat: int, goal: int) -> int:
        return self._do(_Task.COUNT_GOAL, seat, goal)[0]

    def bonus_count(self, seat: int, card: int) -> int:
        return self._do(_Task.COUNT_BONUS, seat, card)[0]

    def purse(self, seat: int) -> list[int]:
        """Gives the marks and the number of the tokens that can pay for a bird."""
        return self._do(_Task.PURSE, seat)[:2]

    def set_aside(self, seat: int) -> list[int]:
        """Lists the cards of a hand that wait to be chosen among at the end of the turn."""
        waiting, hand = self.table.deferred[: self.table.deferred_count], self.state.hands[seat]
        is_aside = np.isin(hand.lots[: self.table.players[seat].hand_size], waiting["lot"][waiting["sets_aside"] != 0])
        return [int(hand.cards[place]) for place in np.flatnonzero(is_aside)]

    def place(self, seat: int, card: int, slot: int, sideways: bool, eggs: int, tucked: int) -> None:
        """Sets out a position, for nothing and out of turn."""
        self._do(_Task.PLACE, seat, card, slot, sideways, eggs, tucked)

    def _do(self, task: _Task, seat: int = 0, *given: int) -> list[int]:
        numbers = np.zeros(SOURCES + 1, np.int64)
        numbers[: len(given)] = given
        _DO(self.book.records, self.states, self._menus, int(task), int(seat), numbers)
        answers: list[int] = numbers.tolist()
        return answers


def _signed(seed: int) -> int:
    return seed - (seed >> 63 << 64)
