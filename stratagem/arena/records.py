"""What the arena keeps of a game."""

from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from stratagem.core.aliases import Json

LONGEST_NAME = 40


class SeatRecord(BaseModel):
    kind: Literal["url", "player", "human"]
    name: str
    keeps_name: bool = True  # or else its bot may give one
    url: str | None = None
    draft_spelling: bool = False
    player: str | None = None
    secret_digest: str | None = None
    removed: str | None = None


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
    result: Result | None = None

    def summary(self) -> Json:
        """What anyone may know. A bot's URL can be a secret, so it is left out."""
        result = self.result
        return {
            "game_id": self.game_id,
            "game": self.game,
            "created": self.created,
            "status": "finished" if result else "running",
            "seats": [
                seat.model_dump(include={"name", "kind", "removed"})
                | {"score": result and result.scores[place], "rank": result and result.ranks[place]}
                for place, seat in enumerate(self.seats)
            ],
            "result": result and result.model_dump() | {"seed": self.seed, "rules": self.rules},
        }


class MoveRecord(NamedTuple):
    seat: int
    place: int  # among the legal moves; only a short cut to the text
    text: str
    news: list[str]
