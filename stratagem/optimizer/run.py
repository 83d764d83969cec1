"""Carries a run from its last whole checkpoint to its end, saving as it goes."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib import import_module

from threadpoolctl import threadpool_limits

from stratagem.core.aliases import Notify
from stratagem.fitness.evaluator import Evaluator
from stratagem.optimizer.analysis.chronicle import Chronicle
from stratagem.optimizer.analysis.hall import HallBuilder
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.loop import Search
from stratagem.optimizer.rivals import fixed_rivals
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.checkpoints import Progress
from stratagem.optimizer.storage.records import Hall, HistoryRow
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.optimizer.storage.saved import Checkpoint

HALL_EVERY = 20


def one_core_for_algebra() -> AbstractContextManager[object]:
    """Limits linear algebra to one thread. After each small sum, the others would spin on the workers' cores."""
    import_module("scipy.linalg")  # it has threads of its own, which can be limited only once it is loaded
    limit: AbstractContextManager[object] = threadpool_limits(1, "blas")
    return limit


def run_to_end(
    folder: RunFolder,
    config: RunConfig,
    saved: Progress,
    setup: Setup,
    evaluator: Evaluator,
    on_generation: Callable[[HistoryRow], None] = lambda row: None,
    on_stage: Notify = lambda stage: None,
) -> Hall:
    """Breeds the generations that are left, and writes the hall. The caller holds the folder's lock."""
    search = Search(setup.problem(config), evaluator, saved.checkpoint.search, fixed_rivals(setup.opponents))
    chronicle = Chronicle(config, setup, saved.checkpoint.chronicle, saved.history)
    if saved.generation:
        folder.checkpoints.save(saved)  # mends either copy of the history
    while search.generation < config.generations:
        target = search.archive.target()
        row = chronicle.add(search, search.step(), target)
        checkpoint = Checkpoint(search=search.saved(), chronicle=chronicle.saved())
        folder.checkpoints.save(Progress(checkpoint, chronicle.history))
        is_last = search.generation == config.generations
        if not is_last and (search.generation == 1 or search.generation % HALL_EVERY == 0):
            folder.write_hall(HallBuilder(config, setup, search, chronicle).build(lambda stage: None))
        on_generation(row)
    hall = HallBuilder(config, setup, search, chronicle).build(on_stage)
    folder.write_hall(hall)
    return hall
