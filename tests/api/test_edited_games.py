"""A designer edits the game between runs; and games that are odd, but legal."""

import shlex

import pytest

import stratagem
from tests.cli.program import stratagem as command

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")
GAME = """\
import random
import numpy as np
from stratagem import *

class Duel(Game):
    genes = {"x": Number(0, 1), "y": Integer(100, 200), "c": Choice(["a", "b"]), "hand": Subset(["p", "q", "r"])}
    rules = {"fog": 0.1}

    def play(self, designs, seed):
        rng = random.Random(seed)
        return [each["x"] + self.rules["fog"] * rng.random() for each in designs]

    @trait("boldness")
    def boldness(self, design):
        return design["x"] ** 2
"""
SMALL = {"population": 6, "generations": 2, "games_per_design": 4, "hall_games": 8, "counter_generations": 1}
POINTS = '[each["x"] + self.rules["fog"] * rng.random() for each in designs]'
REORDERED = ('"x": Number(0, 1), "y": Integer(100, 200)', '"y": Integer(100, 200), "x": Number(0, 1)')


def written(folder, old="", new=""):
    assert old in GAME
    (folder / "duel.py").write_text(GAME.replace(old, new), encoding="utf-8")
    return SMALL | {"game": f"{folder}/duel.py:Duel"}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"a", "b"', '"b", "z"', "the gene c was Choice(['a', 'b']), and is now Choice(['b', 'z'])"),
        (*REORDERED, "in another order"),
        ('"y": Integer(100, 200)', '"z": Order([1, 2])', "the gene y is gone\n  the gene z is new"),
        ("Integer(100, 200)", "Integer(0, 50)", "Integer(0, 50)"),
        ('Subset(["p", "q", "r"])', 'Budget({"p": 1, "q": 2}, 9)', "the gene hand was Subset"),
        ("    rules =", "    seats = 3\n    rules =", "seats was 2, and is now 3"),
        ("    rules =", "    widest_lead = 2\n    rules =", "played_for was wins"),
        ('"fog"', '"mist"', "the rule fog is gone"),
        ('each["x"] +', 'each["x"] * 1.01 +', "it plays differently, in 16 of 16 test games"),
        ("** 2", "** 3", "the trait boldness gives other values"),
    ],
)
def test_an_edit_that_matters_is_refused_with_commands_that_start_from_the_old_hall(tmp_path, old, new, complaint):
    run = stratagem.evolve(written(tmp_path), tmp_path / "old run")
    best, history = run.genes()["x"], run.history
    written(tmp_path, old, new)
    refusal = command("resume", run.path, "--generations", 3, "--trust", expect=2).stderr
    assert complaint in refusal and run.history.equals(history)
    init, evolve = (shlex.split(line) for line in refusal.splitlines()[-2:])
    command(*init[init.index("init") :], cwd=tmp_path)
    smaller = [word for key, value in SMALL.items() for word in ("--set", f"{key}={value}")]
    command(*evolve[evolve.index("evolve") :], *smaller, "--set", "seed=5", "--out", "new", cwd=tmp_path)
    assert f'"x":{best},' in (tmp_path / "new/checkpoints/generation-000001.json").read_text()
    assert len(stratagem.resume(tmp_path / "new", 3).history) == 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("        rng =", "        # a comment\n        rng ="),
        ('"fog": 0.1', '"fog": 0.5, "rain": 1'),
        ('["a", "b"]', '("a", "b")'),
    ],
)
def test_a_harmless_edit_resumes_as_if_unbroken(tmp_path, old, new):
    whole = stratagem.evolve(written(tmp_path) | {"generations": 3}, tmp_path / "whole")
    stratagem.evolve(written(tmp_path), tmp_path / "run")
    written(tmp_path, old, new)
    news = []
    assert stratagem.resume(tmp_path / "run", 3, trust=True, notify=news.append).history.equals(whole.history)
    assert ("The game's default for fog is now 0.5, but this run keeps 0.1." in news) == ("fog" in old)


@pytest.mark.parametrize("edit", [REORDERED, ('"a", "b"', '"a", "b", "c"'), ("Integer(100, 200)", "Integer(0, 5)")])
def test_a_run_without_a_fingerprint_is_checked_by_its_history_and_designs(tmp_path, edit):
    run = stratagem.evolve(written(tmp_path), tmp_path / "run")
    (run.path / "checkpoints/game.json").unlink()
    written(tmp_path, *edit)
    with pytest.raises(stratagem.StratagemError, match="has been edited"):
        stratagem.resume(run, 3, trust=True)
    written(tmp_path)
    assert len(stratagem.resume(run, 3).history) == 3


def test_a_number_that_was_rounded_past_its_range_is_no_edit(tmp_path):
    genes = '**{f"n{each}": Number(0.00001, 0.011) for each in range(400)}'  # so many that some are drawn as 0.0
    run = stratagem.evolve(written(tmp_path, '"y": Integer(100, 200)', genes), tmp_path / "run")
    assert ":0.0," in (run.path / "checkpoints/generation-000002.json").read_text()
    (run.path / "checkpoints/game.json").unlink()
    assert len(stratagem.resume(run, 3).history) == 3


def test_a_game_that_never_repeats_itself_can_still_be_resumed(tmp_path):
    run = stratagem.evolve(written(tmp_path, "Random(seed)", "Random()"), tmp_path / "run")
    assert len(stratagem.resume(run, 3).history) == 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('["a", "b"]', r'["", "a", "a ", "a  b", "a\xa0b", "a\nb", "=1", "null", "$x$", ","]'),
        ('"y":', '"length":'),
        ('"fog": 0.1', '"fog": 0.1, "limit": float("inf")'),
        ("Integer(100, 200)", "Number(-1e100, 1e100)"),
        (POINTS, '[1e100, -1e100] if seed % 3 else [each["x"] for each in designs]'),
        (POINTS, '[1e-320 * each["x"] for each in designs]'),
        (POINTS, "[0, 0]"),
        (POINTS, 'np.array([each["x"] for each in designs]) > 0.5'),
        (POINTS, '(len(each["hand"].pop()) if each["hand"] else 0 for each in designs)'),
    ],
)
@pytest.mark.parametrize("played_for", ["wins", "points"])
def test_an_odd_game_runs_resumes_and_reports(tmp_path, old, new, played_for):
    config = written(tmp_path, old, new)
    with (tmp_path / "duel.py").open("a") as file:
        file.write(f"    played_for = {played_for!r}\n")
    run = stratagem.resume(stratagem.evolve(config | {"generations": 1}, tmp_path / "run"), 2)
    assert "Hall of fame" in command("hall", run.path).stdout
    if played_for == "points":
        assert run.report().exists()
        assert "viable strateg" in str(stratagem.balance(config, tmp_path / "balance"))


@pytest.mark.parametrize(
    "points",
    ["[1e308, -1e308]", "[10**400, 0]", "{1, 2}", "'12'", "iter(int, 1)", "[1j, 0]", "[[1], [2]]", "np.float64(1)"],
)
def test_output_that_is_no_points_is_a_fault_of_the_game(tmp_path, points):
    with pytest.raises(stratagem.StratagemError, match=r"^Duel gave .* a finite number is needed"):
        stratagem.evolve(written(tmp_path, POINTS, points), tmp_path / "run")
    assert (tmp_path / "run/fault.json").exists()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('design["x"] ** 2', "None", "The trait Duel.boldness gave None"),
        ('design["x"] ** 2', "1 / 0", "ZeroDivisionError"),
        ('@trait("boldness")', "@trait", "needs its name"),
        ('"boldness"', '"X"', "has the name of a gene"),
        ('"boldness"', '"bold", side="left"', "the game has none"),
        ('["a", "b"]', "[1, 1.0]", "different options"),
        ('["a", "b"]', '[1, float("inf")]', "different options"),
        ('["p", "q", "r"]', '{"p", "q"}', "needs a list"),
        ('"r"])', '"r"], 3)', "leaving a choice"),
        ("Integer(100, 200)", "Integer(0, 10**400)", "within 1e\\+100"),
        ("Integer(100, 200)", "ListOf(Order([1, 2]), 0, 2)", "needs a Number"),
        ("Integer(100, 200)", 'Budget({"a": "cost", "b": 1}, 5)', "names the rule 'cost'"),
        ("Integer(100, 200)", 'Budget({"a": 0, "b": 1}, 5)', "above 0"),
        ("    genes = {", "    sides = {'one': {'x': Switch()}}\n    other = {", "two names"),
    ],
)
def test_a_bad_declaration_is_named(tmp_path, old, new, complaint):
    with pytest.raises(stratagem.StratagemError, match=complaint):
        stratagem.evolve(written(tmp_path, old, new), tmp_path / "run")


def test_a_game_may_use_the_word_sides_for_its_dice(tmp_path):
    assert (
        stratagem.evolve(written(tmp_path, "    rules =", "    sides = 6\n    rules ="), tmp_path / "run").sides == {}
    )
