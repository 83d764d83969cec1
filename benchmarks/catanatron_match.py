"""Seats a Stratagem player against Catanatron's bots, in Catanatron's own engine, with seats rotated."""

import argparse
import importlib
import importlib.util
import sys
import time
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

from catanatron_bridge import Bridge
from harness import note, print_table
from joblib import Parallel, delayed

from stratagem.api.entrants import read_design
from stratagem.fitness.scores import wilson
from stratagem.fitness.seeds import derive
from stratagem.games.catan.batch_game import warm_up
from stratagem.games.catan.plugin import Catan
from stratagem.players.catan.agent import agent_of
from stratagem.players.catan.player_file import PlayerFile
from stratagem.players.catan.runner import Runner

BOTS = {
    "value": ("catanatron.players.value", "ValueFunctionPlayer"),
    "alpha-beta": ("catanatron.players.minimax", "AlphaBetaPlayer"),
    "weighted-random": ("catanatron.players.weighted_random", "WeightedRandomPlayer"),
}


class Table(NamedTuple):
    bot: str
    bots: int
    games: int


class Guest:
    """Our player at their table."""

    def __init__(self, game: Any, file: PlayerFile, seed: int) -> None:
        self._bridge, self._agent, self._seed = Bridge(game), agent_of(file), seed
        self._runner, self.refused = Runner(self._bridge.rules), 0

    def decide(self, game: Any, actions: list[Any]) -> Any:
        if len(actions) == 1:
            return actions[0]
        self._seed += 1
        move = self._runner.choose(self._agent, self._bridge.view(game), self._seed)
        chosen = [action for action in actions if self._bridge.move_of(action) == move]
        self.refused += not chosen
        return (chosen or actions)[0]


def play(file: PlayerFile, table: Table, number: int, seed: int) -> dict[str, Any]:
    """Thinking is processor time inside each player's `decide`, which for ours includes the translation."""
    peer, (module, name), seats = importlib.import_module("catanatron"), BOTS[table.bot], 1 + table.bots
    bots = [getattr(importlib.import_module(module), name)(colour) for colour in [*peer.Color][:seats]]
    game = peer.Game(bots, seed=derive("catanatron", seed, number) % 2**32)
    colour, thinking = game.state.colors[number % seats], {each: list[float]() for each in game.state.colors}
    guest = Guest(game, file, derive("guest", seed, number) % 2**32)

    def decide(player: Any, position: Any, actions: list[Any]) -> Any:
        started = time.thread_time()
        action = (guest if player.color == colour else player).decide(position, actions)
        thinking[player.color] += [time.thread_time() - started] * (len(actions) > 1)
        return action

    won, ours = game.play(decide_fn=decide) == colour, thinking.pop(colour)
    return {"won": won, "ours": ours, "theirs": [*chain(*thinking.values())], "refused": guest.refused}


def row(file: PlayerFile, table: Table, seed: int, workers: int) -> list[Any]:
    games, results = (delayed(play)(file, table, number, seed) for number in range(table.games)), []
    for result in Parallel(workers, return_as="generator")(games):
        results.append(result)
        if len(results) % 50 == 0:
            note(f"{table.bots} {table.bot}: won {sum(each['won'] for each in results)} of {len(results)}")
    ours, theirs = (1_000 * fmean(chain(*(each[key] for each in results))) for key in ("ours", "theirs"))
    wins, refused = (
        wilson(fmean(each["won"] for each in results), table.games),
        sum(each["refused"] for each in results),
    )
    return [f"{table.bots} {table.bot}", f"{table.games:,}", wins, f"{ours:.1f}", f"{theirs:.1f}", refused]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", default="search", help="a built-in name, a file or a run folder")
    parser.add_argument("--bot", choices=BOTS, action="append", help="value and alpha-beta if not given")
    parser.add_argument("--bots", type=int, choices=(1, 2, 3), help="at the table")
    parser.add_argument("--games", type=int, help="1,000 against value and 400 against alpha-beta if not given")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    if not importlib.util.find_spec("catanatron"):
        sys.exit("Catanatron is not installed in this environment.")
    plugin = Catan()
    file = plugin.design(read_design(plugin, options.player, note))
    warm_up(note, move_by_move=True)
    rows = [["Against", "Games", f"{file.name} wins (95% CI)", "Its ms a decision", "A bot's", "Moves refused"]]
    for bot in options.bot or ["value", "alpha-beta"]:
        if not importlib.util.find_spec(BOTS[bot][0]):
            print(f"The installed Catanatron has no {bot} bot: its strong bots are in its repository, not its release.")
            continue
        games, counts = (400, [3, 1]) if bot == "alpha-beta" else (1_000, [3])
        for bots in [options.bots] if options.bots else counts:
            rows.append(row(file, Table(bot, bots, options.games or games), options.seed, options.workers))
    print_table(rows)


if __name__ == "__main__":
    main()
