"""Scores with their intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stratagem.fitness.game import Outcomes

Z95 = NormalDist().inv_cdf(0.975)


class Score(NamedTuple):
    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f}% ({100 * self.low:.1f}-{100 * self.high:.1f})"

    def rounded(self) -> str:
        """The interval is rounded outwards, so that it never claims certainty."""
        return f"{self.mean:.0%} ({math.floor(round(100 * self.low, 2))}-{math.ceil(round(100 * self.high, 2))})"


def wilson(mean: float, games: int) -> Score:
    """Wilson's 95% interval. Draws only lower the true variance, so with them it errs on the wide side."""
    pull = Z95**2 / games
    centre = (mean + pull / 2) / (1 + pull)
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return Score(*(round(float(value), 4) for value in (mean, max(0, centre - half), min(1, centre + half))))


def mean_with_interval(values: NDArray[Any]) -> tuple[float, list[float]]:
    """By the normal approximation, so for many values."""
    mean, half = float(values.mean()), Z95 * float(values.std(ddof=1)) / math.sqrt(len(values))
    return mean, [mean - half, mean + half]


def shared_wins(first: NDArray[np.bool_]) -> NDArray[np.float64]:
    """By game and seat: those who came first split the win evenly."""
    shares: NDArray[np.float64] = first / first.sum(axis=1, keepdims=True)
    return shares


def leads_of(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """By game and seat, over the mean of the others."""
    leads: NDArray[np.float64] = points - (points.sum(axis=1, keepdims=True) - points) / (points.shape[1] - 1)
    return leads


def margins_of(points: NDArray[np.float64], widest_lead: float | NDArray[np.float64]) -> NDArray[np.float64]:
    margins: NDArray[np.float64] = (1 + np.clip(leads_of(points) / widest_lead, -1, 1)) / 2
    return margins


def score_of(parts: Sequence[Outcomes]) -> Score:
    shares = np.concatenate([part.share[:, 0] for part in parts])
    return wilson(float(shares.mean()), len(shares))


def merit(outcomes: Outcomes, margin_weight: float) -> float:
    """What selection maximises for the first player: its score, blended with its margin."""
    total = (1 - margin_weight) * outcomes.share[:, 0].sum() + margin_weight * outcomes.margin[:, 0].sum()
    return float(total) / len(outcomes.length)
