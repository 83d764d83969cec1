"""The same code as plain Python, and compiled with bounds checks, must give the same battles."""

import os
import subprocess
import sys
from random import Random

import pytest

from stratagem.fitness.seeds import game_seeds
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.players.tcs.engagement import Engagement, Force
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron
from tests.builders import OTHER_RULINGS, ROOT


def battles(pairs, pilots):
    for seed in range(pairs):
        rng, level = Random(seed), 15 - seed % 9
        rulings = {name: value for name, value in OTHER_RULINGS.items() if rng.random() < 0.3}
        limits = {"pilots": pilots, "budget_mcr": 3_000 * pilots, "turn_limit": pilots // 2}
        rules = RuleSet(tech_level=level, jump=int(level > 8), **limits, **rulings)
        genome = FleetGenome(rules, max_classes=6)
        fleets = [genome.decode(genome.mutate(genome.random(rng), rng)) for _ in range(2)]
        forces = [Force.of(Squadron.of(each), each.doctrine, rules) for each in fleets]
        for told in (False, True):
            results = Engagement(rules, told).fight(*forces, game_seeds(1, seed))
            yield [results[name].tolist() for name in results.dtype.names]


@pytest.mark.parametrize(("mode", "pairs", "pilots"), [("NUMBA_DISABLE_JIT", 9, 10), ("NUMBA_BOUNDSCHECK", 150, 200)])
def test_same_battles(mode, pairs, pilots):
    code = f"from {__name__} import battles; print(list(battles({pairs}, {pilots})))"
    other = subprocess.run([sys.executable, "-c", code], env=os.environ | {mode: "1"}, cwd=ROOT, capture_output=True)
    assert other.stderr.decode() == ""
    assert other.stdout.decode().strip() == str(list(battles(pairs, pilots)))
