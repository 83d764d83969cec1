"""Leaves optimising and machine code to the entry point.

Numba would do both for every kernel, together with all that it calls, although Python never calls a kernel. That makes
compiling several times slower. This leans on Numba's internals, which is why pyproject.toml bounds its version.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _NoMachineCode:
    def __init__(self, codegen: Any) -> None:
        self._codegen = codegen

    def __getattr__(self, name: str) -> Any:
        return getattr(self._codegen, name)

    def set_env(self, name: str, environment: Any) -> None:
        """Does nothing, since there is no machine code whose data could hold the environment."""


class _OnlyForLinking(JITCodeLibrary):  # type: ignore[misc]
    @property
    def codegen(self) -> _NoMachineCode:
        return _NoMachineCode(self._codegen)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class KernelCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, library: Any, *others: Any) -> None:
        super().__init__(typing, target, _OnlyForLinking(target.codegen(), "kernel"), *others)
