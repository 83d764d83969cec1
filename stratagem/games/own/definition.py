"""What a user's game declares."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal

from stratagem.genomes.genes import Choice, Integer, Number

Design = dict[str, Any]


class Game:
    """Subclass it, name the genes, and write either `play` or `score`. A design is a dict of its genes' values."""

    genes: ClassVar[Mapping[str, Number | Integer | Choice]]
    seats: ClassVar[int] = 2
    # "wins", or "points" if the size of a win matters. Unless given, it is "points" with `score` or `widest_lead`.
    played_for: ClassVar[Literal["wins", "points"] | None] = None
    # The largest lead in points, which sets the scale of margins.
    widest_lead: ClassVar[float | None] = None
    # Settings with their defaults: numbers, switches or text. On an instance, they are the run's.
    rules: Mapping[str, Any] = {}

    def play(self, designs: Sequence[Design], seed: int) -> Sequence[float]:
        """Plays one game, with a design in each seat, and returns each seat's points. The most win."""
        raise NotImplementedError

    def score(self, design: Design, seed: int) -> float:
        """Plays one game alone, and returns its score. Higher is better."""
        raise NotImplementedError
