import json
import runpy
import shutil
from itertools import product

import pytest

import stratagem
from tests.builders import ROOT
from tests.cli.program import in_own_process as command

EXAMPLES = ROOT / "docs/examples"
GAME = """\
import os, random, time
from pathlib import Path
from stratagem import Choice, Game, Integer, Number, Switch

Path(__file__).with_name("ran").touch()

class Darts(Game):
    genes = {"aim": Number(0, 10), "aim_low": Integer(1, 5), "grip": Choice(["=light", "firm", 3]), "lucky": Switch()}
    rules = {"target": 7.0}

    def score(self, design, seed):
        print("a stray line")
        FAULT
        miss = design["aim"] + random.Random(seed).gauss(0, 0.1) - self.rules["target"]
        return -miss**2 + (design["grip"] == 3) + design["lucky"] + design["aim_low"]
"""
SMALL = {"population": 12, "generations": 4, "games_per_design": 6, "hall_games": 20, "counter_generations": 0}


def darts(folder, fault="pass", quiet=True):
    text = GAME.replace("FAULT", fault)
    (folder / "darts.py").write_text(text.replace('print("a stray line")', "pass") if quiet else text)
    return f"{folder}/darts.py:Darts"


def test_the_mixture_is_kuhns_equilibrium(tmp_path):
    """Kuhn (1950): the second player bluffs with a third of its jacks, and calls with a third of its queens."""
    mixture = stratagem.evolve(EXAMPLES / "kuhn.yaml", tmp_path / "run", settings={"counter_generations": 0}).mixture
    chance = {
        gene: sum(weight * design["genes"][gene] for weight, design in mixture) for gene in mixture[0][1]["genes"]
    }
    assert (chance["bet_jack"], chance["answer_queen"]) == pytest.approx((1 / 3, 1 / 3), abs=0.12)
    assert (chance["bet_king"], chance["answer_king"], chance["answer_jack"]) == pytest.approx((1, 1, 0), abs=0.12)

    game = runpy.run_path(EXAMPLES / "kuhn.py")["Kuhn"]()
    pure = [dict(zip(game.genes, bits, strict=True)) for bits in product((0, 1), repeat=12)]
    best_reply = max(
        sum(weight * game.play([reply, design["genes"]], 0)[0] for weight, design in mixture) for reply in pure
    )
    assert best_reply < 0.04  # chips a hand; against random play, the best reply wins 0.46


def test_a_game_that_is_played_alone_finds_its_best_design(tmp_path):
    run = stratagem.evolve(SMALL | {"game": darts(tmp_path), "generations": 40}, tmp_path / "run")
    assert run.design()["genes"] == {"aim": pytest.approx(7, abs=0.3), "aim_low": 5, "grip": 3, "lucky": True}
    assert "High values of aim_low" in run.report().read_text()

    command("hall", run.path, "--export", tmp_path / "best.yaml")
    (tmp_path / "worse.yaml").write_text("genes: {AIM: 2, aim low: 5, grip: Firm, lucky: no}")
    result = json.loads(command("match", "darts.py:Darts", "best.yaml", "worse.yaml", "--json", cwd=tmp_path).stdout)
    assert result["players"][0]["wins"] == 1_000


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("return float('nan')", "nan"),
        ("return None", "a finite number is needed"),
        ("time.sleep(60)", "hung: it took more than 1 s"),
        ("os._exit(3)", "ended its process, with status 3"),
    ],
)
def test_a_fault_is_reported_with_what_repeats_it_and_the_run_goes_on_once_mended(tmp_path, fault, complaint):
    config = SMALL | {"game": darts(tmp_path), "game_seconds": 1}
    whole = stratagem.evolve(config, tmp_path / "whole")
    stratagem.evolve(config | {"generations": 2}, tmp_path / "run")
    game = darts(tmp_path, f"if seed % 7 == 0: {fault}")
    with pytest.raises(stratagem.StratagemError, match=complaint) as failure:
        stratagem.resume(tmp_path / "run", 4, trust=True)
    case = json.loads((tmp_path / "run/fault.json").read_text())
    assert (case["seed"] % 7, f"The seed was {case['seed']}" in str(failure.value)) == (0, True)
    assert str(case["designs"][0]) in str(failure.value)
    assert complaint in command("check-game", game, "--repeat", tmp_path / "run/fault.json", expect=1).stdout
    darts(tmp_path)
    assert stratagem.resume(tmp_path / "run").hall.equals(whole.hall)


def test_a_strangers_run_runs_no_code_unless_trusted(tmp_path):
    (theirs := tmp_path / "theirs").mkdir()
    stratagem.evolve(SMALL | {"game": darts(theirs, quiet=False), "generations": 1}, theirs / "run")
    shutil.move(theirs / "darts.py", theirs / "run")
    run = shutil.move(theirs / "run", tmp_path / "run")
    command("hall", run)
    command("report", run)
    assert "Nothing was run" in command("resume", run, typed="y\n", expect=2).stderr
    assert not (tmp_path / "run/ran").exists()
    command("resume", run, "--trust")
    assert (tmp_path / "run/ran").exists()
    command("resume", run)
    darts(tmp_path / "run", "pass  # changed")
    assert "has changed" in command("resume", run, expect=2).stderr


def test_an_installed_package_registers_a_game(tmp_path, monkeypatch):
    darts(tmp_path)
    (info := tmp_path / "darts-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: darts\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[stratagem.games]\ndarts = darts:Darts\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    command("init", "darts", cwd=tmp_path)
    assert "Hall of fame" in command("evolve", "darts.yaml", "--set", "generations=1", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    "fault", ["return random.random()", "self.seen = getattr(self, 'seen', 0) + 1; return self.seen"]
)
def test_check_game_finds_chance_and_memory(tmp_path, fault):
    shown = command("check-game", darts(tmp_path, fault), expect=1).stdout
    assert "FAILED  The same seed gives the same result" in shown
    assert "random.Random(seed)" in shown


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("Number(0, 10)", "Number(10, 0)", "gene aim needs a low end that is below"),
        ("Switch()", "Switch", "gene lucky must be a Number"),
        ("Integer(1, 5)", "Integer(1, 5.5)", "whole numbers"),
        ('"aim":', '"the aim":', "cannot be a name"),
        ("def score", "def scores", "write one of"),
        ("class Darts", "class Dart", "It has: Dart"),
        ("7.0}", "[7]}", "rules must be"),
        ("7.0}", "7.0", "SyntaxError"),
        ("    rules =", "    played_for = 'wins'\n    rules =", "a game that has score is played for points"),
    ],
)
def test_a_game_that_is_declared_wrongly_is_refused(tmp_path, right, wrong, complaint):
    (tmp_path / "darts.py").write_text(GAME.replace("FAULT", "pass").replace(right, wrong))
    with pytest.raises(stratagem.StratagemError, match=complaint):
        stratagem.check_game(f"{tmp_path}/darts.py:Darts")


def test_a_sweep_follows_the_rule_and_resumes(tmp_path):
    config = SMALL | {"game": darts(tmp_path), "sweep": {"setting": "target", "values": [2, 8], "seeds": 2}}
    whole = stratagem.evolve(config | {"generations": 14}, tmp_path / "whole")
    assert whole.table["mean"].xs("aim", level="trait").tolist() == pytest.approx([2, 8], abs=1)
    aims = [run.design()["genes"]["aim"] for run in whole.runs[:2]]
    half = whole.table.high["2", "aim"] - whole.table["mean"]["2", "aim"]
    assert half == pytest.approx(12.706 * abs(aims[0] - aims[1]) / 2, abs=1e-3)  # Student's t, one degree of freedom

    stratagem.evolve(config, tmp_path / "parts")
    shutil.rmtree(tmp_path / "parts/runs/value-2-seed-2")
    assert stratagem.resume(tmp_path / "parts", 14).table.equals(whole.table)
    assert "aim (from 0 to 10)" in command("hall", whole.path).stdout
    assert "How the champions move with target" in whole.report().read_text()


@pytest.mark.parametrize(
    ("sweep", "complaint"),
    [
        ({"setting": "tech_levl", "values": [12, 13]}, "Did you mean 'tech_level'"),
        ({"setting": "tech_level", "values": [12, 99]}, "must be at most"),
        ({"setting": "tech_level", "values": [12, "12.0"]}, "the same rules"),
        ({"setting": "budget_mcr", "values": "1,000, 2,000"}, "write 1000"),
        ({"setting": "tech_level", "values": [12, 13], "traits": ["tank"]}, "Did you mean 'tanks'"),
    ],
)
def test_a_bad_sweep_is_refused_before_anything_runs(tmp_path, sweep, complaint):
    with pytest.raises(stratagem.StratagemError, match=complaint):
        stratagem.evolve({"game": "tcs", "sweep": sweep}, tmp_path / "run")
    assert not (tmp_path / "run").exists()
