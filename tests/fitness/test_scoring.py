from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from stratagem.fitness.evaluator import Evaluator, MatchUp
from stratagem.fitness.game import Outcomes, draw_warning
from stratagem.fitness.match import play_match
from stratagem.fitness.objective import Objective
from stratagem.fitness.ratings import ratings
from stratagem.fitness.scores import wilson
from stratagem.fitness.workers import threads
from tests.toy_game import Player, ToyGame


class FirstSeatWins(ToyGame):
    def play(self, players, seeds):
        share = np.tile([1.0, 0.0], (len(seeds), 1))
        return Outcomes(share, share, share, seeds.astype(np.int64), np.zeros(len(seeds), int))


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (81, 263), (1_000, 1_000)])
def test_intervals_are_wilsons(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert wilson(wins / games, games)[1:] == pytest.approx(expected, abs=1e-4)


def test_each_seed_is_played_from_both_seats():
    with threads(2) as workers:
        (outcomes,) = Evaluator(FirstSeatWins(), workers).play([MatchUp(["a", "b"], 200, ("test",))])
    assert outcomes.share.sum(axis=0).tolist() == [100, 100]
    assert set(np.unique(outcomes.length, return_counts=True)[1]) == {2}


def test_single_games_favour_no_seat():
    with threads(2) as workers:
        results = Evaluator(FirstSeatWins(), workers).play([MatchUp(["a", "b"], 1, (number,)) for number in range(400)])
    assert Outcomes.joined(results).share[:, 0].mean() == pytest.approx(0.5, abs=0.08)


def test_a_match_finds_the_true_chance_with_any_number_of_workers():
    results = []
    for count in (1, 3):
        with threads(count) as workers:
            evaluator = Evaluator(ToyGame(), workers)
            results.append(play_match(evaluator, "ab", [Player(0, 0.6, 0), Player(0, 0.2, 0)], 4_001, 1)["players"])
    first, second = results[0]
    assert results[0] == results[1]
    assert first["score"] == pytest.approx(0.7, abs=0.025)
    assert (first["wins"] + first["losses"], first["wins"]) == (4_001, second["losses"])


def test_the_margin_tells_two_draws_apart():
    draw = Outcomes(np.array([[0.5, 0.5]]), np.zeros((1, 2)), np.array([[0.7, 0.3]]), np.ones(1), np.ones(1))
    assert Objective("wins", False, margin_weight=0.5).fitness(draw) == pytest.approx([0.1])


def test_to_one_that_shuns_draws_a_level_draw_is_worth_no_more_than_a_rout():
    shares, margins = np.array([0.5, 0, 0, 1]), np.array([0.5, 0, 0.3, 0.6])
    shares, margins = (np.column_stack([each, 1 - each]) for each in (shares, margins))
    games = Outcomes(shares, margins, margins, np.ones(4), np.ones(4))
    objective = Objective("wins", False, margin_weight=0.5, shuns_draws=True)
    assert objective.fitness(games) == pytest.approx([-0.5, -0.5, -0.35, 0.3])
    assert objective.payoffs(games)[0] == 0


@pytest.mark.parametrize(
    ("played_for", "is_solo", "gain"),
    [("wins", False, 0.5), ("points", False, 2), ("points", True, 4), ("fewest points", True, -4)],
)
def test_what_a_result_is_worth(played_for, is_solo, gain):
    won = Outcomes(np.array([[1.0, 0]]), np.array([[7.0, 3]]), np.array([[0.6, 0.4]]), np.ones(1), np.ones(1))
    assert Objective(played_for, is_solo, 0.3).gains(won) == pytest.approx([gain])


def test_only_a_majority_of_draws_is_warned_of():
    assert draw_warning(ToyGame.endings, {"won": 5, "tied": 5}) is None
    assert draw_warning(ToyGame.endings, {"won": 4, "tied": 6}) == "Most games (60%) were drawn: 6 tied. Nobody tried."


def test_ratings_follow_elos_formula():
    # With the added draw, 300 wins to 100 are odds of 3: 400 log10(3) = 190.8 apart.
    (first, interval), (second, _) = ratings(2, {(0, 1): np.array([299.5, 99.5])})
    assert (first, second) == (95.4, -95.4)
    # The log odds have a variance of 1/300 + 1/100, and each rating is half of them.
    assert interval[1] - first == pytest.approx(1.96 * (1 / 300 + 1 / 100) ** 0.5 / 2 * 173.72, abs=0.1)


def test_ratings_recover_strengths_from_tables_of_three():
    strengths = np.array([1, 2, 4, 8])
    tables = {table: 1e6 * strengths[[*table]] / strengths[[*table]].sum() for table in combinations(range(4), 3)}
    assert np.diff([rating for rating, _ in ratings(4, tables)]) == pytest.approx([120.4] * 3, abs=0.15)
    assert 400 < ratings(2, {(0, 1): np.array([1_000.0, 0])})[0][0] < 1_000
