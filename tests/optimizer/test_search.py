import random
from pathlib import Path

import pandas as pd
import pytest

from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports.findings import discovery_sentences, family_sentence
from stratagem.reports.standings import hall_text
from tests.toy_game import HANDS, Player, ToyBreeder, ToyGame, toy_run, toy_setup


def text_of(hall):
    return " ".join(hall_text(hall, Path("toy")).split())


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    path = tmp_path_factory.mktemp("toy")
    return toy_run(path, generations=40, hall_games=400), pd.read_csv(path / "history.csv")


def test_the_hall_holds_the_best_of_every_kind(finished):
    hall, history = finished
    assert sorted(entry.niche for entry in hall.entries) == sorted(HANDS)
    assert hall.entries[0].traits["skill"] > 0.6
    assert min(entry.traits["skill"] for entry in hall.entries) > 0.1  # the best that a founder can have
    assert list(history.generation) == list(range(1, 41))


def test_the_mixture_has_a_family_for_each_hand_with_a_third_of_the_weight(finished):
    hall = finished[0]
    assert {each.name: each.weight for each in hall.families} == pytest.approx(dict.fromkeys(HANDS, 1 / 3), abs=0.04)
    assert all(member.family in member.summary for member in hall.mixture)
    for family in hall.families:
        results = {other.name: each.score for other, each in zip(hall.families, family.results, strict=True) if each}
        place = HANDS.index(family.name)
        assert results == {HANDS[place - 1]: 1, HANDS[place - 2]: 0}
        assert f"Beats {HANDS[place - 1]} at 100%" in text_of(hall)


def test_a_family_is_not_described_by_repeating_its_name(finished):
    hall = finished[0]
    family = hall.families[0].model_copy(update={"summary": hall.families[0].name, "members": 2})
    assert family_sentence(family, hall).startswith("It has 2 players. Beats ")


def test_what_the_rule_checker_refuses_never_enters_the_archive(tmp_path):
    class Checked(ToyBreeder):
        def is_legal(self, player):
            return player.skill < 0.4

    hall = toy_run(tmp_path, toy_setup(breeder=Checked()), generations=20)
    assert 0.1 < max(each.design["skill"] for each in (*hall.entries, *hall.mixture, *hall.threats)) < 0.4


def test_the_hall_leads_with_the_champion_and_what_beats_it(finished):
    hall = finished[0]
    beater = HANDS[HANDS.index(hall.entries[0].niche) - 2]
    assert text_of(hall).startswith(f"If you may bring only one player: {hall.entries[0].summary}")
    assert (beater in hall.threats[0].summary, hall.threats[0].score) == (True, 1)
    assert text_of(hall).count("It is beaten by") == 1
    assert text_of(hall).count("That is a lower bound") == 2


def test_a_solved_game_has_settled_and_a_young_run_says_how_to_go_on(finished, tmp_path):
    class Slow(ToyBreeder):
        def mutate(self, genome, rng):
            return genome | {"hand": 0, "skill": min(1, genome["skill"] + 0.03 * rng.random())}

        polish = mutate

        def founders(self, count, rng):
            return [{"hand": 0, "skill": 0, "hat": 0}] * count

    assert "It has settled" in text_of(toy_run(tmp_path / "solved", generations=40, games_per_design=600))
    assert "too early to tell" in text_of(toy_run(tmp_path / "young", generations=3))
    climbing = toy_run(
        tmp_path / "climbing", toy_setup(breeder=Slow()), generations=30, games_per_design=4_000, hall_games=4_000
    )
    assert "champion" in climbing.settling.unsettled_by
    assert "resume toy --generations 60" in text_of(climbing)
    assert "settled" not in text_of(climbing)


def test_a_late_design_that_beats_the_older_ones_shows_that_the_run_has_not_settled(tmp_path):
    class NoScissors(ToyBreeder):
        def founders(self, count, rng):
            return [each | {"hand": each["hand"] % 2} for each in super().founders(count, rng)]

    class AllScissors(ToyBreeder):
        def mutate(self, genome, rng):
            return genome | {"hand": 2}

        polish = mutate

    toy_run(tmp_path, toy_setup(breeder=NoScissors()), generations=36, counter_generations=0)
    hall = toy_run(tmp_path, toy_setup(breeder=AllScissors()), generations=48, counter_generations=0)
    assert "mixture" in hall.settling.unsettled_by
    assert "scored 100%" in text_of(hall).partition("The best design since")[2]  # paper had been the whole answer


def test_head_to_head_follows_the_cycle(finished):
    hall = finished[0]
    rank = {entry.niche: entry.rank - 1 for entry in hall.entries}
    assert hall.head_to_head[rank["paper"]][rank["rock"]].score == 1
    assert hall.head_to_head[rank["rock"]][rank["paper"]].score == 0


def test_any_one_hand_is_exploitable_but_the_mixture_is_not(finished):
    champion, mixture = finished[0].counters
    assert (champion.target, champion.wins) == ("champion", 1)
    assert mixture.score < 0.62


def test_a_knock_out_tells_a_cause_from_a_passenger(finished):
    hall, history = finished
    found = {each.trait: each for each in hall.discoveries}
    assert (found["skill"].knock_out.verdict, found["hat"].knock_out.verdict) == ("helps", "too small to tell")
    # Skill tells only against the same hand, which is a third of the mixture.
    lost = (hall.entries[0].traits["skill"] - 0.05) / 2
    low, high = found["skill"].knock_out.difference.interval
    assert low < lost / 3 < high
    assert found["skill"].knock_out.against_champion.score == pytest.approx(0.5 - lost, abs=0.05)
    assert found["skill"].appeared == history.generation[history.share_skill > 0].min()
    assert discovery_sentences(hall)[0].startswith(f"Skills appeared in generation {found['skill'].appeared} and were")
    assert text_of(hall).endswith("too small to tell.")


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
    against_rock, against_paper = ([entry.yardsticks["outsider"] for entry in hall.entries] for hall in halls)
    assert against_rock != against_paper


def test_an_estimate_screens_offspring_but_gives_no_figure(tmp_path):
    class Estimated(ToyGame):
        rough = ToyGame(all_tied=True)

        def estimate(self):
            return self.rough

    screened, plain = toy_run(tmp_path / "screened", toy_setup(game=Estimated())), toy_run(tmp_path / "plain")
    history = pd.read_csv(tmp_path / "screened/history.csv")
    assert (history.tied.sum(), history.won.sum() > 0) == (0, True)
    assert screened.entries[0].traits != plain.entries[0].traits


def test_a_run_of_draws_says_so(tmp_path):
    (warning,) = toy_run(tmp_path, toy_setup(game=ToyGame(all_tied=True)), generations=2).warnings
    assert "Most games (100%) were drawn" in warning


def test_the_callers_random_state_is_left_alone(tmp_path):
    before = random.getstate()
    toy_run(tmp_path, generations=3)
    assert random.getstate() == before


def test_a_full_archive_keeps_the_cycle(tmp_path):
    hall = toy_run(tmp_path, generations=30, archive_size=6, games_per_design=200)
    archive = RunFolder(tmp_path).checkpoints.latest(print).checkpoint.search.archive
    assert archive.admitted > 2 * len(archive.members)
    assert sorted(family.name for family in hall.families) == sorted(HANDS)


@pytest.mark.parametrize(
    "smallest",
    [
        {"population": 2},
        {"population": 3, "islands": 50},
        {"league_size": 1, "archive_size": 2},
        {"games_per_design": 1, "hall_size": 1, "hall_games": 2},
    ],
)
def test_the_smallest_settings_work(tmp_path, smallest):
    assert toy_run(tmp_path, **smallest).final


def test_a_breeder_with_one_hill_climbs_it_faster(tmp_path):
    class Steady(ToyBreeder):
        def founders(self, count, rng):
            return [{"hand": 0, "skill": 0, "hat": 0}] * count

        def mutate(self, genome, rng):
            return genome | {"skill": min(1, max(0, genome["skill"] + rng.gauss(0, 0.03)))}

        polish = mutate

    class OneHill(Steady):
        has_one_hill = True

    def height(breeder, seed):
        path, setup = tmp_path / f"{breeder.__name__}-{seed}", toy_setup(breeder=breeder())
        hall = toy_run(path, setup, seed=seed, generations=20, games_per_design=2_000, counter_generations=0)
        return hall.entries[0].traits["skill"]

    assert sum(height(OneHill, seed) - height(Steady, seed) for seed in range(4)) > 0.2
