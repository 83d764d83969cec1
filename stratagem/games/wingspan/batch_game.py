"""Games of Wingspan under one rule set, as the search plays them. Importing this loads the compiler."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stratagem.core.aliases import Array, Notify
from stratagem.fitness.game import BatchGame, Ending, Outcomes, Tables
from stratagem.fitness.parcels import Portable
from stratagem.fitness.scores import margins_of, shared_wins
from stratagem.fitness.workers import per_thread
from stratagem.players.wingspan.agent import agent_of
from stratagem.players.wingspan.player_file import PlayerFile
from stratagem.players.wingspan.runner import Runner, load_players
from stratagem.rules.wingspan.book import book_of
from stratagem.rules.wingspan.engine import load_rules
from stratagem.rules.wingspan.ruleset import RuleSet

_WON, _SHARED = range(2)
_WIDEST_LEAD = 100  # points


@dataclass(frozen=True)
class Contender(Portable):
    file: PlayerFile
    rules: RuleSet

    @cached_property
    def agent(self) -> Array:
        return agent_of(self.file, book_of(self.rules))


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


@dataclass(frozen=True, eq=False)
class WingspanBatchGame(Portable, BatchGame):
    rules: RuleSet
    seats: int
    games_per_task: int = 256

    endings = (
        Ending("won", "won"),
        Ending("shared", "ended level on points and food", "On the same deal, these players score alike."),
    )
    length_unit = "moves"

    def runner(self) -> Runner:
        return per_thread(Runner, self.rules)

    def warm_up(self, notify: Notify) -> None:
        warm_up(notify)

    def play_tables(self, tables: Tables) -> Outcomes:
        runner = self.runner()
        results = np.concatenate([runner.play([each.agent for each in players], seeds) for players, seeds in tables])
        share, points = shares_of(results, self.seats), points_of(results, self.seats)
        return Outcomes(
            share=share,
            points=points,
            margin=margins_of(points, _WIDEST_LEAD),
            length=results["steps"],
            ending=np.where(share.max(axis=1) == 1, _WON, _SHARED),
        )
