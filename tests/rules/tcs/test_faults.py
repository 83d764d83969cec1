import pytest

from stratagem.core.errors import IllegalDesignError
from stratagem.games.tcs.battles import Battles
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron
from tests.builders import arms, craft, load, ship, squadron

TANKS = {"jump": 5, "maneuver": 2, "power_plant": 5, "drop_tanks": 5_000}


@pytest.mark.parametrize("name", ["example", "all-armor", "all-fighters", "one-fighter-screen"])
def test_the_sample_fleets_are_legal(name):
    assert Squadron.of(load(name)).faults() == []


@pytest.mark.parametrize(
    ("changes", "rules", "fault"),
    [
        # 1,500 drives + 3,300 fuel + 207 controls + 120 quarters leave 4,873 t.
        ({"cargo": 4_873}, {}, None),
        ({"cargo": 5_085}, {}, "Anvil is 212 t over its hull"),
        ({"armor": 13}, {}, "13 points of added armor, 1 more than its TL allows"),
        ({"armor": 1, "configuration": 7}, {"refuelling_percent": 0}, "a dispersed hull takes none"),
        ({"jump": 4, "power_plant": 4}, {}, "has jump-4, but TL12 allows jump-3"),
        (TANKS, {}, None),
        (TANKS, {"jump_limit": "bare-hull"}, "has jump-5, but TL12 allows jump-3"),
        (TANKS, {"drop_tanks": "forbidden"}, "5,000 t of drop tanks, which these rules forbid"),
        (TANKS | {"maneuver": 1}, {}, "makes 0 G with its tanks on, but 1 G is required"),
        ({"maneuver": 4}, {}, "has power plant 3, but its drives need 4"),
        ({"weapons": [arms("particle", 0, 5, "bay-100")]}, {}, "draws 5 EP more than its power plant makes"),
        ({"fuel": 3_000}, {}, "300 t short of fuel"),
        ({"computer": "7"}, {}, "needs TL13"),
        ({"computer": "3"}, {}, "a hull of 10,000 t needs model 4"),
        ({"tons": 1_000, "computer": "2"}, {}, "jump-3 needs model 3"),
        ({"tons": 1_000, "computer": "2bis"}, {}, None),
        ({"bridge": False}, {}, "has no bridge"),
        ({"weapons": [arms("missile", 6, 11)]}, {}, "needs 10 hardpoints more than its 100"),
        ({"weapons": [arms("missile", 7)]}, {}, "but TL12 builds: 1, 2, 3, 4, 5, 6"),
        ({"weapons": [arms("meson", mount="bay-100")]}, {}, "which TL12 cannot build"),
        ({"weapons": [arms("missile", 1, mount="mixed-turret")]}, {}, "9,000 t too large"),
        ({"weapons": [arms("plasma", 4), arms("fusion", 4)]}, {}, "2 kinds of energy battery"),
        ({"meson_screen": 2}, {}, "needs TL13"),
        ({"black_globe": 1}, {}, "black globe"),
        ({"count": 101}, {}, "needs 2 pilots more than its 200"),
        ({"jump": 2}, {}, "makes jump-2, not jump-3, and is 1 berth short"),
        ({"configuration": 8}, {}, "330 t short of 10%"),
        ({}, {"refuelling_gear": "required"}, "with scoops and purification"),
        # 600 + 1,600 + 300 + 2,700 + 50 + 55 + 15 is MCr 5,320, and the architect takes 1%.
        ({}, {"budget_mcr": 5_000}, "MCr 373.2 over its budget of MCr 5,000"),
    ],
)
def test_each_fault_is_found_alone_with_its_size(changes, rules, fault):
    faults = squadron(ship(**changes), **rules).faults()
    assert [fault in each for each in faults] == [True] if fault else faults == []


def test_craft_need_berths_on_ships_that_can_jump():
    assert squadron(ship(count=2, carries={"gnat": 3}), craft(count=6)).faults() == []
    (fault,) = squadron(ship(count=2, carries={"Gnat": 3}), craft(count=8)).faults()
    assert "Gnat makes jump-0, not jump-3, and is 2 berths short" in fault


def test_a_tenth_of_the_tankage_must_be_able_to_skim():
    rocks = ship(name="Rock", configuration=8, count=9)
    assert squadron(rocks, ship()).faults() == []
    assert len(squadron(rocks | {"count": 10}, ship()).faults()) == 1


def test_a_black_globe_is_refused_for_battle():
    with pytest.raises(IllegalDesignError, match="black globe"):
        Battles(RuleSet()).enlist(squadron(ship(black_globe=1)).fleet)


def test_presets_and_impossible_rules():
    assert RuleSet.model_validate("Billion Credit Squadron").budget_mcr == 1_000
    assert RuleSet(base="billion-credit-squadron", budget_mcr=2_000).budget_mcr == 2_000
    with pytest.raises(ValueError, match="jump-3 is impossible at TL9"):
        RuleSet(tech_level=9)


@pytest.mark.parametrize(("level", "faults"), [(8, 1), (9, 0)])
def test_beam_lasers_come_at_tl_9(level, faults):
    """By the errata to High Guard, page 25."""
    small = ship(tons=400, jump=0, power_plant=2, computer="2", weapons=[arms("beam laser", 3)])
    assert len(squadron(small, tech_level=level, jump=0).faults()) == faults
