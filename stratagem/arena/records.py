"""What the arena keeps of a game."""

import hashlib
import hmac
import secrets
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from stratagem.core.aliases import Json

LONGEST_NAME, ID_LENGTH = 40, 16


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class SeatRecord(BaseModel):
    kind: Literal["url", "player", "human"]
    name: str
    keeps_name: bool = True  # or else its bot may give one
    url: str | None = None
    draft_spelling: bool = False
    player: str | None = None
    secret_digest: str | None = None
    invited: bool = False  # its secret is good only for taking the seat
    confirms: bool = False
    removed: str | None = None

    @property
    def is_person(self) -> bool:
        """Says whether a person is still playing it."""
        return self.kind == "human" and not self.removed

    def new_secret(self) -> str:
        secret = secrets.token_urlsafe(18)
        self.secret_digest = _digest(secret)
        return secret


class Result(BaseModel):
    scores: list[int]
    ranks: list[int]


class GameRecord(BaseModel):
    game_id: str
    game: str
    created: str
    seed: int
    rules: str | dict[str, Any]
    timeout_ms: int
    pause_ms: int = 0
    seats: list[SeatRecord]
    begun: bool = False  # the bots have been told
    confirmed: int = 0  # the number of moves at which a person last ended a turn
    amendments: int = 0  # keeps the revision growing through changes that add no move
    result: Result | None = None

    @property
    def names(self) -> list[str]:
        """Tells players who share a name apart by their seats."""
        given = [seat.name for seat in self.seats]
        return [f"{name} {place}" if given.count(name) > 1 else name for place, name in enumerate(given, 1)]

    @property
    def is_abandoned(self) -> bool:
        """Says whether it had people, and all are out."""
        return any(seat.kind == "human" for seat in self.seats) and not any(seat.is_person for seat in self.seats)

    def opens(self, seat: int, secret: str) -> bool:
        kept = self.seats[seat].secret_digest if 0 <= seat < len(self.seats) else None
        return hmac.compare_digest(_digest(secret), kept or "")

    def summary(self) -> Json:
        """What anyone may know. A bot's URL can be a secret, so it is left out."""
        result = self.result
        return {
            "game_id": self.game_id,
            "game": self.game,
            "created": self.created,
            "names": self.names,
            "status": "finished" if result else "running",
            "seats": [
                seat.model_dump(include={"name", "kind", "invited", "removed"})
                | {"score": result and result.scores[place], "rank": result and result.ranks[place]}
                for place, seat in enumerate(self.seats)
            ],
            "result": result and result.model_dump() | {"seed": self.seed, "rules": self.rules},
        }


class MoveRecord(NamedTuple):
    seat: int
    place: int  # among the legal moves; only a short cut to the text
    text: str
