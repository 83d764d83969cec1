"""The engine's speed on one core, with four players, beside that of other engines."""

from statistics import fmean
from typing import Any

from stratagem.bench.catan_peers import catanatron_rates, fastcatan_steps
from stratagem.bench.timing import Rates, bench_figure, rates_of
from stratagem.core.aliases import Notify
from stratagem.fitness.seeds import game_seeds
from stratagem.games.catan.batch_game import warm_up
from stratagem.games.catan.plugin import Catan
from stratagem.players.catan.runner import Runner
from stratagem.rules.catan.ruleset import RuleSet

_BATCH = 200


def measure(notify: Notify) -> dict[str, dict[str, Any]]:
    warm_up(notify)
    notify("Measuring, for about 25 seconds.")

    def rates(name: str, player_trades: bool = False) -> tuple[Rates, Rates]:
        """Measures the games and the steps a second of four such players."""
        runner, steps = Runner(RuleSet(player_trades=player_trades)), []
        agents = [Catan().built_in_contender(name, RuleSet()).agent] * 4

        def play(batch: int) -> int:
            steps.append(runner.play(agents, game_seeds(_BATCH, "bench", batch))["steps"].mean())
            return _BATCH

        games = rates_of(play)
        return games, [rate * fmean(steps) for rate in games]

    (games, steps), (peer_games, peer_steps) = rates("random"), catanatron_rates()
    trading = rates("random", player_trades=True)[1]
    return {
        "catan": bench_figure(steps, "steps/s, random players", "Catanatron", peer_steps),
        "catan_trading": bench_figure(trading, "steps/s, random players who trade", "fastcatan", fastcatan_steps()),
        "catan_games": bench_figure(games, "games/s, random players", "Catanatron", peer_games),
        "catan_weights": bench_figure(rates("evolved-weights")[0], "games/s, evolved-weights players"),
        "catan_evolved": bench_figure(rates("evolved")[0], "games/s, evolved players"),
    }
