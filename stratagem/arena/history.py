"""A game with all its moves: what each did, how it stood earlier, and how far back a seat may go."""

import re
from collections.abc import Sequence

from stratagem.arena.records import MoveRecord
from stratagem.core.aliases import Json
from stratagem.core.errors import InputError, StorageError
from stratagem.core.spelling import quote
from stratagem.formats.telling import Telling
from stratagem.games.turn_game import TurnGame


class History:
    def __init__(self, start: TurnGame, moves: Sequence[MoveRecord] = ()) -> None:
        self._start, self.game = start, start.copy()
        self.moves: list[MoveRecord] = []
        self.tellings: list[Telling] = []
        self._choices: list[bool] = []
        for number, move in enumerate(moves, 1):
            if (place := _place_of(self.game, move)) is None:
                raise StorageError(f"Move {number} of this game, as it is stored, is not legal.")
            self.play(place)

    def __len__(self) -> int:
        return len(self.moves)

    @property
    def texts(self) -> list[str]:
        return [move.text for move in self.moves]

    def play(self, place: int) -> None:
        self.moves.append(MoveRecord(self.game.mover or 0, place, self.game.text_of(place)))
        self._choices.append(self.game.move_count > 1)
        self.tellings.append(self.game.play_and_tell(place))

    def play_written(self, texts: Sequence[str]) -> None:
        """Makes all of one seat's moves or none. Only the last may reveal anything, or a refusal could give it away."""
        trial, seat, is_open = self.game.copy(), self.game.mover, True
        for text in texts:
            if not is_open:
                raise InputError(f"notation: {quote(text)} must wait, since the move before it has an outcome to see.")
            if (place := trial.move_written(text)) is None:
                raise InputError(f"notation: {quote(text)} is not a legal move there.")
            is_open = not trial.play_and_tell(place).reveals and trial.mover == seat
        for text in texts:
            self.play(self.game.move_written(text) or 0)

    def after(self, moves: Sequence[MoveRecord]) -> TurnGame:
        """Gives the game as it stood after its first moves. Any thread may ask."""
        game = self._start.copy()
        for move in moves:
            game.play(_place_of(game, move) or 0)
        return game

    def open_choices(self, seat: int) -> list[int]:
        """Numbers the seat's choices since which nothing was revealed and nobody else has moved, the latest first."""
        numbers = []
        for number in reversed(range(len(self))):
            if self.moves[number].seat != seat or self.tellings[number].reveals:
                break
            numbers += [number] * self._choices[number]
        return numbers

    def go_back(self, move_count: int) -> None:
        del self.moves[move_count:], self.tellings[move_count:], self._choices[move_count:]
        self.game = self.after(self.moves)

    def log(self, viewer: int, names: Sequence[str], move_count: int | None = None) -> list[Json]:
        return [
            {"move": number, "type": telling.kind, "seat": line.seat, "text": line.words(viewer, names)}
            for number, telling in enumerate(self.tellings[:move_count], 1)
            for line in telling.lines
        ]

    def with_names(self, text: str, names: Sequence[str]) -> str:
        """Puts the players' names in place of what the coach calls their seats."""
        words = self.game.seat_words
        return re.sub(rf"\b({'|'.join(words)})\b", lambda found: names[words.index(found[0])], text)


def _place_of(game: TurnGame, move: MoveRecord) -> int | None:
    is_in_place = move.place < game.move_count and game.text_of(move.place) == move.text
    return move.place if is_in_place else game.move_written(move.text)
