"""The traits of a build policy, and how each is taken out again."""

import copy
from statistics import fmean
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.optimizer.breeder import Trait
from stratagem.rules.catan.layout import RESOURCE_NAMES

_OF_STAGES, _OF_MEAN = "share of the stages", "times the mean for a pip"
_PAIRS = {"ore_grain": ("ore", "grain"), "brick_lumber": ("brick", "lumber")}
_BONUSES = {"variety": "new_resource", "harbors": "harbor"}
# Each trait that is one key, with the value that lacks it.
_OPTIONS = {"aimed_roads": ("roads", "best-neighbour"), "offers": ("offers", "never"), "accepts": ("accepts", "never")}
_OPTIONS |= {"robber": ("robber", "most-pips"), "knights": ("knights", "when-robbed")}

TRAITS = (
    Trait("ore_grain", "preferences for ore and grain", _OF_MEAN, 1.1),
    Trait("brick_lumber", "preferences for brick and lumber", _OF_MEAN, 1.1),
    Trait("variety", "bonuses for a new resource", _OF_MEAN, 0.5),
    Trait("harbors", "bonuses for a harbor", _OF_MEAN, 0.5),
    Trait("aimed_roads", "roads aimed at a site", "share of policies", 0.5),
    Trait("thrift", "limits on when to build roads", _OF_STAGES, 0.5),
    Trait("cities", "orders to build cities before settlements", _OF_STAGES, 0.5),
    Trait("early_trades", "bank trades that complete no build", _OF_STAGES, 0.5),
    Trait("cards", "purchases of development cards", _OF_STAGES, 0.5),
    Trait("offers", "offers to other players", "share of policies", 0.5),
    Trait("accepts", "rules for accepting offers", "share of policies", 0.5),
    Trait("robber", "chosen victims for the robber", "share of policies", 0.5),
    Trait("knights", "knights played at once", "share of policies", 0.5),
)


def measure(genome: Genome) -> dict[str, float]:
    corners, stages = genome["corners"], [stage["builds"] for stage in genome["stages"]]
    mean = fmean(corners[name] for name in RESOURCE_NAMES) or 1
    traits = {
        **{key: fmean(corners[name] for name in pair) / mean for key, pair in _PAIRS.items()},
        **{key: corners[name] / mean for key, name in _BONUSES.items()},
        **{key: genome[option] != plain for key, (option, plain) in _OPTIONS.items()},
        **{key: fmean(_has(steps, key) for steps in stages) for key in ("thrift", "cities", "early_trades", "cards")},
    }
    return {key: round(float(value), 4) for key, value in traits.items()}


def without(genome: Genome, trait: str) -> Genome:
    child = copy.deepcopy(genome)
    corners = child["corners"]
    if trait in _PAIRS:
        others = fmean(corners[name] for name in RESOURCE_NAMES if name not in _PAIRS[trait])
        corners |= dict.fromkeys(_PAIRS[trait], round(others, 2))
    elif trait in _BONUSES:
        corners[_BONUSES[trait]] = 0
    elif trait in _OPTIONS:
        child |= [_OPTIONS[trait]]
    for stage in child["stages"]:
        stage["builds"] = _steps_without(stage["builds"], trait) or stage["builds"]
    return child


def _has(steps: list[Any], trait: str) -> bool:
    builds = [step["build"] for step in steps]
    if trait == "thrift":
        return any(step["build"] == "road" and step["when"] != "always" for step in steps)
    if trait == "early_trades":
        return any(step["trade"] in ("eager", "when-full") for step in steps)
    if trait == "cities":
        return "city" in builds and "settlement" in builds[builds.index("city") :]
    return "card" in builds


def _steps_without(steps: list[Any], trait: str) -> list[Any]:
    if trait == "thrift":
        return [step | {"when": "always"} if step["build"] == "road" else step for step in steps]
    if trait == "early_trades":
        return [step if step["trade"] == "never" else step | {"trade": "to-complete"} for step in steps]
    if trait == "cities" and _has(steps, trait):
        pair = iter(sorted((step for step in steps if step["build"] in ("city", "settlement")), key=_city_last))
        return [next(pair) if step["build"] in ("city", "settlement") else step for step in steps]
    return [step for step in steps if trait != "cards" or step["build"] != "card"]


def _city_last(step: Any) -> bool:
    return bool(step["build"] == "city")
