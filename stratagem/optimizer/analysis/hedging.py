"""Spreads a run's answer against designs that the search never met.

The search itself breeds against the plain equilibrium. Against a hedged one, it would keep finding replies that it has.
"""

import numpy as np

from stratagem.optimizer.archive import Archive
from stratagem.optimizer.equilibrium import Floats

_ALIKE = 0.5  # the usual gap between like members' results, in units of the table's standard deviation


def hedge(archive: Archive) -> None:
    archive.solve(likeness(archive.table.means))


def likeness(payoffs: Floats) -> Floats:
    """Rates each two members from 0 to 1: 1 if they fare the same, so that one stranger is apt to beat both."""
    from scipy.spatial.distance import cdist  # slow to import

    columns = payoffs.T / (float(payoffs.std()) or 1.0)
    alike: Floats = np.exp(-cdist(columns, columns, "sqeuclidean") / (len(payoffs) * _ALIKE**2))
    return alike
