"""Solves a payoff table: the mixture of its columns against which no row does well (its Nash equilibrium)."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
_LEAST_DOUBT = 1e-5  # in units of the table's variance; it picks the most even of several equilibria
_EVEN_DOUBT, _SHARED_DOUBT, _CAUTION = 0.3, 4, 2  # in proportion to the noise, so an exact table is solved exactly
_WORTH_OF_A_WIN = 0.5  # beside a loss; at 0, a design that draws with everything would look best
_MANY_DRAWS = 0.25  # as a share of the table
_LEAST_WEIGHT = 0.0015
_ALIKE = 0.5  # the usual gap between like members' results, in units of the table's standard deviation
_HEAVILY = 100  # for the equation that makes the weights add up to 1


def equilibrium(payoffs: Floats, doubts: Floats, drawn_share: float = 0, likeness: Floats | None = None) -> Floats:
    """Finds the mixture's weights. `doubts` are the variance that each column's noise adds to the rows that matter.

    An exact solution would lean on whichever cells were lucky. This one minimises what the rows can expect to gain
    above the game's value, squared and summed, which spreads the weight over columns that the games cannot tell apart.

    Draws make many mixtures equal. So, by the `drawn_share` of the table, it also prefers the columns that the rows
    hurt least and lose to most, whether those rows matter or not: such a mixture fares best against strangers.
    By the same share, designs of great `likeness`, from 0 to 1, count for little more than one, as rows and as columns.
    """
    from scipy.optimize import nnls  # slow to import, and workers never need it

    (rows, count), scale = payoffs.shape, float(payoffs.std()) or 1.0
    table = payoffs / scale
    doubts, drawn = doubts / scale**2, min(1, drawn_share / _MANY_DRAWS)
    noise = doubts.mean() * drawn**2
    covariance, rarity = np.diag(doubts + _EVEN_DOUBT * noise + _LEAST_DOUBT), np.ones(rows)
    if likeness is not None:
        covariance, rarity = covariance + _SHARED_DOUBT * noise * likeness, likeness.sum(axis=1) ** -drawn
        rarity /= rarity.mean()
    weakness = (rarity[:, None] * np.maximum(_WORTH_OF_A_WIN * table, table)).mean(axis=0)
    # The unknowns are the weights, and each row's slack below the value.
    system = np.block(
        [
            [np.sqrt(rarity)[:, None] * table, np.identity(rows)],
            [np.linalg.cholesky(covariance).T, np.zeros((count, rows))],
            [_CAUTION * np.sqrt(noise) * (weakness - weakness.min()), np.zeros(rows)],
            [np.full(count, _HEAVILY), np.zeros(rows)],
        ]
    )
    wanted = np.concatenate([np.sqrt(rarity) * _value(table), np.zeros(count), [0, _HEAVILY]])
    weights = nnls(system, wanted, maxiter=100 * max(rows, count))[0][:count]
    weights[weights < min(_LEAST_WEIGHT, weights.max())] = 0
    rounded: Floats = (weights / weights.sum()).round(6)
    return rounded


def _value(table: Floats) -> float:
    """The least to which a mixture can hold every row. Between two players it is 0."""
    if np.array_equal(table, -table.T) or not np.ptp(table):
        return float(table[0, 0])
    from scipy.optimize import linprog

    rows, count = table.shape
    solution = linprog(
        c=[*np.zeros(count), 1],
        A_ub=np.column_stack([table, -np.ones(rows)]),
        b_ub=np.zeros(rows),
        A_eq=[[*np.ones(count), 0]],
        b_eq=[1],
        bounds=[*[(0, None)] * count, (None, None)],
    )
    return float(solution.fun)


def likeness_of(payoffs: Floats) -> Floats:
    """Rates each two members from 0 to 1: 1 if they fare the same, so that one stranger is apt to beat both."""
    from scipy.spatial.distance import cdist  # slow to import

    columns = payoffs.T / (float(payoffs.std()) or 1.0)
    alike: Floats = np.exp(-cdist(columns, columns, "sqeuclidean") / (len(payoffs) * _ALIKE**2))
    return alike
