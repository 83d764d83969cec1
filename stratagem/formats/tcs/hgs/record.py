"""The layout of a `.hgs` file: lines 2 to 15 are lists of fields, and both are numbered from 1."""

import csv
import re
from collections.abc import Iterable

from stratagem.core.errors import InputError
from stratagem.core.spelling import quote
from stratagem.rules.tcs.weapons import Mount, Weapon

SUFFIX = ".hgs"
GENERAL, HULL, DRIVES, FUEL, AVIONICS, SPINAL, BIG_BAYS, SMALL_BAYS, TURRETS, SCREENS, CRAFT = range(2, 13)
QUARTERS, USER_ITEMS, OPTIONS = range(13, 16)
YES, NO = 0, 1  # as most of its flags have them

COMPUTER_CODES = (
    "0",
    "1",
    "1fib",
    "1bis",
    "2",
    "2fib",
    "2bis",
    *(f"{n}{x}" for n in range(3, 10) for x in ("", "fib")),
)
SPINAL_KINDS, SPINAL_A = (None, Weapon.MESON, Weapon.PARTICLE), 9  # a letter's number plus this is its factor
LASER_KINDS, ENERGY_KINDS = (Weapon.BEAM_LASER, Weapon.PULSE_LASER), (Weapon.PLASMA, Weapon.FUSION)
BAY_LINES = {Mount.BAY_100: BIG_BAYS, Mount.BAY_50: SMALL_BAYS}
BAY_FIELDS = {Weapon.MESON: 2, Weapon.PARTICLE: 3, Weapon.REPULSOR: 4, Weapon.MISSILE: 5}
BAY_FIELDS |= dict.fromkeys(ENERGY_KINDS, 6)
# The first of three fields: turrets, guns in each, and batteries.
TURRET_FIELDS = {Weapon.MISSILE: 3, Weapon.SANDCASTER: 14, Weapon.PARTICLE: 17}
TURRET_FIELDS |= dict.fromkeys(LASER_KINDS, 6) | dict.fromkeys(ENERGY_KINDS, 10)
MIXED_FIELDS = {Weapon.MISSILE: 24, Weapon.SANDCASTER: 27}
MIXED_FIELDS |= dict.fromkeys(LASER_KINDS, 25) | dict.fromkeys(ENERGY_KINDS, 28)
CRAFT_STARTS, ITEM_STARTS = range(1, 49, 6), range(1, 81, 10)

_VERSION, _FIRST_WITH_USER_ITEMS = 20_000, 10_514
_RESERVED = "Reserved for future expansion"
_LENGTHS = dict(enumerate((21, 7, 50, 16, 63, 17, 29, 35, 34, 10, 56, 28, 83, 9), GENERAL))
# The fields that have decimals, and how many.
_DECIMALS = {
    GENERAL: dict.fromkeys((7, 8, 14), 4),
    HULL: {5: 4},
    DRIVES: {10: 4, 11: 4, 35: 3, 38: 3, 41: 3},
    FUEL: dict.fromkeys((7, 8, 14), 4),
    SPINAL: {3: 4},
    SCREENS: {10: 4},
    CRAFT: {start + step: 4 for start in CRAFT_STARTS for step in (1, 5)},
    QUARTERS: {6: 1, 7: 1, 11: 4, 26: 4},
    USER_ITEMS: {start + step: 4 for start in ITEM_STARTS for step in (1, 4, 5)},
    OPTIONS: {5: 4},
}
_FIRST_LINE = re.compile(r'(?m)^[ \t]*"(?:[^"\n]|""){0,500}" ?,(?: ?"(?:[^"\n]|""){0,500}" ?,){4} ?\d')


def is_ship_file(text: str) -> bool:
    return bool(_FIRST_LINE.search(text))


class Record:
    """One ship's file. A field past the end of its line is equipment that the ship lacks."""

    def __init__(self, text: str, source: str) -> None:
        if not (first := _FIRST_LINE.search(text)):
            raise InputError(f"{source} is not a High Guard Shipyard file: no line starts with five quoted names.")
        above, self._source = text[: first.start()].split(), source
        self.version = int(above[-1]) if above and re.fullmatch(r"[0-9]{5}", above[-1]) else 0
        numbers = [line for line in _LENGTHS if line != USER_ITEMS or self.version >= _FIRST_WITH_USER_ITEMS]
        below = enumerate(text[first.start() :].split("\n"), text.count("\n", 0, first.start()) + 1)
        lines = [(number, line.strip()) for number, line in below if line.strip()]
        if len(lines) < len(numbers) or any(line == _RESERVED for _, line in lines[: len(numbers)]):
            raise InputError(f"{source} is cut short: a ship takes {len(numbers)} lines of figures.")
        self._places = {line: number for line, (number, _) in zip(numbers, lines, strict=False)}
        rows = (next(csv.reader([line[:100_000]], skipinitialspace=True)) for _, line in lines)
        self._fields = dict(zip(numbers, rows, strict=False))
        self.comments = [line for _, line in lines[len(numbers) :] if line.casefold() != _RESERVED.casefold()]
        if any(re.fullmatch(r"0\d+", each) for each in self._fields[GENERAL][5:]):
            self._join_decimal_commas()

    def text(self, line: int, field: int) -> str:
        fields = self._fields.get(line, ())
        return fields[field - 1].strip() if field <= len(fields) else ""

    def amount(self, line: int, field: int) -> float:
        if not re.fullmatch(r"(\d{1,15}(\.\d{0,15})?)?", text := self.text(line, field), re.ASCII):
            raise self.fault(line, field, f"{quote(text)} is not a number from 0 up")
        return float(text or 0)

    def count(self, line: int, field: int, below: int = 10**15) -> int:
        if not (amount := self.amount(line, field)).is_integer() or amount >= below:
            limit = f" from 0 to {below - 1}" if amount >= below else ""
            raise self.fault(line, field, f"{quote(self.text(line, field))} is not a whole number{limit}")
        return int(amount)

    def is_yes(self, line: int, field: int) -> bool:
        return bool(self.text(line, field)) and self.count(line, field, below=2) == YES

    def is_set(self, line: int, fields: Iterable[int]) -> bool:
        return any(self.text(line, field).strip("0.") for field in fields)

    def fault(self, line: int, field: int, problem: str) -> InputError:
        return InputError(f"{self._source}, line {self._places[line]}, field {field}: {problem}.")

    def _join_decimal_commas(self) -> None:
        """Mends a file from a computer that writes 27,5000 for 27.5, so that each such number fell into two fields."""
        for line, fields in self._fields.items():
            for field, places in _DECIMALS.get(line, {}).items():
                if field < len(fields):
                    if not re.fullmatch(rf"\d{{{places}}}", fields[field]):
                        raise self.fault(line, field, "decimal commas make the fields unclear: save it with points")
                    fields[field - 1 : field + 1] = [f"{fields[field - 1]}.{fields[field]}"]


class BlankRecord:
    """A file to be filled in, which starts as a ship with nothing aboard."""

    def __init__(self) -> None:
        self._fields: dict[int, list[float | str]] = {line: [0] * length for line, length in _LENGTHS.items()}
        for line, starts in ((CRAFT, CRAFT_STARTS), (USER_ITEMS, ITEM_STARTS)):
            for start in starts:
                self.put(line, start + 2, "None")
        self.put(HULL, 3, NO, NO)
        self.put(TURRETS, 20, NO)
        self.put(TURRETS, 26, -42)

    def put(self, line: int, field: int, *values: float | str) -> None:
        self._fields[line][field - 1 : field - 1 + len(values)] = values

    def text(self, comments: Iterable[str]) -> str:
        def written(line: int, field: int, value: float | str) -> str:
            if isinstance(value, str):
                return '"{}"'.format(value.replace('"', '""'))
            return f"{value:z.{_DECIMALS.get(line, {}).get(field, 0)}f}"

        rows = (",".join(written(line, *each) for each in enumerate(row, 1)) for line, row in self._fields.items())
        return "\r\n".join([str(_VERSION), *rows, *[_RESERVED] * 3, *comments, ""])
