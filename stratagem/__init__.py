"""Evolves fleets and strategies for tabletop games. The names in `__all__`, and `stratagem.rl`, are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from stratagem.core.package import __version__ as __version__

if TYPE_CHECKING:
    from stratagem.api.checks import check_fleet, check_game
    from stratagem.api.matches import match, tournament
    from stratagem.api.results import Run, Sweep, open_run
    from stratagem.api.runs import evolve, resume
    from stratagem.api.stepping import Table, new_game
    from stratagem.core.errors import StratagemError
    from stratagem.games.own.definition import Game
    from stratagem.genomes.genes import Choice, Integer, Number, Switch

__all__ = [
    "Choice",
    "Game",
    "Integer",
    "Number",
    "Run",
    "StratagemError",
    "Sweep",
    "Switch",
    "Table",
    "check_fleet",
    "check_game",
    "evolve",
    "match",
    "new_game",
    "open_run",
    "resume",
    "tournament",
]
# Imported only as far as a name needs, lightest first, so that the command and the workers start quickly.
_HOMES = "core.errors genomes.genes games.own.definition api.results api.runs api.matches api.stepping api.checks"

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'stratagem' has no attribute {name!r}")
        modules = (import_module(f"stratagem.{home}") for home in _HOMES.split())
        return next(getattr(module, name) for module in modules if hasattr(module, name))

    def __dir__() -> list[str]:
        return __all__
