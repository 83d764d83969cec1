"""Each expected figure is worked out by hand from the design rules."""

import pytest

from stratagem.rules.tcs import codes
from stratagem.rules.tcs.crew import pilots_for
from stratagem.rules.tcs.squadron import Squadron, class_price
from stratagem.rules.tcs.usp import profile
from tests.builders import arms, blueprint, component, craft, load, ship, squadron


@pytest.mark.parametrize(
    ("changes", "level", "name", "expected"),
    [
        ({"configuration": 1}, 12, "Hull", (0, 0, 1_200)),
        ({"configuration": 7}, 12, "Hull", (0, 0, 500)),
        ({"configuration": 8}, 12, "Hull", (2_000, 0, 9)),
        ({"configuration": 9}, 12, "Hull", (3_500, 0, 7.5)),
        ({"armor": 4}, 9, "Armor", (2_000, 0, 1_400)),
        ({"armor": 4}, 11, "Armor", (1_500, 0, 1_050)),
        ({"armor": 4}, 13, "Armor", (1_000, 0, 700)),
        ({"armor": 10, "configuration": 9}, 14, "Armor", (500, 0, 350)),
        ({}, 12, "Jump", (400, 0, 1_600)),
        ({"maneuver": 1}, 12, "Maneuver", (200, 0, 300)),
        ({"maneuver": 2}, 12, "Maneuver", (500, 0, 350)),
        ({"maneuver": 6}, 12, "Maneuver", (1_700, 0, 850)),
        ({"tons": 10, "jump": 0}, 12, "Maneuver", (1, 0, 1.5)),
        ({}, 8, "Power", (1_200, 0, 3_600)),
        ({}, 12, "Power", (900, 0, 2_700)),
        ({}, 14, "Power", (600, 0, 1_800)),
        ({}, 15, "Power", (300, 0, 900)),
        ({}, 12, "Fuel", (3_300, 0, 0)),
        ({"drop_tanks": 2_000}, 12, "Drop tanks", (0, 0, 2.01)),
        ({}, 12, "Bridge", (200, 0, 50)),
        ({"tons": 400}, 12, "Bridge", (20, 0, 2)),
        ({"tons": 50}, 12, "Bridge", (10, 0, 0.25)),
        ({"tons": 10}, 12, "Bridge", (4, 0, 0.1)),
        ({"tons": 50, "bridge": False}, 12, "Couches", (0.5, 0, 0.025)),
        ({"computer": "9fib"}, 15, "Computer", (26, 12, 200)),
        ({"computer": "2bis"}, 12, "Computer", (2, 0, 18)),
        ({"spares": {"computer": 2}}, 12, "spare", (14, 0, 110)),
        ({"meson_screen": 3}, 13, "Meson", (45, 60, 55)),
        ({"nuclear_damper": 9}, 15, "Nuclear", (20, 90, 50)),
        ({"weapons": [arms("meson", "K", mount="spinal")]}, 12, "meson", (8_000, 1_000, 10_000)),
        ({"weapons": [arms("particle", "T", mount="spinal")]}, 15, "particle", (3_000, 1_000, 1_000)),
        ({"weapons": [arms("meson", 0, 2, "bay-100")]}, 14, "factor 5", (200, 400, 142)),
        ({"weapons": [arms("missile", 4, 2)]}, 12, "missile", (8, 0, 18)),
        ({"weapons": [arms("missile", 4, 2)]}, 13, "missile", (4, 0, 9)),
        ({"weapons": [arms("sandcaster", 9)]}, 10, "sand", (10, 0, 7.5)),
        ({"weapons": [arms("pulse laser", 5)]}, 12, "pulse", (7, 21, 10.5)),
        ({"weapons": [arms("particle", 3)]}, 14, "particle", (20, 20, 16)),
        ({"weapons": [arms("particle", 3)]}, 15, "particle", (6, 10, 6)),
    ],
)
def test_components(changes, level, name, expected):
    assert component(blueprint({"tech_level": level, "jump": 0}, **changes), name) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("weapon", "factor", "expected"),
    [
        ("plasma", 4, (8, 4, 6)),
        ("fusion", 4, (2, 2, 2)),
        ("plasma", 5, (20, 10, 15)),
        ("fusion", 5, (8, 8, 8)),
        ("plasma", 6, (32, 16, 24)),
        ("fusion", 6, (20, 20, 20)),
        ("plasma", 7, (40, 20, 30)),
        ("fusion", 7, (32, 32, 32)),
    ],
)
def test_energy_batteries_with_a_turret_for_every_weapon(weapon, factor, expected):
    built = blueprint({"turret_space": "per-weapon"}, weapons=[arms(weapon, factor)])
    assert component(built, weapon) == expected


@pytest.mark.parametrize(("weapon", "factor", "ep", "mcr"), [("plasma", 6, 10, 5), ("fusion", 7, 20, 8)])
def test_energy_bays(weapon, factor, ep, mcr):
    built = blueprint(weapons=[arms(weapon, mount="bay-50")])
    assert component(built, f"factor {factor}") == (50, ep, mcr + 0.5)


def test_refuelling_gear_is_charged_only_when_required():
    gear = {"scoops": True, "purification": True}
    charged = blueprint({"refuelling_gear": "required"}, **gear)
    assert component(charged, "scoops") == (0, 0, 10)
    assert component(charged, "Purification") == pytest.approx((3.3 * 30, 0, 3.3 * 0.16))
    assert blueprint(**gear).cost_mcr == blueprint().cost_mcr


@pytest.mark.parametrize("tons", [100, 700, 1_110, 11_100, 19_980, 333_333])
def test_tanks_of_half_the_hull_sit_exactly_on_jump_three(tons):
    drives = {"tons": tons, "jump": 5, "maneuver": 2, "power_plant": 5}
    assert blueprint(**drives, drop_tanks=tons / 2).ratings == (3, 1, 3)
    assert blueprint(**drives, drop_tanks=tons / 2 + 0.01).ratings.jump == 2
    assert blueprint(**drives, drop_tanks=tons / 2).fuel == pytest.approx(tons / 20)


def test_agility_is_what_spare_power_buys():
    # 600 EP, less 5 for the computer and 180 for three bays, is 4 for each hundred tons.
    assert blueprint(maneuver=6, power_plant=6, weapons=[arms("particle", 0, 3, "bay-100")]).agility == 4
    assert blueprint(maneuver=2, power_plant=6).agility == 2


def test_the_crew_and_quarters_of_a_large_ship():
    weapons = [arms("meson", "C", mount="spinal"), arms("missile", 0, 3, "bay-50"), arms("sandcaster", 4, 5)]
    built = blueprint(tons=30_000, weapons=weapons, nuclear_damper=1, frozen_watch=True)
    assert built.bill.crew == (15, 45, 1 + 20 + 6 + 5 + 4, 0, 90)
    assert component(built, "Staterooms") == (4 * (4 + 91), 0, 47.5)
    assert component(built, "Low berths") == pytest.approx((46.5, 0, 4.65))
    assert blueprint(tons=30_000, troops=10).bill.crew.service == 60
    assert blueprint({"crew_rules": "lean"}, tons=30_000).bill.crew == (6, 45, 0, 0, 0)


def test_the_crew_of_a_small_ship():
    assert sum(blueprint(tons=100, weapons=[arms("missile", 2)]).bill.crew) == 2
    # A pilot, a navigator, a medic, two gunners, and two engineers for 60 t of drives.
    assert sum(blueprint(tons=400, weapons=[arms("missile", 2, 2)]).bill.crew) == 7


@pytest.mark.parametrize(
    ("carrier", "tons", "space"),
    [({}, 50, 130), ({}, 200, 440), ({"configuration": 7}, 50, 100), ({"tons": 1_000}, 50, 100)],
)
def test_space_for_two_craft(carrier, tons, space):
    built = squadron(ship(carries={"Gnat": 2}, launch_tubes=1, **carrier), craft(tons=tons, count=2)).classes[0]
    assert component(built, "Berths") == pytest.approx((space, 0, 0.002 * space))
    assert component(built, "Launch") == pytest.approx((25 * tons, 0, 0.05 * tons))


def test_class_prices_and_pilots():
    assert [class_price(100, count) for count in (1, 2, 11)] == pytest.approx([101, 181, 901])
    assert [pilots_for(tons) for tons in (499, 500, 20_000, 20_001)] == [1, 2, 2, 3]


@pytest.mark.parametrize(
    ("tons", "code", "bearing"),
    [
        (99, "0", 100),
        (100, "1", 100),
        (9_999, "J", 100),
        (19_999, "K", 100),
        (20_000, "L", 95),
        (75_000, "Q", 75),
        (400_000, "U", 55),
        (500_000, "V", 50),
        (1_000_000, "Y", 50),
    ],
)
def test_size_codes_and_batteries_bearing(tons, code, bearing):
    size = codes.size_code(tons)
    assert (codes.DIGITS[size], codes.bearing(100, codes.bearing_percent(size))) == (code, bearing)


def test_numbers_past_z_get_a_note():
    lines = profile(blueprint(tons=50_000, weapons=[arms("missile", 2, 45)]))
    assert (lines.bearing.strip(), lines.batteries.strip(), sorted(lines.notes)) == ("Y", "Z", ["Y=36", "Z=45"])


def test_an_unarmed_boat_needs_only_its_pilot():
    for weapons, crew in (([], 1), ([arms("missile", 1)], 2)):
        boat = squadron(craft(bridge=False, weapons=weapons)).classes[0]
        assert (sum(boat.bill.crew), component(boat, "Couches")[0]) == (crew, crew / 2)


def test_the_profile_with_tanks_on_is_the_published_one():
    """As JTAS 10 prints them."""
    profiles = {each.ship.name: profile(each, with_tanks=True).usp for each in Squadron.of(load("eurisko")).classes}
    assert [profiles[name][:10] for name in ("Eurisko", "Cisor", "Queller")] == [
        "BA-K931363",
        "BD-L9313F3",
        "BH-L1314F3",
    ]
