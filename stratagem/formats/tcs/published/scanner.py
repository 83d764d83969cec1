"""Finds each ship's lines in a pasted text."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from stratagem.core.errors import InputError
from stratagem.formats.tcs.counts import COUNT, NUMBER, parse_count

LONGEST_LINE = 5_000

_GAP = r"(?: ?- ?| {1,3})"
USP = (
    rf"(?<![\w-])(?:(?:[A-Z]+-)?(?P<type>[A-Z0-9]{{1,4}}) ?- ?)?(?P<hull>[0-9A-Z][1-9][0-9A-Z]{{5}}){_GAP}"
    rf"(?P<defence>[0-9A-Z]{{6}}){_GAP}(?P<attack>[0-9A-Z]{{5}})(?: ?- ?(?P<squadrons>[0-9A-Z]))?(?![0-9A-Z])"
)
_USP = re.compile(USP, re.IGNORECASE)
_TITLES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<count>{COUNT}) (?:x )?(?P<name>.{{1,80}}?)[ -]class\b(?P<rest>[^.]{{0,40}})\.?",
        rf"(?P<count>{NUMBER}) ?x (?P<name>.{{1,80}})",
        rf"(?P<name>.{{1,80}}?)(?:[ -]class)? (?:x ?|\(x?)(?P<count>{NUMBER})(?: ships?)?\)?",
        r"(?:the )?(?P<name>.{1,80}?)[ -]class\b(?P<rest>[^.]{0,40})",
    )
]
# Words before a name that leave its count in doubt: "a few Garter", "two squadrons of Garter".
_VAGUE = re.compile(rf"(?:(?:few|several|many|more|\w+ of|(?:some|about|nearly|over)(?: {COUNT})?) )+", re.IGNORECASE)
_LABELLED = re.compile(
    r"[\s#*]*(?:usp:?|(ship|class|name|type|architect|(?:refit )?tech level|count|quantity) ?[:=] ?([^:=]*))", re.I
)
_TANK_BLOCK = re.compile(r"\W*with drop tanks\W*", re.IGNORECASE)
_DESCRIPTION = re.compile(r"\W*detailed description\W*", re.IGNORECASE)


class Title(NamedTuple):
    name: str
    ships: int | None = None
    rest: str = ""  # after the word 'class'
    doubtful: str = ""  # the whole title, if its count is vague


@dataclass
class Entry:
    """One ship's part of the text. `lines` start with what follows its USP."""

    line_number: int
    usp: re.Match[str]
    title: Title
    labels: dict[str, str]  # from the lines above it, such as `Class: Tern`
    lines: list[str]
    with_tanks: list[str] = field(default_factory=list)  # Shipyard's second sheet of the same ship
    description: list[str] = field(default_factory=list)  # Shipyard's long one

    @property
    def is_summary(self) -> bool:
        """Whether High Guard Shipyard wrote it."""
        has_fee = any(re.match(r"(?i)\W*architect'?s fee", line) for line in self.lines)
        return has_fee or "usp" in self.labels or {"ship", "class"} <= self.labels.keys()

    @property
    def open_part(self) -> list[str]:
        return self.description or self.with_tanks or self.lines

    def add(self, line: str) -> None:
        if _DESCRIPTION.fullmatch(line):
            self.description.append(line)
        else:
            (self.with_tanks if _TANK_BLOCK.fullmatch(line) else self.open_part).append(line)


def is_sheet(text: str) -> bool:
    is_yaml = re.search(r"""^[ \t{]*["']?ships["']? *: *($|[\[#&])|"ships" *:""", text, re.IGNORECASE | re.MULTILINE)
    return not is_yaml and any(_own_usp(line[:LONGEST_LINE]) for line in tidy_lines(text))


def tidy_lines(text: str) -> list[str]:
    """Strips the typesetting and the mark-up that pasting brings along."""
    text = re.sub(r"[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text))
    text = text.replace("\u00d7", "x").replace("\u2019", "'")
    text = re.sub(r"\[/?(?:code|pre|b|i|u|quote)\]|\*\*|`|\x1b\[[\d;]*m", "", text, flags=re.IGNORECASE)
    return [re.sub(r"^(?:> ?)+", "", line).replace("\t", "  ").rstrip() for line in text.split("\n")]


def scan(text: str, source: str, most: int) -> tuple[list[str], list[Entry]]:
    """Gives the lines above the first ship, and an entry for each ship."""
    preface: list[str] = []
    entries: list[Entry] = []
    for number, line in enumerate(tidy_lines(text), 1):
        if len(line) > LONGEST_LINE:
            raise InputError(f"{source}, line {number}: the line is longer than {LONGEST_LINE:,} characters.")
        above = entries[-1].open_part if entries else preface
        usp = _own_usp(line)
        if usp and not (entries and _TANK_BLOCK.fullmatch(above[-1])):
            if len(entries) == most:
                raise InputError(f"{source} holds more than {most} ships' sheets.")
            entries.append(_entry(number, line, usp, above, least_left=bool(entries)))
        elif line.strip():
            entries[-1].add(line) if entries else preface.append(line)
    return preface, entries


def _own_usp(line: str) -> re.Match[str] | None:
    """Finds a USP that starts a ship. One in brackets or in a note is the same ship's again, with its tanks on."""
    found = _USP.search(line)
    before = line[: found.start()] if found else ""
    is_aside = before.count("(") > before.count(")") or re.match(r"\W*(notes?\b|with .*tanks)", before, re.IGNORECASE)
    return None if is_aside else found


def _entry(number: int, line: str, usp: re.Match[str], above: list[str], least_left: int) -> Entry:
    """Starts an entry, and takes the lines that head it from the end of those `above`."""
    labels: dict[str, str] = {}
    title = None
    while len(above) > least_left:
        text = " ".join(above[-1].split())
        if (found := _LABELLED.fullmatch(text)) and (label := (found[1] or "usp").lower()) not in labels:
            # Above a ship's name, a count is the last ship's.
            if label in ("count", "quantity") and least_left and "usp" not in labels:
                break
            labels[label] = found[2] or ""
        elif title or not (title := _title(text)):
            break
        above.pop()
    before = " ".join(line[: usp.start()].strip(" :|#*").split())
    before = re.sub(rf"^usp\b[ :=]*|^{usp['type'] or '[A-Z]{2}'}-(?:\d+ )?", "", before, flags=re.IGNORECASE)
    own = _title(before)
    title = own if own and own.ships else title
    if name := labels.get("class") or labels.get("name") or (not title and labels.get("ship")):
        named = _title(name) or Title(name)
        title = named if named.ships or not title else title._replace(name=named.name)
    return Entry(number, usp, title or Title(before), labels, [line[usp.end() :]])


def _title(text: str) -> Title | None:
    text = " ".join(text.strip(" #*-:|").split())
    if len(text) > 140 or "=" in text.partition(" ")[2]:
        return None
    text = re.sub(r"(?<=\d) (?=\d{3}\b)", ",", text)
    if not (found := next(filter(None, (pattern.fullmatch(text) for pattern in _TITLES)), None)):
        return None
    name, count = found["name"], found.groupdict().get("count")
    if vague := _VAGUE.match(name):
        return Title(name[vague.end() :], doubtful=text)
    return Title(name, parse_count(count) if count else None, found.groupdict().get("rest") or "")
