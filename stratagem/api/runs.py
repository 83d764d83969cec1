"""Starting and resuming runs and sweeps."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stratagem.api.common import MOST_WORKERS, Changes, Place, assignments, or_silent, require_within
from stratagem.api.results import Run, Sweep, open_run
from stratagem.api.run_config import prepare
from stratagem.api.sweep_config import sweep_points
from stratagem.api.watcher import Watcher
from stratagem.core.aliases import Notify
from stratagem.core.commands import command
from stratagem.core.document import Document
from stratagem.core.errors import GameFaultError, InputError, RunStoppedError
from stratagem.core.storage import write_whole
from stratagem.core.yaml_reader import read_yaml
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.workers import Workers, run_workers
from stratagem.games.own.origin import Origin, names_a_file
from stratagem.games.own.trust import require_trusted
from stratagem.games.registry import game_name
from stratagem.optimizer.analysis.sweep import summed_up
from stratagem.optimizer.config import MOST_GENERATIONS, RunConfig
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
    runner = _Runner.of(workers, scheduler, notify)
    if isinstance(config, Mapping):
        document, path = Document("The config", dict(config)), Path("run")
    else:
        document = read_yaml(path := Path(config), [*RunConfig.model_fields, "rules"])
    resolved, setup = prepare(document.with_settings(assignments(settings)), path.parent, runner.watcher)
    folder = RunFolder(Path(out)) if out else first_vacant(RESULTS / path.stem)
    _require_vacant(folder)
    with folder.writing():
        _require_vacant(folder)
        folder.write_config(resolved)
        runner.watcher.writing(folder.path)
        runner.watcher(f"Evolving into {folder.path}.")
        runner.finish(folder, resolved, setup, is_new=True)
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
    runner, run = _Runner.of(workers, scheduler, notify), RunFolder(Path(folder))
    run.require_run()
    with run.writing():
        document = run.read_config().with_settings([f"generations={generations}"] if generations else [])
        if names_a_file(game := str(document.get("game"))):
            origin = Origin.of_file(game_name(game, f"{run.path}: game", run.path))
            require_trusted(origin, lambda question: trust or runner.watcher.agrees(question))
        config, setup = prepare(document, run.path, runner.watcher)
        if generations:
            done = max(each.checkpoints.latest(lambda news: None).generation for each in (run, *run.parts()))
            if generations < done:
                raise InputError(
                    f"{folder} has already run {done} generations: --generations counts them all, "
                    f"so give {done} or more."
                )
            run.write_config(config)
        runner.watcher.writing(run.path)
        runner.finish(run, config, setup, is_new=False)
    return open_run(run.path)


def first_vacant(path: Path) -> RunFolder:
    numbered = (path.with_name(f"{path.name}-{number}") for number in itertools.count(2))
    return next(folder for folder in map(RunFolder, itertools.chain([path], numbered)) if folder.is_vacant())


def _require_vacant(folder: RunFolder) -> None:
    if not folder.is_vacant():
        raise InputError(
            f"{folder.path} already exists and is never overwritten. Give another --out or, if it is a run, "
            f"go on with: {command('resume', folder.path)}"
        )


@dataclass
class _Runner:
    workers: int | None
    scheduler: str | None
    watcher: Watcher

    @classmethod
    def of(cls, workers: int | None, scheduler: str | None, notify: Notify | None) -> "_Runner":
        require_within("workers", workers, 1, MOST_WORKERS)
        return cls(workers, scheduler, notify if isinstance(notify, Watcher) else Watcher(or_silent(notify)))

    def finish(self, folder: RunFolder, config: RunConfig, setup: Setup, is_new: bool) -> None:
        """The caller holds the folder's lock."""
        try:
            with run_workers(self.workers, self.scheduler, self.watcher) as workers:
                if config.sweep:
                    self._sweep(folder, config, workers)
                else:
                    self._run(folder, config, setup, workers, is_new)
        except RunStoppedError as error:
            if isinstance(error, GameFaultError):
                write_whole(path := folder.path / "fault.json", error.as_json())
                error.add(f"To repeat it: {command('check-game', config.game, '--repeat', path)}")
            error.add(f"What was saved is whole. When that is mended: {command('resume', folder.path)}")
            raise

    def _run(self, folder: RunFolder, config: RunConfig, setup: Setup, workers: Workers, is_new: bool) -> None:
        from stratagem.optimizer.run import one_core_for_algebra, run_to_end

        watcher, saved = self.watcher, folder.checkpoints.latest(self.watcher)
        if saved.generation > config.generations:
            raise InputError(f"{folder.path} has already run {saved.generation} generations: give --generations.")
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

    def _sweep(self, folder: RunFolder, config: RunConfig, workers: Workers) -> None:
        """Seed by seed, so that a sweep that is stopped early still has every value."""
        points, halls = sweep_points(config), {}
        for number, point in enumerate(points, 1):
            part = folder.part(point.folder_name)
            own_config, setup = prepare(point.config, folder.path, self.watcher)
            with part.writing():
                if not (part.has_hall() and part.read_hall().generation == own_config.generations):
                    self.watcher(f"Run {number} of {len(points)}: {point.title}.")
                    part.write_config(own_config)
                    self._run(part, own_config, setup, workers, is_new=True)
            halls[point.value, point.seed] = part.read_hall()
            folder.write_sweep(summed_up(config, halls))
