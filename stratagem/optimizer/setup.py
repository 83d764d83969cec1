"""What a game hands the search for one run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.game import BatchGame
from stratagem.fitness.objective import Objective, PlayedFor
from stratagem.optimizer.breeder import Breeder, Presenter
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.storage.records import Ranking


@dataclass(frozen=True)
class Setup:
    game: BatchGame
    breeder: Breeder
    challenger: Breeder  # breeds counters to the result, free of the run's locks
    presenter: Presenter
    yardsticks: Mapping[str, Any] = field(default_factory=dict)  # players that selection never meets
    opponents: Sequence[Any] = ()  # the players of the config's `opponents`
    original: Any = None  # the player of its `start_from`
    played_for: PlayedFor = "wins"
    shows_points: bool = False  # in the hall, beside the score
    shows_champion: bool = False  # in full, under the hall, if it is short enough to read there
    study: Callable[[Any, Evaluator], list[Ranking]] | None = None  # of the last champion

    def problem(self, config: RunConfig) -> Problem:
        objective = Objective(self.played_for, self.game.is_solo, config.margin_weight)
        return Problem(config.search_settings(), self.game, self.breeder, objective)
