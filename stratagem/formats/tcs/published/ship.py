"""One ship's sheet as the draft of a class."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from stratagem.core.spelling import figure, quote
from stratagem.formats.tcs.counts import COUNT, NUMBER, parse_count
from stratagem.formats.tcs.drafts import Draft, Guess
from stratagem.formats.tcs.published import batteries, fittings
from stratagem.formats.tcs.published.notes import TONS, Notes
from stratagem.formats.tcs.published.scanner import USP, Entry
from stratagem.rules.tcs import codes
from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.weapons import TECH_LEVELS

_COMPUTERS = {computer.code: name for name, computer in parts.COMPUTERS.items()}
_SIZE = rf"({NUMBER})(?: ?(k|m|kilo|mega)(?=[ -]?d?t))?{TONS}"
_PRICE = r"\b([MGBT])Cr ?[=:]? ?(\d(?:[\d,.']{0,20}\d)?)"
_LEVEL = r"\b(?:TL|tech(?:nology)?[ -]level)[ =:-]*(\d\d?|[A-F])\b(?:/(\d\d?))?"
_BEFORE_OTHER_TONS = r"(?:(?!\bnote|tanks?\b|cargo|fuel|craft).){0,400}"
_TIMES = {"": 1, "k": 1e3, "m": 1e6}
_MCR = {"M": 1, "G": 1e3, "B": 1e3, "T": 1e6}
_WITH_FIGURES = ("tech level", "refit tech level", "count", "quantity")
_MOST_GUESSES = 64


def redefined_letters(notes: Notes) -> dict[str, int]:
    """Takes notes such as `Z=45`, which give a letter another value."""
    return {found[1].upper(): parse_count(found[2]) for found in notes.take_all(rf"(?<![\w/])([A-Z]) ?= ?({NUMBER})")}


def stated_tech_level(notes: Notes) -> int | None:
    """Takes the first tech level that is written. A refitted ship has the later one's equipment."""
    refit, found = notes.take(f"refit {_LEVEL}"), notes.take(_LEVEL)
    if found:
        notes.take_all(rf"\b(?:TL|tech level)[ =:-]*{found[1]}\b(?:/\d\d?)?")
    written = [each for match in (refit, found) if match for each in match.groups() if each]
    return max((int(each) if each.isdigit() else codes.factor(each.upper()) for each in written), default=None)


class SheetReader:
    """Reads in two steps, since the weapons depend on the whole fleet's tech level. Both raise ValueError."""

    def __init__(self, entry: Entry, draft: Draft, shared_letters: Mapping[str, int], names: Sequence[str]) -> None:
        self._entry, self.draft, lines = entry, draft, [*entry.lines]
        # The USP has no I or O, so those are a typist's 1 and 0.
        self._code = "".join(entry.usp.group("hull", "defence", "attack")).upper().replace("O", "0").replace("I", "1")
        count_lines = batteries.take_count_lines(lines)
        lines += [f"{label.title()}: {text}" for label, text in entry.labels.items() if label in _WITH_FIGURES]
        self._notes = notes = Notes([*lines, entry.title.rest.capitalize()], entry.is_summary)
        redefined = {**shared_letters, **redefined_letters(notes)}
        letters = {letter: value for value, letter in enumerate(codes.DIGITS)} | redefined
        notes.take_all(rf"{USP}|(?:architect'?s fee|cost in quantity):? ?{_PRICE}")
        head = notes.find(rf"\A{_BEFORE_OTHER_TONS}(?:\n{_BEFORE_OTHER_TONS}){{0,2}}")  # which has the size and price
        self._head_end = max(1, head.end() if head else 1)
        draft.fields = self._profile(letters, redefined) | {"tons": (tons := self._tons())}
        draft.tech_level = stated_tech_level(notes)
        fittings.read_craft(notes, draft, [name for name in names if name != draft.name])
        fittings.read_fuel(notes, draft, self._tanks_in_block(tons))
        draft.fields["published"] = {"cost_mcr": self._price(), "agility": self._agility()}
        fittings.read_quarters(notes, draft, entry.is_summary)
        fittings.read_spares(notes, draft)
        notes.figure("EP")  # which follows from the power plant
        self._read_count()
        self._factors = batteries.factors_of(self._code[7:])
        self._counts = batteries.read_counts(count_lines, self._code[7:], letters, tons, draft) if self._factors else {}

    def least_tech_level(self, usual: int) -> int:
        """Gives the lowest tech level from the usual one up that can build what the USP shows, if any can."""
        ship = self.draft.fields

        def can_build(level: int) -> bool:
            return (
                parts.COMPUTERS[ship["computer"]].tech_level <= level
                and ship["armor"] - parts.HULLS[ship["configuration"]].free_armor <= level
                and max(ship["meson_screen"], ship["nuclear_damper"]) <= parts.best_screen(level)
                and (bool(ship["drop_tanks"]) or ship["jump"] <= parts.best_jump(level))
                and all(batteries.offers(at, factor, level) for at, factor in self._factors.items())
            )

        return next(filter(can_build, range(usual, TECH_LEVELS.stop)), usual)

    def finish(self, tech_level: int) -> None:
        draft, entry, bridges = self.draft, self._entry, self._bridges()
        arms = batteries.weapon_guesses(self._notes, self._factors, self._counts, draft.fields["tons"], tech_level)
        guesses = (Guess(one.fields | other.fields, one.words + other.words) for one in arms for other in bridges)
        draft.guesses = [*islice(guesses, _MOST_GUESSES)]
        if (squadrons := entry.usp["squadrons"] or "0") not in "0Oo" and not draft.craft:
            draft.left_out.append(f"the fighter squadrons of its USP ({squadrons}), since the sheet names no craft")
        if entry.description:
            draft.left_out.append("its detailed description")
        draft.not_understood += self._notes.unread()

    def _profile(self, letters: Mapping[str, int], redefined: Mapping[str, int]) -> dict[str, Any]:
        _, configuration, jump, maneuver, power, computer, _, armor, _, screen, damper, globe = list(self._code[:12])
        if computer not in _COMPUTERS:
            raise ValueError(f"{computer} is not a computer code: those are 0 to 9, A to J, R and S.")
        drives = {"jump": letters[jump], "maneuver": letters[maneuver], "power_plant": letters[power]}
        if drives["maneuver"] > (best := parts.BEST_DRIVE) and maneuver not in redefined:
            self.draft.assumed.append(f"{maneuver} in its drives means {best}, the highest maneuver rating")
            drives |= {"maneuver": best} | ({"power_plant": best} if power == maneuver else {})
        return {
            "type_code": (self._entry.usp["type"] or "").upper(),
            "configuration": int(configuration),
            "armor": letters[armor],
            **drives,
            "computer": _COMPUTERS[computer],
            "meson_screen": letters[screen],
            "nuclear_damper": letters[damper],
            "black_globe": letters[globe],
        }

    def _tons(self) -> float:
        notes, size = self._notes, self._code[0]
        found = notes.take(rf"\b(?:tons|tonnage|displacement) ?[=:] ?(?:{_SIZE}|({NUMBER}))")
        if not (found := found or notes.take(_SIZE, end=self._head_end)):
            least = codes.least_tons(codes.factor(size)) or parts.SMALL_CRAFT_BELOW - 1
            self.draft.assumed.append(f"it is {figure(least)} t, by its size code")
            return least
        tons = _in_tons(found, notes)
        if codes.size_code(tons) != codes.factor(size):
            self.draft.assumed.append(f"its {figure(tons)} t are right, and not its size code {size}")
        return tons

    def _tanks_in_block(self, hull_tons: float) -> float | None:
        """Reads the block that Shipyard ends with, which describes the same ship with its tanks on."""
        if not (lines := self._entry.with_tanks[1:]):
            return None
        batteries.take_count_lines(lines)
        block = Notes(lines, has_decimal_points=True)
        whole, cost = block.take(_SIZE), block.take(f"drop tanks cost:? ?{_PRICE}")
        block.take_all(rf"{USP}|[MGT]Cr ?[\d,.]+|(?:TL|crew): ?[\d,/]+|(?<!\w)[A-Z] = \d+")
        self.draft.not_understood += block.unread()
        if whole and (tanks := round(_in_tons(whole, block) - hull_tons, 6)) > 0:
            return tanks
        if not cost:
            raise ValueError("its block 'With Drop Tanks' gives neither their tons nor their cost.")
        self.draft.assumed.append("its drop tanks hold 1,000 t for each MCr of their cost")
        return round(1_000 * block.number(cost[2]), 6)

    def _price(self) -> float | None:
        notes, after = self._notes, rf"()({NUMBER}) ?MCr"
        found = notes.take(_PRICE, after, end=self._head_end)
        for start, end in notes.sentences(fittings.TANKS):
            notes.take(_PRICE, start=start, end=end)  # that of the tanks, which follows from their tons
        if not (found := found or notes.take(_PRICE, after)):
            return None
        if not re.fullmatch(r"(\d{1,3}([,']\d{3})+|\d+)(\.\d+)?", found[2]):
            raise ValueError(f"the price {found[2]} is not a number such as 13,030.385.")
        return round(notes.number(found[2], has_decimal_point=True) * _MCR[found[1].upper() or "M"], 6)

    def _agility(self) -> float | None:
        """Reads the printed agility. That is the bare hull's, so with tanks only a note's figure will do."""
        notes = self._notes
        if not self.draft.fields["drop_tanks"]:
            return notes.figure("agility")
        tanks = notes.find(fittings.TANKS)
        found = tanks and notes.take(r"agility (?:to |of |is )?(\d)\b", start=tanks.end())
        notes.figure("agility")
        return int(found[1]) if found else None

    def _read_count(self) -> None:
        draft, title = self.draft, self._entry.title
        stated = [rf"\b(?:count|number|quantity|qty|ships) ?[=:] ?({COUNT})"]
        if title.ships is None:
            stated.append(rf"(?<![a-z] )(?:there are )?({NUMBER}) ships?\b(?! in all| in total|,)")
        found = self._notes.take(*stated)
        draft.not_understood += [quote(title.doubtful)] if title.doubtful else []
        draft.count = parse_count(found[1]) if found and title.ships is None else title.ships
        if found and parse_count(found[1]) != draft.count:
            draft.assumed.append(f"its title's count of {draft.count:,} is right, and not {quote(found[0])}")

    def _bridges(self) -> list[Guess]:
        ship, has_bridge = self.draft.fields, self._notes.says("bridge")
        without: dict[str, Any] = {"bridge": False}
        if self._entry.is_summary and ship["computer"] in "012345678":  # Shipyard shows it one model lower
            without["computer"] = str(int(ship["computer"]) + 1)
        if has_bridge is False:
            return [Guess(without, [])]
        if has_bridge or ship["tons"] >= parts.SMALL_CRAFT_BELOW:
            return [Guess({}, [])]
        with_one = Guess({}, ["it has a bridge; write 'No bridge.' if not"])
        return [with_one, Guess(without, ["it has no bridge, which gives the printed price"])]


def _in_tons(size: re.Match[str], notes: Notes) -> float:
    prefix = (size[2] or "")[:1].lower()
    return round(notes.number(size[1] or size[3], has_decimal_point=bool(prefix)) * _TIMES[prefix], 6)
