"""Wingspan and Catan as PettingZoo environments. They need the extra `rl`."""

from collections.abc import Mapping
from typing import Any

from stratagem.core.errors import needing_extra

with needing_extra("rl", "stratagem.rl"):
    from stratagem.rl.environment import Environment

__all__ = ["Environment", "catan_env", "wingspan_env"]
_Rules = Mapping[str, Any] | str | None


def wingspan_env(players: int = 2, rules: _Rules = None, render_mode: str | None = None) -> Environment:
    from stratagem.rl.wingspan import WingspanEncoding

    return Environment("wingspan", players, rules, WingspanEncoding, render_mode)


def catan_env(players: int = 4, rules: _Rules = None, render_mode: str | None = None) -> Environment:
    from stratagem.rl.catan import CatanEncoding

    return Environment("catan", players, rules, CatanEncoding, render_mode)
