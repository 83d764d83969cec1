import json
import subprocess
import sys

import pytest

from tests.builders import FLEETS
from tests.cli.program import stratagem


def test_check_prints_sheets_and_exits_with_1_for_a_fault():
    assert "The fleet is legal." in stratagem("tcs", "check", FLEETS / "example.yaml").stdout
    shown = stratagem("tcs", "check", "eurisko", expect=1).stdout
    assert "BA-K952563-J41100-34003-0" in shown
    assert "Wasp is 190 t over its hull" in shown


def test_the_built_in_champion_is_legal_and_beats_eurisko():
    assert json.loads(stratagem("tcs", "check", "champion", "--json").stdout)["legal"]
    match = json.loads(stratagem("match", "tcs", "champion", "eurisko", "--games", 40, "--json").stdout)
    assert match["players"][0]["wins"] >= 30


def test_a_match_adds_up_and_does_not_depend_on_the_workers():
    words = ("match", "tcs", "eurisko", FLEETS / "all-fighters.yaml", "--games", 21, "--json", "--workers")
    one, three = (json.loads(stratagem(*words, workers).stdout) for workers in (1, 3))
    first, second = one["players"]
    assert one["players"] == three["players"]
    assert first["wins"] + first["draws"] + second["wins"] == 21
    assert first["score"] == pytest.approx((first["wins"] + first["draws"] / 2) / 21)


def test_a_match_of_draws_says_why():
    fleet = FLEETS / "all-armor.yaml"
    assert "Most games (100%) were drawn" in stratagem("match", "tcs", fleet, fleet, "--games", 4).stdout


def test_a_battle_is_told_to_its_end():
    shown = stratagem("tcs", "battle", "eurisko", FLEETS / "pasted-sheets.txt", "--set", "turn_limit=2").stdout
    assert "Turn 2:" in shown
    assert "After 2 turns: Drawn: the turn limit is reached." in shown


def test_a_battle_left_at_the_prompt_can_be_taken_up_again(tmp_path):
    first = stratagem("tcs", "play", "eurisko", "eurisko", "--set", "turn_limit=3", typed="auto 1\n", cwd=tmp_path)
    assert first.stdout.endswith("tcs play --load battle-1.json\n")
    second = stratagem("tcs", "play", "--load", "battle-1.json", typed="auto\n", cwd=tmp_path).stdout
    assert "turn 2, formation> auto" in second
    assert "After 3 turns" in second


@pytest.mark.parametrize(
    ("ship", "status", "complaint"),
    [
        ("count: 1000000000", 2, "at most 10,000"),
        ("armour: 3", 2, "Did you mean 'armor'?"),
        ("armor: 12", 1, "not a legal fleet"),
    ],
)
def test_a_bad_fleet_is_refused(tmp_path, ship, status, complaint):
    (tmp_path / "bad.yaml").write_text(f"ships:\n- {{name: Anvil, tons: 100, configuration: 4, {ship}}}")
    assert complaint in stratagem("tcs", "odds", "bad.yaml", "eurisko", cwd=tmp_path, expect=status).stderr


def test_reading_a_run_never_loads_the_compiler():
    modules = "stratagem.cli.main, stratagem.reports.standings, stratagem.reports.page.report"
    code = f"import sys, {modules}; print('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"


def test_check_and_match_agree_on_a_black_globe(tmp_path):
    (tmp_path / "globe.txt").write_text("One Eclipse class:\nCG-E433452-300010-00000-0  5,000 tons")
    checked = stratagem("tcs", "check", "globe.txt", cwd=tmp_path, expect=1).stdout
    refusal = stratagem("match", "tcs", "globe.txt", "eurisko", cwd=tmp_path, expect=1).stderr
    assert "cannot fight" in checked.splitlines()[-1] == refusal.splitlines()[-1]


def test_check_says_what_refuelling_gear_would_cost(tmp_path):
    """Scoops are MCr 0.001 a ton of hull; at TL12 a plant takes 30 t and MCr 0.16 for each 1,000 t of the 1,650."""
    (tmp_path / "gear.txt").write_text("CG-E232342-000000-00000-0  5,000 tons. Scoops and purification.")
    assert (
        "Under required, that takes 49.5 t and MCr 5.264" in stratagem("tcs", "check", "gear.txt", cwd=tmp_path).stdout
    )
