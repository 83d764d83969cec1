"""What the loop needs from a way to find replies, which PSRO calls an oracle."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from stratagem.core.aliases import Genome
from stratagem.fitness.game import Outcomes
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.storage.saved import SavedOracle


class Reply(NamedTuple):
    """A design that an oracle offers. It carries its niche and traits, so only one that is kept is decoded again."""

    genome: Genome
    niche: str
    traits: Mapping[str, float]
    payoff: float  # against the target, over games that did not select it
    is_last: bool = False  # its line ends here, so it is kept now or never
    is_due: bool = False  # it is kept whatever it scored


class Census(NamedTuple):
    """The designs of a generation, as the history counts them."""

    niches: set[str]
    traits: Mapping[str, list[float]]  # a value for each design

    @classmethod
    def of(cls, designs: Sequence[Individual]) -> "Census":
        traits = {key: [each.traits[key] for each in designs] for key in designs[0].traits}
        return cls({each.niche for each in designs}, traits)

    @classmethod
    def together(cls, parts: Sequence["Census"]) -> "Census":
        traits = {key: [value for part in parts for value in part.traits[key]] for key in parts[0].traits}
        return cls(set().union(*(part.niches for part in parts)), traits)


class GamesPlayed(NamedTuple):
    endings: Sequence[int]  # how many games had each
    length: int  # of them all together

    @classmethod
    def of(cls, results: Sequence[Outcomes], endings: int) -> "GamesPlayed":
        if not results:
            return cls([0] * endings, 0)
        joined = Outcomes.joined(results)
        return cls(np.bincount(joined.ending, minlength=endings).tolist(), int(joined.length.sum()))

    @classmethod
    def together(cls, parts: Sequence["GamesPlayed"]) -> "GamesPlayed":
        return cls(np.sum([part.endings for part in parts], axis=0).tolist(), sum(part.length for part in parts))


class Generation(NamedTuple):
    replies: list[Reply]  # best first
    population: Census
    played: GamesPlayed


class Oracle(Protocol):
    def founders(self) -> list[Individual]:
        """What the archive begins with."""

    def breed(self, generation: int) -> Generation:
        """Judges `population` designs against the archive's target, and returns the best."""

    def saved(self) -> SavedOracle: ...
