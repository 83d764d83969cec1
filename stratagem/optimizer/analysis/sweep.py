"""Sums up a sweep: how the champions' traits move with a rule."""

from collections.abc import Mapping, Sequence

import numpy as np

from stratagem.fitness.scores import mean_with_interval
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.storage.records import Hall, Spread, SweepRow, SweepTable


def summed_up(config: RunConfig, halls: Mapping[tuple[str, int], Hall]) -> SweepTable:
    """Tabulates a sweep from the halls of its finished runs, which are given by value and seed."""
    assert config.sweep
    traits, rows = next(iter(halls.values())).traits, []
    for value in config.sweep.values:
        if champions := [hall.entries[0].traits for (own, _), hall in halls.items() if own == value]:
            keys = [trait.key for trait in traits if trait.key in champions[0]]
            spreads = {key: _spread([champion[key] for champion in champions]) for key in keys}
            rows.append(SweepRow(value=value, runs=len(champions), traits=spreads))
    return SweepTable(
        game=config.game,
        setting=config.sweep.setting,
        generations=config.generations,
        runs=len(config.sweep.values) * config.sweep.seeds,
        traits=[trait for trait in traits if all(trait.key in row.traits for row in rows)],
        shown=list(config.sweep.traits),
        rows=rows,
    )


def _spread(values: Sequence[float]) -> Spread:
    """Gives the mean and its interval, by Student's t, since there are few seeds."""
    if len(values) < 2:
        return Spread(mean=values[0], low=None, high=None, values=list(values))
    mean, (low, high) = mean_with_interval(np.array(values))
    return Spread(mean=round(mean, 6), low=round(low, 6), high=round(high, 6), values=list(values))
