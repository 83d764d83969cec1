"""A commander who looks ahead: rolling-horizon evolution of a plan, judged by playing the battle on with other dice.

Each turn:

    while there is work left:
        vary the plan
        play the battle on under both plans, until Wald's sequential test says which is better
        keep the better
    give the plan's orders for this turn

It expects the enemy to follow the doctrine in its fleet file.
"""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from stratagem.players.tcs.engagement import Engagement, Force
from stratagem.players.tcs.plans import BY_DOCTRINE, OrderWriter, Plan, from_turn
from stratagem.players.tcs.replanning import Replanner
from stratagem.rules.tcs.combat.snapshot import Snapshot
from stratagem.rules.tcs.combat.state import NOBODY
from stratagem.rules.tcs.combat.terms import PHASES, Ending

# Thought is rationed by the engine's work, and not by the clock, so that a seed always gives the same battle.
_MOST_WORK = 10_000_000  # in one turn: about a third of a second
_WORK_OF_A_ROLLOUT = 3_000  # that Python adds
_DECISIVE_TURNS = 5  # after which the ration falls, since later thought changes little
_WON, _RATION_ONCE_WON = 0.87, 0.1
# The turns that a rollout plays. It starts short, since the opening needs many plans tried, and grows with each turn.
_FIRST_HORIZON, _HORIZON_GROWTH, _LONGEST_HORIZON, _HORIZON_SHIP_TURNS = 10, 4, 100, 200_000
_RESULT_WEIGHT = 0.2  # in a rollout's value; the rest is the margin, which is less noisy
# The sequential test, in standard deviations of one rollout: the gain worth having, and the evidence to stop at.
_WORTHWHILE, _REJECT, _ACCEPT = 0.5, -0.5, 5
_LEAST_SEEDS, _MOST_SEEDS = 3, 48


class Rollout(NamedTuple):
    share: float  # of the win
    value: float  # which also tells two draws apart


class Commander:
    def __init__(self, room: Engagement, forces: Sequence[Force], number: int, plan: Plan = BY_DOCTRINE) -> None:
        """Commands side `number`. It plays battles out in the `room`, which must not hold the real one."""
        self._room, self._forces, self._number, self.plan = room, forces, number, plan
        self._writer = OrderWriter(forces[number])
        self._replanner = Replanner(forces[number], forces[1 - number], self._writer.unchanged)
        ships = sum(len(force.muster.roster) for force in forces)
        self._longest_horizon = min(_LONGEST_HORIZON, _HORIZON_SHIP_TURNS // ships)

    def think(self, battle: Snapshot, seed: int, is_hurried: bool = True) -> bytes:
        """Improves the plan, and gives this turn's ORDERS. Unless it is hurried, it takes a whole ration."""
        self._rng, turn = Random(f"{seed} {battle.turn} {self._number}"), battle.turn
        self._room.begin(self._forces, 0)
        self._battle, self._work = battle, 0
        self._adopt(from_turn(self.plan, turn))
        ration = float(_MOST_WORK)
        if is_hurried:
            is_won = min(each.value for each in self._trials) > _WON
            ration *= min(1, _DECISIVE_TURNS / turn) * (_RATION_ONCE_WON if is_won else 1)
        while self._work < ration:
            if self._is_better(rival := self._replanner.varied(self.plan, turn, self._rng), ration):
                self._adopt(rival)
        return self._writer.written(self.plan[0].orders)

    def _adopt(self, plan: Plan) -> None:
        """Takes up a plan, and tries it on fresh seeds: on those that chose it, it was lucky."""
        self.plan, self._seed, self._trials = plan, self._rng.getrandbits(63), list[Rollout]()
        self._try_plan(_LEAST_SEEDS + 1)

    def _try_plan(self, seeds: int) -> None:
        while len(self._trials) < seeds:
            self._trials.append(self._played_out(self.plan, self._seed + len(self._trials)))

    def _is_better(self, rival: Plan, ration: float) -> bool:
        results: list[Rollout] = []
        while self._work < ration and len(results) < _MOST_SEEDS:
            results.append(self._played_out(rival, self._seed + len(results)))
            if results == self._trials[:1]:  # the change made no difference at all
                return False
            self._try_plan(2 * len(results) + 1)
            luck = max(_spread(self._trials), _spread(results), 1e-4)
            evidence = len(results) * ((_mean(results) - _mean(self._trials)) / luck - _WORTHWHILE / 2)
            if evidence < _REJECT:
                return False
            if evidence > _ACCEPT and len(results) >= _LEAST_SEEDS:
                return True
        return False

    def _played_out(self, plan: Plan, seed: int) -> Rollout:
        room, number, turn = self._room, self._number, self._battle.turn
        room.restore(self._battle, seed, turn - 1 + min(self._longest_horizon, _FIRST_HORIZON + _HORIZON_GROWTH * turn))
        self._work += _WORK_OF_A_ROLLOUT
        phases_played = PHASES * (turn - 1) + self._battle.phase
        for stage in plan:
            room.give_orders(number, self._writer.written(stage.orders))
            result = room.advance(PHASES * stage.last_turn - phases_played)
            self._work += int(result["work"])
            phases_played = PHASES * stage.last_turn
            if result["ending"] != Ending.UNDECIDED:
                break
        claims = (result["share_left"] * (1 - result["has_hidden"]) + 0.01).tolist()
        share = 0.5 if result["winner"] == NOBODY else float(result["winner"] == number)
        return Rollout(share, _RESULT_WEIGHT * share + (1 - _RESULT_WEIGHT) * claims[number] / sum(claims))


def _mean(trials: Sequence[Rollout]) -> float:
    return fmean(each.value for each in trials)


def _spread(trials: Sequence[Rollout]) -> float:
    mean = _mean(trials)  # statistics.stdev is exact, and a hundred times slower
    return math.sqrt(sum((each.value - mean) ** 2 for each in trials) / max(1, len(trials) - 1))
