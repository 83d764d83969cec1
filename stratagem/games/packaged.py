"""What the kits of the games in this package share."""

from collections.abc import Mapping
from pathlib import Path


class PackagedKit:
    def __init__(self, designs: Path) -> None:
        """`designs` is the folder of the built-in ones, beside which lies the template."""
        self._home = designs.parent
        self.built_in: Mapping[str, Path] = {path.stem: path for path in sorted(designs.glob("*.yaml"))}

    def template(self, name: str) -> str:
        return (self._home / "template.yaml").read_text(encoding="utf-8")
