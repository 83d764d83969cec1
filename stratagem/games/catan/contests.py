"""Games of Catan under one rule set, as the search plays them. Importing this loads the compiler."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stratagem.core.per_thread import PerThread
from stratagem.fitness.game import Ending, Notify, Outcomes
from stratagem.fitness.scores import shared_wins
from stratagem.games.portable import as_text, remembered
from stratagem.players.catan.games import Room, load_players
from stratagem.players.catan.mind import mind_of
from stratagem.players.catan.player_file import PlayerFile
from stratagem.rules.catan.ruleset import RuleSet
from stratagem.rules.catan.table import load_rules

_WON, _AT_LIMIT, _TIED = range(3)


@dataclass(frozen=True)
class Contender:
    file: PlayerFile
    mind: np.void = field(compare=False)

    @classmethod
    def of(cls, file: PlayerFile) -> "Contender":
        return cls(file, mind_of(file))

    @cached_property
    def _text(self) -> str:
        return as_text(self.file)

    def __reduce__(self) -> tuple[Any, ...]:
        return _contender, (self._text,)


def warm_up(notify: Notify, move_by_move: bool = False) -> None:
    load_players(lambda: notify("Compiling the Catan engine. This happens once, and takes under a minute."))
    if move_by_move:
        load_rules(lambda: notify("Compiling Catan's rules for single moves. This happens once, and is quick."))


class Contests:
    """With one player to a board, each seat plays alone on the same board and dice, and the quickest wins."""

    is_plain_python = False
    endings: Sequence[Ending] = (
        Ending("won", "won"),
        Ending(
            "drawn_at_turn_limit",
            "stopped at the turn limit",
            "Nobody reached the points to win: these players run out of things to build, or need a higher turn_limit.",
        ),
        Ending("tied", "finished in the same round", "With the same board and dice, these players play alike."),
    )

    def __init__(self, rules: RuleSet, seats: int, games_per_task: int = 256) -> None:
        self.rules, self.seats, self.games_per_task = rules, seats, games_per_task
        self.is_solo = rules.players == 1
        self.length_unit, self.points_name = ("rounds", "Rounds") if self.is_solo else ("turns", "Points")
        self.room = PerThread(lambda: Room(rules))

    def __reduce__(self) -> tuple[Any, ...]:
        return contests_under, (as_text(self.rules), self.seats)

    def warm_up(self, notify: Notify) -> None:
        warm_up(notify)

    def play(self, players: Sequence[Contender], seeds: NDArray[np.uint64]) -> Outcomes:
        return self.play_tables([(players, seeds)])

    def play_tables(self, tables: Sequence[tuple[Sequence[Contender], NDArray[np.uint64]]]) -> Outcomes:
        if self.is_solo:
            return Outcomes.joined([self._race(players, seeds) for players, seeds in tables])
        room = self.room()
        results = np.concatenate([room.play([player.mind for player in players], seeds) for players, seeds in tables])
        winner, points = results["winner"][:, None], results["points"][:, : self.seats].astype(float)
        capped = np.minimum(points / self.rules.points_to_win, 1)
        others = (capped.sum(axis=1, keepdims=True) - capped) / (self.seats - 1)
        return Outcomes(
            share=np.where(winner < 0, 1 / self.seats, winner == np.arange(self.seats)),
            points=points,
            margin=(1 + capped - others) / 2,
            length=results["turns"] + (results["winner"] >= 0),
            ending=np.where(results["winner"] < 0, _AT_LIMIT, _WON),
        )

    def _race(self, players: Sequence[Contender], seeds: NDArray[np.uint64]) -> Outcomes:
        rounds = np.stack([self.room().play([player.mind], seeds)["turns"] for player in players], axis=1)
        fewest, limit = rounds.min(axis=1), self.rules.turn_limit
        first = rounds == fewest[:, None]
        return Outcomes(
            share=shared_wins(first),
            points=rounds.astype(float),
            margin=(1 + (rounds.mean(axis=1, keepdims=True) - rounds) / limit) / 2,
            length=fewest,
            ending=np.where(fewest == limit, _AT_LIMIT, np.where(first.sum(axis=1) > 1, _TIED, _WON)),
        )


@remembered
def contests_under(rules: str, seats: int) -> Contests:
    return Contests(RuleSet.model_validate_json(rules), seats)


@remembered
def _contender(file: str) -> Contender:
    return Contender.of(PlayerFile.model_validate_json(file))
