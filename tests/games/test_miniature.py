from collections import Counter
from random import Random

import numpy as np
import pytest

from stratagem.fitness.seeds import game_seeds
from stratagem.games.tcs.battles import Battles
from stratagem.games.tcs.miniature import in_miniature
from stratagem.rules.tcs.ruleset import RuleSet
from tests.builders import craft, fleet, load, ship

BATTLES = Battles(RuleSet())


def force(*ships):
    return BATTLES.enlist(fleet(*ships)).force


def mean_counts(first, second):
    rng, counts = Random(1), Counter()
    for _ in range(3_000):
        counts.update(in_miniature(first, second, rng.getrandbits(64))[0].muster.roster["kind"].tolist())
    return [counts[kind] / 3_000 for kind in sorted(counts)]


def test_each_class_keeps_its_share_and_a_lone_dear_ship_gains_nothing():
    mixed = force(ship(count=65), ship(name="Dirk", count=14), ship(name="Flail"))
    assert mean_counts(mixed, force(ship(count=60))) == pytest.approx([6.5, 1.4, 0.1], abs=0.03)


def test_a_lone_cheap_craft_is_always_there():
    screened = force(ship(count=60), craft())
    assert mean_counts(screened, screened) == pytest.approx([6, 1], abs=0.03)


def test_a_fleet_whose_strength_lies_in_a_few_ships_fights_whole():
    few = force(ship(count=3, tons=100_000), craft(count=150))
    assert mean_counts(few, force(ship(count=100))) == [3, 150]


def test_a_miniature_goes_much_as_the_whole_battle():
    players, seeds = [BATTLES.enlist(load(name)) for name in ("champion", "eurisko")], game_seeds(60, "miniature")
    whole, small = (game.play(players, seeds).margin[:, 0] for game in (BATTLES, BATTLES.estimate()))
    assert small.mean() == pytest.approx(whole.mean(), abs=0.1)
    assert not np.array_equal(small, whole)
