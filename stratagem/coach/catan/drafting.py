"""Finishes a draft as good players might.

Each seat tries its likeliest corners, finishes the draft in thought after each, and judges the outcome. Good players
differ over corners that are nearly equal, so it then picks among those at random.
"""

import numpy as np

from stratagem.coach.catan.simulator import Plan, Simulator
from stratagem.core.aliases import Array
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.terms import Phase

_CORNERS = 6
_TEMPERATURE = 0.03  # in log-odds of winning: a corner that seems this much worse is taken e times less often
_ANY_SEED, _TINY = np.zeros(1, np.uint64), 1e-9


class Drafter:
    def __init__(self, simulator: Simulator, start: Engine) -> None:
        self._simulator, self._start = simulator, start
        self._choices: dict[Plan, tuple[list[int], Array]] = {}

    def finished(self, plan: Plan, rng: np.random.Generator) -> Plan:
        """Adds the rest of the draft to a plan."""
        engine = self._start.copy()
        for move in plan:
            engine.apply(move)
        while engine.state.phase == Phase.FIRST_SETTLEMENTS:
            if plan not in self._choices:
                self._choices[plan] = self._judged_corners(engine)
            corners, log_odds = self._choices[plan]
            noise = rng.gumbel(0, _TEMPERATURE, _CORNERS)[: len(corners)]
            engine.apply(settlement := corners[np.argmax(log_odds + noise)])
            engine.apply(road := self._simulator.best_move(engine))
            plan = (*plan, settlement, road)
        return plan

    def _judged_corners(self, engine: Engine) -> tuple[list[int], Array]:
        values = self._simulator.move_values(engine)
        corners = sorted(values, key=lambda move: -values[move])[:_CORNERS]
        chances = np.concatenate([self._simulator.judged(engine.states, [move], _ANY_SEED, 0) for move in corners])
        return corners, np.log((chances + _TINY) / (1 - chances + _TINY))
