"""Reads a fleet from whichever kind of file holds it."""

import re
from collections import defaultdict
from pathlib import Path

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.spelling import counted, printable
from stratagem.core.storage import read_text
from stratagem.core.yaml_reader import MOST_BYTES, parse_yaml
from stratagem.formats.tcs.counts import listed_counts
from stratagem.formats.tcs.drafts import REMARKS
from stratagem.formats.tcs.hgs.reader import read_ship_files
from stratagem.formats.tcs.hgs.record import SUFFIX, is_ship_file
from stratagem.formats.tcs.published.reader import read_sheet
from stratagem.formats.tcs.published.scanner import is_sheet
from stratagem.players.tcs.fleet_file import MIXTURE_KEY, FleetFile
from stratagem.rules.tcs.design import MOST_CLASSES
from stratagem.rules.tcs.squadron import Squadron

_COUNTS_FILE = "counts.txt"
_FLEET_KEY = re.compile(r"""(?im)(?:^|[{,])[ \t"'-]*+(?:ships|mixture|rules|doctrine|configuration)["' \t]*+[:=]""")
_KINDS = (
    "a fleet file (YAML with a list of ships); a High Guard Shipyard .hgs file, a folder of them, or its text "
    "summary; or a published sheet with a USP, such as BA-K952563-J41100-34003-0"
)


def ship_files(folder: Path) -> list[Path]:
    files = (each for each in folder.iterdir() if each.suffix.lower() == SUFFIX and not each.name.startswith("."))
    return sorted(filter(Path.is_file, files), key=lambda each: each.name.casefold())


def read_fleet(path: Path, counts: str, notify: Notify) -> Document:
    """Reads a file or a folder. `counts` are those typed after its name: `40`, or `Anvil=40:Gnat=8`."""
    given = listed_counts(re.split(r":|,(?!\d{3}\b)", counts), f"The counts for {path}")
    name = printable(path.resolve().stem)[:80].strip() or "Unnamed fleet"
    if path.is_dir():
        if not 1 <= len(files := ship_files(path)) <= MOST_CLASSES:
            raise InputError(f"{path} holds {len(files):,} {SUFFIX} files, but a fleet takes 1 to {MOST_CLASSES}.")
        texts = {each: read_text(each, MOST_BYTES) for each in files}
        document = read_ship_files(texts, str(path), name, [_counts_in(path), given])
    elif is_ship_file(text := read_text(path, MOST_BYTES)):
        document = read_ship_files({path: text}, str(path), name, [given])
    elif is_sheet(text):
        document = read_sheet(text, str(path), name, given)
    elif not (_FLEET_KEY.search(text) or path.suffix.lower() in (".yaml", ".yml", ".json")):
        raise InputError(f"{path} is no kind of fleet that can be read. Those are: {_KINDS}.")
    elif given:
        raise InputError(f"{path} is a fleet file, which has its own counts: change them there.")
    else:
        return parse_yaml(text, str(path), [*FleetFile.model_fields, MIXTURE_KEY])
    if remarks := _remarks_text(document):
        notify(f"Reading {path}.{remarks}")
    return document


def _counts_in(folder: Path) -> dict[str, int]:
    path = next((each for each in folder.iterdir() if each.name.lower() == _COUNTS_FILE), None)
    lines = [line.partition("#")[0].strip() for line in read_text(path, MOST_BYTES).split("\n")] if path else []
    while lines and not re.search(r"\d", lines[0]):  # a title, or the heads of columns
        del lines[0]
    return listed_counts(lines, str(path))


def _remarks_text(document: Document) -> str:
    text = ""
    for kind, heading in REMARKS.items():
        by_class = defaultdict(list)
        for who, _, remark in (each.partition(": ") for each in document.remarks[kind]):
            by_class[who].append(remark)
        lines = (": ".join(filter(None, (who, "; ".join(remarks)))) for who, remarks in by_class.items())
        text += f"\n{heading}:" + "".join(f"\n  {line}." for line in lines) if by_class else ""
    if faults := Squadron.of(document.parse(FleetFile)).faults():
        more = f"; and {counted(len(faults) - 1, 'more fault')}" if faults[1:] else ""
        text += f"\nNot legal as it stands: {faults[0]}{more}."
    return text
