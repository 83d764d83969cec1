"""Work as it travels to other processes: packed, so that only the process that does it need open it."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property, lru_cache
from typing import Any, ClassVar


def packed(thing: Any) -> bytes:
    return pickle.dumps(thing, pickle.HIGHEST_PROTOCOL)


def unpacked(parcel: bytes) -> Any:
    return pickle.loads(parcel)


def do_each(work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
    """Does the work on several items that came in one parcel."""
    return [*map(work, items)]


@dataclass(frozen=True, eq=False)
class Portable:
    """A dataclass that travels as its fields alone. Each process builds it once, and keeps it with all it caches."""

    most_kept: ClassVar[int] = 256  # of its class, in each process; rivals come again and again

    @cached_property
    def _parcel(self) -> bytes:
        return packed([getattr(self, field.name) for field in fields(self)])

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (type(self), self._parcel)


def _rebuilt(kind: Any, parcel: bytes) -> Any:
    return _builder(kind)(parcel)


@cache
def _builder(kind: Any) -> Any:
    return lru_cache(kind.most_kept)(lambda parcel: kind(*unpacked(parcel)))
