"""Judges an option by what was measured of it, and of its peers."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from stratagem.optimizer.storage.balance_records import Verdict
from stratagem.optimizer.storage.records import Mean


class Worth(NamedTuple):
    without: Mean
    leaning: Mean
    is_common: bool  # the mixture has at least as much of it as of its peers on average


def verdict_on(own: Worth, peers: Sequence[Worth], tolerance: float) -> Verdict:
    """Too strong if it is missed far more than its peers are. Too weak if it is not missed, and leaning on it loses.

    Where each option is needed against another, as in rock-paper-scissors, all are missed and all are fair. Where
    none bears leaning on, none is too weak for that.
    """
    missed = min(0, median([each.without.value for each in peers] or [0])) - tolerance
    losing = min(0, max([each.leaning.value for each in peers] or [0])) - tolerance
    if own.without.interval[1] < missed:
        return "too-strong"
    is_needed = own.is_common or own.without.interval[1] < -tolerance
    if own.leaning.interval[1] < losing and not is_needed:
        return "too-weak"
    is_fair = own.without.interval[0] >= missed and (is_needed or own.leaning.interval[0] >= losing)
    return "fair" if is_fair else "unclear"
