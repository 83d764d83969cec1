"""Battles small enough that their odds follow by hand from the combat tables."""

from collections import Counter

import numpy as np
import pytest

from stratagem.fitness.seeds import game_seeds
from stratagem.players.tcs.engagement import Engagement, Force
from stratagem.rules.tcs.combat.pools import pool_of
from stratagem.rules.tcs.combat.terms import OFFENSIVE_POSITIONS, Effect, Ending
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron
from tests.builders import arms, fleet, load, ship

STEADY = {"emergency_agility": "never"}
# Too weak to hurt the armored firer, but enough to keep its ship in the line. It cannot defend.
POPGUN = arms("particle", mount="bay-50")
SHOTS = 4_000


def forces(fleets, rules):
    return [Force.of(Squadron.of(each), each.doctrine, rules) for each in fleets]


def fight(first, second, games=50, **rulings):
    rules = RuleSet(**rulings)
    return Engagement(rules).fight(*forces((first, second), rules), game_seeds(games, "rules"))


def after_turns(first, second, turns=1, seed=1, told=True, **rulings):
    rules = RuleSet(**rulings)
    engagement = Engagement(rules, told)
    engagement.fight(*forces((first, second), rules), [seed], turns)
    return engagement.battle


def first_volley(weapon, defences=(), firer=None, rulings=None, **target):
    """The shares of shots that hit and that get through, and the damage for each shot, at long range."""
    firers = ship(count=SHOTS, armor=14, weapons=[weapon], **(firer or {}))
    plain = {"count": SHOTS, "maneuver": 0, "weapons": [POPGUN | {"batteries": 99}, *defences]}
    battle = after_turns(fleet(firers), fleet(ship(**plain | target), doctrine=STEADY), **(rulings or {}))
    fire = battle["sides"][0]["fire"]
    assert fire["fired"].sum() == SHOTS
    return fire["hits"].sum() / SHOTS, fire["penetrated"].sum() / SHOTS, battle["sides"][1]["damage_taken"] / SHOTS


def about(expected):
    return pytest.approx(expected, abs=0.03)


def at_least(number):
    return sum(first + second >= number for first in range(1, 7) for second in range(1, 7)) / 36


@pytest.mark.parametrize(
    ("weapon", "target", "needed"),
    [
        (arms("missile", 3), {}, 5),
        (arms("missile", 3), {"tons": 1_999}, 6),
        (arms("missile", 1), {"tons": 75_000}, 4),
        (arms("missile", 3), {"maneuver": 3, "power_plant": 40}, 8),
        (arms("missile", 1), {"computer": "4"}, 4),
        (arms("beam laser", 4), {}, 7),
        (arms("particle", mount="bay-100"), {}, 5),
        (arms("meson", "C", mount="spinal"), {}, 5),
    ],
)
def test_to_hit(weapon, target, needed):
    assert first_volley(weapon, **target)[0] == about(at_least(needed))


def test_the_other_reading_of_relative_computer():
    hits, *_ = first_volley(arms("missile", 1), firer={"computer": "2"}, rulings={"relative_computer": "firer"})
    assert hits == about(at_least(5))


@pytest.mark.parametrize(
    ("weapon", "defences", "target", "needed"),
    [
        (arms("missile", 6), [arms("sandcaster", 8)], {}, [7]),
        (arms("missile", mount="bay-100"), [arms("repulsor", mount="bay-100")], {}, [12]),
        (arms("missile", 4), [], {"nuclear_damper": 1}, [7]),
        (arms("missile", 4), [arms("sandcaster", 6)], {"nuclear_damper": 1}, [7, 7]),
        (arms("beam laser", 8), [arms("sandcaster", 9)], {}, [7]),
        (arms("particle", mount="bay-100"), [arms("sandcaster", 9)], {"nuclear_damper": 1}, []),
        (arms("meson", "C", mount="spinal"), [], {"configuration": 9}, [9]),
        (arms("meson", "K", mount="spinal"), [], {"configuration": 1, "meson_screen": 1}, [5, 5]),
    ],
)
def test_to_penetrate(weapon, defences, target, needed):
    hits, through, _ = first_volley(weapon, defences, **target)
    assert through / hits == about(np.prod([at_least(number) for number in needed]))


def test_armor_18_takes_damage_from_a_nuclear_missile_only_on_two_or_three():
    _, through, damage = first_volley(arms("missile", mount="bay-100"), armor=18)
    assert damage[Effect.WEAPON] / through == pytest.approx(3 / 36, abs=0.015)
    assert damage.sum() == damage[Effect.WEAPON]


def test_a_fibre_optic_computer_ignores_radiation():
    # Results 8, 9, 11, 13 and 15 are throws of 2, 3, 5, 7 and 9.
    _, through, damage = first_volley(arms("particle", mount="bay-100"))
    assert damage[Effect.COMPUTER] / through == about(17 / 36)
    assert first_volley(arms("particle", mount="bay-100"), computer="6fib")[2][Effect.COMPUTER] == 0


def test_criticals_are_factor_less_size_less_half_the_armor():
    _, through, damage = first_volley(arms("particle", mount="bay-100"), tons=300, armor=5)
    # 8 - 3 - 2 of them, but each can vaporize the ship, after which no more are rolled.
    assert damage[Effect.CRITICAL] / through == pytest.approx(1 + 35 / 36 + (35 / 36) ** 2, abs=0.025)


def test_a_spinal_mount_rolls_once_more_for_each_factor_above_nine_and_the_armor():
    # Factor Q is 24: with armor 9, seven rolls on each table, and every result up to 21 does something.
    _, through, damage = first_volley(arms("particle", "Q", mount="spinal"), tons=100_000, armor=9)
    assert damage.sum() / through == pytest.approx(14)


def test_energy_weapons_cannot_attack_at_long_range():
    gunboat = fleet(ship(weapons=[arms("fusion", 4)]))
    assert after_turns(gunboat, gunboat)["sides"]["fire"]["fired"].sum() == 0
    assert after_turns(gunboat, gunboat, turns=2)["sides"]["fire"]["fired"].sum() == 2


def test_initiative_favours_the_more_agile_and_more_numerous_side():
    slow = fleet(ship(armor=20, weapons=[POPGUN]))
    fast = fleet(ship(armor=20, count=2, maneuver=3, power_plant=6, weapons=[POPGUN]))
    won = np.mean([after_turns(fast, slow, seed=seed)["initiative"] == 0 for seed in game_seeds(600, "initiative")])
    # With +2: 861 of the 1,296 pairs of throws win, and 125 tie.
    assert won == pytest.approx(861 / (1_296 - 125), abs=0.055)


def test_a_line_that_cannot_fire_exposes_its_reserve():
    guns = fleet(ship(armor=18, weapons=[arms("missile", 0, 500, "bay-100")]))
    picket = ship(name="Picket", tons=200, weapons=[arms("missile", 1)])
    battle = after_turns(guns, fleet(picket, ship(weapons=[POPGUN]), doctrine={"reserve": ["Anvil"]}))
    assert (battle["broken_line"], battle["sides"][0]["fire"]["fired"].sum()) == (1, 2 * 500)
    assert battle["sides"][1]["fire"]["fired"].sum() == 1


@pytest.mark.parametrize("name", ["all-armor", "all-fighters"])
def test_fleets_that_cannot_hurt_each_other_stop_at_once(name):
    results = fight(load(name), load(name))
    assert set(results["ending"]) == {Ending.DRAWN_IN_DEADLOCK}
    assert set(results["turns"]) == {1}


def test_only_meson_guns_get_through_armor_21():
    lancers = fleet(ship(count=10, armor=15, computer="9", weapons=[arms("meson", "T", mount="spinal")]), tech_level=15)
    assert set(fight(load("all-armor"), load("example"))["share_left"][:, 0]) == {1}
    assert set(fight(lancers, load("all-armor"))["winner"]) == {0}


def test_one_fighter_shields_a_whole_reserve():
    results = fight(load("one-fighter-screen"), load("example"), turn_limit=30)
    assert set(results["share_left"][:, 0]) == {1}
    assert set(results["turns"]) == {30}


def test_a_stopped_battle_is_won_on_points_only_by_two_to_one():
    results = fight(load("eurisko"), load("example"), games=200, turn_limit=1)
    left, on_points = results["share_left"], results["ending"] == Ending.ON_POINTS
    assert list(on_points) == list(left[:, 0] >= 2 * left[:, 1])
    assert 0 < on_points.sum() < 200
    assert set(fight(load("eurisko"), load("example"), turn_limit=1, adjudication="draw")["winner"]) == {-1}


def test_a_battle_depends_only_on_its_fleets_rules_and_seed():
    rules, seeds = RuleSet(), game_seeds(6, "pure")
    used, pair = Engagement(rules), forces((load("eurisko"), load("example")), rules)
    used.fight(*forces((load("all-fighters"), load("eurisko")), rules), seeds)
    assert used.fight(*pair, seeds[::-1])[::-1].tobytes() == Engagement(rules).fight(*pair, seeds).tobytes()


@pytest.mark.parametrize("enemy", ["eurisko", "example", "all-fighters"])
def test_a_side_keeps_a_true_count_of_its_batteries_through_hits_and_repairs(enemy):
    rules = RuleSet(turn_limit=30)
    engagement, pair = Engagement(rules), forces((load("eurisko"), load(enemy)), rules)
    engagement.fight(*pair[::-1], [2])  # which must leave nothing behind
    for battle in engagement.turn_by_turn(*pair, 1):
        for side in battle["sides"]:
            ships, counted = side["ships"][: side["ship_count"]], Counter()
            for ready, built in zip(ships["ready"], side["classes"][ships["kind"]], strict=True):
                for usable, fitted in zip(ready["batteries"][:OFFENSIVE_POSITIONS], built["weapons"], strict=False):
                    counted[fitted["attack"], usable["factor"], ready["computer"]] += usable["bearing"]
            pools = side["pools"][: side["pool_count"]].tolist()
            assert pools == sorted(set(pools))
            assert +Counter({pool_of(pool): side["pooled"][pool] for pool in pools}) == +counted
    assert battle["sides"]["damage_taken"][:, Effect.WEAPON].sum() > 50


def fire_on_each_class(doctrine, told, *targets):
    """The weapon hits on each enemy ship after one turn, largest first. One that runs dry goes on taking them."""
    firers = fleet(ship(count=20, armor=18, weapons=[arms("missile", 0, 100, "bay-100")]), doctrine=doctrine)
    enemy = after_turns(firers, fleet(*targets, doctrine=STEADY), told=told, dry_ship="unpowered")["sides"][1]
    hits = enemy["ships"]["condition"]["weapons"]["hits"][: enemy["ship_count"]].sum(axis=1)
    return hits > 0, hits


@pytest.mark.parametrize("told", [True, False])
def test_the_default_doctrine_prefers_spinal_meson_ships_and_spares_what_it_cannot_hurt(told):
    tough = {"armor": 12, "weapons": [arms("missile", 1, 9_000)]}
    lance = ship(name="Lance", **tough)
    lance["weapons"] = [*tough["weapons"], arms("meson", "C", mount="spinal")]
    fired_on, hits = fire_on_each_class(None, told, lance, ship(**tough), ship(name="Wall", **tough | {"armor": 21}))
    assert list(fired_on) == [True, True, False]
    assert hits[0] / hits[1] == pytest.approx(4, rel=0.2)


@pytest.mark.parametrize(
    ("doctrine", "expected"),
    [
        ({}, [True] * 4),
        ({"spread": 0.5}, [True, True, False, False]),
        ({"least_odds": 0.5}, [False, False, True, True]),
    ],
)
@pytest.mark.parametrize("told", [True, False])
def test_a_doctrine_chooses_its_targets(doctrine, expected, told):
    armed = {"count": 2, "weapons": [arms("missile", 1, 9_000)]}
    targets = ship(name="Hard", armor=18, tons=11_000, **armed), ship(armor=10, **armed)
    assert list(fire_on_each_class(doctrine, told, *targets)[0]) == expected
