import math
from random import Random

import numpy as np
import pytest

from stratagem.fitness.evaluator import Evaluator
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.replies.cma import Distribution, first_distribution
from stratagem.optimizer.replies.halving import PAIR_RUNGS, SuccessiveHalving
from stratagem.optimizer.replies.targets import League
from stratagem.optimizer.rivals import Rival
from tests.toy_game import Player, ToyBreeder, toy_run, toy_setup

BEST = (3, -2, 1)


class Climber(ToyBreeder):
    """Its skill falls off with the distance from BEST."""

    dimensions = len(BEST)

    def decode(self, genome):
        return Player(0, max(0, 1 - math.dist(genome["vector"], BEST) / 5), 0)

    def with_trait(self, genome, trait, value):
        return {"vector": [0, 0, 0]}


def run(path, generations):
    setup = toy_setup(breeder=Climber(), challenger=Climber())
    return toy_run(path, setup, generations=generations, games_per_design=300, league_size=3)


def test_cma_climbs_through_the_noise_and_leaves_numpy_s_generator_alone(tmp_path):
    before = np.random.get_state()[1].tolist()
    assert run(tmp_path, 25).entries[0].traits["skill"] > 0.9
    assert np.random.get_state()[1].tolist() == before


def test_noise_alone_does_not_shrink_the_step():
    state, rng = first_distribution(30), Random(1)
    for _ in range(60):
        distribution = Distribution(state, 40)
        samples = distribution.ask(rng)
        state = distribution.tell([rng.choice(pair) for pair in zip(samples[::2], samples[1::2], strict=True)])
    assert 0.4 < state.sigma < 2.5


@pytest.mark.parametrize(("generation", "stride"), [(1, 1), (20, 1), (45, 2 / 3), (1_000, 0.5)])
def test_the_centre_takes_less_of_a_late_step(generation, stride):
    distribution = Distribution(first_distribution(3).model_copy(update={"updates": generation - 1}), 2)
    winner = distribution.ask(Random(1))[0]
    assert distribution.tell([winner]).centre == pytest.approx([stride * each for each in winner])


def test_pairs_are_ranked_by_their_winner_s_lead_and_not_by_its_result():
    problem = toy_setup().problem(RunConfig(game="toy", games_per_design=2_000))
    halving = SuccessiveHalving(
        problem, Evaluator(problem.game), League([Rival(0, Player(0, 0.5, 0), 1)], True), "race", rungs=PAIR_RUNGS
    )
    skills = [0.9, 1, 0.6, 0, 0.1, 0.4, 0.8]
    candidates = [Individual({"hand": 0, "skill": skill, "hat": 0}, problem.breeder) for skill in skills]
    assert [each.player.skill for each in halving.run_in_pairs(candidates, Random(1))] == [0.6, 0.4, 1, 0.8]


def test_samples_do_not_depend_on_the_signs_of_eigenvectors(monkeypatch):
    state = first_distribution(3).model_copy(update={"covariance": [[2, 1, 0], [1, 3, 0.5], [0, 0.5, 1]]})
    usual, eigh = Distribution(state, 4_000).ask(Random(1)), np.linalg.eigh
    monkeypatch.setattr(np.linalg, "eigh", lambda matrix: (eigh(matrix)[0], eigh(matrix)[1] * [-1, 1, -1]))
    assert Distribution(state, 4_000).ask(Random(1)) == usual
    assert np.allclose(np.cov(np.transpose(usual)), state.covariance, atol=0.25)


def test_a_resumed_cma_run_equals_an_unbroken_one(tmp_path):
    run(tmp_path / "broken", 3)
    assert run(tmp_path / "broken", 7) == run(tmp_path / "whole", 7)
