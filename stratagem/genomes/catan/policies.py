"""The genome of a build policy is the policy itself, as plain data."""

import copy
from collections.abc import Collection
from random import Random
from typing import Any, get_args

from stratagem.core.aliases import Genome
from stratagem.genomes.genes import SWITCH, Choice, Gene, Integer, cross_values
from stratagem.players.catan.policy import BuildName, CornerValues, Policy, Stage, Step, Trading, When
from stratagem.rules.catan.ruleset import RuleSet

_MOST_STAGES = 3
_QUARTERS = Integer(0, 12)  # values that a person can add up
_BONUS_SCALE = 2


def keys_that_matter(rules: RuleSet) -> list[str]:
    trades = rules.player_trades and rules.players > 1
    needs = {"robber": rules.robber, "knights": rules.development_cards, "offers": trades, "accepts": trades}
    return [key for key in Policy.model_fields if needs.get(key, True)]


class PolicyGenome:
    def __init__(self, rules: RuleSet, original: Policy | None = None, locked: Collection[str] = ()) -> None:
        self._original, self._points = original, rules.points_to_win
        self._free = [key for key in keys_that_matter(rules) if key not in locked]
        self._builds = [build for build in get_args(BuildName) if build != "card" or rules.development_cards]
        choices = {key: Choice(get_args(field.annotation)) for key, field in Policy.model_fields.items()}
        self._options: dict[str, Gene] = {**choices, "harbor_first": SWITCH, "roads_per_turn": Integer(1, 4)}

    def decode(self, genome: Genome) -> Policy:
        return Policy.model_validate(genome)

    def founders(self, count: int, rng: Random) -> list[Genome]:
        """Plain policies, which differ only in what they build, or the original and its mutants."""
        if self._original:
            start = self._original.model_dump(mode="json")
            return [start, *(self.mutate(start, rng) for _ in range(count - 1))]
        orders = (rng.sample(self._builds, len(self._builds))[: rng.randint(3, 4)] for _ in range(count))
        stages = (Stage(builds=tuple(Step(build=build) for build in order)) for order in orders)
        return [Policy(stages=(stage,)).model_dump(mode="json") for stage in stages]

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        return self._changed(genome, rng.choice((1, 1, 2, 3)), rng)

    def polish(self, genome: Genome, rng: Random) -> Genome:
        return self._changed(genome, 1, rng)

    def _changed(self, genome: Genome, keys: int, rng: Random) -> Genome:
        child, odds = copy.deepcopy(genome), [{"corners": 6, "stages": 8}.get(key, 1) for key in self._free]
        for key in rng.choices(self._free, odds, k=keys) if self._free else ():
            if key == "corners":
                name = rng.choice(list(CornerValues.model_fields))
                unit = 0.25 * (_BONUS_SCALE if name in ("new_resource", "harbor") else 1)
                child[key][name] = unit * _QUARTERS.mutate(round(child[key][name] / unit), rng)
            elif key == "stages":
                self._change_stages(child[key], rng)
            else:
                child[key] = self._options[key].mutate(child[key], rng)
        return child

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        return cross_values(first, second, rng) | {"corners": cross_values(first["corners"], second["corners"], rng)}

    def _change_stages(self, stages: list[Any], rng: Random) -> None:
        stage, chance = rng.choice(stages), rng.random()
        unused = [points for points in range(3, self._points) if all(each["from_points"] != points for each in stages)]
        if chance < 0.1 and stage is not stages[0]:
            stages.remove(stage)
        elif chance < 0.2 and stage is not stages[0] and unused:
            stage["from_points"] = rng.choice(unused)
        else:
            if chance < 0.35 and len(stages) < _MOST_STAGES and unused:
                stages.append(stage := {**copy.deepcopy(stage), "from_points": rng.choice(unused)})
            self._change_steps(stage["builds"], rng)
        stages.sort(key=lambda each: each["from_points"])

    def _change_steps(self, steps: list[Any], rng: Random) -> None:
        step, chance = rng.choice(steps), rng.random()
        absent = [build for build in self._builds if all(each["build"] != build for each in steps)]
        if chance < 0.15 and absent and len(steps) < len(self._builds):
            steps.insert(rng.randint(0, len(steps)), Step(build=rng.choice(absent)).model_dump())
        elif chance < 0.25 and len(steps) > 1:
            steps.remove(step)
        elif chance < 0.45:
            steps.remove(step)
            steps.insert(rng.randint(0, len(steps)), step)
        else:
            key, options = ("when", When) if chance < 0.75 else ("trade", Trading)
            step[key] = Choice(get_args(options)).mutate(step[key], rng)
