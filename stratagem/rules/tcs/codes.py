"""The one-character codes of a Universal Ship Profile."""

from bisect import bisect_right

DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"

# The least tons of size codes 1 to Y.
_SIZE_BOUNDS = (
    *range(100, 1_000, 100),
    *range(1_000, 10_000, 1_000),
    *(10_000, 20_000, 30_000, 40_000, 50_000, 75_000),
    *(100_000, 200_000, 300_000, 400_000, 500_000, 700_000, 900_000, 1_000_000),
)


def factor(code: str) -> int:
    return DIGITS.index(code)


def size_code(tons: float) -> int:
    return bisect_right(_SIZE_BOUNDS, tons)


def least_tons(size: int) -> int:
    return (0, *_SIZE_BOUNDS)[min(size, len(_SIZE_BOUNDS))]


def crew_code(crew: int) -> int:
    return len(str(crew)) if crew else 0


def bearing_percent(size: int) -> int:
    """The share of a ship's batteries that can fire at one time."""
    return max(50, 100 - 5 * max(0, size - factor("K")))


def bearing(batteries: int, percent: int) -> int:
    return batteries if percent == 100 else max(1, (batteries * percent + 50) // 100)
