"""Balance reports on games whose answers can be worked out by hand."""

import json
import random

import pytest

import stratagem
from stratagem import Budget, Choice, Game, Integer, Number, Subset
from stratagem.optimizer.balance.pricing import break_even, rounded
from stratagem.optimizer.storage.records import Mean
from tests.cli.program import stratagem as command

pytestmark = pytest.mark.usefixtures("no_workers_unless_asked")
SMALL = {"population": 24, "generations": 30, "games_per_design": 60, "hall_games": 600}
HANDS = ["rock", "paper", "scissors"]


class Hands(Game):
    """A well, where there is one, beats rock and scissors. Hats do nothing."""

    genes = {"hand": Choice(HANDS), "hat": Choice(["=red", "<i>blue"])}

    def play(self, designs, seed):
        beats = {"rock": ["scissors"], "paper": ["rock", "well"], "scissors": ["paper"], "well": ["rock", "scissors"]}
        first, second = (design["hand"] for design in designs)
        return [second in beats[first], first in beats[second]]


class Well(Hands):
    genes = {"hand": Choice([*HANDS, "well"])}


def by_name(report, key="verdict"):
    return {option["name"]: option[key] for option in report["options"]}


def test_options_that_are_all_needed_are_all_fair(tmp_path):
    report = stratagem.balance(SMALL | {"game": Hands}, tmp_path)
    assert by_name(report) == {f"hand {hand}": "fair" for hand in HANDS} | {"hat": "no-effect"}
    # Without rock, one plays paper a third of the time and scissors otherwise, and scores a third.
    assert by_name(report, "without")["hand rock"]["gain"] == pytest.approx(1 / 3 - 1 / 2, abs=0.04)
    assert [each["weight"] for each in report["strategies"]] == pytest.approx([1 / 3] * 3, abs=0.03)
    assert "No seat or option is measurably out of balance" in str(report)

    assert json.loads(command("hall", tmp_path, "--json").stdout) == report
    assert command("hall", tmp_path).stdout.strip() == str(report)
    assert "is a balance report" in command("resume", tmp_path, expect=2).stderr
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "3 viable strategies" in page and "<i>" not in page + report._repr_html_()


def test_an_option_that_another_dominates_is_not_worth_taking(tmp_path):
    report = stratagem.balance(SMALL | {"game": Well}, tmp_path)
    assert by_name(report)["hand rock"] == "too-weak"
    # Against even odds of the other three, rock wins one game and loses two.
    assert by_name(report, "leaning")["hand rock"]["gain"] == pytest.approx(1 / 3 - 1 / 2, abs=0.04)


class Siege(Game):
    genes = {"attack": Number(0, 1), "defend": Number(0, 1)}

    def play(self, designs, seed):
        falls = random.Random(seed).random() < 0.85 + 0.15 * (designs[0]["attack"] - designs[1]["defend"])
        return [falls, not falls]


def test_a_favoured_seat_is_named(tmp_path):
    report = stratagem.balance(SMALL | {"game": Siege}, tmp_path)
    assert [seat["score"] for seat in report["seats"]] == pytest.approx([0.85, 0.15], abs=0.03)
    assert "The game favours seat 0" in str(report)


class Pack(Game):
    """Three items go in a pack, each worth its value less its price. A feather is worth nothing, and is never felt."""

    genes = {"pack": Subset(["gem", "rope", "lamp", "axe", "map"], 3, 3), "feather": Integer(0, 3)}
    rules = {"cost_gem": 4.0, "cost_rope": 10.0, "cost_lamp": 10.0, "cost_axe": 10.0, "cost_map": 13.0}

    def score(self, design, seed):
        return sum(10 - self.rules[f"cost_{item}"] for item in design["pack"])


def test_two_faults_in_a_solo_game_are_both_priced(tmp_path):
    report = stratagem.balance(SMALL | {"game": Pack, "games_per_design": 2, "hall_games": 20}, tmp_path)
    faults = {"gem": "too-strong", "map": "too-weak", "feather": "no-effect"}
    assert by_name(report) == dict.fromkeys(("rope", "lamp", "axe"), "fair") | faults
    assert (by_name(report, "gain")["gem"], by_name(report, "gain")["map"], report["seats"]) == (6, -3, [])
    assert {name: price for name, price in by_name(report, "fair_price").items() if price} == {"gem": 10, "map": 10}


@pytest.mark.parametrize(("start", "fair"), [(14, 20), (30, 20), (0.001, 1.4), (0, 3)])
def test_the_search_for_a_price_survives_an_unlucky_trial(start, fair):
    trials = []

    def gain_at(price):
        trials.append(price)
        is_unlucky = 1.02 < price / fair < 1.06 and sum(1.02 < each / fair < 1.06 for each in trials) == 1
        return Mean(value=(fair - price) / (fair + price) + 0.04 * is_unlucky, interval=(-1, 1))

    assert break_even(float(start), start < fair, gain_at)[0] == pytest.approx(fair, rel=0.08)


def test_an_option_that_no_price_mends_gets_none():
    for is_cheap, tried in ((False, [1, 2, 3, 4, 5]), (True, [5])):
        price, trials = break_even(5, is_cheap, lambda price: Mean(value=-1, interval=(-1, -1)))
        assert (price, [each.price for each in trials]) == (None, tried)
    assert [rounded(price, False) for price in (19.8, 3.94, 10.4, 1_234)] == [20, 3.9, 10.5, 1_250]


class Race(Game):
    genes = {"team": Budget({"hare": "cost_hare", "tortoise": 2}, 12)}
    rules = {"cost_hare": 1}

    def play(self, designs, seed):
        return [
            sum(each["team"].values()) + random.Random(seed + seat).gauss(0, 3) for seat, each in enumerate(designs)
        ]


def test_a_price_that_the_opponents_could_not_pay_does_not_lose_the_report(tmp_path):
    config, news = SMALL | {"game": Race, "generations": 6, "opponents": [{"team": {"hare": 12}}]}, []
    report = stratagem.balance(config, tmp_path, notify=news.append)
    assert (by_name(report)["hare"], by_name(report, "fair_price")["hare"]) == ("too-strong", None)
    assert news[-1].startswith("No other price can be tried: Unnamed design is over its budget")
