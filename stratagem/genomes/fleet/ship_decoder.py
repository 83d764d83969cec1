"""Finds a legal ship for a wish, or for the nearest to it that can be granted."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from stratagem.core.aliases import Array
from stratagem.genomes.fleet.sizing.fitting import FIT, load_sizing
from stratagem.genomes.fleet.sizing.records import (
    COMPUTER_SUFFIXES,
    PLAN,
    craft_record,
    offers_at,
    wish_record,
    yard_record,
)
from stratagem.genomes.fleet.wishes import LUXURIES, POSITION_GENES, Wish, armament, plain
from stratagem.rules.high_guard import components as parts
from stratagem.rules.high_guard.design import ShipClass, Spares
from stratagem.rules.high_guard.ruleset import RuleSet
from stratagem.rules.high_guard.shipyard import Berths, Blueprint, build

# Copying this is far quicker than validating a new class.
_BLANK = ShipClass(name="Blank", tons=1, configuration=parts.CLOSE_STRUCTURE)
_spares = lru_cache(Spares)


def decode_ship(wish: Wish, berths: Sequence[Berths], rules: RuleSet, name: str) -> Blueprint | None:
    """None if not even the plainest ship can hold these craft."""
    yard, craft, plans = _yard(rules), craft_record(berths), np.zeros(1, PLAN)
    for granted in more_modest(wish):
        FIT(yard, wish_record(granted, craft), plans)
        if plans[0]["fits"]:
            plan = dict(zip(PLAN.names or (), plans[0].item(), strict=True))
            fields = _class_fields(granted, plan, berths, rules.tech_level)
            return build(_BLANK.model_copy(update={"name": name, **fields}), rules, berths)
    return None


def more_modest(wish: Wish) -> Iterator[Wish]:
    """The wish, then ever more modest ones."""
    yield wish
    if (frugal := plain(wish, *LUXURIES)) != wish:
        yield (wish := frugal)
    while wish.armor or wish.agility:
        armor_goes = {"armor": not wish.agility, "agility": wish.armor > 0, "neither": wish.armor >= 2 * wish.agility}
        if armor_goes[wish.favours]:
            wish = wish._replace(armor=wish.armor - 1)
        else:
            wish = wish._replace(agility=wish.agility - 1)
        yield wish
    yield (wish := plain(wish, "spinal", "meson_screen", "nuclear_damper", "frozen_watch"))
    yield (wish := plain(wish, *POSITION_GENES.values(), "missile_grade", "configuration"))
    yield plain(wish, "computer", "computer_type", "tank_share")


@lru_cache(maxsize=16)
def _yard(rules: RuleSet) -> Array:
    load_sizing()
    return yard_record(rules)


def _class_fields(wish: Wish, plan: dict[str, Any], berths: Sequence[Berths], tech_level: int) -> dict[str, Any]:
    offers, weapons = offers_at(tech_level), plan["weapons"][: plan["weapon_count"]].tolist()
    load = {"fuel": plan["least_fuel"] + plan["extra_fuel"], "cargo": float(plan["cargo"])} if plan["is_laden"] else {}
    return {
        "tons": float(plan["tons"]),
        "configuration": wish.configuration,
        "armor": parts.HULLS[wish.configuration].free_armor + plan["added_armor"],
        "jump": plan["jump_drive"],
        "maneuver": plan["maneuver_drive"],
        "power_plant": plan["power_plant"],
        "drop_tanks": float(plan["tanks"]),
        "scoops": plan["scoops"],
        "purification": plan["scoops"] and tech_level in parts.PURIFIERS,
        "bridge": plan["bridge"],
        "computer": f"{plan['computer']}{COMPUTER_SUFFIXES[plan['computer_type']]}",
        "meson_screen": wish.meson_screen,
        "nuclear_damper": wish.nuclear_damper,
        "spares": _spares(
            bridge=plan["spare_bridges"],
            computer=plan["spare_computers"],
            meson_screen=wish.spare_meson_screens if wish.meson_screen else 0,
            nuclear_damper=wish.spare_dampers if wish.nuclear_damper else 0,
        ),
        "frozen_watch": wish.frozen_watch,
        "troops": wish.troops,
        "low_berths": wish.low_berths,
        "weapons": tuple(armament(offers[offer], batteries) for offer, _, batteries in weapons),
        "carries": {craft.ship.name: places for craft, places in berths},
        "launch_tubes": wish.launch_tubes if berths else 0,
        **load,
    }
