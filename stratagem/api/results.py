"""Stored runs and sweeps. Opening one plays nothing, and runs none of its game's code."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stratagem.api.common import Place
from stratagem.optimizer.storage.run_folder import RunFolder

if TYPE_CHECKING:
    from pandas import DataFrame


def _frame(rows: list[dict[str, Any]], index: str | list[str]) -> "DataFrame":
    import pandas

    return pandas.DataFrame(rows).set_index(index)


@dataclass(frozen=True)
class _Stored:
    path: Path

    def __fspath__(self) -> str:
        return str(self.path)

    def report(self) -> Path:
        """Writes report.html in the folder, and returns its path."""
        from stratagem.reports.page.report import write_report

        return write_report(RunFolder(self.path))


class Run(_Stored):
    """A stored run. It is read afresh each time, and can stand for its champion wherever a design is taken."""

    @property
    def history(self) -> "DataFrame":
        """A row for each generation, as in history.csv."""
        import pandas

        folder = RunFolder(self.path)
        rows = pandas.read_csv(folder.history_path, index_col="generation", nrows=len(folder.read_history()))
        return rows.drop(columns="format_version")

    @property
    def hall(self) -> "DataFrame":
        """A row for each rank: score, low, high, games, points, summary, design, vs_ each yardstick, trait_ each."""
        rows = [
            entry.model_dump(include={"rank", "score"})
            | dict(zip(("low", "high"), entry.ci95, strict=True))
            | entry.model_dump(include={"games", "points", "summary", "design"})
            | {f"vs_{name}": result.score for name, result in entry.yardsticks.items()}
            | {f"trait_{key}": value for key, value in entry.traits.items()}
            for entry in RunFolder(self.path).read_hall().entries
        ]
        return _frame(rows, "rank")

    @property
    def mixture(self) -> list[tuple[float, dict[str, Any]]]:
        """The weights and designs of the archive's equilibrium, heaviest first."""
        return [(member.weight, member.design) for member in RunFolder(self.path).read_hall().mixture]

    def design(self, rank: int = 1) -> dict[str, Any]:
        """Gives the design at this rank of the hall, as its exported file would hold it."""
        folder = RunFolder(self.path)
        return folder.entry_at(folder.read_hall(), rank).design


class Sweep(_Stored):
    @property
    def table(self) -> "DataFrame":
        """For each value and trait: the champions' mean over the seeds, with low, high and runs."""
        rows = [
            {"value": row.value, "trait": key, "runs": row.runs, **spread.model_dump(include={"mean", "low", "high"})}
            for row in RunFolder(self.path).read_sweep().rows
            for key, spread in row.traits.items()
        ]
        return _frame(rows, ["value", "trait"])

    @property
    def runs(self) -> list[Run]:
        return [Run(part.path) for part in RunFolder(self.path).parts()]


def open_run(folder: Place) -> Run | Sweep:
    """Opens a stored folder: as a Sweep if its config has `sweep`, and else as a Run."""
    return (Sweep if RunFolder(Path(folder)).is_sweep() else Run)(Path(folder))
