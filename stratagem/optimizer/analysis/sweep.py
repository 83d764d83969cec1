"""Sums up a sweep: how the champions' traits move with one rule, or two."""

from collections.abc import Mapping, Sequence

import numpy as np

from stratagem.fitness.scores import mean_with_interval
from stratagem.optimizer.config import Cell, RunConfig
from stratagem.optimizer.storage.records import Hall, Seat, Spread, SweepRow, SweepTable, TraitLabel


def summed_up(config: RunConfig, halls: Mapping[tuple[Cell, int], Sequence[Hall]]) -> SweepTable:
    """Tabulates a sweep from the halls of its finished runs, which are given by cell and seed."""
    assert config.sweep
    figures, rows = {run: _figures(own) for run, own in halls.items()}, []
    for cell in config.sweep.cells:
        if runs := [own for (own_cell, _), own in figures.items() if own_cell == cell]:
            spreads = {key: _spread([run[key] for run in runs]) for key in runs[0] if all(key in run for run in runs)}
            second_value = cell[1] if config.sweep.second_setting else None
            rows.append(SweepRow(value=cell[0], second_value=second_value, runs=len(runs), traits=spreads))
    first = next(iter(halls.values()))
    seats = [_seat_label(seat, first[0]) for seat in _seats_shown(first[0])]
    traits = [each.model_copy(update={"key": key_of(hall.side, each.key)}) for hall in first for each in hall.traits]
    return SweepTable(
        game=config.game,
        setting=config.sweep.setting,
        second_setting=config.sweep.second_setting,
        generations=config.generations,
        runs=len(config.sweep.cells) * config.sweep.seeds,
        traits=[trait for trait in (*seats, *traits) if all(trait.key in row.traits for row in rows)],
        shown=[*(seat.key for seat in seats), *config.sweep.traits] if config.sweep.traits else [],
        rows=rows,
    )


def key_of(side: str | None, trait: str) -> str:
    return f"{side} {trait}" if side else trait


def _figures(halls: Sequence[Hall]) -> dict[str, float]:
    seats = {_seat_key(seat): seat.gain.value if seat.gain else seat.score for seat in _seats_shown(halls[0])}
    return seats | {key_of(hall.side, key): value for hall in halls for key, value in hall.entries[0].traits.items()}


def _seats_shown(hall: Hall) -> Sequence[Seat]:
    return hall.seat_results[:1] if hall.seats == 2 else hall.seat_results  # of two, one tells the other


def _seat_key(seat: Seat) -> str:
    return f"{'gain' if seat.gain else 'score'} of {seat.name}"


def _seat_label(seat: Seat, hall: Hall) -> TraitLabel:
    measure, level = ("points", 0) if seat.gain else ("share of wins", hall.par)
    return TraitLabel(key=_seat_key(seat), name=_seat_key(seat), measure=f"{measure} under best play", level=level)


def _spread(values: Sequence[float]) -> Spread:
    """Gives the mean and its interval, by Student's t, since there are few seeds."""
    if len(values) < 2:
        return Spread(mean=values[0], low=None, high=None, values=list(values))
    mean, (low, high) = mean_with_interval(np.array(values))
    return Spread(mean=round(mean, 6), low=round(low, 6), high=round(high, 6), values=list(values))
