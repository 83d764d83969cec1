"""What a game tells the people at its table: what has just happened, and what they are asked."""

from collections.abc import Sequence
from typing import NamedTuple

from stratagem.core.aliases import Json


class Line(NamedTuple):
    """What a seat did, in the past tense and without its name; or with no seat, a sentence about the game."""

    seat: int | None
    text: str
    whom: int | None = None  # another seat, whose name ends the text
    secret: str | None = None  # the text as those two know it
    card: str | None = None  # whose power it was

    def words(self, viewer: int, names: Sequence[str]) -> str:
        text = self.secret if self.secret and viewer in (self.seat, self.whom) else self.text
        if self.whom is not None:
            text += f" {names[self.whom] if self.whom != viewer else 'yourself' if self.seat == viewer else 'you'}"
        return f"{text} ({self.card})" if self.card and self.card not in text else text


class Telling(NamedTuple):
    """What one move did."""

    kind: str  # the move's `type`
    lines: list[Line]
    reveals: bool  # a die, a card or anything else that its maker could not know
    ends_turn: bool  # as a side effect


class Question(NamedTuple):
    """What the player to move is asked, from their side."""

    text: str
    asker: str  # the card or the rule
    rule: str  # what that says
    answers: list[Json]  # for each move a `label`, and perhaps a `note`
