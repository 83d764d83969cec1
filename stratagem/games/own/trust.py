"""Which game files this user has chosen to run. The list is the user's, so no run folder can vouch for itself."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from stratagem.core.errors import InputError
from stratagem.games.own.origin import Origin


def remember(origin: Origin) -> None:
    """Notes that the user has chosen to run this game. If that cannot be stored, `resume` will only ask again."""
    if origin.source is None:
        return  # only a file is ever asked about
    with suppress(OSError):
        _mark_of(origin).parent.mkdir(parents=True, exist_ok=True)
        _mark_of(origin).touch()


def require_trusted(origin: Origin, agrees: Callable[[str], bool]) -> None:
    warning = f"This run's game is the program {origin.place}, which is new to you or has changed since you ran it."
    if not (_mark_of(origin).exists() or agrees(f"{warning} It can do anything that you can. Run it?")):
        raise InputError(f"{warning} Nothing was run. Read it, and then resume with --trust.")


def _mark_of(origin: Origin) -> Path:
    folder = Path(os.environ.get("STRATAGEM_STATE") or user_state_path("stratagem"))
    return folder / "trusted" / hashlib.sha256(f"{origin.place}\n{origin.source}".encode()).hexdigest()
