"""Stored runs and sweeps. Opening one plays nothing, and runs none of its game's code."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stratagem.api.common import Place
from stratagem.core.errors import InputError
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

    def _repr_html_(self) -> str:
        from stratagem.reports.page.notebook import notebook_view

        return notebook_view(RunFolder(self.path))


class Run(_Stored):
    """A stored run. It is read afresh each time, and can stand for its champion wherever a design is taken."""

    @property
    def history(self) -> "DataFrame":
        """A row for each generation, as in history.csv."""
        import pandas

        (folder := RunFolder(self.path)).require_one_side()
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

    def genes(self, rank: int = 1) -> dict[str, Any]:
        """Gives a design of your own game as `play` is given it: a plain dict of its genes' values."""
        if "genes" not in (design := self.design(rank)):
            raise InputError(f"{self.path} is a run of a built-in game: design() gives its designs.")
        return dict(design["genes"])

    @property
    def sides(self) -> dict[str, "Run"]:
        """Each side's own run, by its name, if the game's sides differ."""
        return {side.path.name: Run(side.path) for side in RunFolder(self.path).sides()}


class Sweep(_Stored):
    @property
    def table(self) -> "DataFrame":
        """For each value, second_value if there is one, and trait: the mean over the seeds, with low, high and runs."""
        sweep = RunFolder(self.path).read_sweep()
        values = ["value", "second_value"] if sweep.second_setting else ["value"]
        rows = [
            row.model_dump(include={*values, "runs"}) | {"trait": key} | spread.model_dump(exclude={"values"})
            for row in sweep.rows
            for key, spread in row.traits.items()
        ]
        return _frame(rows, [*values, "trait"])

    @property
    def runs(self) -> list[Run]:
        return [Run(part.path) for part in RunFolder(self.path).parts()]


def open_run(folder: Place) -> Run | Sweep:
    """Opens a stored folder: as a Sweep if its config has `sweep`, and else as a Run."""
    if RunFolder(Path(folder)).is_balance():
        raise InputError(f"{folder} is a balance report, and not a run: 'stratagem hall' shows it.")
    return (Sweep if RunFolder(Path(folder)).is_sweep() else Run)(Path(folder))
