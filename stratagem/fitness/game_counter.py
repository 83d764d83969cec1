"""Shared memory on which a worker counts a user's games, so that a hang or a crash can be blamed on one of them."""

import struct
from multiprocessing.shared_memory import SharedMemory
from typing import Any, NamedTuple

_LAYOUT = struct.Struct("qd")


class Blame(NamedTuple):
    """The game that hung or crashed. Work repeats exactly, so it is done again as far as that game, to name it."""

    game: int
    what: str  # follows the game's name


class BlamedError(Exception):
    """Raised for a game that hung, died or gave no points. Its text is what the game did."""


class GameCounter:
    def __init__(self, memory: SharedMemory | None = None) -> None:
        self._memory, self._games, self._blame = memory, 0, Blame(0, "")
        self._bytes: Any = memory.buf if memory else bytearray(_LAYOUT.size)

    @staticmethod
    def new_memory() -> SharedMemory:
        return SharedMemory(create=True, size=_LAYOUT.size)

    def begin_task(self, blame: Blame | None) -> None:
        self._games, self._blame = 0, blame or Blame(0, "")

    def begin_game(self, seconds: float) -> None:
        """Notes the start of a game, which after `seconds` counts as hung."""
        self._games += 1
        if self._games == self._blame.game:
            raise BlamedError(self._blame.what)
        _LAYOUT.pack_into(self._bytes, 0, self._games, seconds)

    def end_game(self) -> None:
        _LAYOUT.pack_into(self._bytes, 0, 0, 0)

    def game_in_play(self) -> tuple[int, float]:
        """Gives the game's number in its task, or 0 if none is in play, and the seconds that it may take."""
        game, seconds = _LAYOUT.unpack_from(self._bytes)
        return game, seconds


_counters = [GameCounter()]


def own_counter() -> GameCounter:
    """Gives this process's counter. Outside a worker, it is one that nobody watches."""
    return _counters[-1]


def adopt(memory: SharedMemory) -> None:
    _counters.append(GameCounter(memory))
