"""The diagnosis of a fleet and the re-check of a hall, on battles whose odds follow from the combat tables."""

import json
from pathlib import Path

import pytest

from stratagem.api.coaching import diagnosis_of
from stratagem.coach.tcs.edits import edits_of
from stratagem.core.storage import as_yaml
from stratagem.rules.tcs.ship_faults import ship_faults
from stratagem.rules.tcs.squadron import Squadron
from tests.builders import arms, fleet, load, ship
from tests.cli.program import stratagem
from tests.players.tcs.test_battle_rules import at_least
from tests.players.tcs.test_least_damage import PICKET

STEADY = {"emergency_agility": "never", "range": "long"}
WEAK = fleet(
    ship(count=6, maneuver=1, power_plant=4, weapons=[arms("missile", 2, 20), arms("fusion", 4, 2)]), doctrine=STEADY
)
ROCKS = fleet(
    ship(name="Rock", count=9, armor=12, power_plant=4, nuclear_damper=1, weapons=[arms("missile", 3, 40)]),
    doctrine=STEADY,
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def diagnosed(own, *enemies, games=20):
    return diagnosis_of(own.as_data(), [each.as_data() for each in enemies], None, games, 1, 1, lambda news: None)


def test_a_loss_is_traced_to_the_enemy_s_weapon_and_to_the_step_at_which_ours_fail():
    (against,) = diagnosed(WEAK, ROCKS).enemies
    told = against.post_mortem
    assert (against.score, told.result, told.battles) == (0, "lost", 24)
    assert [(each.weapon, each.damage_share) for each in told.damage_by_weapon] == [("nuclear missile-3", 1)]
    missiles, fusion = told.weapons
    # Factor 2 hits on 6, or 7 at agility 1; passes damper 1 on 9; and armor 12 takes damage on 9 or less.
    assert missiles.passed["to hit"] == pytest.approx(at_least(7), abs=0.06)
    assert missiles.passed["screens"] == pytest.approx(at_least(9), abs=0.06)
    assert (missiles.failed_at, missiles.passed["defensive fire"]) == ("screens", 1)
    assert (fusion.shots, fusion.damage_share, against.cannot_hurt) == (0, 0, [])


def test_what_cannot_be_hit_is_named_and_the_best_change_mends_it():
    own = fleet(ship(count=20, armor=12, weapons=[arms("missile", 2, 100)]))
    found = diagnosed(own, fleet(PICKET))
    (against,) = found.enemies
    assert [(each.name, each.failed_at) for each in against.cannot_hurt] == [("Picket", ["to hit"])]
    assert [(each.shots, each.failed_at) for each in against.post_mortem.weapons] == [(0, "to hit")]
    assert (found.overall.drawn, found.changes[0].score.score, found.changes[0].gain.value) == (1, 1, 0.5)
    assert "missile batteries from 100 x missile-2 turret to" in found.changes[0].description


@pytest.mark.parametrize("name", ["eurisko", "champion", "example", "all-fighters", "one-fighter-screen"])
def test_every_change_is_small_and_adds_no_fault(name):
    before = Squadron.of(original := load(name))
    edits = edits_of(original)
    assert len(edits) > 30
    for edit in edits:
        after = Squadron.of(type(original).model_validate(edit.fleet.as_data()))
        assert {*after.faults()} <= {*before.faults()}
        pairs = zip(before.classes, after.classes, strict=True)
        redesigned = [
            (old, new) for old, new in pairs if dict(old.ship) | {"count": 0} != dict(new.ship) | {"count": 0}
        ]
        assert len(redesigned) <= 1
        for old, new in redesigned:
            assert not ship_faults(new, original.rules)
            assert old.ship.tons <= new.ship.tons <= 1.25 * old.ship.tons + 1


def test_the_command_writes_a_page_and_the_changed_fleets_and_loses_neither():
    Path("mine.yaml").write_text(as_yaml(WEAK.as_data() | {"name": "<b>Mine</b>"}))
    Path("theirs.yaml").write_text(as_yaml(ROCKS.as_data()))
    words = ("tcs", "diagnose", "mine.yaml", "theirs.yaml", "--games", 10, "--out", "why")
    shown = " ".join(stratagem(*words).stdout.split())
    assert "<b>Mine</b> scores 0%" in shown
    assert "The damage came from nuclear missile-3 (100%)" in shown
    page = Path("why/diagnosis.html").read_text(encoding="utf-8")
    assert (page.count("<img"), "<b>Mine" in page) == (3, False)
    stratagem("tcs", "check", "why/change-1.yaml")
    assert "already holds a diagnosis" in stratagem(*words, expect=2).stderr


def test_a_mixture_is_parted_into_its_families():
    members = [(3, WEAK), (2, fleet(ship(weapons=[arms("beam laser", 3)]))), (5, ROCKS)]
    mixture = {"mixture": [{"weight": weight, "fleet": {"ships": each.as_data()["ships"]}} for weight, each in members]}
    found = diagnosis_of(WEAK.as_data(), [mixture], None, 10, 1, 1, lambda news: None)
    assert [(each.name, each.weight, each.fleets) for each in found.enemies] == [
        ("missile ships", 0.8, 2),
        ("gun ships", 0.2, 1),
    ]


def test_a_recheck_shows_a_score_that_rests_on_a_poor_doctrine():
    """Ships that always evade never fire their particle bays."""
    gunboat = ship(count=4, maneuver=6, power_plant=6, weapons=[arms("particle", 0, 5, "bay-100")])
    enemy = fleet(gunboat, doctrine={"emergency_agility": "always"}).as_data()
    own = fleet(ship(count=2, weapons=[arms("missile", 0, 3, "bay-100")])).as_data()
    config = {"game": "tcs", "start_from": own, "opponents": [enemy], "lock": ["ships"]}
    small = {"population": 4, "generations": 1, "hall_games": 4, "counter_generations": 0, "rules": {"turn_limit": 10}}
    Path("run.yaml").write_text(as_yaml(config | small))
    stratagem("evolve", "run.yaml", "--out", "run", "--workers", 1)
    (row,) = json.loads(stratagem("tcs", "recheck", "run", "--rank", 1, "--games", 4, "--json").stdout)
    assert row["by_doctrine"]["score"] >= 0.5
    assert row["against_commander"]["score"] == 0
