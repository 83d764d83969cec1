"""An improved design that does worse than its original is never handed back in silence."""

import json
from pathlib import Path

import pytest

from stratagem.core.storage import as_yaml
from stratagem.optimizer.storage.records import Comparison, Mean, Measured
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.reports.improvement import setback_sentences
from tests.builders import ROOT, arms, fleet, ship
from tests.cli.program import stratagem
from tests.players.tcs.test_least_damage import PICKET


def measured(score, half=0.1):
    return Measured(score=score, ci95=(score - half, score + half), wins=score, games=100)


@pytest.mark.parametrize(
    ("duel", "change", "expected"),
    [
        (0.7, 0.2, []),
        (0.5, 0, []),
        (0.2, 0.2, ["is worse than the fleet that it started from: it scores 20% (10-30)"]),
        (0.45, 0.2, ["may be worse than the fleet that it started from"]),
        (0.7, -0.3, ["is worse than the original. Against Rocks it scores 30% (20-40), and the original 60% (50-70)"]),
        (0.2, -0.05, ["is worse than the fleet", "may be worse than the original. Against Rocks"]),
    ],
)
def test_each_way_of_doing_worse_has_a_warning(duel, change, expected):
    hall = RunFolder(ROOT / "tests/saved/tcs-run-2").read_hall()
    difference = Mean(value=change, interval=(change - 0.1, change + 0.1))
    against = Comparison(
        opponent="Rocks", improved=measured(0.6 + change), original=measured(0.6), difference=difference
    )
    entry = hall.entries[0].model_copy(update={"yardsticks": {"original": measured(duel)}, "comparisons": [against]})
    warnings = setback_sentences(entry, hall)
    assert len(warnings) == len(expected)
    assert all(part in warning for part, warning in zip(expected, warnings, strict=True))


def test_a_run_reports_each_opponent_and_its_warnings_reach_the_hall_the_page_and_an_export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = fleet(ship(count=40, armor=12, weapons=[arms("missile", 2, 100)])).as_data()
    opponents = [fleet(PICKET).as_data() | {"name": "Picket"}, fleet(ship()).as_data() | {"name": "Hulk"}]
    small = {"population": 6, "generations": 1, "hall_games": 12, "counter_generations": 0}
    Path("run.yaml").write_text(as_yaml({"game": "tcs", "start_from": own, "opponents": opponents} | small))
    shown = " ".join(stratagem("evolve", "run.yaml", "--out", "run", "--workers", 1).stdout.split())
    assert "Against Picket it scores" in shown
    stored = json.loads(Path("run/hall.json").read_text())
    originals = {each["opponent"]: each["original"]["score"] for each in stored["entries"][0]["comparisons"]}
    assert originals == {"Picket": 0.5, "Hulk": 1, None: 0.75}

    stored["entries"][0]["yardsticks"]["original"] |= {"score": 0, "ci95": [0, 0.2]}
    Path("run/hall.json").write_text(json.dumps(stored))
    stratagem("report", "run")
    exported = stratagem("hall", "run", "--export", "best.hgs").stderr
    for text in (stratagem("hall", "run").stdout, exported, Path("run/report.html").read_text(encoding="utf-8")):
        assert "Warning: the champion is worse than the fleet that it started from" in text
    assert json.loads(stratagem("tcs", "check", "best.hgs", "--json").stdout)["legal"]
