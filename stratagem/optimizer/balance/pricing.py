"""Finds the price at which an option breaks even, in a game in which nobody else has it."""

import math
from collections.abc import Callable, Mapping

import numpy as np

from stratagem.optimizer.storage.balance_records import PriceTrial
from stratagem.optimizer.storage.records import Mean

_FIRST_STEP, _MOST_STEPS = 1.3, 7
_WIDEST = 2  # the ratio of two prices between which the gain is taken to be straight
_AROUND = (0, -0.06, 0.04, -0.03, 0.02, -0.01)  # how far the later trials lie from the estimate so far, as parts of it


def break_even(price: float, is_cheap: bool, gain_at: Callable[[float], Mean]) -> tuple[float | None, list[PriceTrial]]:
    """Steps away from the price until the gain changes its sign, and then tries prices on both sides of its zero.

    Halving to the end would be quicker, but one unlucky trial would send it the wrong way for good. A whole `price`
    gives a whole one. The trials come with it. If the first does not bear out `is_cheap`, there is no price.
    """
    gains, is_whole = dict[float, Mean](), isinstance(price, int)

    def pays(price: float) -> bool:
        if price not in gains:
            gains[price] = gain_at(price)
        return gains[price].value > 0

    is_free, price = price <= 0, price if price > 0 else 1
    if pays(price) != is_cheap and not (is_free and is_cheap):
        return None, _trials(gains)
    is_cheap = pays(price)
    step = _FIRST_STEP if is_cheap else 1 / _FIRST_STEP
    for _ in range(_MOST_STEPS):
        near, price, step = price, rounded(price * step, is_whole, 3), step**1.6
        if pays(price) != is_cheap:
            while max(near / price, price / near) > _WIDEST:
                middle = rounded(between(near, price), is_whole, 3)
                near, price = (middle, price) if pays(middle) == is_cheap else (near, middle)
            for part in _AROUND:
                zero = _zero_of(gains)
                shift = math.copysign(max(1, abs(part * zero)), part) if is_whole and part else part * zero
                pays(rounded(max(zero + shift, zero / 2), is_whole, 3))
            return rounded(_zero_of(gains), is_whole), _trials(gains)
    return None, _trials(gains)


def _zero_of(gains: Mapping[float, Mean]) -> float:
    """Finds where the gain passes 0, on the best fit that never rises with the price (isotonic regression)."""
    from scipy.optimize import isotonic_regression  # slow to import

    prices = sorted(gains)
    fit = isotonic_regression([gains[price].value for price in prices], increasing=False).x
    return float(np.interp(0, -fit, prices))


def _trials(gains: Mapping[float, Mean]) -> list[PriceTrial]:
    return [PriceTrial(price=price, gain=gains[price]) for price in sorted(gains)]


def between(one: float, other: float) -> float:
    return math.sqrt(one * other) if min(one, other) > 0 else (one + other) / 2


def rounded(price: float, is_whole: bool, digits: int = 2) -> float:
    """Rounds a price to one that a designer would print. One that starts with a 1 may end in a further 5."""
    power = 10.0 ** (math.floor(math.log10(price)) + 1 - digits)
    step = power / 2 if price / power < 1.5 * 10 ** (digits - 1) else power
    nice = float(f"{round(price / step) * step:.6g}")
    return max(1, round(nice)) if is_whole else nice
