"""Draws plans that differ a little from a commander's present one."""

import math
from random import Random

import numpy as np

from stratagem.players.tcs.command import Evade, Posture, Preferred, TargetOrder
from stratagem.players.tcs.engagement import Force
from stratagem.players.tcs.plans import (
    FOR_GOOD,
    LEAST_SPREAD,
    MOST_DOSE,
    MOST_STAGES,
    Orders,
    Plan,
    Stage,
    from_turn,
)
from stratagem.players.tcs.tactics import MOST_ATTENTION
from stratagem.rules.tcs.combat.terms import OFFENSIVE
from stratagem.rules.tcs.ruleset import MOST_SHIPS

_STAGE_LENGTHS, _SHIFTS = (1, 2, 3, 5, 8, 13, 21, 34), (-8, -3, -2, -1, 1, 2, 3, 8)
_DISABLED = 1e-9  # a share of batteries that only a ship with none is below
_CHANGES_AT_ONCE = (1, 1, 2, 2, 3)


class Replanner:
    def __init__(self, own: Force, enemy: Force, unchanged: Orders) -> None:
        self._counts = np.bincount(own.muster.roster["kind"]).tolist()
        self._own, self._enemy, self._unchanged = _armed_classes(own), _armed_classes(enemy), unchanged
        line = (self._withdrawal, self._withdrawal, self._return, self._low_fuel, self._decoys, self._class_in_line)
        fire = (
            self._spread,
            self._dose,
            self._focus,
            self._focus,
            self._focus,
            self._attention,
            self._priority,
            self._priority,
        )
        self._changes = (*line, self._screen, self._range, self._evasion, *fire)

    def varied(self, plan: Plan, turn: int, rng: Random) -> Plan:
        ways = (self._with_new_orders, self._with_new_stage, _without_an_order, _with_stage_moved, _without_a_stage)
        return rng.choices(ways, (12, 3, 2 * bool(plan[0].orders), 2 * (len(plan) > 1), len(plan) > 1))[0](
            plan, turn, rng
        )

    def _with_new_orders(self, plan: Plan, turn: int, rng: Random) -> Plan:
        changed = plan if rng.random() < 0.5 else [rng.choice(plan)]
        new = self._new_orders(changed[0].orders, rng)
        return tuple(Stage(each.last_turn, {**each.orders, **new}) if each in changed else each for each in plan)

    def _with_new_stage(self, plan: Plan, turn: int, rng: Random) -> Plan:
        orders = plan[0].orders
        first = Stage(turn - 1 + rng.choice(_STAGE_LENGTHS), {**orders, **self._new_orders(orders, rng)})
        return (first, *from_turn(plan, first.last_turn + 1)[1 - MOST_STAGES :])

    def _new_orders(self, orders: Orders, rng: Random) -> Orders:
        now, changes = {**self._unchanged, **orders}, rng.choices(self._changes, k=rng.choice(_CHANGES_AT_ONCE))
        return {key: float(value) for change in changes for key, value in change(now, rng).items()}

    def _withdrawal(self, now: Orders, rng: Random) -> Orders:
        leave = _share(now["withdraw_below"], rng)
        return {"withdraw_below": leave, "return_at": rng.choice((0, rng.uniform(leave, 1)))}

    def _return(self, now: Orders, rng: Random) -> Orders:
        return {"return_at": _share(now["return_at"], rng)}

    def _low_fuel(self, now: Orders, rng: Random) -> Orders:
        return {"withdraw_below_fuel": _share(now["withdraw_below_fuel"], rng)}

    def _decoys(self, now: Orders, rng: Random) -> Orders:
        return {"decoys_below": rng.choice((0, _DISABLED, _DISABLED, rng.random() / 2))}

    def _class_in_line(self, now: Orders, rng: Random) -> Orders:
        kind = rng.choice(self._own)
        return _in_line(kind, rng.choice((0, MOST_SHIPS, self._some(kind, rng))))

    def _screen(self, now: Orders, rng: Random) -> Orders:
        """One class holds the line while the rest repair, or else all come forward."""
        most = dict.fromkeys(self._own, MOST_SHIPS)
        if rng.random() < 0.7:
            screen = rng.choice(self._own)
            most = dict.fromkeys(self._own, 0) | {screen: rng.choice((MOST_SHIPS, self._some(screen, rng)))}
        return {key: value for kind, ships in most.items() for key, value in _in_line(kind, ships).items()}

    def _some(self, kind: int, rng: Random) -> int:
        return round(math.pow(self._counts[kind], rng.random()))

    def _range(self, now: Orders, rng: Random) -> Orders:
        return {"range": rng.choice([*Preferred])}

    def _evasion(self, now: Orders, rng: Random) -> Orders:
        if rng.random() < 0.5:
            return {f"postures {rng.choice(self._own)}": rng.choice([*Posture])}
        cleared = {key: Posture.BY_DOCTRINE for key in now if key.startswith("postures ")}
        return {"emergency_agility": rng.choice([*Evade]), **cleared}

    def _spread(self, now: Orders, rng: Random) -> Orders:
        spread = now["spread"] * math.exp(rng.gauss(0, 0.5)) if rng.random() < 0.5 else 0.02 ** rng.random()
        return {"spread": min(1, max(LEAST_SPREAD, spread)), "dose": 0}

    def _focus(self, now: Orders, rng: Random) -> Orders:
        amount = self._dose if rng.random() < 0.7 else self._spread
        return {"target_order": rng.choice([*TargetOrder]), **amount(now, rng)}

    def _dose(self, now: Orders, rng: Random) -> Orders:
        return {"dose": min(MOST_DOSE, (now["dose"] or 1) * math.exp(rng.gauss(0, 0.4)))}

    def _attention(self, now: Orders, rng: Random) -> Orders:
        return {f"attention {rng.choice(self._enemy)}": MOST_ATTENTION ** rng.uniform(-1, 1)}

    def _priority(self, now: Orders, rng: Random) -> Orders:
        values: dict[str, float] = {
            "meson_priority": rng.choice((1, 4, 20, 100)),
            "price_priority": rng.uniform(0, 2),
            "least_odds": rng.choice((0, rng.random())),
            "beams_held_back": rng.choice((0, 1)),
            "ignores_disabled": not now["ignores_disabled"],
        }
        return dict([rng.choice([*values.items()])])


def _without_an_order(plan: Plan, turn: int, rng: Random) -> Plan:
    """Leaves one matter to the doctrine again."""
    name = rng.choice([*plan[0].orders]).partition(" ")[0]
    return tuple(
        Stage(last_turn, {key: value for key, value in orders.items() if key.partition(" ")[0] != name})
        for last_turn, orders in plan
    )


def _with_stage_moved(plan: Plan, turn: int, rng: Random) -> Plan:
    place = rng.randrange(len(plan) - 1)
    last_turn = max(turn, plan[place].last_turn + rng.choice(_SHIFTS))
    earlier = [stage for stage in plan[:place] if stage.last_turn < last_turn]
    return (*earlier, Stage(last_turn, plan[place].orders), *from_turn(plan[place + 1 :], last_turn + 1))


def _without_a_stage(plan: Plan, turn: int, rng: Random) -> Plan:
    place = rng.randrange(len(plan))
    *rest, last = plan[:place] + plan[place + 1 :]
    return (*rest, Stage(FOR_GOOD, last.orders))


def _in_line(kind: int, most: int) -> Orders:
    return {f"most_in_line {kind}": most, f"held_in_reserve {kind}": not most}


def _share(now: float, rng: Random) -> float:
    """Nudges a share, or draws it afresh. Both ends come up often."""
    return min(1, max(0, rng.gauss(now, 0.12) if rng.random() < 0.5 else rng.uniform(-0.15, 1.15)))


def _armed_classes(force: Force) -> list[int]:
    return np.flatnonzero(force.muster.classes["fitted"] & OFFENSIVE).tolist() or [0]
