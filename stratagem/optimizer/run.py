"""Carries a run from its last whole checkpoint to its end, saving as it goes."""

from collections.abc import Callable

from stratagem.fitness.game import Notify
from stratagem.fitness.referee import Referee
from stratagem.optimizer.checkpoints import Progress
from stratagem.optimizer.chronicle import Chronicle
from stratagem.optimizer.cma import start_search
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.hall import HallBuilder
from stratagem.optimizer.records import Hall, HistoryRow
from stratagem.optimizer.rivals import fixed_rivals
from stratagem.optimizer.run_folder import RunFolder
from stratagem.optimizer.saved import Checkpoint
from stratagem.optimizer.setup import Setup

HALL_EVERY = 20


def carry_on(
    folder: RunFolder,
    config: RunConfig,
    saved: Progress,
    setup: Setup,
    referee: Referee,
    on_generation: Callable[[HistoryRow], None] = lambda row: None,
    on_stage: Notify = lambda stage: None,
) -> Hall:
    """The caller holds the folder's lock. The hall follows from the checkpoint, so that goes first."""
    evolution = start_search(config, setup.breeder, referee, saved.checkpoint.search, fixed_rivals(setup.opponents))
    chronicle = Chronicle(setup, saved.checkpoint.chronicle, saved.history)
    if saved.generation:
        folder.checkpoints.save(saved)  # mends either copy of the history
    while evolution.generation < config.generations:
        row = chronicle.add(evolution, *evolution.step())
        checkpoint = Checkpoint(search=evolution.saved(), chronicle=chronicle.saved())
        folder.checkpoints.save(Progress(checkpoint, chronicle.history))
        is_last = evolution.generation == config.generations
        if not is_last and (evolution.generation == 1 or evolution.generation % HALL_EVERY == 0):
            folder.write_hall(HallBuilder(setup, evolution, chronicle).build(lambda stage: None))
        on_generation(row)
    hall = HallBuilder(setup, evolution, chronicle).build(on_stage)
    folder.write_hall(hall)
    return hall
