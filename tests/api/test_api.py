import random
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest

import stratagem
from tests.builders import ROOT

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")
SMALL = {"game": "catan", "population": 6, "generations": 3, "games_per_design": 24, "hall_games": 40}
SMALL |= {"counter_generations": 0}


def test_two_silent_runs_in_one_process_agree(tmp_path, capfd):
    random.seed(5)
    np.random.seed(5)
    before = random.getstate(), np.random.get_state()[1].tolist()
    whole = stratagem.evolve(SMALL, tmp_path / "whole")
    stratagem.evolve(SMALL, tmp_path / "parts", settings={"generations": 2}, workers=1)
    parts = stratagem.resume(tmp_path / "parts", 3)
    assert capfd.readouterr() == ("", "")
    assert before == (random.getstate(), np.random.get_state()[1].tolist())
    assert whole.hall.equals(parts.hall)
    assert whole.history.equals(stratagem.open_run(parts).history)
    assert (whole.history.index.tolist(), whole.hall.index[0], whole.hall.design[1]) == ([1, 2, 3], 1, whole.design())
    assert whole.report().read_text().startswith("<!doctype html>")

    result = stratagem.match("catan", [whole, whole.design()], games=10, rules={"points_to_win": 6})
    assert [player["score"] for player in result["players"]] == [0.5, 0.5]


def test_news_is_given_when_asked_for(tmp_path):
    news = []
    stratagem.evolve(SMALL | {"generations": 1}, tmp_path / "run", notify=news.append)
    assert any(line.startswith("Generation 1: best score") for line in news)


def test_a_fleet_is_checked_and_tanks_have_their_price():
    fleet = {"ships": [{"name": "Tanker", "tons": 10_000, "configuration": 4, "drop_tanks": 2_000}]}
    usual, dear = (
        stratagem.check_fleet(fleet, rules=rules)["cost_mcr"] for rules in (None, {"tank_mcr_per_ton": 0.101})
    )
    assert dear - usual == pytest.approx(2_000 * 0.1 * 1.01)  # with the architect's 1%
    assert stratagem.check_fleet("champion")["legal"] is True


@pytest.mark.parametrize("game", ["wingspan", "catan"])
def test_a_game_is_stepped_to_its_end(game):
    table = stratagem.new_game(game, seed=3)
    with pytest.raises(stratagem.StratagemError, match="move must be"):
        table.play(len(table.moves))
    while table.mover is not None:
        assert (len(table.moves) > 1, table.view(table.mover)["decision"]["seat"]) == (True, table.mover)
        table.play(table.choice_of(["random", "evolved"][table.mover]))
    assert table.scores[1] > table.scores[0]
    with pytest.raises(stratagem.StratagemError, match="over"):
        table.play(0)


@pytest.mark.parametrize(
    "game", ["tcs", "catan", "wingspan", f"{ROOT}/docs/examples/kuhn.py:Kuhn"], ids=lambda game: game[-8:]
)
def test_every_game_conforms(game):
    assert [*stratagem.check_game(game).values()] == [None] * 5


def test_the_package_is_typed_documented_and_light():
    manual = (ROOT / "docs/python.md").read_text() + (ROOT / "docs/own-game.md").read_text()
    assert all(getattr(stratagem, name) and f"`{name}" in manual for name in stratagem.__all__)
    assert files("stratagem").joinpath("py.typed").is_file()
    code = "import sys; from stratagem import Game, Number; print({'numba', 'numpy', 'pydantic'} & {*sys.modules})"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
