"""Workers on a Dask cluster. Dask does a dead worker's tasks again on another."""

import logging
import secrets
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

from distributed import Client, KilledWorker

from stratagem.core.aliases import Notify
from stratagem.core.errors import ClusterError, StratagemError
from stratagem.fitness.parcels import do_each, packed, unpacked
from stratagem.fitness.remote import edition

_CONNECT_SECONDS = 10
_LOOK_SECONDS = 1.0


@contextmanager
def cluster(address: str, notify: Notify) -> Iterator["Cluster"]:
    with ExitStack() as open_things:
        for name in ("distributed", "asyncio", "tornado"):  # they would log what we are about to say
            logger = logging.getLogger(name)
            open_things.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        workers = Cluster(address, notify)
        open_things.callback(workers.close)
        while not workers.count_threads():
            time.sleep(_LOOK_SECONDS)
        yield workers


class Cluster:
    task_scale, is_one_machine = 2, False

    def __init__(self, address: str, notify: Notify) -> None:
        self._address, self._notify, self._run = address, notify, secrets.token_hex(8)
        self.count, self.bytes_moved = 1, 0
        self._had_workers, self._counted = True, 0.0
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ClusterError(f"Cannot reach a Dask scheduler at {address}: {error}.") from None

    def map(self, work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        parcels = [zlib.compress(packed((partial(do_each, work), batch)), 1) for batch in _batches(items, self.count)]
        try:
            futures = self._client.map(_remotely("serve", edition(), self._run), parcels, pure=False)
            answers = [*map(self._answer, futures)]
        except StratagemError:
            raise
        except BaseException as error:
            raise self._failure(error) from None
        if time.monotonic() - self._counted > 10 * _LOOK_SECONDS:
            self.count_threads()
        self.bytes_moved += sum(map(len, (*parcels, *answers)))
        return [result for answer in answers for result in unpacked(zlib.decompress(answer))]

    def count_threads(self) -> int:
        """Counts the workers' threads again, since machines come and go."""
        try:
            if self._client.status != "running":
                raise OSError
            threads = int(sum(self._client.nthreads(callback_timeout=_CONNECT_SECONDS).values()))
        except Exception:
            raise self._lost() from None
        if self._had_workers and not threads:
            self._notify(f"The scheduler at {self._address} has no workers. Waiting for one.")
        self.count, self._had_workers, self._counted = max(1, threads), threads > 0, time.monotonic()
        return threads

    def close(self) -> None:
        with suppress(Exception):
            if self._client.status == "running":
                self._client.run(_remotely("release", self._run), on_error="ignore", callback_timeout=5)
        with suppress(Exception):
            self._client.close(timeout=2)

    def _answer(self, future: Any) -> bytes:
        while True:
            with suppress(TimeoutError):
                answer: bytes = future.result(_LOOK_SECONDS)
                return answer
            self.count_threads()

    def _failure(self, error: BaseException) -> BaseException:
        if isinstance(error, KeyboardInterrupt | SystemExit):
            return error
        if isinstance(error, KilledWorker):
            return ClusterError(
                "Worker after worker died on the same task, so the scheduler has given it up. "
                "Their logs may say why; too little memory is the usual cause."
            )
        if self._client.status != "running" or "Cancelled" in type(error).__name__:
            return self._lost()
        return ClusterError(
            f"A worker could not do its task ({type(error).__name__}: {str(error)[:300]}). "
            f"Every worker needs Stratagem {edition()}, with the extra 'cluster'."
        )

    def _lost(self) -> ClusterError:
        return ClusterError(f"The scheduler at {self._address} is lost.")


def _batches(items: Sequence[Any], workers: int) -> Iterator[Sequence[Any]]:
    """Cuts work into batches: large at first, since each costs Dask time, and small at last, to finish together."""
    start = 0
    while start < len(items):
        end = start + -(-(len(items) - start) // (2 * workers))
        yield items[start:end]
        start = end


def _remotely(name: str, *first: str) -> Callable[..., Any]:
    """Wraps a function of `remote` in a closure, which travels whole, so a worker without this package can say so."""

    def stratagem_task(*rest: bytes) -> Any:
        from importlib import import_module

        return getattr(import_module("stratagem.fitness.remote"), name)(*first, *rest)

    return stratagem_task
