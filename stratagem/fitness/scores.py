"""Scores and means with their intervals. Games on one seed are not independent, so a seed is the unit of evidence."""

import math
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stratagem.fitness.game import Outcomes

Z95 = NormalDist().inv_cdf(0.975)
# Seeds that all end alike may hide a rare result, so their variance is pooled with that of this many coin tosses.
_DOUBT = 4
_FEW = 3


class Score(NamedTuple):
    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f}% ({100 * self.low:.1f}-{100 * self.high:.1f})"

    def rounded(self) -> str:
        """Writes the score in whole percent. The interval is rounded outwards, so that it never claims certainty."""
        return f"{self.mean:.0%} ({math.floor(round(100 * self.low, 2))}-{math.ceil(round(100 * self.high, 2))})"

    @property
    def effective_games(self) -> float:
        """How many independent games Wilson's interval would need to be as wide as this."""
        end = self.low if self.mean > 0.5 else self.high
        return max(1, Z95**2 * end * (1 - end) / max(1e-9, (end - self.mean) ** 2))


def wilson(mean: float, games: float) -> Score:
    """Wilson's 95% interval, for independent games."""
    pull = Z95**2 / games
    centre = (mean + pull / 2) / (1 + pull)
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    low = min(max(0, centre - half), _least_rate(mean, games))
    high = max(min(1, centre + half), 1 - _least_rate(1 - mean, games))
    return Score(*(round(float(value), 4) for value in (mean, low, high)))


def _least_rate(rate: float, games: float) -> float:
    """Wilson's bound is too tight for a result seen only a few times, so Poisson's is used (Brown, Cai, DasGupta)."""
    if not 0 < rate * games <= _FEW:
        return rate
    from scipy.special import gammaincinv

    return float(gammaincinv(rate * games, 0.05)) / games


def score_of(outcomes: Outcomes) -> Score:
    """Gives the first player's score, with Wilson's interval for as many independent games as its seeds are worth."""
    return wilson(float(outcomes.share[:, 0].mean()), effective_games(outcomes))


def effective_games(outcomes: Outcomes) -> float:
    """Kish's effective sample size: fewer than the games if a seed's games agree, and more if they cancel or draw."""
    shares = outcomes.share[:, 0]
    squares, seeds = _spread_between_seeds(shares, outcomes.seed)
    toss = float(shares.mean() * (1 - shares.mean()))
    return seeds * (seeds - 1 + _DOUBT) / (squares / toss + _DOUBT) if toss else seeds


def mean_with_interval(
    values: NDArray[Any], seeds: NDArray[np.uint64] | None = None, confidence: float = 0.95
) -> tuple[float, list[float]]:
    """Gives a mean with its interval by Student's t, over the seeds if they are given. It needs two at least."""
    from scipy.special import stdtrit

    squares, count = _spread_between_seeds(values, np.arange(len(values)) if seeds is None else seeds)
    half = float(stdtrit(count - 1, (1 + confidence) / 2)) * math.sqrt(squares / (count - 1) / count)
    mean = float(values.mean())
    return mean, [mean - half, mean + half]


def seed_means(values: NDArray[Any], seeds: NDArray[Any]) -> NDArray[np.float64]:
    places = np.unique(seeds, return_inverse=True)[1]
    means: NDArray[np.float64] = np.bincount(places, values) / np.bincount(places)
    return means


def seed_means_by(
    groups: NDArray[np.intp], values: NDArray[Any], seeds: NDArray[Any]
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The group and the mean of each seed, in the order of the seeds' first games. Groups share no seed."""
    firsts = np.unique(seeds, return_index=True)[1]
    return groups[np.sort(firsts)], seed_means(values, seeds)[np.argsort(firsts)]


def _spread_between_seeds(values: NDArray[Any], seeds: NDArray[Any]) -> tuple[float, int]:
    """The sum of squares of the seeds' means, each weighted by its games; and how many seeds there are."""
    totals = np.bincount(np.unique(seeds, return_inverse=True)[1], values - values.mean())
    return float(np.square(totals * len(totals) / len(values)).sum()), len(totals)


def shared_wins(first: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Gives the shares of the win, by game and seat: those who came first split it evenly."""
    shares: NDArray[np.float64] = first / first.sum(axis=1, keepdims=True)
    return shares


def leads_of(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Gives each seat's points over the mean of the others', by game and seat."""
    leads: NDArray[np.float64] = points - (points.sum(axis=1, keepdims=True) - points) / (points.shape[1] - 1)
    return leads


def margins_of(points: NDArray[np.float64], widest_lead: float | NDArray[np.float64]) -> NDArray[np.float64]:
    margins: NDArray[np.float64] = (1 + np.clip(leads_of(points) / widest_lead, -1, 1)) / 2
    return margins
