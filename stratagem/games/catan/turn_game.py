"""Catan through the interface of games in turns."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Self

from stratagem.core.aliases import Json
from stratagem.core.compiling import readable
from stratagem.fitness.workers import per_thread
from stratagem.formats.catan.commentary import task
from stratagem.formats.catan.narration import narrated
from stratagem.formats.catan.questions import question
from stratagem.formats.catan.view_json import board_json, move_json, view_json
from stratagem.formats.telling import Question, Telling
from stratagem.games.catan.batch_game import Contender
from stratagem.players.catan.runner import Runner
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.notation import COLOURS, move_text, written_move
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.terms import Act, Phase


class CatanTurnGame:
    def __init__(self, rules: RuleSet, seed: int) -> None:
        self.engine = Engine(rules, seed)
        self.legal, self._board = self.engine.legal_moves(), board_json(self.engine.state)
        self.seat_words: Sequence[str] = COLOURS[: rules.players]
        self._last_move: int | None = None

    @property
    def mover(self) -> int | None:
        return None if self.engine.is_over else int(self.engine.state["mover"])

    @property
    def move_count(self) -> int:
        return len(self.legal)

    @property
    def is_made_by_hand(self) -> bool:
        return self.engine.state["phase"] in (Phase.ROLL, Phase.MAIN)

    def copy(self) -> Self:
        twin = copy(self)
        twin.engine = self.engine.copy()
        return twin

    def question(self, names: Sequence[str]) -> Question:
        view = readable(self.engine.observe(self.engine.state["mover"]))[0]
        return question(view, self.legal, names, by_knight=self._last_move == Act.KNIGHT)

    def moves(self) -> list[Json]:
        return [*map(move_json, self.legal)]

    def text_of(self, move: int) -> str:
        return move_text(self.legal[move])

    def move_written(self, text: str) -> int | None:
        try:
            return self.place_of(written_move(text))
        except ValueError:
            return None

    def place_of(self, move: int) -> int:
        """Finds the index of an engine's move. Only simple offers are listed until a person makes another."""
        if move not in self.legal and not self.engine.is_over and self.engine.is_legal(move):
            self.legal = [*self.legal, move]
        return self.legal.index(move)

    def play(self, move: int) -> None:
        self._last_move = self.legal[move]
        self.engine.apply(self._last_move)
        self.legal = [] if self.engine.is_over else self.engine.legal_moves()

    def play_and_tell(self, move: int) -> Telling:
        before, made = self.engine.snapshot(), self.legal[move]
        self.play(move)
        return narrated(made, before, self.engine.state)

    def view(self, seat: int) -> Json:
        table = self.engine
        if table.is_over:
            return view_json(table.state, range(table.rules.players), self._board) | {"decision": None}
        view = readable(table.observe(seat))[0]
        return view_json(view, [seat], self._board) | {
            "decision": {"seat": self.mover, "text": task(view, seat == self.mover)}
        }

    def scores(self) -> list[int]:
        return self.engine.scores()

    def standings(self) -> list[int]:
        """Ranks the winner first, and the rest by points. At the turn limit, all draw."""
        winner = self.engine.state["winner"]
        return [0 if winner < 0 else score + 100 * (seat == int(winner)) for seat, score in enumerate(self.scores())]

    def deferred_choice(self, player: Contender, seed: int) -> Callable[[], int]:
        view, moves = self.engine.observe(self.engine.state["mover"]), self.legal
        return lambda: moves.index(per_thread(Runner, player.rules).choose(player.agent, view, seed))
