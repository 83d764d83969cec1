"""What a game is played for, and so what a result is worth."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stratagem.fitness.game import Outcomes
from stratagem.fitness.scores import leads_of

PlayedFor = Literal["wins", "points", "fewest points"]
_TIE_BREAK = 0.1  # of the margin's weight in fitness: enough to tell like results apart, and too little to outweigh one


class Objective(NamedTuple):
    """Values each game's outcome for its first player. Every such value is 0 among equals."""

    played_for: PlayedFor
    is_solo: bool
    margin_weight: float
    shuns_draws: bool = False

    def gains(self, outcomes: Outcomes) -> NDArray[np.float64]:
        """What people are shown: the share of the win above an equal's, or the points above the table's mean.

        In a solo game it is the points above the other's, which is the difference between their means.
        """
        gains: NDArray[np.float64]
        if self.played_for == "wins":
            gains = outcomes.share[:, 0] - 1 / outcomes.share.shape[1]
        else:
            points = outcomes.points if self.played_for == "points" else -outcomes.points
            gains = leads_of(points)[:, 0] if self.is_solo else points[:, 0] - points.mean(axis=1)
        return gains

    def payoffs(self, outcomes: Outcomes) -> NDArray[np.float64]:
        """Gives the values that fill the payoff table: the gains, with the margin only to break ties."""
        return self._blended(outcomes, _TIE_BREAK * self.margin_weight)

    def fitness(self, outcomes: Outcomes) -> NDArray[np.float64]:
        """Gives the values that replies are bred for. The margin gives a slope where results alone are flat."""
        fitness = self._blended(outcomes, self.margin_weight)
        if self.shuns_draws and self.played_for == "wins":
            # A safe draw is a dead end, where a narrow loss may be a step from a win.
            is_drawn = (outcomes.share[:, 0] > 0) & (outcomes.share[:, 0] < 1)
            fitness -= is_drawn * ((1 - self.margin_weight) * outcomes.share[:, 0] + self.margin_weight / 2)
        return fitness

    def _blended(self, outcomes: Outcomes, weight: float) -> NDArray[np.float64]:
        if self.played_for != "wins":
            return self.gains(outcomes)
        return (1 - weight) * self.gains(outcomes) + weight * (outcomes.margin[:, 0] - 0.5)
