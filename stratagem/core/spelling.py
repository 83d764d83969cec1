"""Words and numbers as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from itertools import pairwise

from stratagem.core.errors import InputError, KeyedError

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([, _'\u2019\u202f\u2009]\d{3})+(\.\d+)?")
_PLAIN = re.compile(r"[+-]?(\d{1,30}\.?\d{0,30}|\.\d{1,30})([eE][+-]?\d{1,2})?")
# Nobody pads a decimal to three places by hand, but much of Europe writes thousands this way.
_POINT_FOR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d\d0")


def squash(word: str) -> str:
    """The form in which two spellings of a word are compared: no case, spaces or punctuation."""
    return "".join(letter for letter in unicodedata.normalize("NFKC", word).casefold() if letter.isalnum())


def quote(value: object) -> str:
    """A user's value, short and safe to print."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def printable(text: str) -> str:
    """The text without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)


def nearest(word: str, options: Iterable[str]) -> str | None:
    by_squashed = {squash(option): option for option in options}
    close = difflib.get_close_matches(squash(word)[:100], by_squashed, n=1)
    return by_squashed[close[0]] if close else None


def pick(word: object, options: Iterable[str], *path: str) -> str:
    """Finds the option that the word spells, or raises KeyedError naming what would be accepted."""
    options = list(options)
    if type(word) is str and word in options:
        return word
    for option in options:
        if squash(option) == squash(str(word)):
            return option
    guess = nearest(str(word), options)
    hint = f" Did you mean {guess!r}?" if guess else ""
    raise KeyedError(f"{quote(word)} is not one of: {', '.join(options)}.{hint}", *path)


def picked_for(key: str, word: object, options: Iterable[str]) -> str:
    """As `pick`, where no model is there to report the failure: raises InputError naming the key."""
    try:
        return pick(word, options)
    except ValueError as error:
        raise InputError(f"{key}: {error}") from None


def parse_number(text: str) -> Decimal:
    text = text.strip().replace("\u2212", "-")
    if _POINT_FOR_THOUSANDS.fullmatch(text):
        small, large = text.rstrip("0").rstrip("."), text.replace(".", "")
        raise ValueError(f"{quote(text)} is ambiguous: write {small} or {large}.")
    if _GROUPED.fullmatch(text):
        text = re.sub(r"[^\d.+-]", "", text)
    if not _PLAIN.fullmatch(text):
        raise ValueError(f"{quote(text)} is not a number such as 1000, 1,000 or 2.5.")
    return Decimal(text)


def parse_whole(text: str) -> int:
    number = parse_number(text)
    if number != number.to_integral_value():
        raise ValueError(f"{quote(text)} is not a whole number.")
    return int(number)


def require_clear_commas(text: str) -> None:
    """Refuses a list such as `1,200, 2,500`, whose commas may part values or thousands.

    One such as `25,50,100`, which has no spaces and runs in order, can only be meant as a list.
    """
    items = text.split(",")
    joins = [(one, other) for one, other in pairwise(items) if _GROUPED.fullmatch(f"{one.strip()},{other.rstrip()}")]
    if not joins:
        return
    if all(_PLAIN.fullmatch(item) for item in items) and not any(other[0] == "0" for _, other in joins):
        numbers = [*map(float, items)]
        if sorted(numbers) in (numbers, numbers[::-1]):
            return
    one, other = (part.strip() for part in joins[0])
    raise ValueError(f"in a list, {one},{other} is ambiguous: write {one}{other}, or put a space after the comma.")


def figure(value: float, places: int = 3) -> str:
    """A number with thousands separators and no trailing zeros."""
    text = f"{value:,.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


def capital(text: str) -> str:
    """As `str.capitalize`, but names further on keep their capitals."""
    return text[:1].upper() + text[1:]


def plural_of(noun: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural_of(noun)}"
