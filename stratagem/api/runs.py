"""Starting and resuming runs and sweeps."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from stratagem.api.common import MOST_WORKERS, Changes, Place, or_silent, read_changes, require_within
from stratagem.api.edits import require_same_run, sweep_parts
from stratagem.api.results import Run, Sweep, open_run
from stratagem.api.run_config import PreparedRun, prepare
from stratagem.api.watcher import Watcher
from stratagem.core.aliases import Notify
from stratagem.core.commands import command
from stratagem.core.document import Change, Document, as_file_data
from stratagem.core.errors import GameFaultError, InputError, RunStoppedError
from stratagem.core.storage import write_whole
from stratagem.core.yaml_reader import read_yaml
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.workers import Workers, run_workers
from stratagem.games.own.origin import Origin, names_a_file
from stratagem.games.own.trust import require_trusted
from stratagem.games.registry import game_name
from stratagem.optimizer.analysis.sweep import summed_up
from stratagem.optimizer.config import MOST_GENERATIONS, TOP_KEYS
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.run_folder import RunFolder

RESULTS = Path("results")


def evolve(
    config: Place | Mapping[str, Any],
    out: Place | None = None,
    *,
    settings: Changes = None,
    workers: int | None = None,
    scheduler: str | None = None,
    notify: Notify | None = None,
) -> Run | Sweep:
    """Runs a config, given as a file or a mapping, to its end in the folder `out`, or in a new one under results/."""
    runner = _Runner(workers, scheduler, notify)
    if isinstance(config, Mapping):
        document, path = Document("The config", as_file_data(config, "The config")), Path("run")
    else:
        document = read_yaml(path := Path(config), TOP_KEYS)
    run = prepare(document.changed(read_changes(settings)), path.parent, runner.watcher)
    folder = RunFolder(Path(out)) if out else first_vacant(RESULTS / path.stem)
    _require_vacant(folder)
    with folder.writing():
        _require_vacant(folder)
        folder.write_config(run.config)
        runner.watcher.writing(folder.path)
        runner.watcher(f"Evolving into {folder.path}.")
        runner.finish(folder, run, is_new=True)
    return open_run(folder.path)


def resume(
    folder: Place,
    generations: int | None = None,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    trust: bool = False,
    notify: Notify | None = None,
) -> Run | Sweep:
    """Goes on from the last checkpoint, to `generations` in all. `trust` allows a game's file that is new to you."""
    require_within("generations", generations, 1, MOST_GENERATIONS)
    runner, stored = _Runner(workers, scheduler, notify), RunFolder(Path(folder))
    stored.require_run()
    with stored.writing():
        changes = [Change(("generations",), int(generations), "--generations")] if generations else []
        document = stored.read_config().changed(changes)
        if names_a_file(game := str(document.get("game"))):
            origin = Origin.of_file(game_name(game, f"{stored.path}: game", stored.path))
            require_trusted(origin, lambda question: trust or runner.watcher.agrees(question))
        run = prepare(document, stored.path, runner.watcher)
        require_same_run(stored, run)
        done = max(each.checkpoints.latest(lambda news: None).generation for each in (stored, *stored.parts()))
        if run.config.generations < done:
            raise InputError(
                f"{folder} has already run {done} generations: --generations counts them all, so give {done} or more."
            )
        if generations:
            stored.write_config(run.config)
        runner.watcher.writing(stored.path)
        runner.finish(stored, run, is_new=False)
    return open_run(stored.path)


def first_vacant(path: Path) -> RunFolder:
    numbered = (path.with_name(f"{path.name}-{number}") for number in itertools.count(2))
    return next(folder for folder in map(RunFolder, itertools.chain([path], numbered)) if folder.is_vacant())


def _require_vacant(folder: RunFolder) -> None:
    if not folder.is_vacant():
        raise InputError(
            f"{folder.path} already exists and is never overwritten. Give another --out or, if it is a run, "
            f"go on with: {command('resume', folder.path)}"
        )


class _Runner:
    def __init__(self, workers: int | None, scheduler: str | None, notify: Notify | None) -> None:
        require_within("workers", workers, 1, MOST_WORKERS)
        self.workers, self.scheduler = workers, scheduler
        self.watcher = notify if isinstance(notify, Watcher) else Watcher(or_silent(notify))

    def finish(self, folder: RunFolder, run: PreparedRun, is_new: bool) -> None:
        """Carries a run or a sweep to its end. The caller holds the folder's lock."""
        try:
            with run_workers(self.workers, self.scheduler, self.watcher) as workers:
                if run.config.sweep:
                    self._sweep(folder, run, workers)
                else:
                    self._run(folder, run, workers, is_new)
        except RunStoppedError as error:
            if isinstance(error, GameFaultError):
                write_whole(path := folder.path / "fault.json", error.as_json())
                error.add(f"To repeat it: {command('check-game', run.config.game, '--repeat', path)}")
            error.add(f"What was saved is whole. When that is mended: {command('resume', folder.path)}")
            raise

    def _run(self, folder: RunFolder, run: PreparedRun, workers: Workers, is_new: bool) -> None:
        from stratagem.optimizer.run import one_core_for_algebra, run_to_end

        config, setup = run.config, _with_study(run.config, run.setup)
        watcher, saved = self.watcher, folder.checkpoints.latest(self.watcher)
        folder.write_config(config, as_begun=True)
        if saved.generation == config.generations:
            watcher(f"All {config.generations} generations are done; --generations N takes the run further.")
        elif saved.generation:
            watcher(f"Resuming from the checkpoint of generation {saved.generation}, of {config.generations}.")
        elif not is_new:
            watcher("There is no whole checkpoint, so the run starts again from its first generation.")
        if not self.scheduler:
            setup.game.warm_up(watcher)  # once, so that the workers find it compiled
        evaluator = Evaluator(setup.game, workers)
        with watcher.following(evaluator, saved.generation, config.generations), one_core_for_algebra():
            run_to_end(folder, config, saved, setup, evaluator, watcher.generation_done, watcher.stage_begun)

    def _sweep(self, folder: RunFolder, sweep: PreparedRun, workers: Workers) -> None:
        """Goes seed by seed, so that a sweep that is stopped early still has every value."""
        assert sweep.config.sweep
        parts = sweep_parts(folder, sweep)
        halls = {(part.value, part.run.config.seed): part.folder.read_hall() for part in parts if part.is_done}
        for number, (value, run, own, is_done) in enumerate(parts, 1):
            if not is_done:
                with own.writing():
                    setting, seed = sweep.config.sweep.setting, run.config.seed
                    self.watcher(f"Run {number} of {len(parts)}: {setting} {value}, seed {seed}.")
                    own.write_config(run.config)
                    self._run(own, run, workers, is_new=True)
                halls[value, seed] = own.read_hall()
            folder.write_sweep(summed_up(sweep.config, dict(sorted(halls.items()))))


def _with_study(config: Any, setup: Setup) -> Setup:
    """Adds what the coach measures with a run's champion: for Wingspan, the ranking of cards."""
    if config.game != "wingspan" or config.card_games < 2:
        return setup
    from stratagem.coach.wingspan.card_study import study_cards

    return replace(setup, study=partial(study_cards, setup.game, config.card_games, config.seed))
