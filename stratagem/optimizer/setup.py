"""What a game hands the search for one run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.game import BatchGame
from stratagem.fitness.objective import Objective, PlayedFor
from stratagem.fitness.seeds import derive
from stratagem.optimizer.breeder import Breeder, Option, Presenter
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
    yardstick_names: Mapping[str, str] = field(default_factory=dict)  # of those whose key is not their name
    opponents: Sequence[Any] = ()  # the players of the config's `opponents`
    original: Any = None  # the player of its `start_from`
    played_for: PlayedFor = "wins"
    shows_points: bool = False  # in the hall, beside the score
    shows_champion: bool = False  # in full, under the hall, if it is short enough to read there
    study: Callable[[Any, Evaluator], list[Ranking]] | None = None  # of the last champion
    shows_seats: bool = False  # how each does under best play, in the hall
    founders: Sequence[Genome] = ()  # that join the first archive
    options: Sequence[Option] = ()  # that a balance report weighs
    side: str | None = None  # whose designs are bred, if the game's sides differ
    enemy: "Setup | None" = None  # the other side, if it is bred too

    @property
    def sides(self) -> list["Setup"]:
        return [self, self.enemy] if self.enemy else [self]

    def with_sides(self, changed: Callable[["Setup"], "Setup"]) -> "Setup":
        return replace(changed(self), enemy=self.enemy and changed(self.enemy))

    def problem(self, config: RunConfig) -> Problem:
        objective, settings = (
            Objective(self.played_for, self.game.is_solo, config.margin_weight),
            config.search_settings(),
        )
        if self.side:  # so that the two share no games
            settings = settings._replace(seed=derive(self.side, settings.seed))
        return Problem(settings, self.game, self.breeder, objective)
