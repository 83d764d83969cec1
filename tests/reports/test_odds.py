"""Expected values are counted by hand from the tables, in 36ths."""

import pytest

from stratagem.reports.tcs.odds import class_odds, class_odds_text
from stratagem.rules.tcs.combat.muster import muster
from stratagem.rules.tcs.squadron import Squadron
from tests.builders import arms, craft, fleet, load, ship


def odds_of(*fleets):
    rules = fleets[0].rules
    return class_odds(fleets, [muster(Squadron.of(each), rules) for each in fleets], rules)


def entry(side, weapon, target):
    (found,) = [each for each in side["weapons"] if each["weapon"] == weapon]
    return next(each for each in found["targets"] if each["name"] == target)


def in_36ths(odds):
    chances = (*odds["hit"].values(), odds["past_screens"], odds["past_battery"], odds["damage"])
    return [chance if chance is None else round(36 * chance, 3) for chance in chances]


@pytest.fixture(scope="module")
def mirror():
    return odds_of(load("eurisko"), load("eurisko"))[0]


def test_a_missile_against_eurisko(mirror):
    # Hits on 5 + agility 1; damper 10 + 1 - 3; sand 5 + 4 - 3; armor 18 is hurt on 2 or 3.
    odds = entry(mirror, "nuclear missile-3", "Eurisko")
    assert in_36ths(odds) == [26, 21, 15, 26, 3]
    assert odds["harm"]["long"] == pytest.approx(26 * 15 * 3 / 36**3)


def test_a_meson_gun_against_eurisko(mirror):
    # Hits on 5 + agility 1, or 4 at short range; screen 9 + (1 + 10 - 12) // 2 = 8; configuration 9 needs 9.
    assert in_36ths(entry(mirror, "meson-C", "Eurisko")) == [26, 33, round(15 * 10 / 36, 3), None, 36]


def test_a_fibre_optic_computer_shrugs_off_radiation():
    # Against armor 7 a bay harms on throws of 2 to 8 on each table, and the 2 on radiation is a computer hit.
    gun = fleet(ship(power_plant=4, weapons=[arms("particle", mount="bay-100")]))
    for computer, harmful in (("6", 26), ("6fib", 25)):
        odds = entry(odds_of(gun, fleet(ship(armor=7, computer=computer)))[0], "particle-8", "Anvil")
        assert odds["damage"] == pytest.approx(1 - (10 / 36) * (1 - harmful / 36))


def test_what_cannot_be_hurt_is_flagged_with_the_reason():
    lasers = fleet(ship(weapons=[arms("beam laser", 3)]))
    elusive = craft(maneuver=6, power_plant=20, computer="6")
    sides = odds_of(lasers, fleet(ship(armor=15, configuration=8), elusive, ship(name="Tub")))
    assert sides[0]["cannot_hurt"] == ["Anvil", "Gnat"]
    lines = class_odds_text(sides).splitlines()
    flags = {line.split()[0]: line.partition("cannot hurt: ")[2] for line in lines if line.startswith("  ")}
    assert flags == {"Target": "", "Anvil": "armor", "Gnat": "never hits", "Tub": ""}


def test_a_choice_of_warheads_lists_both():
    missiles = fleet(ship(weapons=[arms("missile", 3)]), missiles="choice")
    names = [each["weapon"] for each in odds_of(missiles, missiles)[0]["weapons"]]
    assert names == ["nuclear missile-3", "explosive missile-3"]
