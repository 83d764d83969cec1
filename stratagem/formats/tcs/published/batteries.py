"""Reads a sheet's weapons: factors from the USP, numbers from the battery lines, and a likely mount for each."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from stratagem.core.spelling import quote
from stratagem.formats.tcs.drafts import Guess, Remarks
from stratagem.formats.tcs.published.notes import Notes
from stratagem.rules.tcs import codes
from stratagem.rules.tcs.armory import hardpoints_of
from stratagem.rules.tcs.components import SMALL_SHIP_UP_TO
from stratagem.rules.tcs.weapons import (
    BAY_TONS,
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
    r"(?<!\S)(?:[\d,.]+ ?(?:[kd]?tons|(?-i:t))\b|(?:crew|tl|tech|mcr|agility|fuel)\b|\w+ ?[=:])", re.IGNORECASE
)


class CountLines(NamedTuple):
    """A sheet's two lines of counts, each without what stands to its right, and where the counts start in it."""

    batteries: re.Match[str] | None
    bearing: re.Match[str] | None


def take_count_lines(lines: list[str]) -> CountLines:
    """Takes the counts out of these lines, and leaves the rest of each."""

    def take(label: re.Pattern[str]) -> re.Match[str] | None:
        for index, line in enumerate(lines[1:], 1):
            if found := label.match(line):
                end = margin.start() if (margin := _MARGIN.search(line, found.end())) else len(line)
                lines[index] = line[end:]
                return label.match(line[:end])
        return None

    return CountLines(take(_BATTERIES), take(_BEARING))


def factors_of(code: str) -> dict[Position, int]:
    """Reads the weapons' factors from the USP's eleven characters."""
    return {position: codes.factor(code[place]) for position, place in PLACES.items() if code[place] != "0"}


def offers(position: Position, factor: int, tech_level: int) -> list[Battery]:
    weapons = [weapon for weapon in Weapon if POSITION[weapon] is position]
    found = [batteries_on_offer(weapon, mount, tech_level).get(factor) for mount in Mount for weapon in weapons]
    return [offer for offer in found if offer]


def weapon_guesses(
    notes: Notes, factors: Mapping[Position, int], counts: Mapping[Position, int], tons: float, tech_level: int
) -> Iterator[Guess]:
    """Gives each way to mount the weapons, likeliest first."""
    options = {at: _options(notes, at, factor, tons, tech_level) for at, factor in factors.items()}
    shared = {Mount.MIXED_TURRET: 1 / 3}
    hardpoints = sum(counts[at] * shared.get(each[0].mount, each[0].hardpoints) for at, each in options.items())
    if hardpoints > hardpoints_of(tons):
        for each in options.values():
            each.sort(key=lambda battery: battery.mount is not Mount.MIXED_TURRET)
    for choice in product(*options.values()):
        chosen = dict(zip(options, choice, strict=True))
        guessed = [f"{each.weapon} {each.mount}" for at, each in chosen.items() if len(options[at]) > 1]
        weapons = [
            {"weapon": each.weapon, "mount": each.mount, "factor": factors[at], "batteries": counts[at]}
            for at, each in chosen.items()
        ]
        yield Guess({"weapons": weapons}, [f"its weapons are {', '.join(guessed)}"] if guessed else [])


def _options(notes: Notes, position: Position, factor: int, tons: float, tech_level: int) -> list[Battery]:
    """The batteries that give this factor, likeliest first, or just those that the sheet names."""
    levels = sorted(TECH_LEVELS, key=lambda level: abs(level - tech_level))
    if not (options := next(filter(None, (offers(position, factor, level) for level in levels)), None)):
        raise ValueError(f"no {position.name.lower()} battery has factor {codes.DIGITS[factor]}.")
    options.sort(key=lambda each: (each.mount is Mount.MIXED_TURRET, each.mount is not Mount.TURRET, each.tons))
    if named := [each for each in options if notes.says(_name_of(each))]:
        return named
    weapons = [weapon for weapon in {each.weapon for each in options} if notes.says(f"{weapon}s?")]
    likely = [each for each in options if each.weapon in weapons] or options
    return [each for each in likely if each.mount is not Mount.MIXED_TURRET or tons <= SMALL_SHIP_UP_TO]


def _name_of(battery: Battery) -> str:
    bay = rf"|{BAY_TONS[battery.mount]}[ -]?t(?:on)? {battery.weapon} bays?" if battery.mount in BAY_TONS else ""
    return f"{battery.weapon} {battery.mount}s?{bay}"


def read_counts(
    lines: CountLines, code: str, letters: Mapping[str, int], tons: float, remarks: Remarks
) -> dict[Position, int]:
    """Reads the number of batteries of each weapon. `letters` give each character's value."""
    percent = codes.bearing_percent(codes.size_code(tons))
    if lines.batteries:
        counts = _read_line(lines.batteries, code, letters)
        if lines.bearing and not _agrees(lines.bearing, code, letters, counts, percent):
            remarks.assumed.append(f"its batteries are right, and not {quote(' '.join(lines.bearing.string.split()))}")
        return counts
    if lines.bearing:
        remarks.assumed.append("its batteries are the fewest that give those bearing")
        return {at: _fewest_for(bearing, percent) for at, bearing in _read_line(lines.bearing, code, letters).items()}
    remarks.assumed.append("it has one battery of each weapon")
    return dict.fromkeys(factors_of(code), 1)


def _agrees(
    line: re.Match[str], code: str, letters: Mapping[str, int], counts: Mapping[Position, int], percent: int
) -> bool:
    try:
        return _read_line(line, code, letters) == {at: codes.bearing(count, percent) for at, count in counts.items()}
    except ValueError:
        return False


def _fewest_for(bearing: int, percent: int) -> int:
    return next(count for count in range(bearing, 2 * bearing + 1) if codes.bearing(count, percent) >= bearing)


def _read_line(label: re.Match[str], code: str, letters: Mapping[str, int]) -> dict[Position, int]:
    """Reads a line of counts. Spacing seldom survives pasting, so they go to the weapons in order."""
    line = label.string
    words = re.findall(r"[0-9A-Z]+", line[label.end() :].upper())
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
