"""Solves a game for a balance report, keeping nothing on disk."""

import math
from random import Random

from stratagem.fitness.seeds import derive
from stratagem.fitness.workers import Workers
from stratagem.optimizer.analysis.finalists import make_surer
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.balance.leaning import Field
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.loop import Search, start_searches
from stratagem.optimizer.setup import Setup

_ARCHIVE_SIZE = 240  # it must hold what each ban needs, too


class Solver:
    """The searches of a game's sides, which take their steps by turns."""

    def __init__(self, config: RunConfig, setup: Setup, workers: Workers, *labels: int | str) -> None:
        changes = {
            "seed": derive("balance", config.seed, *labels),
            "archive_size": config.archive_size or _ARCHIVE_SIZE,
        }
        self.config, self.setup = config.model_copy(update=changes), setup
        self.searches = start_searches(self.config, setup, workers)

    @property
    def games_played(self) -> int:
        return sum(search.evaluator.games_played for search in self.searches)

    def run(self, generations: float) -> None:
        for _ in range(math.ceil(generations)):
            for search in self.searches:
                search.step()

    def make_surer(self) -> None:
        for search in self.searches:
            make_surer(search.archive, search, self.config.model_copy(update={"generations": search.generation}))

    def panel(self, search: Search, share: float, *labels: int | str) -> Panel:
        games, problem = share * self.config.hall_games, search.problem
        return Panel(search.evaluator, problem.objective, games, problem.config.seed, *labels)

    def field(self, search: Search, *labels: int) -> Field:
        rng = Random(derive("field", search.problem.config.seed, search.generation, *labels))
        return Field(search.archive, search.problem, search.evaluator, rng)
