"""A genome with its design, its results and its fitness, as DEAP handles it.

These are plain classes: those made by `deap.creator` break across processes and warn when made twice.
"""

import copy
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from deap import base

from stratagem.core.aliases import Genome
from stratagem.fitness.game import Breeder
from stratagem.optimizer.rivals import Rival
from stratagem.optimizer.saved import Tally


class Fitness(base.Fitness):  # type: ignore[misc]
    """Merit against the rivals and, in a trade-off, the trait that is to be low."""

    weights = (1.0, -1.0)


class Individual:
    def __init__(self, genome: Genome, breeder: Breeder[Any], parent: "Individual | None" = None) -> None:
        self.genome = genome
        self.parent = parent
        self.results: dict[int, Tally] = {}  # by the rival's number
        self.fitness = Fitness()
        self._breeder = breeder

    @cached_property
    def player(self) -> Any:
        return self._breeder.decode(self.genome)

    @cached_property
    def niche(self) -> str:
        return self._breeder.niche(self.player)

    @cached_property
    def traits(self) -> Mapping[str, float]:
        return self._breeder.measure(self.player)

    def twin(self) -> "Individual":
        """The same design, with results that from now on are its own."""
        twin = copy.copy(self)
        twin.results, twin.fitness = dict(self.results), Fitness(self.fitness.values)
        return twin

    def games_against(self, rival: Rival) -> int:
        return self.results.get(rival.number, Tally(0, 0)).games

    def add_result(self, rival: Rival, merit: float, games: int) -> None:
        before = self.results.get(rival.number, Tally(0, 0))
        self.results[rival.number] = Tally(before.total + merit * games, before.games + games)

    def merit(self, rivals: Sequence[Rival]) -> float:
        """The weighted mean over the rivals, all of which it has met."""
        return sum(rival.weight * self.results[rival.number].mean for rival in rivals)

    def likely_merit(self, rivals: Sequence[Rival]) -> float:
        """From a few games: its parent's merit, plus how much better it did against the same rivals."""
        games = sum(tally.games for tally in self.results.values())
        total = sum(tally.total for tally in self.results.values())
        if self.parent is None:
            return total / games
        expected = sum(self.parent.results[number].mean * tally.games for number, tally in self.results.items())
        return self.parent.merit(rivals) + (total - expected) / games
