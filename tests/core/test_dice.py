from collections import Counter
from itertools import product

import numba
import numpy as np
import pytest
from scipy import stats

from stratagem.core import handfuls
from stratagem.core.rng import RNG, next_bits

DRAWS = 200_000
WAYS = Counter(map(sum, product(range(1, 7), repeat=2)))


@numba.njit
def draw(generators, throws, needed):
    return [handfuls.successes(generators[0], throws, needed) for _ in range(DRAWS)]


def seeded(seed):
    return np.array([(seed,)], RNG)


def test_the_generator_is_splitmix64():
    # The first outputs of Vigna's reference implementation for this seed.
    outputs = numba.njit(lambda generators: [next_bits(generators[0]) for _ in range(3)])(seeded(1234567))
    assert outputs == [6457827717110365317, 3203168211198807973, 9817491932198370423]


@pytest.mark.parametrize(("throws", "needed"), [(1, 7), (5, 12), (29, 5), (63, 3), (64, 9), (500, 8)])
def test_a_volley_has_the_binomial_distribution(throws, needed):
    assert is_close_to(stats.binom(throws, share_reaching(needed)), draw(seeded(throws), throws, needed))


@pytest.mark.parametrize(("needed", "expected"), [(-5, 100), (2, 100), (13, 0), (99, 0)])
def test_certain_throws(needed, expected):
    assert set(draw(seeded(1), 100, needed)) == {expected}


def share_reaching(needed):
    return sum(ways for total, ways in WAYS.items() if total >= needed) / 36


def is_close_to(distribution, draws):
    """By Kolmogorov's bound at 0.1%."""
    seen = np.bincount(draws).cumsum() / len(draws)
    return np.abs(seen - distribution.cdf(range(len(seen)))).max() < 1.95 / len(draws) ** 0.5


@numba.njit
def draw_in_turn(generators, tries, first, second):
    return [handfuls.successes_in_turn(generators[0], tries, first, second) for _ in range(DRAWS)]


@pytest.mark.parametrize(("tries", "numbers"), [(1, (7, 2, 8, 3)), (29, (6, 2, 8, 11)), (150, (12, 12, 0, 2))])
def test_successes_in_turn_are_binomial_at_each_step(tries, numbers):
    chances = handfuls.chance_of_both(*numbers[:2]), handfuls.chance_of_both(*numbers[2:])
    once, twice = np.array(draw_in_turn(seeded(tries), tries, *chances)).T
    first, second = (share_reaching(one) * share_reaching(other) for one, other in (numbers[:2], numbers[2:]))
    assert is_close_to(stats.binom(tries, first), once)
    assert is_close_to(stats.binom(tries, first * second), twice)
    assert is_close_to(stats.binom(once.max() // 2 + 1, second), twice[once == once.max() // 2 + 1])


@numba.njit
def draw_overlaps(generators, first, second, total):
    return [handfuls.overlap(generators[0], first, second, total) for _ in range(DRAWS)]


@pytest.mark.parametrize(("first", "second", "total"), [(3, 2, 21), (1, 1, 2), (40, 70, 80), (5, 9, 9), (0, 4, 9)])
def test_an_overlap_is_hypergeometric(first, second, total):
    assert is_close_to(stats.hypergeom(total, first, second), draw_overlaps(seeded(total), first, second, total))
