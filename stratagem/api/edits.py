"""Holds a config that was edited before `resume` against those that its stored work was done under."""

from itertools import count, product
from typing import Any, NamedTuple

from stratagem.api.run_config import PreparedRun, validated
from stratagem.core.errors import InputError
from stratagem.core.spelling import quote, squash
from stratagem.optimizer.config import Cell, RunConfig
from stratagem.optimizer.storage.run_folder import RunFolder

# No generation that is done depends on these, so the run stays the one that its config would give.
_MAY_CHANGE = (
    "generations",
    "max_minutes",
    "stop_when_settled",
    "hall_size",
    "hall_games",
    "counter_generations",
    "card_games",
    "game_seconds",
    "balance_effort",
    "balance_tolerance",
)


class SweepPart(NamedTuple):
    cell: Cell
    run: PreparedRun
    folder: RunFolder
    is_done: bool


def require_same_run(folder: RunFolder, run: PreparedRun) -> None:
    """Refuses an edit that would make a run's stored generations those of another run."""
    if run.config.sweep:
        sweep_parts(folder, run)
    elif any(part.has_begun() for part in folder.parts()):
        raise InputError(f"{folder.path} holds the runs of a sweep, so its config needs the key 'sweep': put it back.")
    if folder.has_begun() and (edits := _forbidden(_edits(_begun_with(folder, run), _settings(run.config)))):
        listed = "".join(f"\n  {key} was {quote(old)}, and is now {quote(new)}" for key, (old, new) in edits.items())
        raise InputError(
            f"The config of {folder.path} was edited, and this cannot change once a run has begun:{listed}\n"
            f"Put it back, or start a new run from the edited config. {_what_may_change(run.config)}."
        )


def sweep_parts(folder: RunFolder, sweep: PreparedRun) -> list[SweepPart]:
    """Gives each cell and seed its folder. A stored run goes by the config that it began with, never by its name."""
    assert sweep.config.sweep
    seeds = range(sweep.config.seed, sweep.config.seed + sweep.config.sweep.seeds)
    wanted = {cell: _settings(run.config) for cell, run in sweep.by_cell.items()}
    stems, done = dict[Cell, str](), set[tuple[Cell, int]]()
    for part in (each for each in folder.parts() if each.has_begun()):
        before = _begun_with(part, sweep)
        seed = before["seed"] if before["seed"] in seeds else seeds[0]
        edits = {cell: _edits(before, settings | {"seed": seed}) for cell, settings in wanted.items()}
        cell = min(edits, key=lambda cell: len(_forbidden(edits[cell])))
        if lost := _forbidden(edits[cell]):
            had = " and ".join(f"{key} {quote(old)}" for key, (old, _) in lost.items())
            raise InputError(
                f"{part.path} was made with {had}, which the sweep's edited config no longer gives. Put that back, or "
                f"move the run away. {_what_may_change(sweep.config)}; and values and seeds may be added."
            )
        stems[cell] = part.path.name.rpartition("-seed-")[0]
        if not edits[cell] and _is_finished(part, sweep.config):
            done.add((cell, seed))
    unused = (stem for number in count(1) if (stem := f"value-{number}") not in stems.values())
    stems = {cell: stems.get(cell) or next(unused) for cell in sweep.by_cell}
    parts = []
    for seed, (cell, run) in product(seeds, sweep.by_cell.items()):
        own = run._replace(config=run.config.model_copy(update={"seed": seed}))
        parts.append(SweepPart(cell, own, folder.part(f"{stems[cell]}-seed-{seed}"), (cell, seed) in done))
    return parts


def _is_finished(folder: RunFolder, config: RunConfig) -> bool:
    if not all(each.has_hall() for each in folder.sides() or [folder]):
        return False
    return all(hall.generation == config.generations or hall.stopped_by for hall in folder.read_halls())


def _begun_with(folder: RunFolder, run: PreparedRun) -> dict[str, Any]:
    """Reads the config under which a folder's generations were bred. Its game is never loaded."""
    try:
        document = folder.read_config(as_begun=True)
        if (game := _game_of(str(document.get("game")))) == _game_of(run.config.game):
            return _settings(validated(document, run.plugin, folder.path, lambda news: None))
    except InputError as error:
        raise InputError(f"{error}\nIf that is the copy in checkpoints/, delete it to go on without it.") from None
    raise InputError(f"{folder.path} is a run of {quote(game)}, and its config's 'game' cannot change: put it back.")


def _game_of(name: str) -> str:
    return name.rpartition(":")[2]  # a game's file may have moved


def _settings(config: RunConfig) -> dict[str, Any]:
    data = config.model_dump(mode="json", exclude={"game"})
    data["archive_size"] = config.search_settings().archive_size  # unless it is given, it can follow `hall_size`
    data["trade_off"] = config.trade_off and squash(config.trade_off)
    inner = {f"{key}.{name}": each for key in ("rules", "doctrine") for name, each in data.pop(key, {}).items()}
    return data | inner


def _edits(before: dict[str, Any], now: dict[str, Any]) -> dict[str, tuple[Any, Any]]:
    return {key: (before[key], value) for key, value in now.items() if value != before[key]}


def _forbidden(edits: dict[str, tuple[Any, Any]]) -> dict[str, tuple[Any, Any]]:
    return {key: values for key, values in edits.items() if key not in _MAY_CHANGE}


def _what_may_change(config: RunConfig) -> str:
    keys = (key for key in _MAY_CHANGE if hasattr(config, key) and not key.startswith("balance"))
    return f"These may change: {', '.join(keys)}"
