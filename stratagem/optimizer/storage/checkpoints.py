"""A run's checkpoints on disk: each is checked against its digest, and the two before it are kept."""

import contextlib
import hashlib
import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_json

from stratagem.core.errors import InputError
from stratagem.core.storage import make_folder, write_whole
from stratagem.optimizer.storage.history import History
from stratagem.optimizer.storage.migrations import upgraded_checkpoint
from stratagem.optimizer.storage.saved import CHECKPOINT_VERSION, Checkpoint

_KEPT = 3
_DIGEST_KEY = ', "sha256": "'  # the last in the file; its digest is of the file without it


class Progress(NamedTuple):
    checkpoint: Checkpoint
    history: History

    @property
    def generation(self) -> int:
        return self.checkpoint.search.generation


class Checkpoints:
    def __init__(self, folder: Path, history: Path) -> None:
        """People may edit the run's `history`, so a copy is kept here. Either will do to go on from."""
        self._folder, self._histories = folder, (folder / history.name, history)

    def save(self, progress: Progress) -> None:
        own_history, shown_history = self._histories
        make_folder(self._folder)
        progress.history.save(own_history)
        text = progress.checkpoint.model_dump_json()
        path = self._folder / f"generation-{progress.generation:06}.json"
        write_whole(path, f'{text.removesuffix("}")}{_DIGEST_KEY}{_digest(text.encode())}"}}')
        for old in [each for each in self.newest_first() if each.name <= path.name][_KEPT:]:
            with contextlib.suppress(OSError):
                old.unlink()
        progress.history.save(shown_history)

    def latest(self, notify: Callable[[str], None], at_most: float = math.inf) -> Progress:
        """Reads the newest whole checkpoint or, if there is none, gives the start of the run."""
        for path in self.newest_first():
            try:
                checkpoint = _read(path)
            except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                notify(f"{path} is damaged, so it is passed over.")
                continue
            if checkpoint.search.generation > at_most:
                continue
            if history := self._history_of(checkpoint):
                return Progress(checkpoint, history)
            notify(f"Both copies of the history are damaged, so {path} is passed over.")
        return Progress(Checkpoint(), History())

    def _history_of(self, checkpoint: Checkpoint) -> History | None:
        for path in self._histories:
            with contextlib.suppress(InputError):
                history = History.read(path, checkpoint.search.generation)
                if history.sha256 == checkpoint.chronicle.history_sha256:
                    return history
        return None

    def newest_first(self) -> list[Path]:
        return sorted(self._folder.glob("generation-*.json"), reverse=True)


def _digest(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()


def _read(path: Path) -> Checkpoint:
    data = json.loads(raw := path.read_bytes())
    digest = data.pop("sha256")
    # If an editor has changed the layout, the text is made again, as version 2 and version 1 wrote it.
    texts = (raw.rpartition(_DIGEST_KEY.encode())[0] + b"}", to_json(data), json.dumps(data).encode())
    if digest not in map(_digest, texts):
        raise ValueError("the digest does not match")
    if data["format_version"] > CHECKPOINT_VERSION:
        raise InputError(f"{path} was written by a later Stratagem: upgrade to resume this run.")
    return Checkpoint.model_validate(upgraded_checkpoint(data))
