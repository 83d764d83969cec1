from random import Random

import pytest

from stratagem.fitness.evaluator import Evaluator
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.replies.founding import branch_colony, hybrid_colony, random_colony
from stratagem.optimizer.replies.halving import SuccessiveHalving
from stratagem.optimizer.replies.targets import League
from stratagem.optimizer.rivals import fixed_rivals
from tests.toy_game import Player, ToyBreeder, toy_setup

ROCK = {"hand": 0, "skill": 0.5, "hat": 0}


class Fickle(ToyBreeder):
    """One founder in twenty is scissors, and a mutant may hold any hand."""

    def founders(self, count, rng):
        return [ROCK | {"hand": 2 * (rng.random() < 0.05), "skill": rng.random()} for _ in range(count)]

    def mutate(self, genome, rng):
        return genome | {"hand": rng.randrange(3)}


def test_a_restart_goes_to_the_neglected_niche_and_looks_longer_for_its_founders():
    colony = random_colony(Fickle(), 30, {"rock": 10_000}, Random(1))
    assert {each.niche for each in colony.founders} == {colony.niche} == {"scissors"}
    assert len(colony.founders) >= 9  # a first look, at 90, would find about 4


def test_there_is_no_colony_of_hybrids_where_every_cross_is_of_a_parents_niche():
    assert hybrid_colony(ToyBreeder(), 10, [ROCK, ROCK | {"hand": 1}], Random(1)) is None


@pytest.mark.parametrize(
    ("bests", "niche"),
    [
        ({"paper": 0, "scissors": 0}, "paper"),
        ({"paper": 0.5, "scissors": -0.6}, "scissors"),
        ({"paper": 0}, "scissors"),
    ],
)
def test_a_branch_goes_where_its_mutants_best_compare_with_what_is_there(bests, niche):
    # Against rock, paper gains half a win and scissors loses as much.
    problem = toy_setup(breeder=Fickle()).problem(RunConfig(game="toy"))
    halving = SuccessiveHalving(problem, Evaluator(problem.game), League(fixed_rivals([Player(**ROCK)]), True), "test")
    colony = branch_colony(problem.breeder, 6, [ROCK], bests, halving, Random(1))
    assert {each.niche for each in colony.founders} == {colony.niche} == {niche}
