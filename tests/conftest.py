import sys
from contextlib import nullcontext

import pytest

from stratagem.fitness.workers import Inline, run_workers

# These stop processes with signals that Windows lacks.
collect_ignore = ["api/test_workers.py", "cli/test_runs.py"] if sys.platform == "win32" else []


@pytest.fixture(autouse=True, scope="session")
def own_list_of_trusted_games(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STRATAGEM_STATE", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="module")
def no_workers_unless_asked():
    """Starting them takes longer than a small run. A run that gives their number, or a cluster, still has its own."""

    def workers(count, scheduler, notify):
        return run_workers(count, scheduler, notify) if count or scheduler else nullcontext(Inline())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("stratagem.api.runs.run_workers", workers)
        patch.setattr("stratagem.api.balancing.run_workers", workers)
        yield
