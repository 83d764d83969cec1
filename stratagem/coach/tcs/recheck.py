"""Fights a hall's battles again with the commander, to see which scores rest on a weak enemy."""

from collections.abc import Sequence
from typing import Any

from stratagem.coach.tcs.enemies import Enemy
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.objective import Objective
from stratagem.games.tcs.battles import Contender
from stratagem.games.tcs.commanded import Commanded
from stratagem.optimizer.analysis.panel import Panel


def recheck(evaluator: Evaluator, fleet: Contender, enemies: Sequence[Enemy], games: int, seed: int) -> dict[str, Any]:
    """Plays the same battles by doctrine, with the commander against the fleet, and with it on both sides."""
    panel = Panel(evaluator, Objective("wins", is_solo=False, margin_weight=0), games, seed)
    rivals = [rival for enemy in enemies for rival in enemy.rivals]
    led = [each._replace(player=Commanded(each.player)) for each in rivals]
    (plain,) = panel.play([fleet], rivals, "recheck")
    against, both = panel.play([fleet, Commanded(fleet)], led, "recheck")
    results = {
        "by_doctrine": panel.measured(plain),
        "against_commander": panel.measured(against),
        "both_commanded": panel.measured(both),
        "change": panel.difference(against, plain),
    }
    return {key: each.model_dump(mode="json", exclude_none=True) for key, each in results.items()}
