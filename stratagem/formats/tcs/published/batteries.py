"""Reads a sheet's weapons: factors from the USP, numbers from the battery lines, and a likely mount for each."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from stratagem.core.spelling import quote
from stratagem.formats.tcs.published.scanner import Entry
from stratagem.rules.tcs import codes
from stratagem.rules.tcs.armory import hardpoints_of
from stratagem.rules.tcs.components import SMALL_SHIP_UP_TO
from stratagem.rules.tcs.weapons import (
    POSITION,
    TECH_LEVELS,
    Battery,
    Mount,
    Position,
    Weapon,
    batteries_on_offer,
)

# Each weapon's place among the eleven characters of the USP's two weapon groups.
PLACES = {
    Position.SAND: 1,
    Position.REPULSOR: 5,
    Position.LASER: 6,
    Position.ENERGY: 7,
    Position.PARTICLE: 8,
    Position.MESON: 9,
    Position.MISSILE: 10,
}
_SCREEN_PLACES = (2, 3, 4)
_BEARING = re.compile(r"\W*(?:(?:batteries|batt?s?\.?) *bear(?:ing|\.)?|bearing)\b[.:=]*", re.IGNORECASE)
_BATTERIES = re.compile(r"\W*(?:batteries|batt?s?)\b[.:=]*(?! *bear)", re.IGNORECASE)
# What stands to the right of the counts: the tons, or any word.
_MARGIN = re.compile(
    r"(?<!\S)(?:[\d,.]+ ?(?:tons|dtons|t)\b|(?:crew|tl|tech|mcr|agility|fuel)\b|\w+ ?[=:])", re.IGNORECASE
)

Assume = Callable[[str], None]


def read_weapons(
    entry: Entry, code: str, letters: Mapping[str, int], tons: float, tech_level: int, assume: Assume
) -> list[dict[str, Any]]:
    """Reads a ship's weapons from the USP's eleven characters, `code`. `letters` give each character's value."""
    factors = {position: codes.factor(code[place]) for position, place in PLACES.items() if code[place] != "0"}
    counts = _counts(entry, code, letters, tons, assume) if factors else {}
    options = {position: _options(entry, position, factor, tech_level) for position, factor in factors.items()}
    chosen = {position: each[0] for position, each in options.items()}

    def hardpoints() -> float:
        shared = {Mount.MIXED_TURRET: 1 / 3}
        return sum(counts[at] * shared.get(each.mount, each.hardpoints) for at, each in chosen.items())

    if tons <= SMALL_SHIP_UP_TO and hardpoints() > hardpoints_of(tons):
        for position, each in options.items():
            chosen[position] = next((one for one in each if one.mount is Mount.MIXED_TURRET), each[0])
    guessed = [f"{each.weapon} {each.mount}" for at, each in chosen.items() if _is_guess(options[at], each, tons)]
    if guessed:
        assume(f"its weapons are {', '.join(guessed)}")
    return [
        {"weapon": each.weapon, "mount": each.mount, "factor": factors[position], "batteries": counts[position]}
        for position, each in chosen.items()
    ]


def _is_guess(options: list[Battery], chosen: Battery, tons: float) -> bool:
    return any(
        each != chosen and (each.mount is not Mount.MIXED_TURRET or tons <= SMALL_SHIP_UP_TO) for each in options
    )


def _options(entry: Entry, position: Position, factor: int, tech_level: int) -> list[Battery]:
    """The batteries that give this factor, likeliest first, or just the one that the sheet names."""
    weapons = [weapon for weapon in Weapon if POSITION[weapon] is position]
    for level in sorted(TECH_LEVELS, key=lambda level: abs(level - tech_level)):
        offers = [batteries_on_offer(weapon, mount, level).get(factor) for mount in Mount for weapon in weapons]
        if options := [offer for offer in offers if offer]:
            options.sort(key=lambda each: (each.mount is Mount.MIXED_TURRET, each.mount is not Mount.TURRET, each.tons))
            named = [each for each in options if entry.find(rf"\b({each.weapon} {each.mount})\b")]
            return named or [each for each in options if entry.find(rf"\b({each.weapon})")] or options
    raise ValueError(f"no {position.name.lower()} battery has factor {codes.DIGITS[factor]}.")


def _counts(entry: Entry, code: str, letters: Mapping[str, int], tons: float, assume: Assume) -> dict[Position, int]:
    armed = [position for position, place in PLACES.items() if code[place] != "0"]
    for label in (_BATTERIES, _BEARING):
        for line in entry.lines[1:]:
            if found := label.match(line):
                counts = _read_line(line, found.end(), code, letters)
                if label is _BATTERIES:
                    return counts
                percent = codes.bearing_percent(codes.size_code(tons))
                assume("its batteries are the fewest that give those bearing")
                return {at: _fewest_for(bearing, percent) for at, bearing in counts.items()}
    assume("it has one battery of each weapon")
    return dict.fromkeys(armed, 1)


def _fewest_for(bearing: int, percent: int) -> int:
    return next(count for count in range(bearing, 2 * bearing + 1) if codes.bearing(count, percent) >= bearing)


def _read_line(line: str, start: int, code: str, letters: Mapping[str, int]) -> dict[Position, int]:
    """Reads a line of counts. Spacing seldom survives pasting, so they go to the weapons in order."""
    margin = _MARGIN.search(line, start)
    written = line[start : margin.start() if margin else None].upper()
    words = re.findall(r"[0-9A-Z]+", written)
    characters = list("".join(words))
    armed = [place for place in PLACES.values() if code[place] != "0"]
    screened = sorted(armed + [place for place in _SCREEN_PLACES if code[place] != "0"])
    readings = ((characters, armed), (words, armed), (characters, screened), (characters, range(len(code))))
    for tokens, places in readings:
        if len(tokens) == len(places) and all(token in letters or token.isdigit() for token in tokens):
            values = dict(zip(places, (letters.get(token) or int(token) for token in tokens), strict=True))
            if all(values[place] for place in armed):
                return {position: values[place] for position, place in PLACES.items() if place in armed}
    weapons = ", ".join(position.name.lower() for position, place in PLACES.items() if place in armed)
    raise ValueError(f"{quote(' '.join(line.split()))} should give a count for each of the USP's weapons: {weapons}.")
