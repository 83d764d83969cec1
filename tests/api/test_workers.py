import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import stratagem
from stratagem.fitness.workers import processes
from tests.cli.program import COMMAND
from tests.faulty_games import STUCK, faulty_game, worker_processes

SMALL = {"population": 24, "generations": 5, "games_per_design": 8, "hall_games": 20, "counter_generations": 0}


def stored(run):
    return run.hall.to_json(), run.history.to_json()


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    return stored(stratagem.evolve(SMALL | {"game": faulty_game(folder)}, folder / "run", workers=1))


def test_runs_on_threads_that_share_the_global_generator_agree(tmp_path, unbroken):
    config = SMALL | {"game": faulty_game(tmp_path)}
    with ThreadPoolExecutor(2) as threads:
        runs = [threads.submit(stratagem.evolve, config, tmp_path / name) for name in "ab"]
        while not all(run.done() for run in runs):
            random.random()
            time.sleep(0.001)
    assert [stored(run.result()) for run in runs] == [unbroken] * 2
    assert worker_processes(os.getpid()) == []


def test_workers_killed_after_every_generation_change_nothing(tmp_path, unbroken):
    killed = []

    def kill(news):
        for worker in worker_processes(os.getpid()) if news.startswith("Generation") else ():
            worker.kill()
            killed.append(worker)

    run = stratagem.evolve(SMALL | {"game": faulty_game(tmp_path)}, tmp_path / "run", workers=1, notify=kill)
    assert (stored(run), len(killed)) == (unbroken, 5)


def test_work_that_always_kills_its_worker_ends_in_a_clear_error():
    with processes(1) as workers, pytest.raises(stratagem.StratagemError, match=r"died 4 times.*status 7"):
        workers.map(os._exit, [7])


def test_a_game_stuck_in_one_c_call_is_named(tmp_path):
    config = SMALL | {"game": faulty_game(tmp_path, f"if seed % 5 == 0: {STUCK}"), "game_seconds": 0.5}
    with pytest.raises(stratagem.StratagemError, match=r"Faulty hung(?s:.*)The seed was \d*[05],"):
        stratagem.evolve(config, tmp_path / "run")
    assert worker_processes(os.getpid()) == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_a_stopped_run(tmp_path, stop):
    (tmp_path / "run.yaml").write_text("game: " + faulty_game(tmp_path, f"(HERE / 'stuck').touch(); {STUCK}"))
    run = subprocess.Popen(
        [*COMMAND, "evolve", "run.yaml", "--workers", "1"], cwd=tmp_path, stderr=subprocess.PIPE, text=True
    )
    while not (tmp_path / "stuck").exists() and run.poll() is None:
        time.sleep(0.05)
    children = psutil.Process(run.pid).children(recursive=True)
    run.send_signal(stop)
    said = run.communicate(timeout=20)[1]
    alive = psutil.wait_procs(children, timeout=5)[1]
    assert children
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert ("Warning" in said, "Traceback" in said) == (False, False)


def test_a_worker_notices_a_dead_parent_without_getppid_or_the_kernel():
    """Windows has neither. Here the parent is a stranger to the worker, and is left unreaped."""
    parent = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    code = f"from stratagem.fitness.processes import _leave_with; print(flush=True); _leave_with({parent.pid})"
    with parent, subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as worker:
        worker.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            worker.wait(0.3)
        parent.kill()
        assert worker.wait(20) == 1
