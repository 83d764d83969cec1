"""The plugin of a game that is played in turns at a table. The arena, the console and `rl` need nothing else of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from stratagem.core.aliases import Json, Notify
from stratagem.core.document import Document, as_file_data
from stratagem.core.errors import InputError
from stratagem.core.presets import Presets
from stratagem.core.yaml_reader import read_yaml
from stratagem.fitness.game import BatchGame
from stratagem.games.plugin import PackagedPlugin
from stratagem.games.turn_game import TurnGame
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.setup import Setup
from stratagem.players.player_file import AnyPlayerFile

File = TypeVar("File", bound=AnyPlayerFile)
Rules = TypeVar("Rules", bound=Presets)
_QUICK_GAMES_PER_TASK = 256


class TablePlugin(PackagedPlugin, ABC, Generic[File, Rules]):
    """A built-in game that is played in turns."""

    title: str
    most_seats: int
    config_model: type[RunConfig]
    player_model: type[File]
    rules_model: type[Rules]
    contender: Callable[[Any, Any], Any]  # from a player's file and the rules
    batch_game: Callable[[Any, int, int], BatchGame]  # from the rules, the seats and the games for each task
    start: Callable[[Any, int], TurnGame]  # from the rules and a seed
    quick_player = "evolved"  # finishes a game that all its people have left, in place of a search
    secret_rules = frozenset[str]()  # the settings that would give hidden cards or dice away

    def __init__(self) -> None:
        super().__init__()
        self.built_in_contender = lru_cache(64)(lambda name, rules: self.contender(self.built_in_player(name), rules))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()

    def read_design(self, path: Path, notify: Notify) -> Document:
        return read_yaml(path, self.player_model.model_fields)

    def design(self, document: Document, must_be_legal: bool = True) -> File:
        return self.completed(document.parse(self.player_model))

    def built_in_player(self, name: str) -> File:
        return self.design(self.read_design(self.built_in[name], print))

    def rules(self, source: str, given: Any, seats: int) -> Rules:
        """Validates the rules of a request, a saved game or a call, for so many seats. No file is ever read."""
        given = as_file_data(given or {}, source)
        rules = Document(source, given if isinstance(given, dict) else {"base": given})
        if str(rules.get("players") or seats) != str(seats):
            raise InputError(f"{source}: rules.players does not agree with the {seats} players listed.")
        return Document(source, {"rules": rules.with_value("players", seats).data}).parse(self.rules_model, "rules")

    def rules_of_format_1(self, rules: Any) -> Any:
        """Gives the rules under which a game that was stored in format 1 plays as it did."""
        return rules

    def require_seats(self, seats: int) -> None:
        if not 2 <= seats <= self.most_seats:
            raise InputError(f"A game of {self.title} has 2 to {self.most_seats} players, not {seats}.")

    def for_match(self, designs: Sequence[File], seats: int, notify: Notify) -> tuple[BatchGame, list[Any]]:
        rules = designs[0].rules
        players = [self.contender(file, rules) for file in designs]
        return self.batch_game(rules, seats, 1 if any(map(self.is_slow, players)) else _QUICK_GAMES_PER_TASK), players

    def setup(self, config: Any, yardsticks: Sequence[str], **parts: Any) -> Setup:
        """Adds a run's fixed players to its parts: those that its config names, and these built-in ones."""
        rules, opponents, original = config.rules, config.opponents, config.start_from
        names = parts.get("yardstick_names", {})
        files = {key: self.built_in_player(names.get(key, key)) for key in yardsticks}
        return Setup(
            yardsticks={
                name: self.contender(file, rules) for name, file in files.items() if file not in (*opponents, original)
            },
            opponents=[self.contender(file, rules) for file in opponents],
            original=original and self.contender(original, rules),
            shows_points=True,
            **parts,
        )

    def is_slow(self, contender: Any) -> bool:
        return bool(contender.file.kind == "search")

    def in_draft_spelling(self, view: Json) -> Json:
        """Spells a view for clients of an earlier draft of the format, if the game has one."""
        return view

    @abstractmethod
    def completed(self, player: File) -> File:
        """Fills in what a player's file may leave out: the judgement of `evolved`, and the usual search."""

    @abstractmethod
    def warm_up(self, notify: Notify) -> None:
        """Loads or compiles the engine, for games that are played move by move."""
