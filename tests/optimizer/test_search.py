import random
from random import Random

import pandas as pd
import pytest

from stratagem.fitness.referee import Referee
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.evolution import Evolution
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.league import League
from stratagem.optimizer.rivals import deal_games, fixed_rivals
from stratagem.optimizer.saved import SavedSearch
from stratagem.reports.findings import discovery_sentences
from stratagem.reports.standings import hall_text
from tests.toy_game import HANDS, Player, ToyBreeder, ToyGame, toy_run, toy_setup


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    path = tmp_path_factory.mktemp("toy")
    return toy_run(path, generations=40, hall_games=400), pd.read_csv(path / "history.csv")


def league_of(hands, leads, size=10):
    league = League()
    for hand, row in zip(hands, leads, strict=True):
        league.admit(Individual({"hand": hand, "skill": 0, "hat": 0}, ToyBreeder()), row, size)
    return league


def test_the_equilibrium_of_a_lopsided_cycle():
    # Each hand's weight is in proportion to the stake between the other two.
    assert league_of(range(3), [[], [1], [-2, 1]]).equilibrium() == pytest.approx([0.25, 0.5, 0.25])


def test_a_full_league_drops_a_beaten_twin_and_keeps_the_cycle():
    league = league_of([0, 1, 2, 0], [[], [1], [-1, 1], [1, -1, 1]], size=3)
    assert league.numbers == [1, 2, 3]


def test_games_are_dealt_in_proportion_to_weight():
    dealt = deal_games(fixed_rivals("abc", [6, 3, 1]), 10, Random(1))
    assert {rival.player: games for rival, games in dealt} == {"a": 6, "b": 3, "c": 1}


def test_the_hall_holds_the_best_of_every_kind(finished):
    hall, history = finished
    assert sorted(entry.niche for entry in hall.entries) == sorted(HANDS)
    assert hall.entries[0].traits["skill"] > 0.6
    assert min(entry.traits["skill"] for entry in hall.entries) > 0.1  # the best that a founder can have
    assert list(history.generation) == list(range(1, 41))


def test_the_mixture_gives_each_hand_about_a_third(finished):
    for hand in HANDS:
        weight = sum(member.weight for member in finished[0].mixture if hand in member.summary)
        assert weight == pytest.approx(1 / 3, abs=0.15)


def test_head_to_head_follows_the_cycle(finished):
    hall = finished[0]
    rank = {entry.niche: entry.rank - 1 for entry in hall.entries}
    assert hall.head_to_head[rank["paper"]][rank["rock"]].score == 1
    assert hall.head_to_head[rank["rock"]][rank["paper"]].score == 0


def test_any_one_hand_is_exploitable_but_the_mixture_is_not(finished):
    champion, mixture = finished[0].counters
    assert (champion.target, champion.wins) == ("champion", 1)
    assert mixture.score < 0.62


def test_a_knock_out_tells_a_cause_from_drift(finished):
    hall, history = finished
    found = {each.trait: each for each in hall.discoveries}
    assert (found["skill"].knock_out.verdict, found["hat"].knock_out.verdict) == ("matters", "drift")
    expected = 0.5 - (hall.entries[0].traits["skill"] - 0.05) / 2
    assert found["skill"].knock_out.against_champion.score == pytest.approx(expected, abs=0.05)
    assert found["skill"].appeared == history.generation[history.share_skill > 0].min()
    assert discovery_sentences(hall)[0].startswith(f"Skills appeared in generation {found['skill'].appeared} and were")
    assert hall_text(hall).endswith("drift.")


def test_given_opponents_the_search_finds_their_counter(tmp_path):
    hall = toy_run(tmp_path, toy_setup(opponents=[Player(HANDS.index("rock"), 1, 0)]))
    assert (hall.entries[0].niche, hall.entries[0].wins, hall.mixture) == ("paper", 1, [])


def test_a_trade_off_gives_a_front(tmp_path):
    class OneHand(ToyBreeder):
        def decode(self, genome):
            return Player(**genome | {"hand": 0})

    setup = toy_setup(breeder=OneHand(), opponents=[Player(0, 0.5, 0)])
    entries = toy_run(tmp_path, setup, trade_off="skill", generations=25, games_per_design=200).entries
    skills = [entry.traits["skill"] for entry in entries]
    assert skills == sorted(skills, reverse=True)
    assert len(skills) >= 4
    assert skills[0] - skills[-1] > 0.7


def test_yardsticks_have_no_say_in_selection(tmp_path):
    halls = [
        toy_run(tmp_path / HANDS[hand], toy_setup(yardsticks={"outsider": Player(hand, 1, 0)})) for hand in range(2)
    ]
    assert [entry.design for entry in halls[0].entries] == [entry.design for entry in halls[1].entries]
    assert halls[0].entries[0].yardsticks["outsider"] != halls[1].entries[0].yardsticks["outsider"]


def test_a_run_of_draws_says_so(tmp_path):
    (warning,) = toy_run(tmp_path, toy_setup(game=ToyGame(all_tied=True)), generations=2).warnings
    assert "Most games (100%) were drawn" in warning


def test_the_callers_random_state_is_left_alone():
    before = random.getstate()
    with Referee(ToyGame(), 1) as referee:
        evolution = Evolution(RunConfig(game="toy"), ToyBreeder(), referee, SavedSearch())
        evolution.step()
        evolution.step()
    assert random.getstate() == before


@pytest.mark.parametrize("smallest", [{"population": 2}, {"league_size": 1}, {"games_per_design": 1, "hall_size": 1}])
def test_the_smallest_settings_work(tmp_path, smallest):
    assert toy_run(tmp_path, **smallest).final
