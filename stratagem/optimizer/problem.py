"""What one search is about. It is all that an island needs to know of the run."""

from typing import Any, NamedTuple

from stratagem.fitness.game import Breeder, Game
from stratagem.fitness.objective import Objective
from stratagem.optimizer.config import SearchSettings


class Problem(NamedTuple):
    config: SearchSettings
    game: Game[Any]
    breeder: Breeder[Any]
    objective: Objective
