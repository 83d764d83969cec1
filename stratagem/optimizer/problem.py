"""What one search is about. It is all that an island needs to know of the run."""

from dataclasses import dataclass

from stratagem.fitness.game import BatchGame
from stratagem.fitness.objective import Objective
from stratagem.fitness.parcels import Portable
from stratagem.optimizer.breeder import Breeder, ClimbingBreeder, VectorBreeder
from stratagem.optimizer.config import SearchSettings


@dataclass(frozen=True, eq=False)
class Problem(Portable):
    config: SearchSettings
    game: BatchGame
    breeder: Breeder
    objective: Objective

    most_kept = 4  # a breeder's caches are large

    @property
    def suits_cma(self) -> bool:
        """Whether CMA-ES can search here. A trade-off needs a spread of designs, which it does not keep."""
        return isinstance(self.breeder, VectorBreeder) and not self.config.trade_off

    @property
    def has_one_hill(self) -> bool:
        return isinstance(self.breeder, ClimbingBreeder) and not self.config.trade_off
