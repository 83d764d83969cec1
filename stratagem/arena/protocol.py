"""What the arena and a bot say to each other. These models are the source of the published JSON Schemas."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from stratagem.core.aliases import Json


class _AboutASeat(BaseModel):
    game_id: str
    seat: int = Field(description="The bot's own seat, from 0.")


class Begin(_AboutASeat):
    """Sent to /begin, before the first move."""

    game: str
    players: list[str] = Field(description="The names, by seat.")
    rules: Json = Field(description="Every setting that gives nothing hidden away.")


class Greeting(BaseModel):
    """A bot may answer /begin with this."""

    name: str | None = Field(None, description="Shown unless the game's creator gave one. Up to 40 characters.")


class Move(BaseModel):
    """Its other keys depend on its type."""

    model_config = ConfigDict(extra="allow")

    type: str
    description: str


class Question(_AboutASeat):
    """Sent to /move whenever the bot has more than one legal move."""

    state: Json = Field(description="What this seat can see.")
    score: int = Field(description="Its points so far.")
    moves: list[Move] = Field(min_length=2)


class Answer(BaseModel):
    """The answer to /move."""

    move: int = Field(ge=0, strict=True, description="An index into `moves`.")


class End(_AboutASeat):
    """Sent to /end. The answer is ignored."""

    state: Json
    scores: list[int] = Field(description="The final points, by seat.")
    ranks: list[int] = Field(description="From 1. Equals share a rank, and removed players come last.")


def schemas() -> dict[str, Any]:
    messages = {"begin": Begin, "begin_answer": Greeting, "move": Question, "move_answer": Answer, "end": End}
    return {name: model.model_json_schema() for name, model in messages.items()}  # type: ignore[attr-defined]
