"""Writes a design of a hall to the kind of file that its name asks for."""

from pathlib import Path

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.storage import as_yaml, write_new
from stratagem.optimizer.storage.records import Hall, HallEntry
from stratagem.reports.improvement import setback_sentences


def export_entry(hall: Hall, entry: HallEntry, path: Path, force: bool, notify: Notify) -> None:
    if path.suffix.lower() == ".hgs":
        if hall.game != "tcs":
            raise InputError(f"Only fleets can be written as .hgs, and this is a run of {hall.game}.")
        _export_ships(entry, path, force, notify)
    else:
        is_sheet = path.suffix.lower() == ".txt"
        write_new(path, entry.sheet if is_sheet else as_yaml(entry.design, inline_leaves=True), force)
        notify(f"Wrote rank {entry.rank} to {path}.")
    for sentence in setback_sentences(entry, hall):
        notify(sentence)


def _export_ships(entry: HallEntry, path: Path, force: bool, notify: Notify) -> None:
    """Writes one class as a file, and several as a folder of that name."""
    from stratagem.formats.tcs.fleet_reader import ship_files
    from stratagem.formats.tcs.hgs.writer import as_ship_files
    from stratagem.players.tcs.fleet_file import FleetFile

    texts, losses = as_ship_files(Document(f"Rank {entry.rank}", entry.design).parse(FleetFile))
    is_folder = len(texts) > 1 or path.is_dir()
    if is_folder and path.is_file():
        raise InputError(f"{path} is a file, but a fleet of {len(texts)} classes needs a folder: give another name.")
    files = {path / name if is_folder else path: text for name, text in texts.items()}
    old = ship_files(path) if path.is_dir() else []
    if strays := [each.name for each in old if each not in files]:
        raise InputError(f"{path} holds {strays[0]}, which would join the fleet: move it, or give another name.")
    for file in sorted(files, key=lambda each: each not in old):  # so that a refusal comes before anything is added
        write_new(file, files[file], force)
    shape = f", a folder with a file for each class: {', '.join(texts)}" if is_folder else ""
    notify(f"Wrote rank {entry.rank} to {path}{shape}." + "".join(f"\n  {loss}." for loss in losses))
