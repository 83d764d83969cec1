"""What a client asks the arena for."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from stratagem.arena.limits import LEAST_TIMEOUT_MS, MOST_MOVES_AT_ONCE, MOST_PAUSE_MS, MOST_TIMEOUT_MS, TIMEOUT_MS
from stratagem.arena.records import LONGEST_NAME
from stratagem.core.settings import Name


class _Order(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SeatOrder(_Order):
    """One of `url`, `player` and `human`."""

    url: str | None = Field(None, max_length=500, description="A bot, which is sent /begin, /move and /end under it.")
    player: str | None = Field(None, max_length=80, description="A built-in player; /catalog lists them.")
    human: Literal[True] | None = None
    name: Annotated[Name, Field(max_length=LONGEST_NAME)] | None = None
    invited: bool = Field(False, description="A person's secret is then good only for taking the seat.")
    confirms: bool = Field(False, description="Wait for this person to roll, and to end a turn that could be changed.")
    draft_spelling: bool = Field(False, description="Send a bot three keys as Wingspan's draft format spelt them.")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if [self.url, self.player, self.human].count(None) != 2:
            raise ValueError('a seat is one of {"url": ...}, {"player": "evolved"} and {"human": true}.')
        if (self.invited or self.confirms) and not self.human:
            raise ValueError("invited and confirms are only for a person's seat.")
        return self


class GameOrder(_Order):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"game": "wingspan", "players": [{"player": "evolved"}, {"player": "greedy"}]}]}
    )

    game: str = Field(max_length=80)
    players: list[SeatOrder] = Field(max_length=10, description="In seat order.")
    rules: dict[str, Any] | str | None = Field(None, description="As in a run's config; a deck order is one of them.")
    seed: int | None = Field(None, ge=0, lt=2**64, strict=True, description="Drawn at random if not given.")
    timeout_ms: int = Field(TIMEOUT_MS, ge=LEAST_TIMEOUT_MS, le=MOST_TIMEOUT_MS, description="For each bot's answer.")
    pause_ms: int = Field(0, ge=0, le=MOST_PAUSE_MS, description="Before a computer's turn, for those who watch.")


class MoveOrder(_Order):
    """One of `move` and `notation`."""

    move: int | None = Field(None, ge=0, strict=True, description="An index into the seat's `moves`.")
    notation: list[Annotated[str, Field(max_length=300)]] | None = Field(
        None, min_length=1, max_length=MOST_MOVES_AT_ONCE, description="Moves as saved games write them: all or none."
    )
    move_count: int | None = Field(None, description="As last seen. If the game has gone on since, nothing is played.")
    revision: int | None = Field(None, description="Likewise, and it also notices a step that was taken back.")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.move is None) == (self.notation is None):
            raise ValueError('a move is one of {"move": INDEX} and {"notation": [TEXT, ...]}.')
        return self


class UndoOrder(_Order):
    move_count: int = Field(strict=True, description="From one of the seat's `undo`.")
