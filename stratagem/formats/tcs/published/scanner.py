"""Finds each ship's lines in a pasted text, and the figures printed in them."""

import re
import unicodedata
from dataclasses import dataclass

from stratagem.core.errors import InputError
from stratagem.core.spelling import parse_number

LONGEST_LINE = 5_000
NUMBER = r"(?<![\w.,])\d(?:[\d,.]{0,20}\d)?"

_GAP = r"(?: ?- ?| {1,3})"
_USP = re.compile(
    rf"(?<![\w-])(?:(?:[A-Z]+-)?(?P<type>[A-Z0-9]{{1,4}}) ?- ?)?(?P<hull>[0-9A-Z][1-9][0-9A-Z]{{5}}){_GAP}"
    rf"(?P<defence>[0-9A-Z]{{6}}){_GAP}(?P<attack>[0-9A-Z]{{5}})(?: ?- ?[0-9A-Z])?(?![0-9A-Z])",
    re.IGNORECASE,
)
_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_WORDS = {word: value for value, word in enumerate([*_UNITS.split(), "eighteen", "nineteen"], 1)}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS, 2)}
_WORD = "|".join(sorted(_WORDS, key=len, reverse=True))
COUNT = rf"(?:{NUMBER}|\b(?:{_WORD}|an?)(?:[ -](?:hundred|and|{_WORD})){{0,4}}\b)"
_HEADINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<count>{COUNT}) (?:x )?(?P<name>.{{1,80}}?)[ -]class\b[^.]{{0,40}}\.?",
        rf"(?P<count>{NUMBER}) ?x (?P<name>.{{1,80}})",
        rf"(?P<name>.{{1,80}}?)(?:[ -]class)? (?:x ?|\(x?)(?P<count>{NUMBER})(?: ships?)?\)?",
        r"(?:the )?(?P<name>.{1,80}?)[ -]class\b[^.]{0,40}",
        r"(?:ship|class|name) ?[:=] ?(?P<name>.{1,80})",
    )
]


@dataclass
class Entry:
    """One ship's part of the text. `lines` start with that of its USP."""

    line_number: int
    usp: re.Match[str]
    lines: list[str]
    name: str
    count: int | None

    @property
    def text(self) -> str:
        """All that follows the USP, on one line."""
        return " ".join(" ".join([self.lines[0][self.usp.end() :], *self.lines[1:]]).split())

    def find(self, *patterns: str) -> str | None:
        """The first group of the first pattern that is found."""
        text = self.text
        return next((found[1] for pattern in patterns if (found := re.search(pattern, text, re.IGNORECASE))), None)

    def figure(self, label: str, *patterns: str) -> float | None:
        """The number after `label=`, or else the first that a pattern finds."""
        found = self.find(rf"\b(?:{label}) ?[=:] ?({NUMBER})", *patterns)
        return None if found is None else float(parse_number(found))


def is_sheet(text: str) -> bool:
    is_yaml = re.search(r"""^[ \t{]*["']?ships["']? *: *($|[\[#&])|"ships" *:""", text, re.IGNORECASE | re.MULTILINE)
    return not is_yaml and any(_own_usp(line[:LONGEST_LINE]) for line in tidy_lines(text))


def tidy_lines(text: str) -> list[str]:
    """Strips the typesetting and the mark-up that pasting brings along. Columns keep their places."""
    text = re.sub(r"[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text)).replace("\u00d7", "x")
    text = re.sub(r"\[/?(?:code|pre|b|i|u|quote)\]|\*\*|`", "", text, flags=re.IGNORECASE)
    return [re.sub(r"^(?:> ?)+", "", line).expandtabs().rstrip() for line in text.split("\n")]


def parse_count(text: str) -> int:
    if text[0].isdigit():
        return int(parse_number(text))
    count = 0
    for word in re.split("[ -]", text.lower()):
        count = 100 * count if word == "hundred" else count + _WORDS.get(word, word in ("a", "an"))
    return count


def _own_usp(line: str) -> re.Match[str] | None:
    """Finds a USP that starts a ship. One in brackets or in a note is the same ship's again, with its tanks on."""
    found = _USP.search(line)
    before = line[: found.start()] if found else ""
    is_aside = before.count("(") > before.count(")") or re.match(r"\W*(notes?\b|with .*tanks)", before, re.IGNORECASE)
    return None if is_aside else found


def _heading(text: str) -> tuple[str, int | None] | None:
    text = " ".join(text.strip(" #*-:|").split())
    if len(text) > 140 or "=" in text.partition(" ")[2]:
        return None
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _HEADINGS)), None)
    count = found and found.groupdict().get("count")
    return found and (found["name"], parse_count(count) if count else None)


def scan(text: str, source: str, most: int) -> tuple[list[str], list[Entry]]:
    """The lines above the first ship, and an entry for each ship."""
    preface: list[str] = []
    entries: list[Entry] = []
    for number, line in enumerate(tidy_lines(text), 1):
        if len(line) > LONGEST_LINE:
            raise InputError(f"{source}, line {number}: the line is longer than {LONGEST_LINE:,} characters.")
        above = entries[-1].lines if entries else preface
        if not (usp := _own_usp(line)):
            above += [line] if line.strip() else []
            continue
        if len(entries) == most:
            raise InputError(f"{source} holds more than {most} ships' sheets.")
        heading = _heading(above[-1]) if len(above) > bool(entries) else None
        if heading:
            above.pop()
        before = " ".join(line[: usp.start()].strip(" :|#*").split())
        before = re.sub(rf"^usp\b[ :=]*|^{usp['type'] or '[A-Z]{2}'}-(?:\d+ )?", "", before, flags=re.IGNORECASE)
        own = _heading(before)
        name, count = own if own and own[1] else heading or (before, None)
        entries.append(Entry(number, usp, [line], name, count))
    return preface, entries
