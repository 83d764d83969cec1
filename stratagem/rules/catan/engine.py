"""One game, played move by move from Python."""

from collections.abc import Callable
from copy import copy
from enum import IntEnum
from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.core.compiling import EntryPoint, readable
from stratagem.core.copying import copy_of, overwrite
from stratagem.rules.catan.apply import apply, points_of
from stratagem.rules.catan.building import place_piece
from stratagem.rules.catan.legal import legal_moves, may_offer
from stratagem.rules.catan.moves import act_of, second_of
from stratagem.rules.catan.new_game import new_game
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.sight import determinize, observe
from stratagem.rules.catan.state import MENU, STATE, State
from stratagem.rules.catan.terms import Act, Phase


class _Task(IntEnum):
    NEW_GAME = 0
    LIST = 1
    APPLY = 2
    OBSERVE = 3
    PLACE = 4
    DEAL = 5


def _do(states: Any, menus: Any, task: int, number: int, seeds: Array) -> None:
    state = states[0]
    if task == _Task.NEW_GAME:
        new_game(state, seeds[0])
    elif task == _Task.LIST:
        legal_moves(state, menus[0])
    elif task == _Task.APPLY:
        apply(state, number)
    elif task == _Task.OBSERVE:
        observe(state, number)
    elif task == _Task.DEAL:
        state.luck.state = seeds[0]
        determinize(state, state.mover, state.luck)
    else:
        place_piece(state, second_of(number), number)


_DO = EntryPoint(_do, sources=("rules/catan",))


def load_rules(on_compile: Callable[[], None] = lambda: None) -> None:
    _DO.load(on_compile, np.empty(0, STATE), np.empty(0, MENU), 0, 0, np.empty(0, np.uint64))


class Engine:
    def __init__(self, rules: RuleSet, seed: int) -> None:
        load_rules()
        self.rules, self.states = rules, np.zeros(1, STATE)
        self.state = readable(self.states)[0]
        self._menus, self._seeds = np.zeros(1, MENU), np.array([seed], np.uint64)
        rules.write_to(self.state)
        self._do(_Task.NEW_GAME, 0, self.states)

    @classmethod
    def dealt(cls, rules: RuleSet, views: Array, seed: int) -> "Engine":
        """Makes a game that agrees with what the player to move sees, with the hidden cards dealt at random."""
        engine = cls(rules, seed)
        overwrite(engine.states, views)
        engine._do(_Task.DEAL, 0, engine.states)
        return engine

    def copy(self) -> "Engine":
        twin = copy(self)
        twin.states, twin._menus = copy_of(self.states), np.zeros(1, MENU)
        twin.state = readable(twin.states)[0]
        return twin

    @property
    def is_over(self) -> bool:
        return bool(self.state["phase"] == Phase.OVER)

    def legal_moves(self) -> list[int]:
        self._do(_Task.LIST, 0, self.states)
        moves: list[int] = self._menus["moves"][0, : self._menus["count"][0]].tolist()
        return moves

    def is_legal(self, move: int) -> bool:
        return may_offer(self.state, move) if act_of(move) == Act.OFFER else move in self.legal_moves()

    def apply(self, move: int) -> None:
        if not self.is_legal(move):
            raise ValueError(f"Move {move} is not legal.")
        self._do(_Task.APPLY, move, self.states)

    def observe(self, seat: int) -> Array:
        """Gives a copy of the state without what this seat cannot see."""
        view = copy_of(self.states)
        self._do(_Task.OBSERVE, seat, view)
        return view

    def snapshot(self) -> State:
        return readable(copy_of(self.states))[0]

    def scores(self) -> list[int]:
        return [int(points_of(self.state.players[seat])) for seat in range(self.rules.players)]

    def place(self, piece: int) -> None:
        """Sets out a position, for nothing and out of turn. `piece` is a move whose second part is the seat."""
        self._do(_Task.PLACE, piece, self.states)

    def _do(self, task: _Task, number: int, states: Array) -> None:
        _DO(states, self._menus, int(task), int(number), self._seeds)
