"""What a game registers under the `stratagem.games` entry point."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.fitness.game import BatchGame
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.setup import Setup


class Plugin(Protocol):
    config_model: type[RunConfig]
    built_in: Mapping[str, Path]

    def template(self, name: str) -> str:
        """A commented run config."""

    def read_design(self, path: Path, notify: Notify) -> Document: ...

    def design_data(self, design: Document, must_be_legal: bool) -> dict[str, Any]:
        """The design, checked, as an exported file would hold it."""

    def for_run(self, config: Any, notify: Notify) -> Setup:
        """Raises InputError, starting with the key at fault, for settings under which nothing can be evolved."""

    def for_match(
        self, designs: Sequence[Document], settings: Sequence[str], notify: Notify, seats: int
    ) -> tuple[BatchGame[Any], list[Any]]:
        """The game for so many seats, under rules changed by `RULE=VALUE` settings, and a player for each design."""


@runtime_checkable
class NamesFiles(Protocol):
    """A plugin whose rules can name files. A run keeps what they hold, so that it never depends on them."""

    def with_files_read(self, config: Document, folder: Path) -> Document: ...


class PackagedPlugin:
    def __init__(self, designs: Path) -> None:
        """`designs` is the folder of the built-in ones, beside which lies the template."""
        self._home = designs.parent
        self.built_in: Mapping[str, Path] = {path.stem: path for path in sorted(designs.glob("*.yaml"))}

    def template(self, name: str) -> str:
        return (self._home / "template.yaml").read_text(encoding="utf-8")
