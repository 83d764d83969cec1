"""A sheet's figures and remarks. Each is struck out as it is read, so what is left was not understood."""

import re
from collections.abc import Iterable

from stratagem.core.spelling import parse_number, quote
from stratagem.formats.tcs.counts import COUNT_WORD, NUMBER

TONS = r"[ -]?(?:displacement )?(?:d?tons?|td|dt|t)\b"
_STRUCK = "\0"
_MOST_UNREAD, _LONGEST_SENTENCE = 12, 300
_ENDS_THERE = r"(?![\w%/+]|-\d| ?(?:k|m|thousand|million|percent|to \d)\b| %)"
_SPACED = re.compile(
    r"(?P<label>\b(?:mcr|crew|tl|agility|low|marines|ep) ?[=:]? ?)?(?<![\d.,/])(?P<number>\d{1,3}(?: \d{3}){1,4}+)"
    rf"(?![\d]|,\d|t\b|-t)(?=(?P<tons>{TONS})?)",
    re.IGNORECASE,
)
_SENTENCE_END = r"[.;!?](?!\d)|\n(?=[A-Z])"
_NEGATOR = r"(?<![=:])(?<![=:] )(?:\b(?:no|not|non|never|neither|nor|without|w/o|lacks?|lacking|omits?)\b|n't\b)"
_NO = r"no|n|none|nil|false|0|n/a|absent|omitted|removed|lacking|not(?: \w+)?"
_ANSWERED = re.compile(
    rf" ?(?:[=:?(-] ?(?:(?P<yes>yes|y|true|1|fitted|installed|present)|(?P<no>{_NO}))\b(?!\.\d)\)?"
    r"|(?P<lacks>(?:(?:is|are|was|were) )?(?:not \w+|absent|omitted|removed)|(?:is|are)n't \w+|(?:no|none)(?=[.,;]|$))"
    r"|(?P<unclear>[=:?]))",
    re.IGNORECASE,
)
_MATTERS = rf"\d|=|{COUNT_WORD}|\b(?:frozen|scoops|purifi|spare|backup|carries|bridge|launch tube)"


class Notes:
    def __init__(self, lines: Iterable[str], has_decimal_points: bool = False) -> None:
        """With `has_decimal_points`, 12.250 is surely twelve and a quarter."""
        self._written = "\n".join(" ".join(_SPACED.sub(_with_commas, line).split()) for line in lines)
        self._unread, self._has_decimal_points = self._written.replace("\n", " "), has_decimal_points

    def find(self, pattern: str) -> re.Match[str] | None:
        """Searches the text as written, and strikes nothing out."""
        return re.search(pattern, self._written, re.IGNORECASE)

    def take(self, *patterns: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        """Finds the first of these patterns that is still unread, and strikes it out."""
        for pattern in patterns:
            if found := re.compile(pattern, re.IGNORECASE).search(self._unread, start, end or len(self._unread)):
                self._strike(*found.span())
                return found
        return None

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        every = [*re.finditer(pattern, self._unread, re.IGNORECASE)]
        self._unread = re.sub(pattern, lambda found: _STRUCK * len(found[0]), self._unread, flags=re.IGNORECASE)
        return every

    def sentences(self, opening: str) -> list[tuple[int, int]]:
        """Gives where each sentence that holds this pattern runs, from there to its end."""
        pattern = rf"\b(?:{opening})(?:[^.]|\.(?=\S)){{0,{10 * _LONGEST_SENTENCE}}}"
        return [found.span() for found in re.finditer(pattern, self._written, re.IGNORECASE)][:_MOST_UNREAD]

    def number(self, text: str, has_decimal_point: bool = False) -> float:
        is_sure = (has_decimal_point or self._has_decimal_points) and re.fullmatch(r"\d+\.\d{3}", text)
        return float(text if is_sure else parse_number(text))

    def figure(self, label: str, *patterns: str) -> float | None:
        """Takes the number after a label, or else the first group of another pattern."""
        value = rf"({NUMBER}|none|nil|no(?! [a-z]))(?:{TONS}|{_ENDS_THERE})"
        marked, plain = rf"\b(?:{label})(?: ?[=:] ?|-| - ){value}", rf"\b(?:{label}) (?:of |is )?(?=\d){value}"
        if not (found := self.take(marked, *patterns, plain)):
            return None
        self.take_all(rf"\b(?:{label}) ?[=:] ?{re.escape(found[1])}(?![.,]?\d)")
        return self.number(found[1]) if found[1][0].isdigit() else 0

    def says(self, thing: str) -> bool | None:
        """Tells whether the ship has a thing. It gives None if the sheet is silent or unclear."""
        mentions = [*re.finditer(rf"\b(?:{thing})\b", self._unread, re.IGNORECASE)][:_MOST_UNREAD]
        answers = [self._answer(*each.span()) for each in mentions]
        verdicts = {verdict for verdict, _ in answers}
        if len(verdicts) != 1 or None in verdicts:
            return None
        for each, (_, end) in zip(mentions, answers, strict=True):
            self._strike(each.start(), end)
        return verdicts.pop()

    def is_denied(self, start: int) -> bool:
        """Whether a 'no' or a 'without' reaches this place: straight, or along a list such as 'no A, B or C'."""
        before = re.split(_SENTENCE_END, self._written[max(0, start - _LONGEST_SENTENCE) : start])[-1]
        after = re.split(_SENTENCE_END, self._written[start : start + _LONGEST_SENTENCE])[0]
        *denials, gap = re.split(_NEGATOR, before, flags=re.IGNORECASE)
        if not denials or re.search(
            r"(?i)\b(?:but|only|though|instead|yet)\b|[=:]|(?:,|and) (?:it )?(?:has|with)", gap
        ):
            return False
        if "," in gap:
            return bool(re.search(r"(?i)\bn?or\b", gap.rpartition(",")[2] + after))
        return not (re.search(r"(?i)\band (?:an?|\d)", gap) or (before.endswith("\n") and after[:1].isupper()))

    def unread(self) -> list[str]:
        """Quotes what is left that holds a figure, or speaks of a ship's fittings."""
        marked = "".join(old if new != _STRUCK else new for old, new in zip(self._written, self._unread, strict=True))
        pieces = (" ".join(each.split()).strip(" ,:()-") for each in re.split(rf"{_STRUCK}+|{_SENTENCE_END}", marked))
        left = [quote(each) for each in pieces if re.search(_MATTERS, each, re.IGNORECASE)]
        return left if len(left) <= _MOST_UNREAD else [*left[:_MOST_UNREAD], f"and {len(left) - _MOST_UNREAD:,} more"]

    def _answer(self, start: int, end: int) -> tuple[bool | None, int]:
        """Reads one mention of a thing, and says where the mention ends."""
        answered = _ANSWERED.match(self._written, end)
        if not answered:
            return not self.is_denied(start), end
        return None if answered["unclear"] else bool(answered["yes"]), answered.end()

    def _strike(self, start: int, end: int) -> None:
        self._unread = self._unread[:start] + _STRUCK * (end - start) + self._unread[end:]


def _with_commas(found: re.Match[str]) -> str:
    """Rewrites `6 000` as `6,000`. But `MCr500 600 tons` is a price and a size."""
    if not (found["label"] and found["tons"]):
        return (found["label"] or "") + found["number"].replace(" ", ",")
    if found["number"].count(" ") > 1:
        raise ValueError(f"{quote(found[0])} could be parted in several ways: write its thousands with commas.")
    return found[0]
