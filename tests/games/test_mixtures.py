import pytest

import stratagem
from stratagem.core.errors import IllegalDesignError, InputError
from stratagem.core.storage import as_yaml
from stratagem.core.yaml_reader import read_yaml
from stratagem.formats.tcs.entrants import fit_to_fight
from stratagem.games.tcs.plugin import Tcs
from tests.builders import ROOT, arms, ship
from tests.cli import program

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")
# Under the rules an armed fleet beats an unarmed one outright, and two unarmed fleets draw.
ARMED, UNARMED = {"ships": [ship(weapons=[arms("missile", 3)])]}, {"ships": [ship()]}


def mixture(armed, unarmed):
    return {"mixture": [{"weight": armed, "fleet": ARMED}, {"weight": unarmed, "fleet": UNARMED}]}


def test_each_fleet_fights_its_share_of_the_battles_and_in_both_seats():
    first = stratagem.match("tcs", [mixture(3, 7), UNARMED], games=4_000)["players"][0]
    assert (first["wins"] / 4_000, first["losses"]) == (pytest.approx(0.3, abs=0.03), 0)
    assert first["wins"] % 2 == 0


def test_two_mixtures_draw_apart():
    # Both are unarmed a quarter of the time. If they drew alike, it would be half.
    endings = stratagem.match("tcs", [mixture(1, 1), mixture(1, 1)], games=4_000, rules={"turn_limit": 1})["endings"]
    assert endings["both_fell"] / 4_000 == pytest.approx(0.25, abs=0.04)


def test_a_changed_rule_holds_for_every_member():
    with pytest.raises(IllegalDesignError, match=r"Member 1 of .* is not a legal fleet:\n.*over its budget"):
        stratagem.match("tcs", [mixture(1, 1), "eurisko"], rules={"budget_mcr": 100})


@pytest.mark.parametrize(
    ("members", "complaint"),
    [
        ([{"weight": 0, "fleet": ARMED}], r"mixture\[1\].weight: must be more than 0"),
        ([{"weight": 1, "fleet": ARMED | {"rules": {"jump": 1}}}], "set them at the top"),
        ([{"weight": 1, "fleet": mixture(1, 1)}], "one fleet is needed"),
        ([{"weight": 1, "fleet": ARMED}] * 201, "the limit is 200"),
        ([], "must not be empty"),
    ],
)
def test_a_faulty_mixture_is_refused(members, complaint):
    with pytest.raises(InputError, match=complaint):
        stratagem.match("tcs", [{"mixture": members}, "eurisko"])


@pytest.mark.parametrize("words", [("check",), ("battle", "eurisko"), ("odds", "eurisko"), ("play", "eurisko")])
def test_commands_for_one_fleet_say_so(words, tmp_path):
    (tmp_path / "mix.yaml").write_text(as_yaml(mixture(1, 1)))
    assert "one fleet is needed" in program.stratagem("tcs", *words, "mix.yaml", cwd=tmp_path, expect=2).stderr


def test_a_run_keeps_the_built_in_mixture_whole_and_resumes_against_it(tmp_path):
    small = {"population": 6, "games_per_design": 2, "hall_games": 4, "counter_generations": 1}
    config = {"game": "tcs", "opponents": ["deep-mixture", "champion"], **small}
    stratagem.evolve(config | {"generations": 2}, tmp_path / "whole")
    stratagem.evolve(config | {"generations": 1}, tmp_path / "parts")
    stratagem.resume(tmp_path / "parts", 2)
    assert (tmp_path / "whole/hall.json").read_bytes() == (tmp_path / "parts/hall.json").read_bytes()
    built_in = read_yaml(Tcs().built_in["deep-mixture"]).data
    kept = read_yaml(tmp_path / "parts/config.yaml").data["opponents"][0]
    assert [float(each["weight"]) for each in kept["mixture"]] == [
        float(each["weight"]) for each in built_in["mixture"]
    ]


def test_a_mixture_of_format_1_opens():
    saved = fit_to_fight(read_yaml(ROOT / "tests/saved/mixture-1.yaml"))
    assert [(each.weight, each.fleet.name) for each in saved.mixture] == [(3, "Armed"), (1, "Unarmed")]
    assert [fleet.rules.turn_limit for fleet in saved.fleets()] == [50, 50]
