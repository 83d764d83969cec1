"""Games of Catan under one rule set, as the search plays them. Importing this loads the compiler."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from stratagem.core.aliases import Notify
from stratagem.fitness.game import BatchGame, Ending, Outcomes, Tables
from stratagem.fitness.parcels import Portable
from stratagem.fitness.scores import shared_wins
from stratagem.fitness.workers import per_thread
from stratagem.players.catan.agent import agent_of
from stratagem.players.catan.player_file import PlayerFile
from stratagem.players.catan.runner import Runner, load_players
from stratagem.rules.catan.engine import load_rules
from stratagem.rules.catan.ruleset import RuleSet

_WON, _AT_LIMIT, _TIED = range(3)


@dataclass(frozen=True)
class Contender(Portable):
    file: PlayerFile
    rules: RuleSet

    @cached_property
    def agent(self) -> np.void:
        return agent_of(self.file)


def warm_up(notify: Notify, move_by_move: bool = False) -> None:
    load_players(lambda: notify("Compiling the Catan engine. This happens once, and takes under a minute."))
    if move_by_move:
        load_rules(lambda: notify("Compiling Catan's rules for single moves. This happens once, and is quick."))


@dataclass(frozen=True, eq=False)
class CatanBatchGame(Portable, BatchGame):
    """Catan in batches. With one player to a board, each plays alone on the same dice, and the quickest wins."""

    length_unit = "turns"
    rules: RuleSet
    seats: int
    games_per_task: int = 256

    endings = (
        Ending("won", "won"),
        Ending(
            "drawn_at_turn_limit",
            "stopped at the turn limit",
            "Nobody reached the points to win: these players run out of things to build, or need a higher turn_limit.",
        ),
        Ending("tied", "finished in the same round", "With the same board and dice, these players play alike."),
    )

    def __post_init__(self) -> None:
        if self.rules.players == 1:
            vars(self).update(is_solo=True, length_unit="rounds", points_name="Rounds")

    def runner(self) -> Runner:
        return per_thread(Runner, self.rules)

    def warm_up(self, notify: Notify) -> None:
        warm_up(notify)

    def play_tables(self, tables: Tables) -> Outcomes:
        if self.is_solo:
            return Outcomes.joined([self._solo_games(players, seeds) for players, seeds in tables])
        runner = self.runner()
        results = np.concatenate([runner.play([each.agent for each in players], seeds) for players, seeds in tables])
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

    def _solo_games(self, players: Sequence[Contender], seeds: NDArray[np.uint64]) -> Outcomes:
        rounds = np.stack([self.runner().play([player.agent], seeds)["turns"] for player in players], axis=1)
        fewest, limit = rounds.min(axis=1), self.rules.turn_limit
        first = rounds == fewest[:, None]
        return Outcomes(
            share=shared_wins(first),
            points=rounds.astype(float),
            margin=(1 + (rounds.mean(axis=1, keepdims=True) - rounds) / limit) / 2,
            length=fewest,
            ending=np.where(fewest == limit, _AT_LIMIT, np.where(first.sum(axis=1) > 1, _TIED, _WON)),
        )
