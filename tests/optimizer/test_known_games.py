"""The search against exact answers, on smaller budgets than the defaults that `benchmarks/known_games.py` uses."""

import pytest

import stratagem
from stratagem.optimizer.storage.run_folder import RunFolder
from tests import known_games
from tests.cli.program import stratagem as command
from tests.known_games import blotto_best_reply, genes_of, kuhn_exploitability, pig_mean, pig_share_of_best

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")


def evolved(name, folder, **settings):
    return stratagem.evolve({"game": f"{known_games.__file__}:{name}", "counter_generations": 0} | settings, folder)


def test_the_workings_give_the_published_answers():
    assert pig_mean(20) == pytest.approx(8.1418, abs=1e-4)  # Neller and Presser (2004)
    chances = {"raised_Q": 1 / 3, "checked_J": 1 / 3, "last_Q": 1 / 3, "raised_K": 1, "checked_K": 1, "last_K": 1}
    assert kuhn_exploitability([(1, dict.fromkeys(known_games.Kuhn.genes, 0) | chances)]) == pytest.approx(
        0
    )  # Kuhn (1950)
    assert blotto_best_reply([(1, dict.fromkeys(known_games.Blotto.genes, 1))]) == 1  # 4, 4, 4 and 0 beat 3 each


def test_a_solo_game_is_ranked_by_its_mean(tmp_path):
    run = evolved("Pig", tmp_path, generations=10, games_per_design=200, rules={"faces": 4}, counter_generations=2)
    assert pig_share_of_best(run.design()["genes"], faces=4) > 0.99
    assert run.hall.points.is_monotonic_decreasing
    assert [design["genes"] for _, design in run.mixture] == [run.design()["genes"]]
    champion = RunFolder(tmp_path).read_hall().entries[0]
    assert champion.points == pytest.approx(pig_mean(champion.design["genes"]["hold_at"], 4), abs=0.3)
    shown = command("hall", tmp_path).stdout
    assert ("Mean points (95% CI)" in shown, "mixture" in shown, "drawn" in shown) == (True, False, False)


LUCKY = """
import random
from stratagem import Game, Integer

class Lucky(Game):
    genes = {"edge": Integer(1, 9)}

    def score(self, design, seed):
        return design["edge"] + random.Random(seed).gauss(0, 1_000)
"""


@pytest.mark.parametrize("seed", range(3))
def test_a_solo_champion_is_told_from_its_near_twins_however_much_luck_they_share(tmp_path, seed):
    (game := tmp_path / "lucky.py").write_text(LUCKY)
    small = {"generations": 8, "games_per_design": 10, "hall_games": 20, "counter_generations": 0}
    run = stratagem.evolve({"game": f"{game}:Lucky", "seed": seed} | small, tmp_path / "run")
    assert run.design()["genes"]["edge"] == 9


def test_blotto_is_solved_and_more_generations_improve_the_answer(tmp_path):
    run = evolved("Blotto", tmp_path, generations=3, hall_games=100, rules={"troops": 7})
    early = blotto_best_reply(genes_of(run), 7)
    assert blotto_best_reply(genes_of(stratagem.resume(run, 80)), 7) <= 0.53 < early


def test_poker_is_solved_and_reported_in_chips(tmp_path):
    run = evolved("Kuhn", tmp_path, generations=25, games_per_design=400, counter_generations=4)
    exploitability = kuhn_exploitability(genes_of(run))
    assert exploitability < 0.15  # random play gives 0.46
    assert RunFolder(tmp_path).read_hall().counters[1].gain.interval[0] < exploitability
    assert "points a game against the mixture" in " ".join(command("hall", tmp_path).stdout.split())
