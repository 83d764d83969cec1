"""A game of Wingspan or Catan, move by move."""

import secrets
from collections.abc import Mapping
from typing import Any

from stratagem.api.common import or_silent, require_within
from stratagem.core.aliases import Notify
from stratagem.core.errors import InputError
from stratagem.core.spelling import picked_for
from stratagem.fitness.seeds import derive
from stratagem.games.registry import find_table_game
from stratagem.games.turn_game import SPECTATOR


class Table:
    """A game in play, made by `new_game`. A move that is the only legal one is made for you."""

    def __init__(self, game: str, players: int, seed: int, rules: Any, notify: Notify) -> None:
        self._plugin = find_table_game(game)
        require_within("players", players, 2, self._plugin.most_seats)
        require_within("seed", seed, 0, 2**64 - 1)
        self._rules, self._seed = self._plugin.rules("new_game", rules, players), int(seed)
        self._plugin.warm_up(notify)
        self._game, self._players, self._played = self._plugin.start(self._rules, self._seed), players, 0
        self._play_forced_moves()

    @property
    def mover(self) -> int | None:
        """The seat that must choose; None once the game is over."""
        return self._game.mover

    @property
    def moves(self) -> list[dict[str, Any]]:
        """The legal moves, as a bot in the arena gets them."""
        return self._game.moves()

    @property
    def scores(self) -> list[int]:
        """Each seat's points, hidden ones included."""
        return self._game.scores()

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """Gives what that seat sees or, with none, what everybody does."""
        require_within("seat", seat, 0, self._players - 1)
        return self._game.view(SPECTATOR if seat is None else seat)

    def play(self, move: int) -> None:
        """Makes the move that has this index in `moves`."""
        self._require_a_choice()
        require_within("move", move, 0, self._game.move_count - 1)
        self._game.play(move)
        self._played += 1
        self._play_forced_moves()

    def choice_of(self, player: str = "search") -> int:
        """Gives the index of the move that a built-in player would make."""
        self._require_a_choice()
        chooser = self._plugin.built_in_contender(picked_for("player", player, self._plugin.built_in), self._rules)
        return self._game.deferred_choice(chooser, derive("mind", self._seed, self._played))()

    def _require_a_choice(self) -> None:
        if self.mover is None:
            raise InputError("The game is over.")

    def _play_forced_moves(self) -> None:
        while self._game.move_count == 1:
            self._game.play(0)
            self._played += 1


def new_game(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    rules: Mapping[str, Any] | str | None = None,
    notify: Notify | None = None,
) -> Table:
    return Table(game, players, secrets.randbits(64) if seed is None else seed, rules, or_silent(notify))
