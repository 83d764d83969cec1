"""Games of Wingspan under one rule set, as the search plays them. Importing this loads the compiler."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stratagem.core.aliases import Array, Notify
from stratagem.core.per_thread import PerThread
from stratagem.fitness.game import Ending, Outcomes
from stratagem.fitness.scores import margins_of, shared_wins
from stratagem.players.wingspan.agent import agent_of
from stratagem.players.wingspan.player_file import PlayerFile
from stratagem.players.wingspan.runner import Runner, load_players
from stratagem.rules.wingspan.book import book_of
from stratagem.rules.wingspan.engine import load_rules
from stratagem.rules.wingspan.ruleset import RuleSet

_WON, _SHARED = range(2)
_WIDEST_LEAD = 100  # points


@dataclass(frozen=True)
class Contender:
    file: PlayerFile
    rules: RuleSet

    @cached_property
    def agent(self) -> Array:
        return agent_of(self.file, book_of(self.rules))

    @cached_property
    def _texts(self) -> tuple[str, str]:
        return self.file.model_dump_json(), self.rules.model_dump_json()

    def __reduce__(self) -> tuple[Any, ...]:
        return _contender, self._texts


def warm_up(notify: Notify, move_by_move: bool = False) -> None:
    load_players(lambda: notify("Compiling the Wingspan engine. This happens once, and takes under a minute."))
    if move_by_move:
        load_rules(lambda: notify("Compiling Wingspan's rules for single moves. This happens once, and is quicker."))


def shares_of(results: Array, seats: int) -> Array:
    """Gives the shares of the win, by game and seat."""
    standings = results["standings"][:, :seats]
    return shared_wins(standings == standings.max(axis=1, keepdims=True))


def points_of(results: Array, seats: int) -> Array:
    points: Array = results["points"][:, :seats].sum(axis=2).astype(float)
    return points


class WingspanBatchGame:
    endings: Sequence[Ending] = (
        Ending("won", "won"),
        Ending("shared", "ended level on points and food", "On the same deal, these players score alike."),
    )
    length_unit, points_name = "moves", "Points"
    is_solo = is_plain_python = False

    def __init__(self, rules: RuleSet, games_per_task: int = 256) -> None:
        self.rules, self.seats, self.games_per_task = rules, rules.players, games_per_task
        self.runner = PerThread(lambda: Runner(rules))

    def __reduce__(self) -> tuple[Any, ...]:
        return batch_game_under, (self.rules.model_dump_json(),)

    def warm_up(self, notify: Notify) -> None:
        warm_up(notify)

    def play(self, players: Sequence[Contender], seeds: NDArray[np.uint64]) -> Outcomes:
        return self.play_tables([(players, seeds)])

    def play_tables(self, tables: Sequence[tuple[Sequence[Contender], NDArray[np.uint64]]]) -> Outcomes:
        runner = self.runner()
        results = np.concatenate(
            [runner.play([player.agent for player in players], seeds) for players, seeds in tables]
        )
        share, points = shares_of(results, self.seats), points_of(results, self.seats)
        return Outcomes(
            share=share,
            points=points,
            margin=margins_of(points, _WIDEST_LEAD),
            length=results["steps"],
            ending=np.where(share.max(axis=1) == 1, _WON, _SHARED),
        )


@lru_cache(maxsize=256)
def batch_game_under(rules: str) -> WingspanBatchGame:
    return WingspanBatchGame(RuleSet.model_validate_json(rules))


@lru_cache(maxsize=256)
def _contender(file: str, rules: str) -> Contender:
    return Contender(PlayerFile.model_validate_json(file), batch_game_under(rules).rules)
