"""A player's weights, for people to read."""

from statistics import fmean
from typing import Any

from stratagem.formats.text_table import text_table
from stratagem.players.wingspan.weights import GROUPS, Share
from stratagem.rules.wingspan.terms import COLUMNS, ROUNDS, Habitat


def weights_summary(weights: Any) -> str:
    """Names the order in which the weights favour the habitats, by the worth of their first three slots."""
    worths = {
        habitat.word: fmean(getattr(weights, f"{habitat.word}_slot_{column}") for column in (1, 2, 3))
        for habitat in Habitat
    }
    return f"builds {', then '.join(sorted(worths, key=lambda name: -worths[name]))}"


def weights_text(weights: Any) -> str:
    """Weights that are numbered, by round or by slot, share a row."""
    series: dict[str, list[str]] = {}
    meanings, singles = {}, [["Weight", "Value", "For"]]
    for members in GROUPS.values():
        for name, weight in members.items():
            value = f"{'x ' * isinstance(weight, Share)}{getattr(weights, name):.2f}"
            if name[-1].isdigit():
                series.setdefault(name[:-2], []).append(value)
                meanings[name[:-2]] = weight.meaning
            else:
                singles.append([name, value, weight.meaning])

    def numbered(noun: str, count: int) -> str:
        rows = [[name, *values, meanings[name]] for name, values in series.items() if len(values) == count]
        return text_table([[noun, *map(str, range(1, count + 1)), "For"], *rows], left=(0, count + 1))

    return "\n\n".join(
        [
            "In points; x marks a share. A bird's promise is what playing it would gain, less its cost and its turn.",
            numbered("Round", ROUNDS),
            numbered("Slot", COLUMNS),
            text_table(singles, left=(0, 2)),
        ]
    )
