"""A run's history: for each generation, fresh scores of its best design, and the population's traits."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, median
from typing import Any

import numpy as np

from stratagem.fitness.draws import draw_warning
from stratagem.fitness.game import Outcomes
from stratagem.fitness.scores import score_of
from stratagem.fitness.seeds import derive
from stratagem.optimizer.evolution import Evolution
from stratagem.optimizer.history import History
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.records import HISTORY_VERSION, HistoryRow
from stratagem.optimizer.rivals import deal_games
from stratagem.optimizer.saved import SavedChronicle
from stratagem.optimizer.setup import Setup

_RECENT_SHARE = 0.25


class Chronicle:
    def __init__(self, setup: Setup, saved: SavedChronicle, history: History) -> None:
        self._setup = setup
        self._first_best = Individual(saved.first_best, setup.breeder) if saved.first_best is not None else None
        self.early_traits = dict(saved.early_traits)
        self.history = history

    def saved(self) -> SavedChronicle:
        first_best = self._first_best.genome if self._first_best else None
        return SavedChronicle(first_best=first_best, early_traits=self.early_traits, history_sha256=self.history.sha256)

    def yardsticks(self) -> dict[str, Any]:
        """The game's own, and where the run began."""
        assert self._first_best is not None
        original = self._setup.original
        start = {"first_best": self._first_best.player} if original is None else {"original": original}
        return {**self._setup.yardsticks, **start}

    def add(self, evolution: Evolution, population: Sequence[Individual], played: Sequence[Outcomes]) -> HistoryRow:
        best, game = evolution.parents[0], self._setup.game
        if self._first_best is None:
            self._first_best = best
            self.early_traits = {key: median(each.traits[key] for each in population) for key in best.traits}
        raced = Outcomes.joined(played)
        endings = np.bincount(raced.ending, minlength=len(game.endings))
        row: HistoryRow = {
            "generation": evolution.generation,
            **self._fresh_scores(evolution),
            "best_niche": best.niche,
            "niches": len({individual.niche for individual in population}),
            "games": len(raced.length),
            "mean_length": round(float(raced.length.mean()), 2),
            **{ending.key: int(count) for ending, count in zip(game.endings, endings, strict=True)},
            **self._trait_columns(population),
            "format_version": HISTORY_VERSION,
        }
        self.history.add(row)
        return row

    def warnings(self) -> list[str]:
        """Of draws over the whole run or, failing that, in its latest generations."""
        endings = self._setup.game.endings
        recent = len(self.history) - max(1, round(_RECENT_SHARE * len(self.history)))
        for first, when in ((0, "Over the run"), (recent, f"Since generation {recent + 1}")):
            counts = {ending.key: int(sum(self.history.columns[ending.key][first:])) for ending in endings}
            if warning := draw_warning(endings, counts):
                return [f"{when}: {warning}"]
        return []

    def _fresh_scores(self, evolution: Evolution) -> HistoryRow:
        """The games of the race flatter whoever won it, so these are new ones."""
        referee, best = evolution.referee, evolution.parents[0].player
        labels = ("progress", evolution.config.seed, evolution.generation)
        yardsticks, count = self.yardsticks(), evolution.config.progress_games
        dealt = deal_games(evolution.rivals(), count, Random(derive(*labels)))
        results = referee.play(
            [referee.duel(best, player, count, *labels, name) for name, player in yardsticks.items()]
            + [referee.duel(best, rival.player, games, *labels, rival.number) for rival, games in dealt]
        )
        scores = {"best_score": score_of(results[len(yardsticks) :])}
        scores |= {f"vs_{name}": score_of([outcomes]) for name, outcomes in zip(yardsticks, results, strict=False)}
        return {
            name + suffix: value
            for name, score in scores.items()
            for suffix, value in zip(("", "_low", "_high"), score, strict=True)
        }

    def _trait_columns(self, population: Sequence[Individual]) -> HistoryRow:
        columns: HistoryRow = {}
        for trait in self._setup.breeder.traits:
            values = [individual.traits[trait.key] for individual in population]
            columns[f"mean_{trait.key}"] = round(fmean(values), 4)
            if trait.present_from is not None:
                columns[f"share_{trait.key}"] = round(fmean(map(trait.is_present, values)), 4)
        return columns
