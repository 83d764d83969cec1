"""A game whose two sides differ: docs/examples/siege.py.

Best play has full drill and stores, and even odds on each of three ways.
So the attacker scores 0.5 + edge - foresight / 3.
"""

import json
import shutil

import pytest

import stratagem
from tests.builders import ROOT
from tests.cli.program import stratagem as command

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")
GAME = f"{ROOT}/docs/examples/siege.py:Siege"
SMALL = {"game": GAME, "population": 12, "games_per_design": 20, "hall_games": 20, "counter_generations": 1}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    config = SMALL | {"population": 24, "generations": 12, "games_per_design": 150, "hall_games": 2_000}
    return stratagem.evolve(config, tmp_path_factory.mktemp("sides"))


def test_each_side_finds_its_own_mixture(run):
    for side, gene in (("attacker", "assault"), ("defender", "watch")):
        odds = {}
        for weight, design in run.sides[side].mixture:
            odds[design["genes"][gene]] = odds.get(design["genes"][gene], 0) + weight
        assert [*odds.values()] == pytest.approx([1 / 3] * 3, abs=0.13)
    seats = json.loads((run.path / "sides/defender/hall.json").read_text())["seat_results"]
    assert {seat["name"]: seat["score"] for seat in seats} == pytest.approx(
        {"attacker": 0.6, "defender": 0.4}, abs=0.04
    )
    shown = command("hall", run.path).stdout
    assert shown.index("== The attacker ==") < shown.index("== The defender ==")
    assert 'href="sides/defender/report.html"' in run.report().read_text(encoding="utf-8")
    assert "The defender." in run._repr_html_()


def test_a_match_seats_each_design_on_its_side_in_any_order(run):
    ram, gate = {"assault": "ram", "drill": 1}, {"watch": "gate", "stores": 0}
    for players, score in (([ram, gate], 0.55), ([gate, ram], 0.45)):  # 0.5 + 0.2 + 0.15 - 0.3
        assert stratagem.match(GAME, players, games=8_000, workers=1)["players"][0]["score"] == pytest.approx(
            score, abs=0.02
        )
    with pytest.raises(stratagem.StratagemError, match="one design of each side"):
        stratagem.match(GAME, [ram, run.sides["attacker"]])
    with pytest.raises(stratagem.StratagemError, match="for each side: name"):
        stratagem.match(GAME, [run, gate])


def test_with_opponents_only_the_other_side_is_bred(tmp_path):
    config = SMALL | {"generations": 6, "games_per_design": 100, "opponents": [{"assault": "mine", "drill": 0}]}
    assert stratagem.evolve(config | {"hall_games": 200}, tmp_path).genes()["watch"] == "cellars"


def test_sides_resume_alike_though_one_was_stopped_a_checkpoint_behind(tmp_path):
    whole = stratagem.evolve(SMALL | {"generations": 5, "archive_size": 10}, tmp_path / "whole")
    stratagem.evolve(SMALL | {"generations": 3, "archive_size": 10}, tmp_path / "parts")
    (tmp_path / "parts/sides/defender/checkpoints/generation-000003.json").unlink()
    parts = stratagem.resume(tmp_path / "parts/sides/attacker", 5)
    for side, own in whole.sides.items():
        assert own.history.equals(parts.sides[side].history) and own.hall.equals(parts.sides[side].hall)


def test_a_sweep_of_two_rules_maps_the_attackers_score(tmp_path):
    sweep = {
        "setting": "edge",
        "values": [-0.2, 0.2],
        "second_setting": "foresight",
        "second_values": [0, 0.3],
        "seeds": 2,
    }
    config = SMALL | {"generations": 3, "games_per_design": 40, "hall_games": 300, "counter_generations": 0}
    done = stratagem.evolve(config | {"sweep": sweep | {"traits": ["attacker drill"]}}, tmp_path)
    scores = done.table["mean"].xs("score of attacker", level="trait").to_dict()
    truth = {("-0.2", "0"): 0.3, ("-0.2", "0.3"): 0.2, ("0.2", "0"): 0.7, ("0.2", "0.3"): 0.6}
    assert scores == pytest.approx(truth, abs=0.08)
    assert "How the champions move with edge and foresight" in done.report().read_text(encoding="utf-8")
    table, news = done.table, []
    shutil.rmtree(tmp_path / "runs/value-3-seed-2")
    assert stratagem.resume(tmp_path, notify=news.append).table.equals(table)
    assert [each for each in news if each.startswith("Run ")] == ["Run 7 of 8: edge 0.2, foresight 0, seed 2."]


@pytest.mark.parametrize(
    ("sweep", "complaint"),
    [
        ({"second_setting": "rules.Edge", "second_values": [0, 1]}, "another rule"),
        ({"second_setting": "foresight"}, "at least two"),
        ({"second_values": [0, 1]}, "second_setting"),
        ({"second_setting": "foresight", "second_values": [*range(50)], "values": [*range(5)]}, "the limit is 200"),
    ],
)
def test_a_bad_second_rule_is_refused(tmp_path, sweep, complaint):
    with pytest.raises(stratagem.StratagemError, match=complaint):
        stratagem.evolve(SMALL | {"sweep": {"setting": "edge", "values": [0, 1]} | sweep}, tmp_path)


def test_it_passes_the_conformance_test():
    assert not any(stratagem.check_game(GAME).values())


def test_a_new_run_in_a_folder_called_sides_leaves_the_config_above_it(tmp_path):
    (tmp_path / "config.yaml").write_text("mine")
    stratagem.evolve(SMALL | {"generations": 1}, tmp_path / "sides/first")
    assert (tmp_path / "config.yaml").read_text() == "mine"
