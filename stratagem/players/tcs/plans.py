"""A commander's plan: its orders for the coming turns, in stages."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from stratagem.core.copying import copy_of
from stratagem.core.spelling import quote
from stratagem.players.tcs.command import ORDERS, Evade, Posture, Preferred, TargetOrder
from stratagem.players.tcs.engagement import Force
from stratagem.players.tcs.tactics import MOST_ATTENTION
from stratagem.rules.tcs.design import MOST_CLASSES
from stratagem.rules.tcs.ruleset import MOST_SHIPS

FOR_GOOD = 10**9
MOST_STAGES = 4
LEAST_SPREAD, MOST_DOSE = 0.005, 20

# What a commander changes, by the field of its DOCTRINE or TACTICS. A class follows a space: "most_in_line 2".
Orders = Mapping[str, float]

# The least and the most of each. Saved battles hold these names.
_LIMITS: dict[str, tuple[float, float]] = {
    **dict.fromkeys(("withdraw_below", "return_at", "withdraw_below_fuel", "decoys_below"), (0, 1)),
    **dict.fromkeys(("least_odds", "beams_held_back", "ignores_disabled", "held_in_reserve"), (0, 1)),
    "spread": (LEAST_SPREAD, 1),
    "dose": (0, MOST_DOSE),
    "price_priority": (0, 2),
    "meson_priority": (1, 100),
    "attention": (1 / MOST_ATTENTION, MOST_ATTENTION),
    "most_in_line": (0, MOST_SHIPS),
    "range": (0, max(Preferred)),
    "emergency_agility": (0, max(Evade)),
    "postures": (0, max(Posture)),
    "target_order": (0, max(TargetOrder)),
}
_BY_CLASS = ("held_in_reserve", "most_in_line", "postures", "attention")


class Stage(NamedTuple):
    last_turn: int
    orders: Orders


Plan = tuple[Stage, ...]
BY_DOCTRINE: Plan = (Stage(FOR_GOOD, {}),)


def from_turn(plan: Plan, turn: int) -> Plan:
    return tuple(stage for stage in plan if stage.last_turn >= turn)


def require_sound(plan: Plan) -> Plan:
    """Checks a plan that was stored, since compiled code checks no bounds."""
    turns = [stage.last_turn for stage in plan]
    if not 0 < len(plan) <= MOST_STAGES or turns != sorted(set(turns)) or turns[-1] != FOR_GOOD:
        raise ValueError("the stages of a commander's plan must cover every turn, in order.")
    kinds = [f" {kind}" for kind in range(MOST_CLASSES)]
    limits = {key + end: each for key, each in _LIMITS.items() for end in (kinds if key in _BY_CLASS else [""])}
    for key, value in (order for stage in plan for order in stage.orders.items()):
        if key not in limits or not limits[key][0] <= value <= limits[key][1]:
            raise ValueError(f"a commander cannot order {quote(key)} to be {value}.")
    return plan


class OrderWriter:
    """Writes orders over a force's doctrine, as the engine reads them."""

    def __init__(self, force: Force) -> None:
        self._record = record = copy_of(np.frombuffer(force.orders, ORDERS))
        record["has_tactics"], record["tactics"]["most_in_line"], record["tactics"]["attention"] = True, MOST_SHIPS, 1
        self._blank, self._bytes = record.tobytes(), record.view(np.uint8).data
        parts = (record["doctrine"], record["tactics"])
        self._fields = {name: part[name].reshape(-1) for part in parts for name in part.dtype.names or ()}
        self.unchanged: Orders = {name: float(field[0]) for name, field in self._fields.items()}

    def written(self, orders: Orders) -> bytes:
        self._bytes[:] = self._blank
        for key, value in orders.items():
            name, _, kind = key.partition(" ")
            self._fields[name][int(kind or 0)] = value
        return self._record.tobytes()
