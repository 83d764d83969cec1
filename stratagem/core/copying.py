"""Makes and copies arrays of records whole, because NumPy is slow to take nested records one field at a time."""

from collections.abc import Callable, Iterator, Mapping
from struct import Struct
from typing import Any

import numpy as np

from stratagem.core.aliases import Array


def filled(kind: np.dtype[np.void], *records: Mapping[str, Any]) -> Array:
    return np.array([tuple(fields[name] for name in kind.names or ()) for fields in records], kind)


def packer(kind: np.dtype[np.void]) -> Callable[..., Array]:
    """Makes an array of one record from all its numbers in order, with no nesting. It is several times quicker."""
    layout, end = "=", 0
    for offset, number in _numbers_in(kind, 0):
        layout += f"{offset - end}x{'q' if number == np.int64 else number.char}"
        end = offset + number.itemsize
    pack = Struct(f"{layout}{kind.itemsize - end}x").pack
    return lambda *numbers: np.frombuffer(bytearray(pack(*numbers)), kind)


def _numbers_in(kind: np.dtype[Any], start: int) -> Iterator[tuple[int, np.dtype[Any]]]:
    if kind.subdtype:
        for offset in range(start, start + kind.itemsize, kind.base.itemsize):
            yield from _numbers_in(kind.base, offset)
    elif kind.fields:
        for field in kind.fields.values():
            yield from _numbers_in(field[0], start + field[1])
    else:
        yield start, kind


def copy_of(records: Array) -> Array:
    copy: Array = records.view(np.uint8).copy().view(records.dtype)
    return copy


def overwrite(room: Array, records: Array) -> None:
    """Copies the records over the start of `room`."""
    room[: len(records)].view(np.uint8)[:] = records.view(np.uint8)
