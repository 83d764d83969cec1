"""Plays batches of games on the workers. Results never depend on how the work was shared out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, chain, pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stratagem.fitness.game import BatchGame, Outcomes
from stratagem.fitness.seeds import SEED_SIZE, seed_bytes, seeds_from
from stratagem.fitness.workers import Inline, Workers


class MatchUp(NamedTuple):
    """Games between the same players. Each seed is played once in every rotation of the seats."""

    players: Sequence[Any]
    games: int
    labels: tuple[int | str, ...]  # fix the seeds


# Games in which the match-up's first player sits so many seats along: the players in their own order, that rotation,
# and the bytes of the seeds. It is a plain tuple, because thousands are sent to the workers in each generation.
_Seating: TypeAlias = tuple[Sequence[Any], int, bytes]


class Evaluator:
    def __init__(self, game: BatchGame, workers: Workers | None = None) -> None:
        """Without workers, games are played in the caller's thread."""
        self.game, self.workers, self.games_played = game, workers or Inline(), 0

    def duel(self, player: Any, opponent: Any, games: int, *labels: int | str) -> MatchUp:
        """Makes the match-up of one player with the opponent in every other seat."""
        return MatchUp([player, *[opponent] * (self.game.seats - 1)], games, labels)

    def play(self, match_ups: Sequence[MatchUp]) -> list[Outcomes]:
        """For each match-up, its games' outcomes with the columns in the order of its players."""
        if not match_ups:
            return []
        played, ends = self.play_together(match_ups), accumulate((each.games for each in match_ups), initial=0)
        return [played.of_games(slice(start, end)) for start, end in pairwise(ends)]

    def play_together(self, match_ups: Sequence[MatchUp]) -> Outcomes:
        """Plays the match-ups, and joins their outcomes in order."""
        games, workers = sum(each.games for each in match_ups), self.workers
        # As many tasks for each worker, so that none waits for another's last.
        count = workers.count * max(1, -(-games // (self.game.games_per_task * workers.task_scale * workers.count)))
        seatings = [seating for each in match_ups for seating in self._seatings(each, -(-games // count))]
        # Dealt like cards, the tasks come out about equal.
        hands = [range(first, len(seatings), count) for first in range(min(count, len(seatings)))]
        played = workers.map(partial(_play, self.game), [[seatings[place] for place in hand] for hand in hands])
        self.games_played += games
        places = np.repeat([*chain(*hands)], [_games_in(seatings[place]) for place in chain(*hands)])
        return Outcomes.joined(played).of_games(np.argsort(places, kind="stable"))

    def share_out(self, work: Callable[[NDArray[np.uint64]], Any], seeds: NDArray[np.uint64]) -> list[Any]:
        """Runs the work on batches of the seeds, in order. It is for games that yield more than outcomes."""
        size = self.game.games_per_task
        return self.workers.map(work, [seeds[start : start + size] for start in range(0, len(seeds), size)])

    def _seatings(self, match_up: MatchUp, most_games: int) -> Iterable[_Seating]:
        players, games, labels = match_up
        rotations, step = rotations_of(self.game), most_games * SEED_SIZE
        seeds = seed_bytes(-(-games // rotations), *labels)
        first = int.from_bytes(seeds[:SEED_SIZE], "little")  # so that odd games favour no seat
        for turn in range(rotations):
            own = seeds[: -(-(games - turn) // rotations) * SEED_SIZE]
            for start in range(0, len(own), step):
                yield players, (first + turn) % rotations, own[start : start + step]


def rotations_of(game: BatchGame) -> int:
    """How many games a seed gives. Seats mean nothing in a solo game, so rotating them would repeat it."""
    return 1 if game.is_solo or game.has_sides else game.seats


def _games_in(seating: _Seating) -> int:
    return len(seating[2]) // SEED_SIZE


def _play(game: BatchGame, seatings: list[_Seating]) -> Outcomes:
    orders, rotations, streams = zip(*seatings, strict=True)
    seeds, counts = seeds_from(b"".join(streams)), [*map(_games_in, seatings)]
    tables = [
        ([*players[-rotation:], *players[:-rotation]], seeds[end - count : end])
        for players, rotation, count, end in zip(orders, rotations, counts, accumulate(counts), strict=True)
    ]
    return replace(game.play_tables(tables), seed=seeds).seats_rolled(-np.repeat(rotations, counts))
