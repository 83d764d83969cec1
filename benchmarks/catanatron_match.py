"""Seats a Stratagem player against three of Catanatron's bots, in Catanatron's own engine, with seats rotated."""

import argparse
import importlib
import importlib.util
import sys
import time
from statistics import fmean
from typing import Any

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


def play(file: PlayerFile, bot: str, number: int, seed: int) -> dict[str, Any]:
    """Thinking is processor time inside each player's `decide`, which for ours includes the translation."""
    peer, (module, name) = importlib.import_module("catanatron"), BOTS[bot]
    bots = [getattr(importlib.import_module(module), name)(colour) for colour in peer.Color]
    game = peer.Game(bots, seed=derive("catanatron", seed, number) % 2**32)
    colour, thinking = game.state.colors[number % 4], dict.fromkeys(game.state.colors, 0.0)
    guest = Guest(game, file, derive("guest", seed, number) % 2**32)

    def decide(player: Any, position: Any, actions: list[Any]) -> Any:
        started = time.thread_time()
        action = (guest if player.color == colour else player).decide(position, actions)
        thinking[player.color] += time.thread_time() - started
        return action

    won, ours = game.play(decide_fn=decide) == colour, thinking.pop(colour)
    return {"won": won, "ours": ours, "theirs": fmean(thinking.values()), "refused": guest.refused}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", default="search", help="a built-in name, a file or a run folder")
    parser.add_argument("--bot", choices=BOTS, action="append", help="value and alpha-beta if not given")
    parser.add_argument("--games", type=int, help="400 against value and 200 against alpha-beta if not given")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    if not importlib.util.find_spec("catanatron"):
        sys.exit("Catanatron is not installed in this environment.")
    plugin = Catan()
    file = plugin.design(read_design(plugin, options.player, note))
    warm_up(note, move_by_move=True)
    rows = [
        ["Three of", "Games", f"{file.name} wins (95% CI)", "Its thinking, s a game", "Each bot's", "Moves refused"]
    ]
    for bot in options.bot or ["value", "alpha-beta"]:
        if not importlib.util.find_spec(BOTS[bot][0]):
            print(f"The installed Catanatron has no {bot} bot: its strong bots are in its repository, not its release.")
            continue
        games = options.games or (200 if bot == "alpha-beta" else 400)
        results = Parallel(options.workers)(delayed(play)(file, bot, number, options.seed) for number in range(games))
        won, ours, theirs, refused = (fmean(result[key] for result in results) for key in results[0])
        rows.append([bot, games, wilson(won, games), f"{ours:.3f}", f"{theirs:.3f}", round(refused * games)])
    print_table(rows)


if __name__ == "__main__":
    main()
