"""A run's history: for each generation, fresh scores of its best reply, and the population's traits."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import Any

from stratagem.fitness.game import Outcomes, draw_warning
from stratagem.fitness.scores import score_of, seed_means
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.breeder import Trait
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.loop import Search
from stratagem.optimizer.oracle import Census, Generation
from stratagem.optimizer.rivals import Rival, fixed_rivals
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.history import History
from stratagem.optimizer.storage.records import HISTORY_VERSION, HistoryRow
from stratagem.optimizer.storage.saved import Milestone, SavedChronicle, Stretch

RECENT_SHARE = 0.25  # of the generations
_MOST_STRETCHES = 40
_MILESTONES, _MILESTONE_GAP = 5, 1.1  # enough to reach back past the recent generations


class Chronicle:
    def __init__(self, config: RunConfig, setup: Setup, saved: SavedChronicle, history: History) -> None:
        self._config, self._setup, self.history = config, setup, history
        self._first_best = Individual(saved.first_best, setup.breeder) if saved.first_best is not None else None
        self.early_traits = dict(saved.early_traits)
        self.stretches, self.milestones = list(saved.stretches), list(saved.milestones)

    def saved(self) -> SavedChronicle:
        return SavedChronicle(
            first_best=self._first_best.genome if self._first_best else None,
            early_traits=self.early_traits,
            history_sha256=self.history.sha256,
            stretches=self.stretches,
            milestones=self.milestones,
        )

    def yardsticks(self) -> dict[str, Any]:
        """Gives the players that progress is measured against: the game's own, and where the run began."""
        assert self._first_best is not None
        if self._setup.game.has_sides:
            return {}  # two designs of one side cannot meet
        original = self._setup.original
        start = {"first_best": self._first_best.player} if original is None else {"original": original}
        return {**self._setup.yardsticks, **start}

    def add(self, search: Search, bred: Generation, target: Sequence[Rival]) -> HistoryRow:
        """Records a generation, and returns its row. `target` is what it was bred against."""
        champion, population, games = search.archive.ranked()[0], bred.population, sum(bred.played.endings)
        best = Individual(bred.replies[0].genome, self._setup.breeder) if bred.replies else champion
        if self._first_best is None:
            self._first_best = best
            self.early_traits = {key: median(values) for key, values in population.traits.items()}
        if not self.milestones or search.generation >= _MILESTONE_GAP * self.milestones[-1].generation:
            milestone = Milestone(search.generation, champion.genome, search.archive.admitted)
            self.milestones = [*self.milestones, milestone][-_MILESTONES:]
        row: HistoryRow = {
            "generation": search.generation,
            **self._fresh_scores(search, best, target),
            "best_niche": best.niche,
            "niches": len(population.niches),
            "games": games,
            "mean_length": round(bred.played.length / max(1, games), 2),
            **{ending.key: count for ending, count in zip(self._setup.game.endings, bred.played.endings, strict=True)},
            **self._trait_columns(population),
            "format_version": HISTORY_VERSION,
        }
        self.history.add(row)
        return row

    def warnings(self) -> list[str]:
        """Warns if most games were drawn: over the whole run or, failing that, in its latest generations."""
        endings = self._setup.game.endings
        recent = len(self.history) - max(1, round(RECENT_SHARE * len(self.history)))
        for first, when in ((0, "Over the run"), (recent, f"Since generation {recent + 1}")):
            counts = {ending.key: int(sum(self.history.columns[ending.key][first:])) for ending in endings}
            if warning := draw_warning(endings, counts):
                return [f"{when}: {warning}"]
        return []

    def _fresh_scores(self, search: Search, best: Individual, target: Sequence[Rival]) -> HistoryRow:
        """Scores the best reply on new games, since those that chose it flatter it."""
        fields = {"best_score": target} | {f"vs_{key}": fixed_rivals([each]) for key, each in self.yardsticks().items()}
        games = self._config.progress_games
        panel = Panel(search.evaluator, search.problem.objective, games, search.problem.config.seed, search.generation)
        results = panel.play_mixtures([(fixed_rivals([best.player]), rivals) for rivals in fields.values()], "progress")
        self._extend_curve(search, results[0])
        return {
            name + suffix: value
            for name, outcomes in zip(fields, results, strict=True)
            for suffix, value in zip(("", "_low", "_high"), score_of(outcomes), strict=True)
        }

    def _extend_curve(self, search: Search, outcomes: Outcomes) -> None:
        """Adds a point to the curve. The shortest neighbouring stretches are joined, so that its size has a bound."""
        gains, now = seed_means(search.problem.objective.gains(outcomes), outcomes.seed), search.generation
        mean = float(gains.mean()) - search.archive.edge()
        self.stretches.append(Stretch(now, now, mean, float(gains.var(ddof=1)) / len(gains)))
        if len(self.stretches) > _MOST_STRETCHES:
            lengths = [later.last - earlier.first for earlier, later in pairwise(self.stretches)]
            place = lengths.index(min(lengths))
            self.stretches[place : place + 2] = [joined(self.stretches[place : place + 2])]

    def _trait_columns(self, population: Census) -> HistoryRow:
        columns: HistoryRow = {}
        for name, trait in trait_columns(self._setup.breeder.traits).items():
            values = population.traits[trait.key]
            columns[name] = round(fmean(values if name.startswith("mean_") else map(trait.is_present, values)), 4)
        return columns


def trait_columns(traits: Sequence[Trait]) -> dict[str, Trait]:
    """Names the history's columns: each trait's mean, and the share of designs that have it."""
    return {
        f"{figure}_{trait.key}": trait
        for trait in traits
        for figure in (("mean",) if trait.present_from is None else ("mean", "share"))
    }


def joined(stretches: Sequence[Stretch]) -> Stretch:
    total, variance = sum(each.total for each in stretches), sum(each.variance for each in stretches)
    return Stretch(stretches[0].first, stretches[-1].last, total, variance)
