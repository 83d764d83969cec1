"""Worker processes, from joblib's loky. One that dies is replaced, one that hangs is killed, and none is left behind.

Each has an executor to itself, since an executor that loses a process kills the rest and cannot say which it lost.
"""

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.process import BaseProcess
from multiprocessing.shared_memory import SharedMemory

import psutil
from joblib.externals.loky import BrokenProcessPool, Future, ProcessPoolExecutor, wait

from stratagem.core.errors import WorkerError
from stratagem.core.spelling import figure
from stratagem.fitness.game_counter import Blame, GameCounter, adopt, own_counter
from stratagem.fitness.parcels import packed, unpacked

_TRIES = 4
_LOOK_SECONDS, _IDLE_LOOK_SECONDS = 0.1, 0.5  # while a game is on the counter, and while none is
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # breeding makes many, and hardly any cycles
_PR_SET_PDEATHSIG = 1
_STARTING = threading.Lock()  # so that a new child is known to be this executor's
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # a set of words comes in the same order in every process
    "PYTHONSAFEPATH": "1",  # no module in the working folder stands in for one of Python's
    "OPENBLAS_NUM_THREADS": "1",  # the workers already fill the cores
}


class ThreadsProcesses:
    """A process for each thread that asks for one."""

    def __init__(self, idle_seconds: float | None = None) -> None:
        """A process that is idle for `idle_seconds` ends, and starts again when it is needed."""
        self._idle_seconds, self._by_thread = idle_seconds, dict[int, _Process]()
        self._lock, self._is_closed = threading.Lock(), False

    def call(self, parcel: bytes) -> bytes:
        """Does the work in it. Work that kills its process is tried again, since the system may have done that."""
        blame, fatal_games = None, list[int]()
        while len(fatal_games) < _TRIES:
            process, answer = self._submit(parcel, blame)
            if not (hung := process.watch(answer)):
                with suppress(BrokenProcessPool):
                    result: bytes = answer.result()
                    return result
            game, status = self._discard(process)
            blame = hung or (Blame(game, f"ended its process, with status {status}.") if game in fatal_games else None)
            fatal_games.append(game)
        raise WorkerError(
            f"A worker process died {_TRIES} times on the same work, at last with status {status}. "
            "If the machine is short of memory, give fewer --workers."
        )

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for process in self._by_thread.values():
                process.stop()

    def _submit(self, parcel: bytes, blame: Blame | None) -> tuple["_Process", Future]:
        with self._lock:
            self._require_open()
            if (thread := threading.get_ident()) not in self._by_thread:
                self._by_thread[thread] = _Process(self._idle_seconds)
            return self._by_thread[thread], self._by_thread[thread].submit(parcel, blame)

    def _discard(self, process: "_Process") -> tuple[int, int | None]:
        """Returns the game that it was playing, and its exit status."""
        with self._lock:
            self._require_open()
            del self._by_thread[threading.get_ident()]
            return process.counter.game_in_play()[0], process.stop()

    def _require_open(self) -> None:
        if self._is_closed:
            raise WorkerError("The workers have been stopped.")


class _Process:
    def __init__(self, idle_seconds: float | None) -> None:
        self._memory = GameCounter.new_memory()
        self.counter = GameCounter(self._memory)
        self._child: BaseProcess | None = None
        self._executor = ProcessPoolExecutor(
            1, timeout=idle_seconds, initializer=_settle_in, initargs=(self._memory, os.getpid()), env=_ENVIRONMENT
        )

    def submit(self, parcel: bytes, blame: Blame | None) -> Future:
        with _STARTING:
            others = multiprocessing.active_children()
            try:
                answer = self._executor.submit(_work_on, parcel, blame)
            except (BrokenProcessPool, BrokenPipeError):  # it died while it was idle, or as it started
                (answer := Future()).set_exception(BrokenProcessPool())
            self._child = next((each for each in multiprocessing.active_children() if each not in others), self._child)
        return answer

    def watch(self, answer: Future) -> Blame | None:
        """Waits for it, or for a game to hang. Time is counted in looks, so that a suspended run is not blamed."""
        before, looks = 0, 0
        while not wait([answer], _LOOK_SECONDS if before else _IDLE_LOOK_SECONDS).done:
            game, seconds = self.counter.game_in_play()
            before, looks = game, looks + 1 if game == before else 0
            if game and looks * _LOOK_SECONDS > seconds:
                return Blame(game, f"hung: it took more than {figure(seconds)} s. The config's game_seconds sets that.")
        return None

    def stop(self) -> int | None:
        """Returns the process's exit status."""
        self._executor.shutdown(kill_workers=True)
        self._memory.unlink()
        return self._child.exitcode if self._child else None


def _work_on(parcel: bytes, blame: Blame | None) -> bytes:
    own_counter().begin_task(blame)
    work, item = unpacked(parcel)
    return packed(work(item))


def _settle_in(memory: SharedMemory, parent: int) -> None:
    adopt(memory)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the run
    # A user's game may print, and may read. The run's input and output are not for it.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform == "linux":  # the kernel can end even a call that holds the GIL
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
    threading.Thread(target=_leave_with, args=(parent,), daemon=True).start()


def _leave_with(parent_id: int) -> None:
    """Ends this process once the run's has gone. On Windows, an orphan's `getppid` does not change."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(parent_id)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    os._exit(1)
