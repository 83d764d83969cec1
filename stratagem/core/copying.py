"""Makes and copies arrays of records whole, because NumPy is slow to take nested records one field at a time."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from stratagem.core.aliases import Array


def filled(kind: np.dtype[np.void], *records: Mapping[str, Any]) -> Array:
    return np.array([tuple(fields[name] for name in kind.names or ()) for fields in records], kind)


def copy_of(records: Array) -> Array:
    copy: Array = records.view(np.uint8).copy().view(records.dtype)
    return copy


def overwrite(room: Array, records: Array) -> None:
    """The first of `room`."""
    room[: len(records)].view(np.uint8)[:] = records.view(np.uint8)
