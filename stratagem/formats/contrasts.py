"""What sets a design apart from those beside it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

Player = TypeVar("Player")
_MOST_DETAILS = 3


def told_apart(
    player: Player,
    others: Sequence[Player],
    outline: Callable[[Player], str],
    details: Callable[[Player], Mapping[str, Any]],
) -> str:
    """The design's outline and, if others share it, the details in which it differs from them most."""
    line, own = outline(player), details(player)
    alike = [details(other) for other in others if outline(other) == line]
    keys = distinguishing(own, alike, _MOST_DETAILS)
    return f"{line} ({', '.join(f'{key} {shown(own[key])}' for key in keys)})" if keys else line


def distinguishing(own: Mapping[str, Any], others: Sequence[Mapping[str, Any]], most: int) -> list[str]:
    """Keys in which it differs. Each is the one that best tells it from those whom the keys before it do not."""
    gaps = {key: _gaps(value, [other.get(key) for other in others]) for key, value in own.items()}
    gaps = {key: each for key, each in gaps.items() if any(each)}
    likeness, chosen = [1.0] * len(others), list[str]()
    while gaps and len(chosen) < most:
        key = max(gaps, key=lambda key: sum(like * gap for like, gap in zip(likeness, gaps[key], strict=True)))
        likeness = [like * (1 - 0.9 * gap) for like, gap in zip(likeness, gaps.pop(key), strict=True)]
        chosen.append(key)
    return chosen


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, str) and not (value and value.isprintable() and value == " ".join(value.split())):
        return repr(value)
    return f"{value:.3g}" if isinstance(value, float) else str(value)


def _gaps(own: Any, others: Sequence[Any]) -> list[float]:
    """Measures how far each value is from its own: 0 if they read the same, up to 1 for the most unlike."""
    if all(isinstance(each, int | float) for each in (own, *others)):
        span = max([own, *others]) - min([own, *others])
        return [abs(own - other) / span if span and shown(other) != shown(own) else 0 for other in others]
    return [float(other != own) for other in others]
