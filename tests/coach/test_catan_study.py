import csv
import io

import pytest

from stratagem.coach.catan.study import Study
from stratagem.reports.catan.study import games_csv, study_text

PUBLISHED = {"settlement-first": 124.916, "city-first": 93.127, "harbor-first": 106.492}


@pytest.fixture(scope="module")
def study():
    return Study(10_000, seed=1, eager=True)


def test_the_means_are_within_5_percent_of_the_published_ones(study):
    means = {name: each["mean_rounds"] for name, each in study.summary()["solitaire"].items()}
    assert means == pytest.approx(PUBLISHED, rel=0.05)


def test_the_verdicts_and_the_ranking_depend_on_eager_trading(study):
    assert [each["verdict"] for each in study.summary()["hypotheses"]] == ["supported", "rejected"]
    assert "The ranking depends on how they trade" in study_text(study.summary())
    assert Study(2_000, seed=1, eager=False).summary()["hypotheses"][1]["verdict"] == "supported"


def test_the_dice_are_fair(study):
    rolls = study.solitaire["city-first"]["rolls"].sum(axis=0)
    assert 36 * rolls[2:] / rolls.sum() == pytest.approx([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], abs=0.06)


def test_the_csv_holds_every_game_and_agrees_with_the_summary():
    study = Study(51, seed=2, eager=True)
    rows, summary = list(csv.DictReader(io.StringIO(games_csv(study.rows())))), study.summary()
    assert len(rows) == 6 * 51
    for match in summary["compete"]:
        names = {each["name"] for each in match["players"]}
        winners = [row["winner"] for row in rows if {row["first"], row["second"]} == names]
        assert [winners.count(each["name"]) for each in match["players"]] == [each["wins"] for each in match["players"]]
    rounds = [int(row["rounds"]) for row in rows if row["mode"] == "solitaire" and row["first"] == "city-first"]
    assert sum(rounds) / 51 == pytest.approx(summary["solitaire"]["city-first"]["mean_rounds"])
