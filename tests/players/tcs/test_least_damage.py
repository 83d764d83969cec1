"""The least-damage ending, on cases whose prices follow by hand from the manual."""

import pytest

from stratagem.console.tcs.damage_log import apply_facts
from stratagem.rules.tcs.combat.losses import damage_share
from stratagem.rules.tcs.combat.readiness import damage_takes_effect
from stratagem.rules.tcs.combat.terms import Ending
from stratagem.rules.tcs.ruleset import RuleSet
from tests.builders import arms, craft, fleet, load, ship
from tests.players.tcs.test_battle_rules import after_turns, fight

LEAST_DAMAGE = {"adjudication": "least-damage", "turn_limit": 40}
PICKET = ship(name="Picket", tons=1_900, maneuver=6, power_plant=7, weapons=[arms("missile", 2, 19)])
ROCK = ship(name="Rock", count=20, configuration=9, armor=18, weapons=[arms("missile", 2, 100)])


def test_the_preset_has_forty_turns_and_the_default_is_unchanged():
    preset = RuleSet(base="dundracon-1982")
    assert (preset.turn_limit, preset.adjudication) == (40, "least-damage")
    assert (RuleSet().turn_limit, RuleSet().adjudication) == (100, "points")


def test_a_picket_that_cannot_be_hit_draws_on_points_but_loses_on_damage():
    assert set(fight(fleet(PICKET), fleet(ROCK))["winner"]) == {-1}
    results = fight(fleet(PICKET), fleet(ROCK), **LEAST_DAMAGE)
    assert (results["share_left"][:, 0] > results["share_left"][:, 1]).all()
    assert set(results["winner"]) == {1}


def test_a_fleet_cannot_win_by_waiting_behind_one():
    hiding = fleet(PICKET, ROCK, doctrine={"reserve": ["Rock"]})
    assert set(fight(hiding, fleet(ROCK), **LEAST_DAMAGE)["winner"]) == {1}


def test_when_nobody_is_hurt_the_larger_line_wins_and_equal_lines_draw():
    assert set(fight(fleet(PICKET | {"count": 2}), fleet(PICKET), **LEAST_DAMAGE)["winner"]) == {0}
    assert set(fight(fleet(PICKET), fleet(PICKET), **LEAST_DAMAGE)["ending"]) == {Ending.DRAWN_IN_DEADLOCK}


def test_the_smaller_damage_wins_by_any_margin():
    results = fight(fleet(ROCK), fleet(ROCK), **LEAST_DAMAGE | {"turn_limit": 3})
    assert (results["share_left"].min(axis=1) > 0.5).all()
    assert (results["winner"] == results["share_left"].argmax(axis=1)).all()


def test_the_built_in_champion_beats_pickets_under_every_ending():
    for adjudication in ("points", "draw", "least-damage"):
        for count in (1, 100):
            results = fight(load("champion"), fleet(PICKET | {"count": count}), 20, adjudication=adjudication)
            assert set(results["winner"]) == {0}


def damage_after(facts, *ships):
    """The fleet's damage once its first ship is as a saved battle would describe it."""
    battle = after_turns(fleet(*ships), fleet(PICKET), turns=0, **LEAST_DAMAGE)
    side = battle.sides[0]
    apply_facts(facts, side.ships[0], side.classes[0])
    damage_takes_effect(battle.rulings, side)
    return damage_share(side)


@pytest.mark.parametrize(
    ("facts", "share"),
    [({"armor": 3}, 2 / 20 / 4), ({"fuel_grams": 1_650 * 10**6}, 1 / 2 / 4), ({"missile_batteries": 6}, 4 / 10 / 2)],
)
def test_the_prices_of_damage(facts, share):
    armed = ship(count=2, armor=5, weapons=[arms("missile", 2, 10)])  # its factors add up to 20
    assert damage_after(facts, armed) == pytest.approx(share / 2)


def test_a_carrier_that_cannot_jump_is_lost_with_the_craft_that_it_would_carry():
    ships = ship(count=2, carries={"Gnat": 1}), craft(count=2)
    assert damage_after({"jump": [0]}, *ships) == pytest.approx(1 / 2)
