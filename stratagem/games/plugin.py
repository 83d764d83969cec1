"""What a game registers under the `stratagem.games` entry point."""

from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.fitness.game import BatchGame
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.setup import Setup


class DesignReader(Protocol):
    """Turns a game's files into validated designs. Each design has `rules`, and `as_data()` to write it again."""

    built_in: Mapping[str, Path]

    def read_design(self, path: Path, notify: Notify) -> Document: ...

    def design(self, document: Document, must_be_legal: bool = True) -> Any:
        """Validates a design. One that is only to be improved need not be legal."""


class Plugin(DesignReader, Protocol):
    """Sets a game up to be played, from configs and designs that are already validated."""

    config_model: type[RunConfig]

    def template(self, name: str) -> str:
        """Gives a commented run config, for `stratagem init`."""

    def for_run(self, config: Any, notify: Notify) -> Setup:
        """Builds what the search needs, or raises KeyedError for a setting under which nothing can be evolved."""

    def for_match(self, designs: Sequence[Any], seats: int, notify: Notify) -> tuple[BatchGame, list[Any]]:
        """Builds the game under the designs' rules, and a player for each design."""


@runtime_checkable
class NamesFiles(Protocol):
    """A plugin whose rules can name files. A run keeps what they hold, so that it never depends on them."""

    def with_files_read(self, config: Document, folder: Path) -> Document: ...


@runtime_checkable
class ReadsParts(Protocol):
    """A plugin whose design can be a folder with a file for each part, and can have counts after its name."""

    def holds_parts(self, folder: Path) -> bool: ...

    def read_counted(self, path: Path, counts: str, notify: Notify) -> Document: ...


@runtime_checkable
class HasCommander(Protocol):
    """A plugin whose designs can be led by a commander who looks ahead, in place of their own standing orders."""

    def with_commanders(
        self, game: Any, players: Sequence[Any], places: Container[int]
    ) -> tuple[BatchGame, list[Any]]: ...


class PackagedPlugin:
    """A game in this package, whose template lies beside the folder of its built-in designs."""

    designs: Path

    def __init__(self) -> None:
        self.built_in: Mapping[str, Path] = {path.stem: path for path in sorted(self.designs.glob("*.yaml"))}

    def template(self, name: str) -> str:
        return self.designs.with_name("template.yaml").read_text(encoding="utf-8")
