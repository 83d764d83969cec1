"""Seeds derived from a run's seed and a purpose, so that no two purposes share games."""

import hashlib

import numpy as np
from numpy.typing import NDArray

SEED_SIZE = 8  # bytes


def derive(*labels: int | str) -> int:
    return int.from_bytes(hashlib.sha256(repr(labels).encode()).digest()[:8], "little")


def game_seeds(count: int, *labels: int | str) -> NDArray[np.uint64]:
    """The first `count` seeds of a stream that does not depend on any library's version."""
    return seeds_from(seed_bytes(count, *labels))


def seed_bytes(count: int, *labels: int | str) -> bytes:
    """Gives the same seeds as bytes, which are much quicker to cut up and send to a worker."""
    return hashlib.shake_128(repr(labels).encode()).digest(SEED_SIZE * count)


def seeds_from(stream: bytes) -> NDArray[np.uint64]:
    return np.frombuffer(stream, "<u8").astype(np.uint64)
