"""The engine and the die-by-die oracle must agree, within sampling error, on win rate, length and damage."""

from functools import cache
from random import Random

import numpy as np
import pytest

from stratagem.fitness.seeds import game_seeds
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.players.tcs.engagement import Engagement, Force
from stratagem.rules.tcs.combat.terms import Effect
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron
from tests import oracle
from tests.builders import OTHER_RULINGS, arms, craft, fleet, load, ship

EFFECTS = [effect for effect in Effect if effect is not Effect.INTERIOR]
MEASURES = ["score", "turns"]
MEASURES += [f"{name} {side}" for side in "AB" for name in ("left", "repairs", *(each.name for each in EFFECTS))]
# About two thousand comparisons are made, so chance alone reaches 3.7 standard errors.
MOST_STANDARD_ERRORS = 4.5


def engine_samples(fleets, rules, battles, turns, told):
    engagement = Engagement(rules, told)
    forces = [Force.of(Squadron.of(each), each.doctrine, rules) for each in fleets]
    sides = engagement.battle["sides"].view(np.ndarray)
    for seed in game_seeds(battles, "oracle"):
        (result,) = engagement.fight(*forces, [seed], turns)
        sample = [{0: 1, 1: 0, -1: 0.5}[result["winner"]], result["turns"]]
        for number in range(2):
            sample += [result["share_left"][number], sides["repairs"][number], *sides["damage_taken"][number][EFFECTS]]
        yield sample


def oracle_samples(fleets, rules, battles, turns):
    sides = [(Squadron.of(each), each.doctrine) for each in fleets]
    for seed in range(battles):
        battle = oracle.Battle(*sides, rules, seed).play(turns)
        sample = [{0: 1, 1: 0, None: 0.5}[battle.winner], battle.turn]
        for side in battle.sides:
            sample += [side.share_left(), side.repairs, *(side.damage_taken[each.name.lower()] for each in EFFECTS)]
        yield sample


def disagreements(fleets, rules, battles, turns=None):
    return disagreements_with(list(oracle_samples(fleets, rules, battles, turns)), fleets, rules, turns)


def disagreements_with(from_oracle, fleets, rules, turns=None):
    """A battle that is told takes its dice in another order, so both kinds are compared."""
    slow, found = np.array(from_oracle, float), {}
    for told in (False, True):
        fast = np.array(list(engine_samples(fleets, rules, (5 if told else 10) * len(slow), turns, told)), float)
        found |= {(name, told): means for name, means in apart(fast, slow).items()}
    return found


def apart(one, other):
    # The larger spread, because a rare event may be missing from one sample altogether.
    error = np.maximum(one.std(axis=0), other.std(axis=0)) * np.sqrt(1 / len(one) + 1 / len(other))
    is_apart = np.abs(one.mean(axis=0) - other.mean(axis=0)) > MOST_STANDARD_ERRORS * error + 1e-9
    return {MEASURES[i]: (one[:, i].mean(), other[:, i].mean()) for i in np.flatnonzero(is_apart)}


def gunboats(doctrine=None):
    """Every turret weapon and defence, with screens, spares and a frozen watch."""
    return fleet(
        ship(
            count=3,
            armor=4,
            maneuver=3,
            power_plant=5,
            meson_screen=1,
            nuclear_damper=1,
            frozen_watch=True,
            spares={"bridge": 1, "computer": 2, "nuclear_damper": 1},
            weapons=[
                arms("missile", 4, 3),
                arms("beam laser", 5, 3),
                arms("fusion", 6, 2),
                arms("sandcaster", 6, 5),
                arms("repulsor", mount="bay-100"),
            ],
        ),
        ship(name="Picket", count=2, tons=400, maneuver=4, power_plant=4, computer="5", weapons=[arms("missile", 3)]),
        doctrine=doctrine,
    )


def carriers(doctrine=None):
    """Spinal mounts, bays, drop tanks and carried craft."""
    tanks = {"tons": 30_000, "jump": 5, "maneuver": 2, "power_plant": 6, "drop_tanks": 15_000}
    return fleet(
        ship(
            **tanks,
            armor=9,
            computer="5fib",
            weapons=[arms("particle", 14, mount="spinal"), arms("pulse laser", 3, 6), arms("sandcaster", 4, 9)],
            carries={"Gnat": 7},
        ),
        ship(
            name="Lance",
            configuration=7,
            power_plant=9,
            computer="4",
            frozen_watch=True,
            weapons=[arms("meson", 12, mount="spinal"), arms("missile", 0, 2, "bay-50")],
        ),
        craft(count=7, maneuver=3, power_plant=4, computer="3", bridge=False, weapons=[arms("missile", 2)]),
        doctrine=doctrine,
    )


CAUTIOUS = {"withdraw_below": 0.6, "return_at": 0.9, "beams_held_back": 0.5, "emergency_agility": "missile-ships"}
BOLD = {"range": "short", "spread": 0.4, "weapon_hits": "defence-first", "screen_hits": "meson-screen-first"}
CHOOSY = {"price_priority": 0.7, "least_odds": 0.3, "spread": 0.8}
SCENARIOS = {
    "default rulings": (gunboats(), carriers(), {}),
    "mirror": (gunboats(), gunboats(), {}),
    "other doctrines": (gunboats(CAUTIOUS), gunboats(BOLD), {}),
    "chosen targets": (gunboats(CHOOSY), carriers(CHOOSY), {}),
    "a held reserve": (gunboats({"reserve": ["Anvil"]}), carriers({"emergency_agility": "always"}), {}),
    "high explosive": (gunboats(), carriers(BOLD), {"missiles": "high-explosive"}),
    "every other ruling": (gunboats(CAUTIOUS), carriers(), OTHER_RULINGS),
    "least damage": (gunboats(CAUTIOUS), carriers(), {"adjudication": "least-damage", "turn_limit": 4}),
    "a refused battle": (
        gunboats({"reserve": ["Anvil"]}),
        carriers(),
        {"adjudication": "least-damage", "turn_limit": 2, "tank_size": "tanks-count"},
    ),
    "launching": (carriers(), carriers(), {"launching": "by-rate", "dry_ship": "unpowered"}),
}


@cache
def by_the_oracle(name):
    """A scenario's samples, fleets and rules. They are kept because the oracle is slow."""
    *fleets, rulings = SCENARIOS[name]
    rules = RuleSet(**{"turn_limit": 25} | rulings)
    return list(oracle_samples(fleets, rules, 600, None)), fleets, rules


@pytest.mark.parametrize("name", SCENARIOS)
def test_mixed_fleets(name):
    assert disagreements_with(*by_the_oracle(name)) == {}


@pytest.mark.parametrize("seed", range(18))
def test_random_fleets_at_every_tech_level(seed):
    rng, level = Random(seed), 7 + seed % 9
    rulings = {name: value for name, value in OTHER_RULINGS.items() if rng.random() < 0.25}
    rules = RuleSet(tech_level=level, jump=int(level > 8), pilots=16, budget_mcr=40_000, turn_limit=15, **rulings)
    genome = FleetGenome(rules, max_classes=4)
    doctrines = [Doctrine(**rng.choice([{}, CAUTIOUS, BOLD, CHOOSY])) for _ in range(2)]
    fleets = [genome.decode(genome.random(rng)).model_copy(update={"doctrine": each}) for each in doctrines]
    assert disagreements(fleets, rules, battles=150) == {}


@pytest.mark.parametrize("seed", range(12))
def test_whole_fleets_fare_alike_told_or_not(seed):
    """Both are far quicker than the oracle, so this can see smaller gaps, and larger divisions."""
    rng = Random(seed)
    rules = RuleSet(turn_limit=4, **{name: value for name, value in OTHER_RULINGS.items() if rng.random() < 0.15})
    genome = FleetGenome(rules, max_classes=4)
    doctrines = [Doctrine(**rng.choice([{}, CAUTIOUS, BOLD, CHOOSY])) for _ in range(2)]
    fleets = [genome.decode(genome.random(rng)).model_copy(update={"doctrine": each}) for each in doctrines]
    assert apart(*(np.array([*engine_samples(fleets, rules, 600, None, told)], float) for told in (False, True))) == {}


def test_eurisko_against_itself():
    assert disagreements([load("eurisko")] * 2, RuleSet(), battles=25, turns=10) == {}


def test_eurisko_against_the_example_fleet():
    assert disagreements([load("eurisko"), load("example")], RuleSet(), battles=40) == {}


@pytest.mark.parametrize("ruling", [{"repair_roll": 8}, {"nuclear_bonus": "both-tables"}])
def test_the_comparison_notices_one_changed_ruling(ruling):
    from_oracle, fleets, rules = by_the_oracle("mirror")
    assert disagreements_with(from_oracle, fleets, rules.model_copy(update=ruling))
