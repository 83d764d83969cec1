"""Numbers of ships, as people write them: in figures or words on a sheet, or in a list beside their files."""

import re

from stratagem.core.errors import InputError
from stratagem.core.spelling import parse_whole, quote
from stratagem.rules.tcs.ruleset import MOST_SHIPS

NUMBER = r"(?<![\w.,'/])\d(?:[\d,.']{0,20}\d)?(?![.,']?\d)"

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORDS = {word: value for value, word in enumerate([*_UNITS.split(), "eighteen", "nineteen"], 1)}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS, 2)}
_GROUPS = {"single": 1, "lone": 1, "pair": 2, "brace": 2, "couple": 2, "trio": 3, "dozen": 12, "score": 20}
_GROUPS |= {"hundred": 100, "gross": 144, "thousand": 1_000}
_WORD, _GROUP = "|".join(sorted(_WORDS, key=len, reverse=True)), rf"(?:{'|'.join(_GROUPS)})s?"
COUNT_WORD = rf"\b(?:{_WORD}|dozens?|hundreds?|thousands?)\b"
COUNT = (
    rf"(?:(?:{NUMBER}|\b(?:{_WORD}|(?:an? )?half(?: an?)?(?=[ -]dozen)|an?|dozen|pair)\b)"
    rf"(?:[ -](?:(?:and )?(?:{_WORD})|{_GROUP})\b){{0,5}}+(?: of\b)?+)"
)
_FIGURES = r"(?P<count>\d[\d,. ]{0,12})"
_LISTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_FIGURES}(?P<name>)",
        rf"(?P<name>.{{1,100}}?) ?[=:,] ?{_FIGURES}",
        rf"{_FIGURES} ?[x\u00d7]? (?P<name>.{{1,100}})",
        rf"(?P<name>.{{1,100}}?) [x\u00d7]? ?{_FIGURES}",
    )
]
EVERY_CLASS = ""


def parse_count(text: str) -> int:
    """Reads what COUNT matches, such as `1,200`, `seventy-five`, `two dozen` or `a pair of`."""
    thousands, count = 0, 0
    for word in re.split("[ -]", text.lower()):
        if group := _GROUPS.get(word.removesuffix("s")) or _GROUPS.get(word):
            thousands, count = (group * (count or 1), 0) if group == 1_000 else (thousands, group * (count or 1))
        else:
            count += parse_whole(word) if word[0].isdigit() else _WORDS.get(word, 0)
    return (thousands + count or int(text[0].isalpha())) // (2 if "half" in text.lower() else 1)


def listed_counts(items: list[str], source: str) -> dict[str, int]:
    """Reads items such as `Anvil=40` or `40 x Anvil`, by lower-case name. A bare number is for EVERY_CLASS."""
    counts: dict[str, int] = {}
    for item in filter(None, (" ".join(each.split()) for each in items)):
        found = next(filter(None, (pattern.fullmatch(item) for pattern in _LISTED)), None)
        try:
            if not found:
                raise ValueError("write a class and its number of ships, as in Anvil=40.")
            name, count = found["name"].casefold(), parse_whole(found["count"])
            if not 1 <= count <= MOST_SHIPS or counts.setdefault(name, count) != count:
                raise ValueError(f"each class takes one count, from 1 to {MOST_SHIPS:,}.")
        except ValueError as error:
            raise InputError(f"{source}: {quote(item)}: {error}") from None
    return counts
