"""A pasted text of published sheets as a fleet, with a list of what had to be assumed."""

import re
from typing import Any

from stratagem.core.document import Document, KeyPath
from stratagem.core.errors import InputError
from stratagem.core.yaml_reader import parse_yaml
from stratagem.formats.tcs.published.scanner import Entry, scan
from stratagem.formats.tcs.published.ship import read_ship, redefined_letters
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs import codes
from stratagem.rules.tcs.components import best_jump
from stratagem.rules.tcs.design import MOST_CLASSES
from stratagem.rules.tcs.ruleset import DEFAULT_PRESET, RuleSet
from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.weapons import TECH_LEVELS

# Lines that an exported sheet has above its ships. Each holds what the same key would in a fleet file.
_HEADER = re.compile(r"\s*(fleet|rules|doctrine|format version) *: *(\S.*)", re.IGNORECASE)


def read_sheet(text: str, source: str, fallback_name: str) -> tuple[Document, list[str]]:
    try:
        preface, entries = scan(text, source, MOST_CLASSES)
        shared_letters = redefined_letters(" ".join(preface))
    except ValueError as error:
        raise InputError(f"{source}: {error}") from None
    assumed: list[str] = []
    data = {"name": fallback_name, **_header(preface, source)}
    if "rules" not in data:
        data["rules"] = _likely_rules(entries, source, assumed)
    tech_level = (
        Document(source, {"base": data["rules"]} if isinstance(data["rules"], str) else data["rules"])
        .parse(RuleSet)
        .tech_level
    )
    for number, entry in enumerate(entries, 1):
        if not entry.name or entry.name.casefold() in (each.name.casefold() for each in entries[: number - 1]):
            entry.name = f"{entry.name or 'Class'} {number}"
    places: dict[KeyPath, str] = {}
    data["ships"] = []
    for index, entry in enumerate(entries):
        places["ships", index] = f"{source}, line {entry.line_number}"
        own: list[str] = []
        try:
            ship = read_ship(entry, [each.name for each in entries], shared_letters, tech_level, own.append)
        except ValueError as error:
            raise InputError(f"{places['ships', index]}: {entry.name}: {error}") from None
        data["ships"].append({"name": entry.name, **ship})
        assumed += [f"{entry.name}: {'; '.join(own)}"] if own else []
    return _without_redundant_figures(Document(source, data, places)), assumed


def _header(preface: list[str], source: str) -> dict[str, Any]:
    header: dict[str, Any] = {}
    for found in filter(None, map(_HEADER.fullmatch, preface)):
        key = found[1].lower()
        if key == "fleet":
            header["name"] = found[2]
        elif found[2].startswith("{") or (key != "doctrine" and " " not in found[2]):
            header |= parse_yaml(f"{key}: {found[2]}", f"{source}, its {found[1]} line").data
    return header


def _likely_rules(entries: list[Entry], source: str, assumed: list[str]) -> dict[str, Any]:
    default = RuleSet()
    written = [entry.find(r"\b(?:TL|tech level)[ =:-]*(\d\d?|[A-F])\b") for entry in entries]
    level = max((int(each) if each.isdigit() else codes.factor(each.upper()) for each in written if each), default=0)
    if level and level not in TECH_LEVELS:
        raise InputError(f"{source} is at TL{level}, but ships are built at TL{TECH_LEVELS[0]} to {TECH_LEVELS[-1]}.")
    if level in (0, default.tech_level):
        assumed.append(f"the rules are {DEFAULT_PRESET}, at TL{default.tech_level}")
        return {}
    jump = min(default.jump, best_jump(level))
    assumed.append(f"the rules are {DEFAULT_PRESET}, but at TL{level} and with jump-{jump}")
    return {"tech_level": level, "jump": jump}


def _without_redundant_figures(document: Document) -> Document:
    """Marks a sheet as fielded as published, unless it is legal and all its figures are the computed ones."""
    squadron = Squadron.of(document.parse(FleetFile))
    differs = any(
        abs((each.ship.published.cost_mcr or each.cost_mcr) - each.cost_mcr) > 0.001
        or each.ship.published.agility not in (None, each.agility)
        for each in squadron.classes
    )
    if differs or squadron.faults():
        return document.with_value("as_published", True)
    return document.with_value("ships", [ship | {"published": None} for ship in document.data["ships"]])
