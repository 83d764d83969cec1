"""A match or a tournament between given players, summed up."""

import math
import time
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np

from stratagem.fitness.evaluator import Evaluator, MatchUp
from stratagem.fitness.game import Outcomes
from stratagem.fitness.ratings import ratings
from stratagem.fitness.scores import effective_games, score_of


def play_match(
    evaluator: Evaluator, names: Sequence[str], players: Sequence[Any], games: int, seed: int
) -> dict[str, Any]:
    """Plays so many games at every table that the players can make, on the same seeds, and sums them up."""
    started, tables = time.perf_counter(), [*combinations(range(len(players)), evaluator.game.seats)]
    results = evaluator.play([MatchUp([players[each] for each in table], games, ("match", seed)) for table in tables])
    seconds = time.perf_counter() - started
    by_table, every_game = dict(zip(tables, results, strict=True)), Outcomes.joined(results)
    rated = ratings(len(players), {table: outcomes.share.sum(axis=0) for table, outcomes in by_table.items()})

    def count_endings(endings: Any) -> dict[str, int]:
        counts = np.bincount(endings, minlength=len(evaluator.game.endings))
        return {ending.key: int(count) for ending, count in zip(evaluator.game.endings, counts, strict=True)}

    def standing(player: int) -> dict[str, Any]:
        own = Outcomes.joined(
            [each.seats_rolled(-table.index(player)) for table, each in by_table.items() if player in table]
        )
        share, score = own.share[:, 0], score_of(own)
        rating, ends = rated[player]
        # The ratings take games to be independent. Where those on a seed agree, they are worth fewer.
        widening = math.sqrt(max(1, len(share) / effective_games(own)))
        return {
            "name": names[player],
            "wins": int(np.sum(share == 1)),
            "draws": int(np.sum((share > 0) & (share < 1))),
            "losses": int(np.sum(share == 0)),
            "score": float(share.mean()),
            "ci95": [score.low, score.high],
            "mean_points": float(own.points[:, 0].mean()),
            "rating": rating,
            "rating_ci95": [round(rating + widening * (end - rating), 1) for end in ends],
            "wins_by_ending": {key: count for key, count in count_endings(own.ending[share == 1]).items() if count},
        }

    return {
        "games": len(every_game.length),
        "seconds": seconds,
        "players": [*map(standing, range(len(players)))],
        "mean_length": float(every_game.length.mean()),
        "endings": count_endings(every_game.ending),
    }
