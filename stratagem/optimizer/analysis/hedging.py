"""Spreads a run's answer against designs that the search never met.

The search itself breeds against the plain equilibrium. Against a hedged one, it would keep finding replies that it has.
"""

import numpy as np

from stratagem.optimizer.archive import Archive
from stratagem.optimizer.equilibrium import Floats, Hedge

_FOR_LIKENESS = 4  # in proportion to the table's noise
_ALIKE = 0.5  # the usual gap between like members' results, in units of the table's standard deviation
_CAUTION = 3.5


def hedge(archive: Archive) -> None:
    archive.solve(Hedge(shared_doubts(archive.table.means), _CAUTION))


def shared_doubts(payoffs: Floats) -> Floats:
    """For each two members, how apt one stranger is to beat both, by how much alike they fare."""
    from scipy.spatial.distance import cdist  # slow to import

    columns = payoffs.T / (float(payoffs.std()) or 1.0)
    doubts: Floats = _FOR_LIKENESS * np.exp(-cdist(columns, columns, "sqeuclidean") / (len(payoffs) * _ALIKE**2))
    return doubts
