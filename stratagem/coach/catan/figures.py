"""Joins two kinds of evidence on some plans: many short games that the network judges, and fewer whole ones.

Short games are steady, but carry the network's errors. Whole games are true, but noisy. So the whole games estimate
those errors, of which a part is shared by all the plans of a position and a part is each plan's own (a Gaussian model).
"""

from collections.abc import Sequence

import numpy as np

from stratagem.core.aliases import Array
from stratagem.fitness.scores import Z95, Score, mean_with_interval, wilson

# The shared and the own error, as standard deviations in log-odds. benchmarks/catan_calibration.py checks them.
DRAFT_ERRORS, PLAY_ERRORS, NO_ERRORS = (0.15, 0.22), (0.4, 0.02), (0.0, 0.0)
_LEAST_SPREAD = 0.15  # of a coin's variance: a few whole games can agree by chance
_TINY = 1e-12


class Figures:
    def __init__(self, short: Sequence[Array], whole: Sequence[Array], errors: tuple[float, float], games: int) -> None:
        """The short games' results are paired between plans. `whole` may be empty."""
        self._short, self._games = short, games
        means = np.array([each.mean() for each in short]).clip(0, 1)
        tosses, (shared, own) = means * (1 - means), errors
        self._doubt = np.outer(tosses, tosses) * (shared**2 + own**2 * np.eye(len(means)))
        if whole:
            spread = max(np.mean([each.var(ddof=1) for each in whole]), _LEAST_SPREAD * tosses.mean())
            trust = self._doubt @ np.linalg.inv(self._doubt + np.diag([spread / len(each) + _TINY for each in whole]))
            means = (means + trust @ ([each.mean() for each in whole] - means)).clip(0, 1)
            self._doubt -= trust @ self._doubt
        self.means: list[float] = means.tolist()

    def chance(self, plan: int) -> Score:
        toss = self.means[plan] * (1 - self.means[plan])
        variance = _sampling(self._short[plan]) + self._doubt[plan, plan] or toss / self._games
        return wilson(self.means[plan], toss / variance if toss else self._games)

    def lead(self, one: int, other: int) -> tuple[float, float]:
        """Gives how far one plan's chance lies above another's, and the variance of that."""
        doubt = self._doubt[one, one] + self._doubt[other, other] - 2 * self._doubt[one, other]
        return self.means[one] - self.means[other], _sampling(self._short[one] - self._short[other]) + max(0, doubt)

    def lead_score(self, one: int, other: int) -> Score:
        lead, variance = self.lead(one, other)
        return Score(*(round(float(lead + step * Z95 * variance**0.5), 4) for step in (0, -1, 1)))


def _sampling(results: Array) -> float:
    """Gives the variance of a mean, widened as Student's t would for few results."""
    _, (low, high) = mean_with_interval(results)
    return ((high - low) / 2 / Z95) ** 2
