"""Carries a run from its last whole checkpoint to its end, saving as it goes."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from importlib import import_module

from threadpoolctl import threadpool_limits

from stratagem.core.aliases import Notify
from stratagem.fitness.workers import Workers
from stratagem.optimizer.analysis.chronicle import Chronicle
from stratagem.optimizer.analysis.hall import Side, build_halls
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.loop import start_searches
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.checkpoints import Progress
from stratagem.optimizer.storage.records import Hall, Standing, StoppedBy
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.optimizer.storage.saved import Checkpoint

HALL_EVERY, _SETTLING_EVERY = 20, 10


def one_core_for_algebra() -> AbstractContextManager[object]:
    """Limits linear algebra to one thread. After each small sum, the others would spin on the workers' cores."""
    import_module("scipy.linalg")  # it has threads of its own, which can be limited only once it is loaded
    limit: AbstractContextManager[object] = threadpool_limits(1, "blas")
    return limit


def folders_of(folder: RunFolder, setup: Setup) -> list[RunFolder]:
    """Gives the folders that hold a run's generations: its own, or one for each side."""
    return [folder.side(str(each.side)) for each in setup.sides] if setup.enemy else [folder]


def latest_progress(folders: Sequence[RunFolder], notify: Notify) -> list[Progress]:
    """Reads the newest generation of which every side has a whole checkpoint."""
    saved = [each.checkpoints.latest(notify) for each in folders]
    while len(generations := {each.generation for each in saved}) > 1:
        saved = [each.checkpoints.latest(notify, at_most=min(generations)) for each in folders]
    return saved


class Evolution:
    """A run in progress. Whoever makes it holds the folder's lock."""

    def __init__(
        self, folder: RunFolder, config: RunConfig, saved: Sequence[Progress], setup: Setup, workers: Workers | None
    ) -> None:
        self._folders, self._config = folders_of(folder, setup), config
        self._deadline = time.monotonic() + 60 * (config.max_minutes or math.inf)
        searches = start_searches(config, setup, workers, [each.checkpoint.search for each in saved])
        self._sides = [
            Side(own, search, Chronicle(config, own, progress.checkpoint.chronicle, progress.history))
            for own, search, progress in zip(setup.sides, searches, saved, strict=True)
        ]
        for own_folder, progress in zip(self._folders, saved, strict=True):
            if progress.generation:
                own_folder.checkpoints.save(progress)  # mends either copy of the history

    @property
    def generation(self) -> int:
        return self._sides[0].search.generation

    def games_played(self) -> int:
        return sum(side.search.evaluator.games_played for side in self._sides)

    def finish(
        self,
        on_generation: Callable[[list[Standing]], bool] = lambda standings: False,
        on_stage: Notify = lambda stage: None,
    ) -> list[Hall]:
        """Breeds the generations that are left, or until `on_generation` returns True, and writes each side's hall."""
        config = self._config
        while self.generation < config.generations:
            standings, now = self._step(), self.generation
            may_settle = config.stop_when_settled and now % _SETTLING_EVERY == 0
            is_due = now < config.generations and (now == 1 or now % HALL_EVERY == 0 or may_settle)
            halls = self._written(build_halls(config, self._sides)) if is_due else []
            is_asked = on_generation(standings)
            if now < config.generations and (is_asked or time.monotonic() > self._deadline):
                return self._written(self._last_halls(on_stage, "callback" if is_asked else "time"))
            # A hall in passing has few games and no counters, so the whole hall must agree with it.
            if may_settle and _has_settled(halls) and _has_settled(halls := self._last_halls(None, "settling")):
                return self._written(halls)
        return self._written(self._last_halls(on_stage, None))

    def _step(self) -> list[Standing]:
        standings = []
        for setup, search, chronicle in self._sides:
            target = search.archive.target()
            row = chronicle.add(search, search.step(), target)
            champion = setup.presenter.export(search.archive.ranked()[0].player, "Champion")
            standings.append(Standing(setup.side, row, champion))
        for folder, (_, search, chronicle) in zip(self._folders, self._sides, strict=True):
            checkpoint = Checkpoint(search=search.saved(), chronicle=chronicle.saved())
            folder.checkpoints.save(Progress(checkpoint, chronicle.history))
        return standings

    def _last_halls(self, on_stage: Notify | None, stopped_by: StoppedBy | None) -> list[Hall]:
        halls = build_halls(self._config.model_copy(update={"generations": self.generation}), self._sides, on_stage)
        return [hall.model_copy(update={"stopped_by": stopped_by}) for hall in halls]

    def _written(self, halls: list[Hall]) -> list[Hall]:
        for folder, hall in zip(self._folders, halls, strict=True):
            folder.write_hall(hall)
        return halls


def _has_settled(halls: Sequence[Hall]) -> bool:
    return bool(halls) and all(hall.has_settled for hall in halls)
