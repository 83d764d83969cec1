"""Battles between a sample of each fleet's ships. Fire is dealt evenly, so they go much as the whole battle would."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from stratagem.players.tcs.engagement import Force
from stratagem.rules.tcs.combat.muster import Muster

_SHIPS = 6  # that the smaller fleet keeps
_TRIFLING = 0.02  # of a fleet's price
_PHASE_BITS = 32


def in_miniature(first: Force, second: Force, seed: int) -> tuple[Force, Force]:
    """Samples both fleets at even steps, from a start that the seed picks, so each class has its share on average."""
    step = round(min(_ships_that_count(first.muster), _ships_that_count(second.muster)) / _SHIPS)
    if step < 2:
        return first, second
    return _thinned(first, step, seed % step), _thinned(second, step, (seed >> _PHASE_BITS) % step)


@lru_cache(maxsize=256)
def _ships_that_count(muster: Muster) -> float:
    """The effective number by price: a great ship with a cloud of fighters counts as few."""
    prices = muster.classes["price"][muster.roster["kind"]]
    return float(prices.sum() ** 2 / (prices @ prices))


@lru_cache(maxsize=1_024)
def _thinned(force: Force, step: int, start: int) -> Force:
    roster, prices = force.muster.roster, force.muster.classes["price"]
    kept = np.zeros(len(roster), bool)
    kept[start::step] = True
    # One cheap ship can hold a line, so it must be there. To keep a dear one would reward classes of one ship.
    for kind in np.flatnonzero(step * prices < _TRIFLING * prices[roster["kind"]].sum()):
        if not kept[of_kind := roster["kind"] == kind].any():
            kept[of_kind.argmax()] = True
    return replace(force, muster=Muster(force.muster.classes, roster[kept]))
