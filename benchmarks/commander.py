"""The commander against each fleet's own doctrine, its time to think, and the mixture against Eurisko with it."""

import argparse
import json
import time
from statistics import fmean
from typing import Any
from unittest.mock import patch

import numpy as np
from harness import CORES, note, print_table, score, stratagem
from joblib import Parallel, delayed

from stratagem.api.entrants import read_design
from stratagem.fitness.scores import Z95
from stratagem.fitness.seeds import game_seeds
from stratagem.formats.tcs.outline import family
from stratagem.games.tcs.commanded import Commanded, CommandedBattles
from stratagem.games.tcs.plugin import Tcs
from stratagem.players.tcs.commander import Commander
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.squadron import Squadron


def mirror_match(fleet: FleetFile, number: int, games: int, seed: int) -> tuple[list[float], list[float]]:
    """The commander's share of each battle, from either seat in turn, and the seconds of each turn's thought."""
    battles, shares, seconds, think = CommandedBattles(fleet.rules), [], [], Commander.think
    battles.warm_up(note)

    def timed(*arguments: Any) -> bytes:
        started = time.perf_counter()
        orders = think(*arguments)
        seconds.append(time.perf_counter() - started)
        return orders

    player = battles.enlist(fleet)
    with patch.object(Commander, "think", timed):
        for game, dice in enumerate(game_seeds(games, "commander", seed, number)[:, None]):
            seats = [player, Commanded(player)] if game % 2 else [Commanded(player), player]
            shares.append(battles.play(seats, dice).share[0, game % 2])
    return shares, seconds


def mean_of(shares: list[list[float]], weights: list[float]) -> list[str]:
    """The weighted mean over these fleets, which are fixed, so that only the dice widen its interval."""
    own, table = np.array(weights) / sum(weights), np.array(shares)
    half = Z95 * np.sqrt(own**2 @ table.var(axis=1, ddof=1) / table.shape[1])
    mean, won, lost = (own @ each.mean(axis=1) for each in (table, table == 1, table == 0))
    return [f"{mean:.1%} ± {100 * half:.1f}", f"{won:.0%}", f"{lost:.0%}"]


def against_doctrine(games: int, seed: int) -> None:
    plugin = Tcs()
    *named, mixture = (
        plugin.design(read_design(plugin, each, note)) for each in ("eurisko", "champion", "deep-mixture")
    )
    fleets, weights = [*named, *mixture.fleets()], [member.weight for member in mixture.mixture]
    played = Parallel(CORES)(delayed(mirror_match)(each, number, games, seed) for number, each in enumerate(fleets))
    shares, seconds = [each[0] for each in played], [turn for each in played for turn in each[1]]
    kinds = ["`eurisko`", "`champion`", *(family(Squadron.of(each), each.doctrine) for each in fleets[2:])]
    rows = [["Fleets", "How many", "The commander's score", "Won", "Lost"]]
    for kind in dict.fromkeys(kinds):
        own = [each for each, other in zip(shares, kinds, strict=True) if other == kind]
        rows.append([kind, len(own), *mean_of(own, [1] * len(own))])
    rows += [
        ["**All, each fleet once**", len(fleets), *mean_of(shares, [1] * len(fleets))],
        ["The mixture, by its weights", len(weights), *mean_of(shares[2:], weights)],
        ["`eurisko`, `champion` and that, a third each", len(fleets), *mean_of(shares, [sum(weights)] * 2 + weights)],
    ]
    print_table(rows)
    print(
        f"Each fleet fought {games} battles. A turn's thought took {fmean(seconds):.2f} s on average, and "
        f"{max(seconds):.2f} s at most.\n"
    )


def mixture_against_eurisko(games: int, seed: int) -> None:
    rows = [["The commander leads", "Battles", "The mixture's score", "Won outright", "On points", "Drawn", "Lost"]]
    for who, options in (("neither", []), ("Eurisko", ["--commander", "B"]), ("both", ["--commander", "both"])):
        words = ["match", "tcs", "deep-mixture", "eurisko", "--games", games, "--seed", seed, "--json", *options]
        own = json.loads(stratagem(*words))["players"][0]
        wins = [own["wins_by_ending"].get(ending, 0) for ending in ("outright", "on_points")]
        rows.append([who, games, score(own), *wins, own["draws"], own["losses"]])
    print_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="for each fleet; the mixture fights 16 times as many")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    against_doctrine(options.games, options.seed)
    mixture_against_eurisko(16 * options.games, options.seed)


if __name__ == "__main__":
    main()
