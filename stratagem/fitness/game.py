"""What the search needs from a game: to play batches of seeds, and give their outcomes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stratagem.core.aliases import Notify

Tables = Sequence[tuple[Sequence[Any], NDArray[np.uint64]]]  # the players at each, and the seeds of their games


class Ending(NamedTuple):
    """One way in which a game can end."""

    key: str
    phrase: str  # follows a count: "12 won outright"
    advice: str = ""  # for a draw: why it happens


@dataclass(frozen=True)
class Outcomes:
    """The results of some games. `share`, `points` and `margin` have a row per game and a column per seat."""

    share: NDArray[np.float64]  # 1 for a win; a draw is split evenly
    points: NDArray[np.float64]
    margin: NDArray[np.float64]  # how well it went, from 0 to 1, which also tells two draws apart
    length: NDArray[np.int64]
    ending: NDArray[np.int64]  # an index into the game's endings
    seed: NDArray[np.uint64] = field(default_factory=lambda: np.empty(0, np.uint64))  # the evaluator notes it

    @classmethod
    def joined(cls, parts: Sequence["Outcomes"]) -> "Outcomes":
        if len(parts) == 1:
            return parts[0]
        return cls(**{name: np.concatenate([getattr(part, name) for part in parts]) for name in vars(parts[0])})

    def of_games(self, games: slice | NDArray[np.intp]) -> "Outcomes":
        return Outcomes(**{name: column[games] for name, column in vars(self).items()})

    def seats_rolled(self, places: int | NDArray[np.int64]) -> "Outcomes":
        """Rolls the seats' columns by so many places, or by so many for each game."""
        games, seats = self.share.shape
        cells = np.arange(games)[:, None], (np.arange(seats) - np.reshape(places, (-1, 1))) % seats
        return replace(self, share=self.share[cells], points=self.points[cells], margin=self.margin[cells])


class BatchGame(ABC):
    """A game under one set of rules, played in batches of seeds."""

    seats: int
    endings: Sequence[Ending]
    length_unit: str
    games_per_task: int  # enough to hide the cost of handing a task to a worker
    points_name = "Points"
    is_solo = False  # each seat plays by itself, on the same seed
    has_sides = False  # its seats differ so much that players keep to their own, and are not rotated
    is_plain_python = False  # it holds the GIL, and may crash or hang, so it is played in processes
    has_even_seats = False  # no seat is better than another, so one game is a fair sample of a pairing

    def warm_up(self, notify: Notify) -> None:
        """Loads or compiles the engine, if there is one, before any thread plays."""
        return

    @abstractmethod
    def play_tables(self, tables: Tables) -> Outcomes:
        """Plays each table's seeds in order, as a pure function of its players and the seed. Many threads call it."""

    def play(self, players: Sequence[Any], seeds: NDArray[np.uint64]) -> Outcomes:
        return self.play_tables([(players, seeds)])

    def estimate(self) -> "BatchGame":
        """Gives a rougher, cheaper version, if there is one, to screen offspring. No score of it is kept or shown."""
        return self


class Seated(BatchGame):
    """A game in which the first player always has one seat, and the others follow it round the table."""

    has_sides = True

    def __init__(self, game: BatchGame, seat: int) -> None:
        self._game, self.seat = game, seat
        self.seats, self.endings, self.length_unit = game.seats, game.endings, game.length_unit
        self.games_per_task, self.points_name = game.games_per_task, game.points_name
        self.is_plain_python = game.is_plain_python

    def play_tables(self, tables: Tables) -> Outcomes:
        seated = [([*players[-self.seat :], *players[: -self.seat]], seeds) for players, seeds in tables]
        return self._game.play_tables(seated).seats_rolled(-self.seat)


def draw_warning(endings: Sequence[Ending], counts: Mapping[str, int]) -> str | None:
    """Says so if most games were drawn, and why."""
    games = sum(counts.values())
    draws = sorted((ending for ending in endings if ending.advice), key=lambda ending: -counts[ending.key])
    drawn = sum(counts[ending.key] for ending in draws)
    if 2 * drawn <= games:
        return None
    causes = ", ".join(f"{counts[ending.key]:,} {ending.phrase}" for ending in draws if counts[ending.key])
    return f"Most games ({drawn / games:.0%}) were drawn: {causes}. {draws[0].advice}"
