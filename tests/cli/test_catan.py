import json
import re

import pytest

from tests.builders import ROOT
from tests.cli.program import stratagem

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")
OPENING = (ROOT / "docs" / "examples" / "catan-opening.yaml").read_text()
QUICK = ("population=6", "generations=2", "games_per_design=24", "hall_games=40", "counter_generations=1")


@pytest.mark.parametrize(
    "changes",
    [
        [],
        ["genome=weights"],
        ["genome=biases", "rules.points_to_win=4", "rules.player_trades=no"],
        ["rules=study", "opponents=city-first"],
    ],
    ids=str,
)
def test_a_run_goes_through_the_same_hall_report_and_resume(tmp_path, changes):
    stratagem("init", "catan", cwd=tmp_path)
    options = [word for each in (*QUICK, *changes) for word in ("--set", each)]
    stratagem("evolve", "catan.yaml", "--out", "broken", *options, "--workers", 1, cwd=tmp_path)
    resumed = stratagem("resume", "broken", "--generations", 3, cwd=tmp_path).stdout
    whole = stratagem("evolve", "catan.yaml", "--out", "whole", *options, "--set", "generations=3", cwd=tmp_path).stdout
    assert whole.replace("resume whole", "resume broken") == resumed
    assert ("Mean rounds" if "rules=study" in changes else "an equal p") in " ".join(resumed.split())
    assert ("Trade with the bank" in resumed) == (not any("genome" in each for each in changes))
    stratagem("report", "whole", cwd=tmp_path)
    stratagem("hall", "whole", "--export", "best.yaml", cwd=tmp_path)
    match = json.loads(stratagem("match", "catan", "best.yaml", "whole", "--games", 10, "--json", cwd=tmp_path).stdout)
    assert [player["score"] for player in match["players"]] == [0.5, 0.5]  # the same player, in both seats of each game


def test_evolving_weights_from_evolved_leaves_its_network_out_and_biases_need_it(tmp_path):
    (tmp_path / "run.yaml").write_text("game: catan\nstart_from: evolved\nlock: [opening]")
    options = [word for each in QUICK for word in ("--set", each)]
    assert "without the value network" in stratagem("evolve", "run.yaml", "--out", "a", *options, cwd=tmp_path).stderr
    stratagem("hall", "a", "--export", "best.yaml", cwd=tmp_path)
    assert "value_net" not in (tmp_path / "best.yaml").read_text()
    (tmp_path / "run.yaml").write_text("game: catan\ngenome: biases\nrules: study-compete")
    assert "knows only games of" in stratagem("evolve", "run.yaml", cwd=tmp_path, expect=2).stderr


def test_a_match_seats_everyone_named():
    players = ("evolved", "random", "city-first")
    match = json.loads(
        stratagem("match", "catan", *players, "--games", 30, "--set", "points_to_win=5", "--json").stdout
    )
    assert sum(player["score"] for player in match["players"]) == pytest.approx(1)
    assert max(player["mean_points"] for player in match["players"]) < 6
    assert "but 3 are named" in stratagem("match", "catan", *players, "--set", "players=4", expect=2).stderr


def test_the_study_saves_plots_boards_and_games_and_overwrites_nothing(tmp_path):
    words = ("catan", "study", "--games", 20, "--boards", 1, "--csv", "--out", "here", "--json")
    study = json.loads(stratagem(*words, cwd=tmp_path).stdout)
    assert set(study["solitaire"]["city-first"]) >= {"mean_rounds", "ci95"}
    assert sorted(path.suffix for path in (tmp_path / "here").rglob("*.*")) == [".csv", *[".svg"] * 7]
    assert "never overwritten" in stratagem(*words, cwd=tmp_path, expect=2).stderr


def test_advice_is_for_the_next_player_and_names_free_rich_corners(tmp_path):
    (tmp_path / "table.yaml").write_text(OPENING)
    advice = json.loads(stratagem("catan", "advise", "table.yaml", "--games", 40, "--json", cwd=tmp_path).stdout)
    best = advice["placements"][0]
    assert advice["player"] == "white"
    assert not {each["corner"] for each in advice["placements"]} & {43, 42, 44, 33, 36, 35, 37, 25}
    assert sum(6 - abs(7 - int(token)) for token in re.findall(r"\d+", best["hexes"])) >= 9
    assert str(best["corner"]) in best["road"].split("-")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("settlement: 36, road: 37", "settlement: 44", "line 13: placed[2]: corner 44 is taken, or next to one"),
        ("road: 37", "road: 1", "leads to one of 25, 35, 37, not '1'"),
        ("3/4/6", "2/2/2", "no corner that would do"),
        ("players: 4", "players: 5", "at most 4"),
    ],
)
def test_a_mistyped_table_is_explained(tmp_path, old, new, complaint):
    (tmp_path / "table.yaml").write_text(OPENING.replace(old, new))
    assert complaint in stratagem("catan", "advise", "table.yaml", cwd=tmp_path, expect=2).stderr


def test_a_game_at_the_console_is_saved_at_its_end_and_can_be_reviewed_and_advised_on(tmp_path):
    words = ("catan", "play", "evolved", "--seed", 2, "--set", "points_to_win=4", "--set", "player_trades=no")
    shown = stratagem(*words, cwd=tmp_path, typed="auto\nadvise\n" + "auto\n" * 300).stdout
    assert "The best plans for red" in shown
    assert shown.rstrip().endswith("stratagem catan review catan-1.json")
    (tmp_path / "catan-1.html").write_text("mine")
    assert "The decisions of red (you)" in stratagem("catan", "review", "catan-1.json", cwd=tmp_path).stdout
    assert (tmp_path / "catan-1.html").read_text() == "mine"
    assert (tmp_path / "catan-1-2.html").read_text().count("<img") == 2
    advise = ("catan", "advise", "catan-1.json", "--games", 10)
    assert "this game is over" in stratagem(*advise, cwd=tmp_path, expect=2).stderr
    assert "placements for blue" in stratagem(*advise, "--move", 3, cwd=tmp_path).stdout
    assert "no move 9,999" in stratagem(*advise, "--move", 9_999, cwd=tmp_path, expect=2).stderr
    assert "is not over" in stratagem("catan", "review", ROOT / "tests/saved/catan-1.json", expect=2).stderr
