"""Gives a user's game all that a built-in one has."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, create_model

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError, KeyedError
from stratagem.core.settings import Name, SettingsFile
from stratagem.core.storage import as_yaml
from stratagem.core.yaml_reader import read_yaml
from stratagem.fitness.objective import PlayedFor
from stratagem.games.breeding import locked_keys
from stratagem.games.own.batch_game import OwnBatchGame
from stratagem.games.own.breeder import OwnBreeder, OwnPresenter
from stratagem.games.own.declared import genes_model, require_sound, rules_model
from stratagem.games.own.definition import Design, Game
from stratagem.games.own.origin import Origin
from stratagem.games.own.trust import remember
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.setup import Setup

_GAME_SECONDS = 30.0
_TEMPLATE = """\
# Every key but `game` may be left out.
{heading}seed: 1                   # the same seed gives the same run, on any number of workers
population: 48
generations: {generations}
games_per_design: {games_per_design}     # more games give surer selection and slower generations
# game_seconds: 30        # a game that takes longer counts as hung
"""
# Points are noisier than wins, so they need more games. A solo game has no mixture to find, but close means to part.
_DEFAULTS: Mapping[str, Mapping[str, int]] = {
    "wins": {"generations": 150, "games_per_design": 200, "league_size": 80, "hall_games": 1_000},
    "points": {"generations": 100, "games_per_design": 800, "league_size": 40, "hall_games": 4_000},
    "solo": {"generations": 40, "games_per_design": 400, "league_size": 8, "hall_games": 20_000},
}


class _Config(RunConfig):
    counter_generations: int = Field(10, ge=0, le=100_000)
    game_seconds: float = Field(_GAME_SECONDS, gt=0, le=86_400)


class _DesignFile(SettingsFile):
    name: Name = "Unnamed design"

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class OwnPlugin:
    built_in: Mapping[str, Path] = {}

    def __init__(self, origin: Origin) -> None:
        remember(origin)
        self.origin, self._game = origin, origin.load()
        require_sound(self._game, origin.place)
        rules, game = rules_model(self._game), self._game
        self._is_solo = game.play is Game.play
        self._played_for: PlayedFor = game.played_for or ("points" if self._is_solo or game.widest_lead else "wins")
        self._defaults = _DEFAULTS["solo" if self._is_solo else self._played_for]
        defaults = {**self._defaults, "margin_weight": 1.0 if self._played_for == "points" else 0.1}
        fields: dict[str, Any] = {
            key: (Annotated[type(default), *RunConfig.model_fields[key].metadata], default)
            for key, default in defaults.items()
        }
        self.config_model: type[RunConfig] = create_model("Config", __base__=_Config, rules=(rules, rules()), **fields)
        self._file_model: Any = create_model(
            "DesignFile", __base__=_DesignFile, rules=(rules, rules()), genes=(genes_model(self._game), ...)
        )

    def template(self, name: str) -> str:
        rules = as_yaml({"rules": dict(self._game.rules)}) if self._game.rules else ""
        return _TEMPLATE.format(heading=as_yaml({"game": name}), **self._defaults) + rules

    def read_design(self, path: Path, notify: Notify) -> Document:
        return read_yaml(path, self._file_model.model_fields)

    def design(self, document: Document, must_be_legal: bool = True) -> Any:
        return document.parse(self._file_model)

    def for_run(self, config: Any, notify: Notify) -> Setup:
        genes, rules = self._game.genes, dict(config.rules)
        start = dict(config.start_from.genes) if config.start_from else None
        locked = locked_keys(config.lock, genes)
        if locked and (not start or {*locked} == {*genes}):
            raise KeyedError("genes can be locked only with start_from, and at least one must stay free.", "lock")
        # Where `widest_lead` alone says that points matter, it does so through the margin, which a config can lighten.
        asks_for_wins = config.margin_weight < 1 and not (self._game.played_for or self._is_solo)
        is_bold = self._played_for == "points" and not self._is_solo
        return Setup(
            game=self.batch_game(rules, config.game_seconds),
            breeder=OwnBreeder(genes, start, locked, is_bold),
            challenger=OwnBreeder(genes, is_bold=is_bold),
            presenter=OwnPresenter(rules),
            opponents=[dict(opponent.genes) for opponent in config.opponents],
            original=start,
            played_for="wins" if asks_for_wins else self._played_for,
            shows_points=True,
        )

    def for_match(self, designs: Sequence[Any], seats: int, notify: Notify) -> tuple[OwnBatchGame, list[Design]]:
        if seats != self._game.seats and not self._is_solo:
            raise InputError(f"{self.origin.class_name} has {self._game.seats} seats, not {seats}.")
        return self.batch_game(dict(designs[0].rules), _GAME_SECONDS, seats), [dict(each.genes) for each in designs]

    def batch_game(self, rules: Mapping[str, Any], seconds: float, seats: int | None = None) -> OwnBatchGame:
        seats, widest_lead = seats or self._game.seats, self._game.widest_lead
        return OwnBatchGame(self.origin, dict(rules), seats, widest_lead, seconds, self._is_solo)
