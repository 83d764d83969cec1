"""What runs on a cluster's workers. Each of their threads hands its work to a process, as on one machine."""

import hashlib
import multiprocessing
import zlib
from functools import cache

from stratagem.core.errors import ClusterError
from stratagem.core.package import PACKAGE, __version__
from stratagem.fitness.processes import ThreadsProcesses

_IDLE_SECONDS = 30  # for the processes of a run that was killed, and so could not release them
_BY_RUN: dict[str, ThreadsProcesses] = {}


@cache
def edition() -> str:
    """The version, with a digest of the sources: two checkouts of one version can play differently."""
    digest = hashlib.sha256()
    for path in sorted(path for kind in ("py", "csv") for path in PACKAGE.rglob(f"*.{kind}")):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{__version__} ({digest.hexdigest()[:8]})"


def serve(sender: str, run: str, parcel: bytes) -> bytes:
    if sender != edition():
        raise ClusterError(f"A worker has Stratagem {edition()}, and this machine {sender}: install the same on all.")
    # Dask's workers are daemons, which may start no process lest it be orphaned. Ours end with their parent.
    multiprocessing.current_process().daemon = False
    processes = _BY_RUN.setdefault(run, ThreadsProcesses(_IDLE_SECONDS))
    return zlib.compress(processes.call(zlib.decompress(parcel)), 1)


def release(run: str) -> None:
    if processes := _BY_RUN.pop(run, None):
        processes.close()
