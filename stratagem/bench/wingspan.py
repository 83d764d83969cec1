"""The engine's speed on one core, with two players, beside that of wingspan-rl."""

from importlib import import_module
from random import Random
from typing import Any

from stratagem.bench.timing import Rates, bench_figure, rates_of
from stratagem.core.aliases import Notify
from stratagem.fitness.seeds import game_seeds
from stratagem.games.wingspan.batch_game import warm_up
from stratagem.games.wingspan.plugin import Wingspan
from stratagem.players.wingspan.runner import Runner
from stratagem.rules.wingspan.ruleset import RuleSet

_BATCH = 500


def measure(notify: Notify) -> dict[str, dict[str, Any]]:
    warm_up(notify)
    notify("Measuring, for about 15 seconds.")

    def rate(name: str, rules: RuleSet) -> Rates:
        runner, agents = Runner(rules), [Wingspan().built_in_contender(name, rules).agent] * 2
        return rates_of(lambda batch: len(runner.play(agents, game_seeds(_BATCH, "bench", batch))))

    return {
        "wingspan": bench_figure(rate("random", RuleSet()), "games/s, random players", "wingspan-rl", _peer_rates()),
        "wingspan_all_sets": bench_figure(rate("random", RuleSet(base="all-sets")), "games/s, random players"),
        "wingspan_evolved": bench_figure(rate("evolved", RuleSet()), "games/s, evolved players"),
    }


def _peer_rates() -> Rates | None:
    try:
        cards, state, agents, core = (
            import_module(f"wingspan.{name}") for name in ("cards", "state", "agents", "engine.core")
        )
    except ImportError:
        return None
    decks = cards.load_all()

    def play(seed: int) -> int:
        rng = Random(seed)
        core.Engine.play_one_game(state.new_game(rng, *decks), [agents.random_agent(rng)] * 2, verbose_turn_log=False)
        return 1

    return rates_of(play)
