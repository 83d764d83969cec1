"""Spreads a run's answer against designs that the search never met.

The search itself breeds against the plain equilibrium. Against a hedged one, it would keep finding replies that it has.
"""

import numpy as np

from stratagem.optimizer.archive import Archive
from stratagem.optimizer.equilibrium import Floats

_FOR_LIKENESS, _FOR_YOUTH = 4, 2  # in proportion to the table's noise
_ALIKE = 0.5  # the usual gap between like members' results, in units of the table's standard deviation
_YOUNG = 0.1  # the share of all admissions over which a member's youth fades


def hedge(archive: Archive) -> None:
    archive.solve(shared_doubts(archive.table.means, [member.number for member in archive.members]))


def shared_doubts(payoffs: Floats, numbers: list[int]) -> Floats:
    """For each two members, how apt one stranger is to beat both: if they fare alike, or are too new to be tested."""
    from scipy.spatial.distance import cdist  # slow to import

    columns = payoffs.T / (float(payoffs.std()) or 1.0)
    likeness = np.exp(-cdist(columns, columns, "sqeuclidean") / (len(payoffs) * _ALIKE**2))
    youth = np.exp((np.array(numbers) - max(numbers)) / (_YOUNG * (max(numbers) + 1)))
    doubts: Floats = _FOR_LIKENESS * likeness + _FOR_YOUTH * np.outer(youth, youth)
    return doubts
