"""Evolves fleets and strategies for tabletop games. The names in `__all__`, and `stratagem.rl`, are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from stratagem.core.package import __version__ as __version__

if TYPE_CHECKING:
    from stratagem.api.balancing import Balance, balance
    from stratagem.api.checks import check_fleet, check_game
    from stratagem.api.matches import match, tournament
    from stratagem.api.results import Run, Sweep, open_run
    from stratagem.api.runs import evolve, resume
    from stratagem.api.stepping import Table, new_game
    from stratagem.core.errors import StratagemError
    from stratagem.games.own.definition import Game, trait
    from stratagem.genomes.budget import Budget
    from stratagem.genomes.genes import Choice, Integer, Number, Switch
    from stratagem.genomes.lists import ListOf, Order, Subset

__all__ = [
    "Balance",
    "Budget",
    "Choice",
    "Game",
    "Integer",
    "ListOf",
    "Number",
    "Order",
    "Run",
    "StratagemError",
    "Subset",
    "Sweep",
    "Switch",
    "Table",
    "balance",
    "check_fleet",
    "check_game",
    "evolve",
    "match",
    "new_game",
    "open_run",
    "resume",
    "tournament",
    "trait",
]
# Imported when first used, so that the command starts quickly.
_HOMES = {
    "api.balancing": ("Balance", "balance"),
    "api.checks": ("check_fleet", "check_game"),
    "api.matches": ("match", "tournament"),
    "api.results": ("Run", "Sweep", "open_run"),
    "api.runs": ("evolve", "resume"),
    "api.stepping": ("Table", "new_game"),
    "core.errors": ("StratagemError",),
    "games.own.definition": ("Game", "trait"),
    "genomes.budget": ("Budget",),
    "genomes.lists": ("ListOf", "Order", "Subset"),
    "genomes.genes": ("Choice", "Integer", "Number", "Switch"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"stratagem.{home}"), name)
        raise AttributeError(f"module 'stratagem' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
