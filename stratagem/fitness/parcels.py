"""Work as it travels to other processes: packed, so that only the process that does it need open it."""

import pickle
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

Thing = TypeVar("Thing")


def packed(thing: Any) -> bytes:
    return pickle.dumps(thing, pickle.HIGHEST_PROTOCOL)


def unpacked(parcel: bytes) -> Any:
    return pickle.loads(parcel)


def do_each(work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
    """Does the work on several items that came in one parcel."""
    return [*map(work, items)]


class Resident(Generic[Thing]):
    """A thing that each process unpacks only once, and so keeps from task to task with all that it has cached."""

    def __init__(self, thing: Thing) -> None:
        self.thing, self._parcel = thing, b""

    def __reduce__(self) -> tuple[Callable[[bytes], Any], tuple[bytes]]:
        self._parcel = self._parcel or packed(self.thing)
        return _resident, (self._parcel,)


@lru_cache(maxsize=4)
def _resident(parcel: bytes) -> Resident[Any]:
    return Resident(unpacked(parcel))
