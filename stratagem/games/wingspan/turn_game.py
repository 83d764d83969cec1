"""Wingspan through the interface of games in turns."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Self

from stratagem.core.aliases import Json
from stratagem.core.copying import copy_of
from stratagem.fitness.workers import per_thread
from stratagem.formats.telling import Question, Telling
from stratagem.formats.wingspan.commentary import told
from stratagem.formats.wingspan.phrases import seat_words
from stratagem.formats.wingspan.questions import question
from stratagem.formats.wingspan.view_json import moves_json, view_json
from stratagem.games.wingspan.batch_game import Contender
from stratagem.players.wingspan.runner import Runner
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.notation import move_text
from stratagem.rules.wingspan.ruleset import RuleSet


class WingspanTurnGame:
    is_made_by_hand = False

    def __init__(self, rules: RuleSet, seed: int) -> None:
        self.engine = Engine.dealt(rules, seed)
        self.seat_words: Sequence[str] = seat_words(rules.players)

    @property
    def mover(self) -> int | None:
        return self.engine.mover if self.engine.moves else None

    @property
    def move_count(self) -> int:
        return len(self.engine.moves)

    def copy(self) -> Self:
        twin = copy(self)
        twin.engine = self.engine.copy()
        return twin

    def question(self, names: Sequence[str]) -> Question:
        return question(self.engine, names)

    def moves(self) -> list[Json]:
        return moves_json(self.engine)

    def text_of(self, move: int) -> str:
        return move_text(self.engine, self.engine.moves[move])

    def move_written(self, text: str) -> int | None:
        return next((move for move in range(self.move_count) if self.text_of(move) == text), None)

    def play(self, move: int) -> None:
        self.engine.apply(self.engine.moves[move])

    def play_and_tell(self, move: int) -> Telling:
        before = self.engine.copy()
        self.play(move)
        return told(before, before.moves[move], self.engine)

    def view(self, seat: int) -> Json:
        return view_json(self.engine, seat)

    def scores(self) -> list[int]:
        return [sum(self.engine.points(seat).values()) for seat in range(self.engine.rules.players)]

    def standings(self) -> list[int]:
        return self.engine.standings()

    def deferred_choice(self, player: Contender, seed: int) -> Callable[[], int]:
        states, moves = copy_of(self.engine.states), self.engine.moves
        return lambda: moves.index(per_thread(Runner, player.rules).choose(player.agent, states, seed))
