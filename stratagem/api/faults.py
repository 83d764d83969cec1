"""Plays again the game that stopped a run, from the run's fault.json."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from stratagem.core.errors import GameFaultError, InputError
from stratagem.core.settings import readable_up_to
from stratagem.core.storage import read_text
from stratagem.core.yaml_reader import MOST_BYTES
from stratagem.fitness.workers import processes
from stratagem.games.own.definition import Design
from stratagem.games.own.plugin import OwnPlugin
from stratagem.games.registry import find_game


class _Fault(BaseModel):
    format_version: Annotated[int, readable_up_to(1)]
    designs: list[Design] = Field(min_length=1)
    seed: int
    rules: dict[str, Any]
    game_seconds: float = Field(gt=0, le=86_400)


def repeated(game: str, path: Path) -> str | None:
    """Plays the game in a run's fault.json, and returns its fault if it still has one."""
    plugin = find_game(game)
    try:
        case = _Fault.model_validate_json(read_text(path, MOST_BYTES))
    except ValueError:
        raise InputError(f"{path} is not the fault.json of a run.") from None
    if not isinstance(plugin, OwnPlugin):
        raise InputError("--repeat is for games of your own.")
    try:
        with processes(1) as workers:
            workers.map(partial(plugin.batch_game(case.rules, case.game_seconds).points, case.designs), [[case.seed]])
    except GameFaultError as fault:
        return str(fault)
    return None
