"""Copies arrays of records as bytes, because NumPy copies nested records one field at a time."""

import numpy as np

from stratagem.core.aliases import Array


def copy_of(records: Array) -> Array:
    copy: Array = records.view(np.uint8).copy().view(records.dtype)
    return copy


def overwrite(room: Array, records: Array) -> None:
    """The first of `room`."""
    room[: len(records)].view(np.uint8)[:] = records.view(np.uint8)
