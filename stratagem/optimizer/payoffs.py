"""The payoff table: what each design of the archive has scored against each rival, and how sure that is."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stratagem.optimizer.equilibrium import Floats, equilibrium, likeness_of

_ROUNDING = 1e-12
_LEVEL = 0.03  # of a win; more than the margin can add to a draw
_SURE_OF_NO_LUCK = 2_000  # seeds that repeated another's result


class PayoffTable:
    """Holds the payoffs' samples. One is the mean payoff of a seed's games, from each seat if seats differ.

    A design against itself has 0, and needs none.
    """

    def __init__(self, cells: Floats, is_square: bool, is_zero_sum: bool) -> None:
        """`cells` holds the samples' count, mean and sum of squares about it, each by row and column."""
        self.cells, self.is_square, self._is_mirrored = cells, is_square, is_square and is_zero_sum

    @property
    def samples(self) -> Floats:
        counts: Floats = self.cells[0]
        return counts

    @property
    def means(self) -> Floats:
        means: Floats = self.cells[1]
        return means

    def add_design(self) -> None:
        self.cells = np.pad(self.cells, ((0, 0), (0, 1), (0, int(self.is_square))))

    def keep(self, places: Sequence[int]) -> None:
        self.cells = self.cells[:, places][:, :, places] if self.is_square else self.cells[:, places]

    def of_rows(self, places: Sequence[int]) -> "PayoffTable":
        return PayoffTable(self.cells[:, places], is_square=False, is_zero_sum=True)

    def reversed(self) -> "PayoffTable":
        """Gives a table between two players as the columns see it."""
        cells = self.cells.transpose(0, 2, 1) * np.reshape([1, -1, 1], (3, 1, 1))
        return PayoffTable(cells, self.is_square, is_zero_sum=True)

    def solved(self, weights: Floats, has_draws: bool, hedged: bool = False) -> Floats:
        """Gives the columns' mixture. Their `weights` so far say which rows matter."""
        doubts, drawn = self.contention(weights) @ self.errors(), self.drawn_share() if has_draws else 0
        return equilibrium(self.means, doubts, drawn, likeness_of(self.means) if hedged and self.is_square else None)

    def record(self, places: Sequence[Sequence[int]], cell: NDArray[np.intp], values: Floats) -> None:
        """Merges in samples for the cells at these places, by Chan's formula. `cell` says whose each sample is."""
        (rows, columns), added = np.transpose(places), np.bincount(cell)
        count, mean, squares = self.cells[:, rows, columns]
        new_mean, total = np.bincount(cell, values) / added, count + added
        squares += np.bincount(cell, (values - new_mean[cell]) ** 2) + (new_mean - mean) ** 2 * added * count / total
        mean += (new_mean - mean) * added / total
        # Short figures keep a checkpoint small.
        mean, squares = _short(mean, 7), _short(squares, 4)
        self.cells[:, rows, columns] = total, mean, squares
        if self._is_mirrored:
            self.cells[:, columns, rows] = total, -mean, squares

    def to_play(self, wanted: Floats) -> Floats:
        """Leaves out what is known without playing: a design against itself, and the mirror of another cell."""
        kept: Floats = np.tril(np.maximum(wanted, wanted.T), -1) if self._is_mirrored else wanted * self._unknown()
        return kept

    def variances(self) -> Floats:
        """Gives one sample's variance in each cell. Few samples say little of it, so it is pooled with the table's."""
        freedom, squares = np.maximum(0, self.samples - 1), self.cells[2]
        pooled = squares.sum() / freedom.sum() if freedom.any() else self.means.var() / 4
        variances = (squares + pooled) / (freedom + 1) * self._unknown()
        return np.where(variances > _ROUNDING * self.means.var(), variances, 0)

    def has_luck(self) -> bool:
        """Whether seeds have ever differed, or are still too few to be sure that they do not."""
        return bool(np.maximum(0, self.samples - 1).sum() < _SURE_OF_NO_LUCK or self.variances().any())

    def drawn_share(self) -> float:
        """Gives the share of cells with several samples in which all were about level, in a game played for wins."""
        count, mean, squares = self.cells[:, self.samples > 1]
        return float(np.mean(mean**2 + squares / count < _LEVEL**2)) if len(count) else 0.0

    def win_rates(self) -> Floats:
        """Estimates each cell's rate of wins, in a game played for wins. A sure draw has 0, like a sure loss."""
        count, mean, squares = self.cells
        rates: Floats = mean + np.sqrt(mean**2 + squares / np.maximum(1, count))
        return rates

    def errors(self) -> Floats:
        """The variance of each cell's mean."""
        return self.variances() / np.maximum(1, self.samples)

    def contention(self, weights: Floats) -> Floats:
        """Rates each row, from 1 if it may well be the best against these weights, to 0 if it is surely not."""
        scores, errors = self.means @ weights, self.errors() @ weights**2
        best = min(scores.max(), weights @ scores) if self.is_square else scores.max()
        contention: Floats = np.exp(-(np.maximum(0, best - scores) ** 2) / (4 * errors + _ROUNDING))
        return contention

    def most_useful(self, weights: Floats, budget: int) -> Floats:
        """How many more samples each cell should have, to be surest of the contenders' scores (Neyman allocation)."""
        need = self.to_play(np.sqrt(self.contention(weights)[:, None] * self.variances()) * weights)
        places = np.flatnonzero(need > _ROUNDING * need.max(initial=0))
        wanted = np.zeros(need.size)
        if len(places):
            # Like water, samples go first to the cells that have fewest for their need.
            needs, had = need.flat[places], self.samples.flat[places]
            order = np.argsort(had / needs, kind="stable")
            level = ((budget + np.cumsum(had[order])) / np.cumsum(needs[order])).min()
            wanted[places] = np.maximum(0, level * needs - had)
        return wanted.reshape(need.shape)

    def _unknown(self) -> Floats:
        return 1 - np.identity(len(self.means)) if self.is_square else np.ones(self.means.shape)


def _short(figures: Floats, digits: int) -> Floats:
    return np.array([float(f"{each:.{digits}g}") for each in figures.tolist()])
