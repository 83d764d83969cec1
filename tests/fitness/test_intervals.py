"""Intervals, against games whose true means are known. Each case is repeated, and the truth's hits are counted."""

import numpy as np
import pytest

from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.game import Outcomes
from stratagem.fitness.match import play_match
from stratagem.fitness.objective import Objective
from stratagem.fitness.scores import Score, shared_wins, wilson
from stratagem.optimizer.analysis.discoveries import verdict
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.rivals import fixed_rivals
from tests.toy_game import ToyGame

REPEATS = 1_000


def luck(seeds, stream):
    """Uniform from 0 to 1. Each stream has other bits of the seed."""
    return ((seeds >> np.uint64(16 * stream)) & np.uint64(0xFFFF)) / 2**16


class Hits(ToyGame):
    """A player is its chance of a point, and the stream of luck that it calls its own."""

    def __init__(self, luck_of, is_solo=False):
        self.luck_of, self.is_solo = luck_of, is_solo

    def play(self, players, seeds):
        points = np.stack([luck(seeds, self.luck_of(seat, own)) < p for seat, (p, own) in enumerate(players)], 1) * 1.0
        share, same = shared_wins(points == points.max(axis=1, keepdims=True)), np.zeros(len(seeds), int)
        return Outcomes(share, points, share, same, same)


GAMES = {
    "luck goes with the seat": Hits(lambda seat, own: seat),
    "luck goes with the design, so both rotations are one game": Hits(lambda seat, own: own),
    "solo": Hits(lambda seat, own: own, is_solo=True),
}


def panel(game, seed):
    return Panel(Evaluator(game), Objective("points", game.is_solo, 0), 400, seed)


@pytest.mark.parametrize("kind", GAMES)
def test_intervals_cover_the_truth_95_times_in_100(kind):
    results = [panel(GAMES[kind], seed).measure([(0.6, 0)], fixed_rivals([(0.4, 1)]), "") for seed in range(REPEATS)]
    gain = 0.2 if kind == "solo" else 0.1
    for truth, interval in ((0.6, "ci95"), (0.6, "points_ci95"), (gain, "gain")):
        ends = [getattr(getattr(each, interval), "interval", getattr(each, interval)) for (each,) in results]
        assert 0.93 <= np.mean([low <= truth <= high for low, high in ends]) <= 0.97, interval


@pytest.mark.parametrize(("chance", "games"), [(0.02, 40), (0.5, 6), (0.99, 100)])
@pytest.mark.parametrize("kind", GAMES)
def test_a_short_or_lopsided_match_errs_on_the_wide_side(kind, chance, games):
    players = [(chance, 0), (0, 1)]
    firsts = [play_match(Evaluator(GAMES[kind]), "ab", players, games, seed)["players"][0] for seed in range(300)]
    assert np.mean([each["ci95"][0] <= (1 + chance) / 2 <= each["ci95"][1] for each in firsts]) >= 0.93


def test_a_gene_that_only_stirs_the_luck_is_seldom_called_real():
    verdicts = []
    for seed in range(REPEATS):
        games = panel(GAMES["solo"], seed)
        whole, without = games.play([(0.5, 0), (0.5, 2)], fixed_rivals([(0.5, 1)]), "")
        verdicts.append(verdict(games.difference(whole, without, 0.99)))
    assert 0 < REPEATS - verdicts.count("too small to tell") < 0.025 * REPEATS


def test_pairing_shows_a_difference_that_is_lost_in_either_score():
    games = panel(GAMES["solo"], 1)
    better, worse = games.play([(0.54, 0), (0.5, 0)], fixed_rivals([(0.5, 1)]), "")
    assert games.measured(worse).gain.interval[1] > games.measured(better).gain.interval[0]
    assert (verdict(games.difference(better, worse)), verdict(games.difference(worse, better))) == ("helps", "hurts")


@pytest.mark.parametrize("mean", [0, 0.3, 0.5, 1])
def test_an_interval_tells_how_many_games_it_is_worth(mean):
    assert Score(*wilson(mean, 40)).effective_games == pytest.approx(40, rel=0.01)
