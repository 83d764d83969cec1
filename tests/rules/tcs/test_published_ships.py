"""Figures from Lenat's fleet in the Journal of the Travellers' Aid Society 10, and from the rule book."""

import pytest

from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.usp import profile
from tests.builders import arms, blueprint, load

EURISKO = Squadron.of(load("eurisko"))
CLASSES = {each.ship.name: each for each in EURISKO.classes}


@pytest.mark.parametrize(
    ("name", "price"), [("Eurisko", 13_030.385), ("Garter", 17_584.104), ("Cisor", 22_291.175), ("Queller", 27_802.392)]
)
def test_starships_come_within_three_percent_of_their_prices(name, price):
    assert CLASSES[name].cost_mcr == pytest.approx(price, rel=0.03)
    assert CLASSES[name].ratings.jump == 3


@pytest.mark.parametrize(
    ("name", "usp"),
    [
        ("Eurisko", "BA-K952563-J41100-34003-0"),
        ("Garter", "TB-K1567F3-B41106-34009-1"),
        ("Cisor", "BD-K9525F3-E41100-340C5-0"),
        ("Queller", "BH-K1526F3-B41106-34Q02-1"),
        ("Wasp", "IL-A9066F2-J00000-00009-0"),
        ("Bee", "FF-0906661-A30000-00001-0"),
    ],
)
def test_profiles(name, usp):
    assert profile(CLASSES[name]).usp == usp


def test_the_fleet():
    assert (EURISKO.ships, EURISKO.pilots) == (96, 189)
    assert round(EURISKO.published_cost_mcr) == 998_642


def test_the_wasp_overfills_its_hull_by_a_fifth_and_fights_as_printed():
    # 350 waste + 260 armor + 170 + 180 drives + 60 fuel + 20 bridge + 14 computer + 100 bay + 36 quarters
    assert EURISKO.faults() == ["Wasp is 190 t over its hull"]
    assert [EURISKO.fighting_agility(each) for each in EURISKO.classes] == [1, 4, 0, 0, 6, 0]


def test_the_eurisko_class_loses_agility_to_its_tanks():
    assert (CLASSES["Eurisko"].bare_agility, CLASSES["Eurisko"].agility) == (2, 1)


def kinunir(damper):
    weapons = [arms("beam laser", 5, 2), arms("particle", 2, 2), arms("missile", 2, 2)]
    drives = {"jump": 4, "maneuver": 4, "power_plant": 7}
    fittings = {"computer": "7fib", "nuclear_damper": damper, "black_globe": 1, "troops": 35, "cargo": 63}
    return blueprint({"tech_level": 15}, tons=1_250, configuration=2, weapons=weapons, **drives, **fittings)


def test_kinunir():
    ship = kinunir(damper=4)
    assert (ship.ep, ship.fuel, ship.agility) == (87.5, 587.5, 1)


def test_kinunir_with_the_damper_that_some_copies_print_has_no_power_left_for_agility():
    # 50 damper + 12 lasers + 10 particle + 7 computer leaves 8.5 EP, and agility 1 takes 12.5.
    assert (kinunir(damper=5).bill.ep, kinunir(damper=5).agility) == (79, 0)
