"""Plain-text tables, which can be stored as well as printed."""

from collections.abc import Collection, Sequence


def text_table(rows: Sequence[Sequence[str]], left: Collection[int] = (0,), indent: str = "") -> str:
    """Columns are aligned right, except those in `left`."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]

    def line(row: Sequence[str]) -> str:
        cells = (cell.ljust(widths[i]) if i in left else cell.rjust(widths[i]) for i, cell in enumerate(row))
        return (indent + "  ".join(cells)).rstrip()

    return "\n".join(map(line, rows))
