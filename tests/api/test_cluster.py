import os
import shutil
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import stratagem
from tests.builders import ROOT
from tests.clusters import cluster
from tests.faulty_games import STUCK, faulty_game, worker_processes

SMALL = {"population": 6, "generations": 2, "games_per_design": 8, "hall_games": 10, "counter_generations": 1}
CONFIGS = {
    "tcs": SMALL | {"game": "tcs", "rules": "billion-credit-squadron", "hall_size": 2},
    "catan": SMALL | {"game": "catan"},
    "wingspan": SMALL | {"game": "wingspan", "card_games": 600},
    "own": SMALL | {"game": f"{ROOT}/docs/examples/kuhn.py:Kuhn"},
}
LONGER = CONFIGS["catan"] | {"generations": 4, "games_per_design": 400, "counter_generations": 0}


def stored(run):
    return [(run.path / name).read_text() for name in ("hall.json", "history.csv")]


def killing(process):
    """A listener that kills the process just after the first generation, when the second's games are out."""
    return lambda news: news.startswith("Generation 1:") and threading.Timer(0.1, process.kill).start()


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    return stored(stratagem.evolve(LONGER, tmp_path_factory.mktemp("unbroken")))


@pytest.mark.parametrize("game", CONFIGS)
def test_a_cluster_gives_the_same_run(local, tmp_path, game, capfd, monkeypatch):
    alone = stratagem.evolve(CONFIGS[game], tmp_path / "alone")
    monkeypatch.setattr("stratagem.fitness.workers.processes", None)  # so that no work is done here
    assert stored(stratagem.evolve(CONFIGS[game], tmp_path / "shared", scheduler=local.address)) == stored(alone)
    assert capfd.readouterr() == ("", "")


def test_a_run_leaves_no_process_on_the_workers(local, tmp_path):
    stratagem.evolve(CONFIGS["own"], tmp_path, scheduler=local.address)
    assert [each for worker in local.workers for each in worker_processes(worker.pid)] == []


def test_a_game_that_hangs_on_a_cluster_is_named_and_costs_no_worker(local, tmp_path):
    config = SMALL | {"game": faulty_game(tmp_path, STUCK), "game_seconds": 0.5}
    with pytest.raises(stratagem.StratagemError, match=r"hung: it took more than 0\.5 s(?s:.*)The seed was"):
        stratagem.evolve(config, tmp_path / "run", scheduler=local.address)
    assert [worker.poll() for worker in local.workers] == [None, None]


def test_and_so_it_does_when_a_worker_is_killed(local, tmp_path, unbroken):
    run = stratagem.evolve(LONGER, tmp_path, scheduler=local.address, notify=killing(local.workers[0]))
    assert (stored(run), local.workers[0].poll()) == (unbroken, -9)


def test_a_lost_scheduler_leaves_a_run_that_resumes(tmp_path, unbroken):
    with (
        cluster(tmp_path, 1) as doomed,
        pytest.raises(stratagem.StratagemError, match=r"is lost\.\n.*stratagem resume"),
    ):
        stratagem.evolve(LONGER, tmp_path / "run", scheduler=doomed.address, notify=killing(doomed.scheduler))
    assert stored(stratagem.resume(tmp_path / "run")) == unbroken


def test_a_worker_with_another_version_is_refused(tmp_path, unbroken):
    other = shutil.copytree(ROOT / "stratagem", tmp_path / "other/stratagem") / "core/package.py"
    other.write_text(other.read_text().replace(stratagem.__version__, "0.0.1"))
    with cluster(tmp_path, 0) as mixed:
        mixed.add_worker(env=os.environ | {"PYTHONPATH": str(tmp_path / "other")})
        with pytest.raises(stratagem.StratagemError, match=r"A worker has Stratagem 0\.0\.1"):
            stratagem.evolve(LONGER, tmp_path / "run", scheduler=mixed.address)
    assert stored(stratagem.resume(tmp_path / "run")) == unbroken


def test_a_worker_without_the_package_says_what_it_needs(tmp_path):
    (shadow := tmp_path / "bare/stratagem").mkdir(parents=True)
    (shadow / "__init__.py").write_text("raise ModuleNotFoundError(\"No module named 'stratagem'\")")
    with cluster(tmp_path, 0) as bare:
        bare.add_worker(env=os.environ | {"PYTHONPATH": str(shadow.parent)})
        with pytest.raises(
            stratagem.StratagemError, match=r"No module named 'stratagem'.*Every worker needs Stratagem"
        ):
            stratagem.evolve(CONFIGS["own"], tmp_path / "run", scheduler=bare.address)


def test_a_task_that_kills_worker_after_worker_is_given_up(tmp_path):
    config = SMALL | {"game": faulty_game(tmp_path, "os.kill(os.getppid(), 9); time.sleep(9)")}
    with cluster(tmp_path, 0) as doomed, ThreadPoolExecutor(1) as thread:
        run = thread.submit(stratagem.evolve, config, tmp_path / "run", scheduler=doomed.address)
        for _ in range(10):
            worker = doomed.add_worker()
            while worker.poll() is None and not run.done():
                time.sleep(0.05)
            if run.done():
                break
        with pytest.raises(stratagem.StratagemError, match=r"Worker after worker died.*\n.*stratagem resume"):
            run.result(timeout=30)


def test_a_scheduler_that_is_not_there(tmp_path, monkeypatch):
    monkeypatch.setattr("stratagem.fitness.cluster._CONNECT_SECONDS", 1)
    with socket.socket() as unused, pytest.raises(stratagem.StratagemError, match="Cannot reach a Dask scheduler"):
        unused.bind(("127.0.0.1", 0))
        stratagem.evolve(LONGER, tmp_path, scheduler=f"tcp://127.0.0.1:{unused.getsockname()[1]}")
