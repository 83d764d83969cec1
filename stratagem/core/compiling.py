"""How engines are compiled and cached. With NUMBA_DISABLE_JIT=1 the same code runs as plain Python."""

import contextlib
import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from platformdirs import user_cache_path

from stratagem.core.linking import KernelCompiler
from stratagem.core.package import PACKAGE

Function = TypeVar("Function", bound=Callable[..., Any])
# Index an array by an enum's `.value`: the Numba of Intel Macs cannot take the member itself.
# Never inline="always": Numba then drops stores through a local name, as in `player.food[kind] -= 1`.
_KERNEL = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "pipeline_class": KernelCompiler}


# For a field that only ever indexes an array. With a signed one, Numba checks at each use for an index from the end.
Index = np.uint32


def kernel(function: Function) -> Function:
    """Marks a rule that compiled code can call. It may not allocate, which spares it all reference counting."""
    return cast(Function, register_jitable(**_KERNEL, forceinline=False)(function))


def inlined(function: Function) -> Function:
    """Marks a kernel so small or so hot that a call would cost more than its work."""
    return cast(Function, register_jitable(**_KERNEL, forceinline=True)(function))


@inlined
def divided(whole: int, parts: int) -> tuple[Any, Any]:
    """As `divmod`, for numbers that are not negative, which spares it several branches."""
    quotient = np.int64(np.uint64(whole) // np.uint64(parts))
    return quotient, whole - quotient * parts


def record(**fields: Any) -> np.dtype[np.void]:
    """An aligned record type. Each field is a type, or (type, shape) for an array."""
    if hidden := [name for name in fields if hasattr(np.recarray, name)]:
        raise ValueError(f"In plain Python, NumPy's own attributes would hide the fields {hidden}.")
    return np.dtype(list(fields.items()), align=True)


def readable(records: np.ndarray[Any, Any]) -> Any:
    """Views records with their fields as attributes, as plain Python needs them."""
    return records.view(np.recarray)


class EntryPoint:
    """A compiled function that Python calls. It releases the GIL, so threads run it on every core."""

    def __init__(self, function: Callable[..., None], sources: Iterable[str]) -> None:
        """`sources` are the package's folders that it calls into: Numba's cache would miss a change there."""
        self._function = function
        self._folder = _cache_root() / f"{function.__name__}-{_fingerprint(sources)}"
        self._compiled: Any = None

    def load(self, on_compile: Callable[[], None], *example: Any) -> None:
        """Compiles for arguments like the example's, or reads the cache. Call it before using threads."""
        if self._compiled is not None or numba.config.DISABLE_JIT:
            return
        signature = tuple(map(numba.typeof, example))
        cached = any(self._folder.rglob("*.nbc"))
        if not cached:
            on_compile()
        compiled = self._dispatcher(cache=True)
        try:
            compiled.compile(signature)
        except Exception:
            # A damaged or unwritable cache only costs time; a real fault is raised again below.
            shutil.rmtree(self._folder, ignore_errors=True)
            if not compiled.signatures:
                if cached:
                    on_compile()
                compiled = self._dispatcher(cache=False)
                compiled.compile(signature)
        compiled.disable_compile()
        self._compiled = compiled

    def _dispatcher(self, cache: bool) -> Any:
        compiled = numba.njit(nogil=True, error_model="numpy")(self._function)
        if cache:
            with contextlib.suppress(OSError, RuntimeError):
                self._folder.mkdir(parents=True, exist_ok=True)
                before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(self._folder)
                try:
                    if os.access(self._folder, os.W_OK):
                        compiled.enable_caching()
                finally:
                    numba.config.CACHE_DIR = before
        return compiled

    def __call__(self, *arguments: Any) -> None:
        if numba.config.DISABLE_JIT:
            with np.errstate(over="ignore"):
                self._function(*(readable(a) if isinstance(a, np.ndarray) and a.dtype.names else a for a in arguments))
        else:
            self._compiled(*arguments)


def _cache_root() -> Path:
    chosen = os.environ.get("STRATAGEM_CACHE") or os.environ.get("NUMBA_CACHE_DIR")
    return Path(chosen) if chosen else user_cache_path("stratagem")


def _fingerprint(sources: Iterable[str]) -> str:
    digest = hashlib.sha256(f"{PACKAGE} {numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for folder in ("core", *sources):
        for path in sorted((PACKAGE / folder).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
