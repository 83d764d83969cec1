"""The engine's speed, with Eurisko against itself, beside the test suite's die-by-die battle."""

import importlib.util
import sys
from types import ModuleType
from typing import Any

import joblib

from stratagem.bench.timing import Rates, bench_figure, rates_of
from stratagem.core.aliases import Notify
from stratagem.core.package import PACKAGE
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.seeds import game_seeds
from stratagem.fitness.workers import threads
from stratagem.games.tcs.battles import Battles, Contender
from stratagem.games.tcs.plugin import Tcs
from stratagem.players.tcs.engagement import Engagement

OPENING_TURNS = 20
_BATCH = 100
_ORACLE = "plain-Python oracle"


def measure(notify: Notify) -> dict[str, dict[str, Any]]:
    eurisko = Tcs().eurisko()
    battles = Battles(eurisko.rules)
    battles.warm_up(notify)
    fleet, engagement, oracle = battles.enlist(eurisko), Engagement(eurisko.rules), _oracle()
    notify("Measuring, for about 30 seconds.")

    def engine_turns(batch: int) -> int:
        seeds = game_seeds(_BATCH, "bench", batch)
        return int(engagement.fight(fleet.force, fleet.force, seeds, OPENING_TURNS)["turns"].sum())

    def oracle_battle(seed: int, turns: int | None) -> Any:
        assert oracle is not None
        side = (fleet.squadron, eurisko.doctrine)
        return oracle.Battle(side, side, eurisko.rules, seed).play(turns)

    oracle_turns = rates_of(lambda seed: oracle_battle(seed, OPENING_TURNS).turn) if oracle else None
    oracle_battles = rates_of(lambda seed: bool(oracle_battle(seed, None).ending)) if oracle else None
    turns = rates_of(engine_turns)
    one_worker, workers = _battle_rate(battles, fleet, 1), joblib.cpu_count()
    return {
        "tcs": bench_figure(turns, "turns/s", _ORACLE, oracle_turns),
        "tcs_battles": bench_figure(one_worker, "battles/s", _ORACLE, oracle_battles),
        "tcs_all_cores": bench_figure(
            _battle_rate(battles, fleet, workers), f"battles/s on {workers} workers", "one worker", one_worker
        ),
    }


def _battle_rate(battles: Battles, fleet: Contender, workers: int) -> Rates:
    with threads(workers) as pool:
        evaluator = Evaluator(battles, pool)
        games = _BATCH * workers
        return rates_of(
            lambda batch: len(evaluator.play([evaluator.duel(fleet, fleet, games, "bench", batch)])[0].length)
        )


def _oracle() -> ModuleType | None:
    """Loads the die-by-die battle, which is part of the tests, so that only a source checkout has it."""
    checkout = PACKAGE.parent
    path = checkout / "tests" / "oracle" / "__init__.py"
    spec = importlib.util.spec_from_file_location("stratagem_oracle", path)
    if not (path.is_file() and (checkout / "pyproject.toml").is_file() and spec and spec.loader):
        return None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
