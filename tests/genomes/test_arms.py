"""The shipyard, which takes no part in these changes, says what each ship has."""

from random import Random

import pytest

from stratagem.genomes.tcs.arms import massed, regraded, stripped
from stratagem.genomes.tcs.ship_decoder import ShipDecoder
from stratagem.genomes.tcs.wishes import Wish, class_genes, wish_of
from stratagem.rules.tcs.ruleset import RuleSet

RULES = RuleSet()


def genes(**changes):
    return Wish(tons=20_000, computer=6, rider=True)._asdict() | changes


def weapons(values):
    ship = ShipDecoder(RULES).decode(wish_of(values), (), "Test").ship
    return {each.weapon.value: each for each in ship.weapons}


def factors_a_step_away(values, weapon):
    steps = (regraded(values, RULES.tech_level, Random(seed)) for seed in range(30))
    return {weapons(values | step)[weapon].factor for step in steps}


# At tech level 12, missile turrets have factors 1 to 6, and bays 8 and 9.
@pytest.mark.parametrize(("grade", "factor", "neighbours"), [(0, 1, {2}), (0.7, 6, {5, 8}), (1, 9, {8})])
def test_regrading_takes_the_next_battery(grade, factor, neighbours):
    values = genes(missile_grade=grade, laser="many", laser_weight=0.1)
    assert weapons(values)["missile"].factor == factor
    assert factors_a_step_away(values, "missile") == neighbours


def test_a_spinal_mount_is_regraded_too():
    meson_c, meson_d = 12, 13
    values = genes(missile="none", spinal="meson", spinal_grade=0.5)
    assert weapons(values)["meson"].factor == meson_c
    assert meson_d in factors_a_step_away(values, "meson")


def test_an_unarmed_ship_has_nothing_to_regrade():
    assert regraded(genes(missile="none"), RULES.tech_level, Random(1)) == {}


def test_stripping_gives_the_main_weapon_every_hardpoint_but_those_of_lone_turrets():
    laden = genes(particle="lone", sand="many", sand_weight=0.5, sand_grade=1, missile_grade=0.2, armament=0.5)
    bare = weapons(laden | stripped(laden, RULES.tech_level))
    assert {name: each.batteries for name, each in bare.items()} == {"missile": 199, "sandcaster": 1}
    assert bare["missile"].factor == weapons(laden)["missile"].factor


def test_massing_keeps_the_main_weapon_and_can_give_many_defensive_batteries():
    before = genes(missile_grade=0.2, laser="many", laser_weight=0.1, sand="lone", armament=0.5)
    ships = [weapons(before | massed(class_genes(RULES), before, Random(seed))) for seed in range(60)]
    screened = [ship for ship in ships if ship["sandcaster"].batteries > 1]
    assert screened
    for ship in screened:
        assert ship["missile"].factor == weapons(before)["missile"].factor
        assert [name for name, each in ship.items() if each.batteries > 1] == ["missile", "sandcaster"]
