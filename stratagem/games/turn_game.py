"""One interface to every game that is played in turns, for the arena, the console and other programs."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, Self

from stratagem.core.aliases import Json
from stratagem.formats.telling import Question, Telling

SPECTATOR = -1


class TurnGame(Protocol):
    """One game. A move is its index among those that are legal now."""

    seat_words: Sequence[str]  # what notation and the coach call each seat

    @property
    def mover(self) -> int | None:
        """Who must decide; None at the end."""

    @property
    def move_count(self) -> int: ...

    @property
    def is_made_by_hand(self) -> bool:
        """Says whether people like to make the next move themselves, even if it is the only one."""

    def copy(self) -> Self: ...

    def question(self, names: Sequence[str]) -> Question: ...

    def moves(self) -> list[Json]:
        """Lists the legal moves, each with a `type` and a `description`."""

    def text_of(self, move: int) -> str:
        """Writes a move in its notation, which later versions will read too."""

    def move_written(self, text: str) -> int | None:
        """The move with this notation, if it is legal."""

    def play(self, move: int) -> None: ...

    def play_and_tell(self, move: int) -> Telling: ...

    def view(self, seat: int) -> Json:
        """Gives what the seat sees: nothing that is hidden from it, until the game is over."""

    def scores(self) -> list[int]:
        """Gives each seat's points, hidden ones included."""

    def standings(self) -> list[int]:
        """Orders the seats at the end. The higher, the better; equals share a place."""

    def deferred_choice(self, player: Any, seed: int) -> Callable[[], int]:
        """The player's choice in this position, to be worked out later and on any thread."""
