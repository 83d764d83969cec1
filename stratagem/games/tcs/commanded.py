"""Battles in which a commander who looks ahead leads one side, or both."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from stratagem.core.aliases import Array
from stratagem.fitness.game import Tables
from stratagem.fitness.workers import per_thread
from stratagem.games.tcs.battles import Battles, Player, force_of
from stratagem.players.tcs.commander import Commander
from stratagem.players.tcs.engagement import RESULT, Engagement
from stratagem.rules.tcs.combat.terms import PHASES, Ending
from stratagem.rules.tcs.ruleset import RuleSet


class Commanded(NamedTuple):
    player: Player


@dataclass(frozen=True, eq=False)
class CommandedBattles(Battles):
    games_per_task, is_plain_python = 1, True

    def _results(self, tables: Tables) -> Array:
        return np.array([self._battle(players, seed) for players, seeds in tables for seed in seeds.tolist()], RESULT)

    def _battle(self, sides: Sequence[Player | Commanded], seed: int) -> np.void:
        forces = [force_of(each.player if isinstance(each, Commanded) else each, seed) for each in sides]
        real, room = per_thread(_real_and_imagined, self.rules)
        real.begin(forces, seed)
        led = {number: Commander(room, forces, number) for number in range(2) if isinstance(sides[number], Commanded)}
        while True:
            battle = real.snapshot()
            for number, commander in led.items():
                real.give_orders(number, commander.think(battle, seed))
            if (result := real.advance(PHASES))["ending"] != Ending.UNDECIDED:
                return result


def _real_and_imagined(rules: RuleSet) -> tuple[Engagement, Engagement]:
    return Engagement(rules), Engagement(rules)
