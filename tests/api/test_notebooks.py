"""Games that are classes in the running program, and the ways to stop a run early."""

import json
import threading

import numpy as np
import pytest

import stratagem
from stratagem import Budget, Game, Number, trait
from tests.cli.program import stratagem as command

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")
SMALL = {"population": 12, "generations": 6, "games_per_design": 2, "hall_games": 10, "counter_generations": 0}


def stable(worth_of_a_horse=3):
    """A class that no worker could import."""

    class Stable(Game):
        genes = {"herd": Budget({"horse": 2, "mule": 1, "ox": 1, "goat": 1}, "purse"), "luck_charm": Number(0, 1)}
        rules = {"purse": 12}

        def score(self, design, seed):
            return worth_of_a_horse * design["herd"]["horse"] + design["herd"]["mule"]

        @trait("share of cavalry")
        def cavalry(self, design):
            return 2 * design["herd"]["horse"] / self.rules["purse"]

    return Stable


def test_a_local_class_runs_on_workers_and_its_trait_names_niches_and_discoveries(tmp_path):
    game = stable()
    run = stratagem.evolve(SMALL | {"game": game, "rules": {"purse": 20}}, tmp_path, workers=1)
    assert (run.genes()["herd"], game.rules) == ({"horse": 10, "mule": 0, "ox": 0, "goat": 0}, {"purse": 12})
    hall = json.loads((tmp_path / "hall.json").read_text())
    assert (hall["entries"][0]["niche"], hall["entries"][0]["traits"]["share of cavalry"]) == (
        "share of cavalry high",
        1,
    )
    assert {each["trait"]: each["knock_out"]["verdict"] for each in hall["discoveries"] if each["knock_out"]}[
        "share of cavalry"
    ] == "helps"
    assert "herd 10 horse" in run._repr_html_()


def test_resuming_needs_the_class_and_notices_what_it_refers_to(tmp_path):
    run = stratagem.evolve(SMALL | {"game": stable(), "generations": 1}, tmp_path)
    assert "stratagem.resume(folder, game=Stable)" in command("resume", tmp_path, expect=2).stderr
    with pytest.raises(stratagem.StratagemError, match=r"(?s)plays differently.*start_from_hall"):
        stratagem.resume(run, 2, game=stable(worth_of_a_horse=1))
    assert len(stratagem.resume(run, 2, game=stable()).history) == 2


def test_a_run_leaves_the_class_as_it_was(tmp_path):
    notebook = {"__name__": "__main__", "Stable": stable(), "bonus": 1}
    exec("class Mine(Stable):\n    def score(self, design, seed): return bonus", notebook)
    stratagem.evolve(SMALL | {"game": notebook["Mine"], "generations": 1, "rules": {"purse": 5}}, tmp_path)
    notebook["bonus"] = 2
    assert (notebook["Mine"]().score({}, 1), notebook["Mine"].rules) == (2, {"purse": 12})


def test_designs_are_plain_dicts(tmp_path):
    poor, rich = ({"herd": herd, "luck_charm": np.float64(0.5)} for herd in ({"mule": 5}, {"horse": np.int64(6)}))
    assert [each["mean_points"] for each in stratagem.match(stable(), [poor, rich], games=2)["players"]] == [5, 18]
    with pytest.raises(stratagem.StratagemError, match="its herd costs 12, of 10"):
        stratagem.evolve(SMALL | {"game": stable(), "rules": {"purse": 10}, "start_from": rich}, tmp_path)


def test_a_trait_with_an_underscore_can_be_traded_off(tmp_path):
    run = stratagem.evolve(SMALL | {"game": stable(), "generations": 1, "trade_off": "Luck charm"}, tmp_path)
    assert "against luck_charm" in command("hall", stratagem.resume(run, 2, game=stable()).path).stdout


def test_a_callback_sees_each_generation_and_stops_the_run(tmp_path):
    seen = []
    config = SMALL | {"game": stable()}
    run = stratagem.evolve(config, tmp_path / "run", on_generation=lambda told: seen.append(told) or len(seen) == 2)
    assert [each["niches"] for each in seen] == run.history.niches.tolist()
    assert ([each["generation"] for each in seen], {*seen[0]["champion"]["genes"]}) == ([1, 2], {"herd", "luck_charm"})
    assert "Hall of fame after generation 2\n" in command("hall", run.path).stdout
    assert stratagem.resume(run, game=stable()).hall.equals(stratagem.evolve(config, tmp_path / "whole").hall)


@pytest.mark.parametrize(("limit", "length"), [({"max_minutes": 1e-9}, 1), ({"stop_when_settled": True}, 10)])
def test_a_config_stops_a_run(tmp_path, limit, length):
    news = []
    run = stratagem.evolve(SMALL | {"game": stable(), "generations": 500} | limit, tmp_path, notify=news.append)
    assert len(run.history) == length and news[-1].startswith(f"Stopped after generation {length} of 500")
    assert ("It has settled" in command("hall", tmp_path).stdout) == ("stop_when_settled" in limit)


def test_a_game_that_refuses_wide_seeds_is_told_what_to_do(tmp_path):
    class Dice(Game):
        genes = {"x": Number(0, 1)}

        def score(self, design, seed):
            return np.random.RandomState(seed).rand() + design["x"]

    class Narrow(Dice):
        seed_bits = 31

    class Broken(Dice):
        def score(self, design, seed):
            return 1 / (seed % 3)

    for game, is_told in ((Dice, True), (Broken, False)):
        with pytest.raises(stratagem.StratagemError) as failure:
            stratagem.evolve(SMALL | {"game": game}, tmp_path / game.__name__)
        assert ("Add `seed_bits = 31`" in str(failure.value)) == is_told
    assert len(stratagem.evolve(SMALL | {"game": Narrow, "generations": 1}, tmp_path / "narrow").history) == 1


def test_what_cannot_be_a_game_is_refused():
    locked = type("Locked", (stable(),), {"lock": threading.Lock()})
    for game, complaint in (
        (locked, "cannot be sent to the workers"),
        (stable()(), "without calling it"),
        (int, "not a subclass"),
    ):
        for config in (game, {"game": game}):
            with pytest.raises(stratagem.StratagemError, match=complaint):
                stratagem.evolve(config)
