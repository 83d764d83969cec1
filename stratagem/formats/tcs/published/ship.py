"""One ship's sheet as a class of a fleet file."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from stratagem.core.spelling import figure
from stratagem.formats.tcs.published.batteries import Assume, read_weapons
from stratagem.formats.tcs.published.scanner import COUNT, NUMBER, Entry, parse_count
from stratagem.rules.tcs import codes
from stratagem.rules.tcs.components import BEST_DRIVE, COMPUTERS, SMALL_CRAFT_BELOW
from stratagem.rules.tcs.design import Spares

_TONS = r" ?(?:displacement )?(?:tons?|dtons?|t)\b"
_TANKS = r"(?:l-hyd |drop ){1,2}tanks?"
_COMPUTERS = {computer.code: name for name, computer in COMPUTERS.items()}


def redefined_letters(text: str) -> dict[str, int]:
    """Reads notes such as `Z=45`, which give a letter another value."""
    return {
        found[1].upper(): parse_count(found[2]) for found in re.finditer(rf"(?<![\w/])([A-Za-z]) ?= ?({NUMBER})", text)
    }


def read_ship(
    entry: Entry, names: Sequence[str], shared_letters: Mapping[str, int], tech_level: int, assume: Assume
) -> dict[str, Any]:
    """Raises ValueError for a sheet that cannot be read."""
    # The USP has no I or O, so those are a typist's 1 and 0.
    code = "".join(entry.usp.group("hull", "defence", "attack")).upper().replace("O", "0").replace("I", "1")
    notes = {**shared_letters, **redefined_letters(entry.text)}
    letters = {letter: value for value, letter in enumerate(codes.DIGITS)} | notes
    size, configuration, jump, maneuver, power, computer, _, armor, _, screen, damper, globe = list(code[:12])
    if computer not in _COMPUTERS:
        raise ValueError(f"{computer} is not a computer code: those are 0 to 9, A to J, R and S.")
    drives = {"jump": letters[jump], "maneuver": letters[maneuver], "power_plant": letters[power]}
    if drives["maneuver"] > BEST_DRIVE and maneuver not in notes:
        assume(f"{maneuver} in its drives means {BEST_DRIVE}, the highest maneuver rating")
        drives |= {"maneuver": BEST_DRIVE} | ({"power_plant": BEST_DRIVE} if power == maneuver else {})
    tons = _tons(entry, size, assume)
    ship = {
        "type_code": (entry.usp["type"] or "").upper(),
        "count": _count(entry, assume),
        "tons": tons,
        "configuration": int(configuration),
        "armor": letters[armor],
        **drives,
        "computer": _COMPUTERS[computer],
        "meson_screen": letters[screen],
        "nuclear_damper": letters[damper],
        "black_globe": letters[globe],
        "weapons": read_weapons(entry, code[7:], letters, tons, tech_level, assume),
        "carries": _carried(entry, [name for name in names if name != entry.name]),
        **_fuel(entry, assume),
        **_quarters(entry, assume),
        **_fittings(entry, tons, assume),
    }
    return ship | {"published": _printed(entry, has_tanks=bool(ship["drop_tanks"]))}


def _tons(entry: Entry, size: str, assume: Assume) -> float:
    head = " ".join(" ".join([entry.lines[0][entry.usp.end() :], *entry.lines[1:3]]).split())
    printed = Entry(entry.line_number, entry.usp, ["", re.split(r"(?i)\bnote|tanks?\b|cargo|fuel", head)[0]], "", None)
    tons = entry.figure("tons|tonnage|displacement") or printed.figure("tons", rf"({NUMBER}){_TONS}")
    if tons is None:
        tons = codes.least_tons(codes.factor(size)) or SMALL_CRAFT_BELOW - 1
        assume(f"it is {figure(tons)} t, by its size code")
    elif codes.size_code(tons) != codes.factor(size):
        assume(f"its {figure(tons)} t are right, and not its size code {size}")
    return tons


def _count(entry: Entry, assume: Assume) -> int:
    written = entry.find(rf"\b(?:count|number|quantity|qty|ships) ?[=:] ?({COUNT})", rf"({NUMBER}) ships?\b")
    if not (entry.count or written):
        assume("there is one ship")
    return entry.count or parse_count(written or "1")


def _carried(entry: Entry, names: Sequence[str]) -> dict[str, int]:
    """Reads the craft that are named in a sentence that speaks of carrying."""
    sentences = re.findall(r"(?i)\b(?:carr(?:y|ie[sd]|ying)|berths|craft ?[:=]).*?(?:\.(?: |$)|$)", entry.text)
    text, carried = " ".join(sentences), {}
    for name in sorted(names, key=len, reverse=True):
        if found := re.search(rf"({COUNT}) (?:x )?{re.escape(name)}s?(?!\w)", text, re.IGNORECASE):
            carried[name] = (found.start(), parse_count(found[1]))
            text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
    return {name: carried[name][1] for name in sorted(carried, key=carried.__getitem__)}


def _fuel(entry: Entry, assume: Assume) -> dict[str, Any]:
    tanks = entry.figure(
        f"{_TANKS}|tanks",
        rf"{_TANKS} (?:adds?|of|holds?|holding) ({NUMBER}){_TONS}",
        rf"(?<!up to )({NUMBER}){_TONS} (?:of |in )?{_TANKS}",
    )
    if tanks is None and entry.find(rf"(?<!no )({_TANKS})"):
        raise ValueError("the sheet speaks of drop tanks but not of their size: add 'Drop tanks=' and their tons.")
    fuel = entry.figure("fuel")
    if fuel is None:
        assume("it has the least fuel that is legal")
    return {"fuel": fuel, "drop_tanks": tanks or 0}


def _quarters(entry: Entry, assume: Assume) -> dict[str, Any]:
    low, crew = entry.figure("low|low berths") or 0, entry.figure("crew")
    watch = bool(entry.find(r"(?<!no )(frozen watch)"))
    if not watch and crew and 2 * low >= crew - 1 and low and not entry.find("(no frozen watch)"):
        assume("its low berths hold a frozen watch")
        watch = True
    others = entry.figure("other low berths")
    return {
        "frozen_watch": watch,
        "low_berths": others if others is not None else 0 if watch else low,
        "troops": entry.figure("marines|troops") or 0,
        "cargo": entry.figure("cargo") or 0,
    }


def _fittings(entry: Entry, tons: float, assume: Assume) -> dict[str, Any]:
    bridge = not entry.find(r"((?:no|without an?) bridge)")
    if tons < SMALL_CRAFT_BELOW and bridge and not entry.find(r"((?:a|has|with) bridge)"):
        assume("it has a bridge; write 'No bridge.' if not")
    spares = {
        system: entry.find(rf"({COUNT}) (?:spare|backup) {system.replace('_', ' ')}") for system in Spares.model_fields
    }
    tubes = entry.find(rf"({COUNT}) launch tube")
    return {
        "bridge": bridge,
        "scoops": bool(entry.find(r"(?<!no )(?<!no fuel )(scoops)")),
        "purification": bool(entry.find(r"(?<!no )(?<!no fuel )(purifi)")),
        "launch_tubes": parse_count(tubes) if tubes else 0,
        "spares": {system: parse_count(count) for system, count in spares.items() if count},
    }


def _printed(entry: Entry, has_tanks: bool) -> dict[str, Any]:
    """Reads the printed price and agility. That is the bare hull's, so with tanks only a note's figure will do."""
    price = entry.find(r"(?<!cost )\bMCr ?[=:]? ?(\d(?:[\d,.]{0,20}\d)?)", rf"({NUMBER}) ?MCr")
    if price and not re.fullmatch(r"(\d{1,3}(,\d{3})+|\d+)(\.\d+)?", price):
        raise ValueError(f"the price {price} is not a number such as 13,030.385.")
    agility = (
        entry.find(rf"{_TANKS}.{{0,1000}}?agility (?:to |of |is )?(\d)\b") if has_tanks else entry.figure("agility")
    )
    return {"cost_mcr": price and float(price.replace(",", "")), "agility": agility}
