"""A config means the same from a file, `--set` or Python, and an edit never relabels work that is done."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml

import stratagem
from stratagem import StratagemError
from tests.builders import ROOT

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")

GAME = """\
from stratagem import Game, Number

class Guess(Game):
    genes = {"x": Number(0, 1)}
    rules = {"target": 0.1, "label": "none"}

    def play(self, designs, seed):
        return [-abs(each["x"] - self.rules["target"]) for each in designs]

class Other(Guess):
    pass
"""
SMALL = {"population": 12, "generations": 3, "games_per_design": 2, "hall_games": 4, "counter_generations": 0}
CONFIG = {"game": "guess.py:Guess", **SMALL}


@pytest.fixture(autouse=True)
def beside_the_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("guess.py").write_text(GAME)


def stored(folder):
    return yaml.safe_load(Path(folder, "config.yaml").read_text())


def edit(folder, **changes):
    Path(folder, "config.yaml").write_text(yaml.safe_dump(stored(folder) | changes))


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*.*") if path.is_file()}


def test_a_file_assignments_and_python_give_one_run():
    Path("run.yaml").write_text(yaml.safe_dump(CONFIG | {"seed": 7, "rules": {"target": 0.25, "label": "12"}}))
    stratagem.evolve("run.yaml", "file")
    stratagem.evolve(CONFIG, "set", settings=["seed=7", "rules.target=0.25", "rules.label=12"])
    stratagem.evolve(
        CONFIG, "dots", settings={"seed": np.int64(7), "rules.target": np.float32(0.25), "rules.label": 12}
    )
    stratagem.evolve(CONFIG, "nested", settings={"seed": 7, "rules": {"target": 0.25, "label": "12"}})
    assert contents("file") == contents("set") == contents("dots") == contents("nested")


@pytest.mark.parametrize("through", ["config", "settings"])
def test_designs_runs_and_paths_can_be_opponents_and_starts(through):
    run, design = stratagem.evolve(CONFIG, "one, two"), {"genes": {"x": 0.5}}
    Path("file.yaml").write_text("genes: {x: 0.75}")
    champion = run.design()["genes"]
    cases = [
        (
            {"opponents": [design, run, Path("file.yaml")], "start_from": run},
            [{"x": 0.5}, champion, {"x": 0.75}],
            champion,
        ),
        ({"opponents": run, "start_from": design}, [champion], {"x": 0.5}),
        ({"opponents": (design,), "start_from": Path("file.yaml")}, [{"x": 0.5}], {"x": 0.75}),
    ]
    for given, opponents, start in cases:
        made = stratagem.evolve(CONFIG | given) if through == "config" else stratagem.evolve(CONFIG, settings=given)
        assert [each["genes"] for each in stored(made)["opponents"]] == opponents
        assert stored(made)["start_from"]["genes"] == start


def test_a_run_is_itself_though_its_folder_has_a_built_in_name():
    run = stratagem.evolve({"game": "catan", **SMALL, "generations": 1}, "random")
    assert stratagem.match("catan", [run, "random"], games=40)["players"][0]["score"] > 0.9


def test_rules_from_python_may_be_nested():
    birds = yaml.safe_load((ROOT / "docs/examples/wingspan-birds.yaml").read_text())["birds"]
    by_file, by_data = (
        stratagem.match("wingspan", ["greedy", "random"], games=6, rules={"birds": given, "deck": [birds[0]["name"]]})
        for given in (ROOT / "docs/examples/wingspan-birds.yaml", birds)
    )
    assert by_file["players"] == by_data["players"]


def test_settings_that_hold_themselves_or_name_no_file_are_refused():
    (endless := []).append(endless)
    with pytest.raises(StratagemError, match="nested more than 20"):
        stratagem.evolve(CONFIG, settings={"lock": endless})
    with pytest.raises(StratagemError, match=r"opponents: .* is not a file"):
        stratagem.evolve(CONFIG, settings={"opponents": "x" * 5_000})


def test_a_sweep_of_presets_changes_what_the_presets_do():
    sweep = {"setting": "base", "values": ["standard", "study-compete"], "seeds": 2}
    runs = stratagem.evolve({"game": "catan", **SMALL, "generations": 1, "sweep": sweep}).runs
    assert [stored(run)["rules"]["robber"] for run in runs] == [True, True, False, False]


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"rules": {"target": 0.9}}, "rules.target was '0.1', and is now '0.9'"),
        ({"seed": 2}, "seed was '1'"),
        ({"league_size": 81}, "league_size was '80'"),
        ({"population": 6}, "population was '12'"),
        ({"opponents": [{"genes": {"x": 1}}]}, "opponents was"),
        ({"sweep": {"setting": "target", "values": [0, 1]}}, "sweep was"),
        ({"game": "guess.py:Other"}, "'game' cannot change"),
    ],
)
def test_an_edit_that_would_make_another_run_is_refused_by_name(changes, named):
    stratagem.evolve(CONFIG, "run")
    edit("run", **changes)
    before = contents("run")
    with pytest.raises(StratagemError, match=named):
        stratagem.resume("run", 5)
    assert contents("run") == before


def test_an_edit_that_may_be_made_gives_the_run_that_began_so():
    changes = {"generations": 5, "hall_games": 8, "hall_size": 2, "counter_generations": 1, "game_seconds": 9.0}
    stratagem.evolve(CONFIG, "edited")
    edit("edited", **changes)
    stratagem.resume("edited")
    stratagem.evolve(CONFIG | changes, "whole")
    assert contents("edited") | {"config.yaml": None} == contents("whole") | {"config.yaml": None}


def test_a_run_with_no_generation_yet_may_be_edited_freely():
    with pytest.raises(StratagemError, match="TypeError"):
        Path("guess.py").write_text(GAME.replace('"target"])', '"target"] - (self.rules["label"] == "none" and ""))'))
        stratagem.evolve(CONFIG, "run")
    edit("run", rules={"label": "mended"})
    assert stratagem.resume("run").design()["rules"]["label"] == "mended"


def test_a_damaged_copy_of_the_config_can_be_done_without():
    stratagem.evolve(CONFIG, "run")
    Path("run/checkpoints/config.yaml").write_text("game: [")
    with pytest.raises(StratagemError, match="delete it to go on"):
        stratagem.resume("run", 4)
    Path("run/checkpoints/config.yaml").unlink()
    assert len(stratagem.resume("run", 4).history) == 4


def sweep_of(*values, seeds=2):
    return {"setting": "target", "values": values, "seeds": seeds}


def test_values_and_seeds_added_to_a_sweep_give_the_sweep_that_began_so():
    stratagem.evolve(CONFIG | {"sweep": sweep_of(0.1, 0.9)}, "edited")
    edit("edited", sweep=sweep_of(0.9, 0.5, 0.1, seeds=3))
    news = []
    edited = stratagem.resume("edited", notify=news.append)
    assert sum(line.startswith("Run ") for line in news) == 9 - 4
    assert edited.table.equals(stratagem.evolve(CONFIG | {"sweep": sweep_of(0.9, 0.5, 0.1, seeds=3)}).table)
    assert [stored(run)["rules"]["target"] for run in edited.runs] == [0.1] * 3 + [0.9] * 3 + [0.5] * 3


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"sweep": sweep_of(0.1, 0.8)}, "made with rules.target '0.9'"),
        ({"sweep": sweep_of(0.1, 0.9) | {"setting": "label"}}, "rules.label 'none'"),
        ({"rules": {"label": "new"}}, "rules.label 'none'"),
        ({"seed": 2}, "made with seed '1'"),
        ({"games_per_design": 4}, "made with games_per_design '2'"),
        ({"sweep": None}, "needs the key 'sweep'"),
    ],
)
def test_an_edit_that_would_relabel_a_sweeps_runs_is_refused_by_name(changes, named):
    stratagem.evolve(CONFIG | {"generations": 1, "sweep": sweep_of(0.1, 0.9)}, "sweep")
    edit("sweep", **changes)
    before = contents("sweep")
    with pytest.raises(StratagemError, match=named):
        stratagem.resume("sweep", 2)
    assert contents("sweep") == before


def test_a_finished_run_of_a_sweep_keeps_its_value_without_its_checkpoints():
    sweep = stratagem.evolve(CONFIG | {"generations": 1, "sweep": sweep_of(0.1, 0.9)}, "sweep")
    shutil.rmtree(sweep.runs[-1].path / "checkpoints")
    before = contents(sweep.runs[-1].path)
    edit("sweep", sweep=sweep_of(0.1, 0.5, 0.9))
    assert contents(stratagem.resume("sweep").runs[3].path) == before


def test_an_edit_to_a_sweep_of_the_first_release_is_noticed_too():
    shutil.copytree(ROOT / "tests/saved/catan-sweep-1", "old")
    edit("old", seed=9)
    with pytest.raises(StratagemError, match="made with seed '1'"):
        stratagem.resume("old")
