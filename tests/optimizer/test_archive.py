from random import Random

import numpy as np
import pytest

from stratagem.fitness.evaluator import Evaluator
from stratagem.optimizer.archive import Archive
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.equilibrium import equilibrium, likeness_of
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.payoffs import PayoffTable
from stratagem.optimizer.rivals import dealt
from stratagem.optimizer.storage.saved import SavedArchive
from tests.toy_game import ToyGame, toy_setup


class EvenToyGame(ToyGame):
    has_even_seats = True


def solved(table, doubts=None):
    table = np.array(table, float)
    return equilibrium(table, np.zeros(len(table)) if doubts is None else np.array(doubts))


def test_the_equilibrium_of_a_lopsided_cycle():
    # Each hand's weight is in proportion to the stake between the other two.
    assert solved([[0, -1, 2], [1, 0, -1], [-2, 1, 0]]) == pytest.approx([0.25, 0.5, 0.25], abs=1e-3)


def test_copies_of_a_design_share_its_weight_and_the_beaten_get_none():
    table = [[0, 0, -1, 1, 1], [0, 0, -1, 1, 1], [1, 1, 0, -1, 1], [-1, -1, 1, 0, 1], [-1, -1, -1, -1, 0]]
    assert solved(table) == pytest.approx([1 / 6, 1 / 6, 1 / 3, 1 / 3, 0], abs=1e-3)


def test_of_two_copies_the_better_measured_is_trusted_more():
    weights = solved([[0, 0, -1, 1], [0, 0, -1, 1], [1, 1, 0, -1], [-1, -1, 1, 0]], [0.003, 0.001, 0, 0])
    assert weights[1] == pytest.approx(3 * weights[0], rel=0.05)


def test_of_two_designs_that_draw_noise_favours_the_one_that_outsiders_never_beat():
    # The third loses to the first by more than it beats the second, so an even mixture holds it.
    table = [[0, 0, 0.5], [0, 0, -0.3], [-0.5, 0.3, 0]]
    assert solved(table) == pytest.approx([0.5, 0.5, 0], abs=1e-3)
    assert equilibrium(np.array(table), np.full(3, 0.05), drawn_share=1 / 3)[0] > 0.6


def test_of_two_designs_that_never_lose_noise_favours_the_one_that_sometimes_wins():
    # The third is beaten by the first alone. It is far from being a threat, so an even mixture is exact.
    table = [[0, 0, 0.5], [0, 0, 0], [-0.5, 0, 0]]
    assert solved(table) == pytest.approx([0.5, 0.5, 0], abs=1e-3)
    assert equilibrium(np.array(table), np.full(3, 0.05), drawn_share=2 / 3)[0] > 0.55


def test_hedged_many_copies_of_one_kind_weigh_little_more_than_one_of_another():
    # Six of one kind and one of another all draw. Each kind beats its own outsider.
    table = np.zeros((9, 9))
    table[:6, 7] = table[6, 8] = 0.5
    table -= table.T
    assert solved(table)[6] == pytest.approx(1 / 7, abs=1e-3)
    doubts, alike = np.full(9, 0.001), likeness_of(table)
    assert 0.4 < equilibrium(table, doubts, 0.8, alike)[6] <= 0.5
    assert equilibrium(table, doubts, 0, alike)[6] == pytest.approx(1 / 7, abs=0.01)  # if no game is drawn


def test_with_more_seats_the_mixture_holds_the_best_row_down():
    # Each does well alone among the other: 3 w = 1 - w.
    assert solved([[0, 1], [3, 0]]) == pytest.approx([0.25, 0.75], abs=1e-3)


@pytest.mark.parametrize("seed", range(8))
def test_nothing_in_a_random_table_beats_its_equilibrium(seed):
    half = np.random.default_rng(seed).uniform(-0.25, 0.25, (5 + 6 * seed,) * 2)
    weights = solved(half - half.T)
    assert weights.sum() == pytest.approx(1, abs=1e-4)
    assert ((half - half.T) @ weights).max() < 0.005


def record(table, place, samples):
    table.record([place], np.zeros(len(samples), int), samples)


def test_a_cell_pools_its_samples_and_its_mirror_follows():
    table, samples = PayoffTable(np.zeros((3, 2, 2)), True, True), np.random.default_rng(1).normal(2, 3, 500)
    for part in np.split(samples, [1, 40]):
        record(table, (1, 0), part)
    assert (table.means[1, 0], table.means[0, 1]) == pytest.approx((samples.mean(), -samples.mean()))
    assert table.errors()[0, 1] == pytest.approx(samples.var(ddof=1) / 500, rel=0.01)


def test_wins_and_losses_that_cancel_are_not_draws():
    table = PayoffTable(np.zeros((3, 3, 3)), True, True)
    for cell, samples in {(1, 0): [0.01, 0.0], (2, 0): [0.5, -0.5], (2, 1): [0.0]}.items():
        record(table, cell, np.array(samples))
    assert table.drawn_share() == 0.5


def test_a_sure_draw_has_no_more_wins_than_a_sure_loss():
    table = PayoffTable(np.zeros((3, 4, 1)), False, True)
    for row, samples in enumerate([[-0.5, -0.5], [0, 0], [0.5, -0.5], [0.5, 0.5]]):
        record(table, (row, 0), np.array(samples, float))
    assert table.win_rates()[:, 0] == pytest.approx([0, 0, 0.5, 1])


def test_spare_games_go_to_the_rows_that_may_be_best():
    table, rng = PayoffTable(np.zeros((3, 3, 1)), False, True), np.random.default_rng(1)
    for row, mean in enumerate((1, 1, -5)):
        noise = rng.normal(0, 1, 50)
        record(table, (row, 0), mean + noise - noise.mean())
    wanted = table.most_useful(np.ones(1), 400)[:, 0]
    assert (wanted.sum(), wanted[2]) == pytest.approx((400, 0))
    assert wanted[:2].min() > 100


@pytest.mark.parametrize(("game", "games_a_sample"), [(ToyGame(), 2), (EvenToyGame(), 1)])
def test_a_sample_is_a_seed_from_each_seat_or_one_game_if_seats_are_even(game, games_a_sample):
    problem, evaluator = toy_setup(game=game).problem(RunConfig(game="toy")), Evaluator(game)
    archive = Archive(problem, SavedArchive())
    for hand in range(3):
        archive.admit(Individual({"hand": hand, "skill": 0, "hat": 0}, problem.breeder), 1)
    archive.update(evaluator, 0, "samples")
    assert np.tril(archive.table.samples).sum() * games_a_sample == evaluator.games_played > 6
    assert archive.table.means == pytest.approx(0.5 * np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]))


def test_games_are_dealt_in_proportion_to_weight():
    assert dealt([0.6, 0.3, 0, 0.1], 10, Random(1)).tolist() == [6, 3, 0, 1]
    assert np.mean([dealt([0.85, 0.15], 2, Random(seed))[1] for seed in range(2_000)]) == pytest.approx(0.3, abs=0.03)
