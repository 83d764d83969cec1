"""Reads `.hgs` files as a fleet, and names whatever they use that a fleet has no place for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from stratagem.core.document import Document
from stratagem.core.errors import InputError
from stratagem.core.spelling import counted, figure, printable
from stratagem.formats.tcs.assembly import assemble, name_apart, rules_for
from stratagem.formats.tcs.counts import EVERY_CLASS, listed_counts
from stratagem.formats.tcs.drafts import Craft, Draft, Remarks
from stratagem.formats.tcs.heading import read_heading
from stratagem.formats.tcs.hgs import record as layout
from stratagem.formats.tcs.hgs.record import AVIONICS, DRIVES, FUEL, GENERAL, HULL, QUARTERS, SCREENS, TURRETS, Record
from stratagem.rules.tcs import weapons
from stratagem.rules.tcs.components import HULLS
from stratagem.rules.tcs.weapons import Mount, Weapon

_HIGH_GUARD = 1
_NO_PLACE = {
    "its designers' race": (GENERAL, [9]),
    "its refit, so it is read as first built": (GENERAL, [12]),
    "its fittings as a flagship": (GENERAL, [16]),
    "extra structure": (HULL, [5]),
    "backup drives": (DRIVES, [7, 8, 9]),
    "a flag bridge": (AVIONICS, [17]),
    "T20 avionics": (AVIONICS, range(7, 17)),
    "space for a spinal upgrade": (layout.SPINAL, [3]),
    "empty 100-ton bays": (layout.BIG_BAYS, [1]),
    "empty 50-ton bays": (layout.SMALL_BAYS, [1]),
    "empty turrets": (TURRETS, [1, 22]),
    "backup black globes": (SCREENS, [9]),
    "extra capacitors": (SCREENS, [10]),
    "its number of fighter squadrons": (layout.CRAFT, [49]),
    "passengers": (QUARTERS, [3, 4, 5]),
    "its numbers of staterooms and couches, which follow from the crew": (QUARTERS, [6, 7, 8]),
    "emergency low berths": (QUARTERS, [10]),
    "other crew": (QUARTERS, [14]),
    "drop capsules": (QUARTERS, [15, 16, 17]),
    "shops and laboratories": (QUARTERS, range(19, 26)),
    "a missile magazine": (QUARTERS, [26]),
    "user-defined items": (layout.USER_ITEMS, layout.ITEM_STARTS),
    "charges for hardpoints and turrets": (layout.OPTIONS, [1]),
    "a variant jump drive": (layout.OPTIONS, [4]),
}
_COUNT = re.compile(r"(?:count|ships|quantity) ?[:=] ?(\d[\d, ]*)", re.IGNORECASE)


def read_ship_files(
    texts: Mapping[Path, str], source: str, fallback_name: str, counts: Sequence[Mapping[str, int]]
) -> Document:
    records = {path: Record(text, str(path)) for path, text in texts.items()}
    heading, remarks, drafts = dict[str, Any](), Remarks(), []
    for path, record in records.items():
        if record.count(GENERAL, 11) != _HIGH_GUARD:
            raise InputError(f"{path} was designed under another system than High Guard, such as T20.")
        own, comments = read_heading(record.comments, str(path))
        drafts.append(draft := _named(record, path, comments))
        draft.left_out += [f"the {key} in its comments" for key in own if heading.setdefault(key, own[key]) != own[key]]
    name_apart(drafts)
    level = max(record.count(GENERAL, 6) for record in records.values())
    if "rules" in heading:  # the ships may have been changed since the comments were written
        stated = heading["rules"]
        heading["rules"] = {**(stated if isinstance(stated, dict) else {"base": stated}), "tech_level": level}
    rules = rules_for(heading, level, source, remarks)
    for record, draft in zip(records.values(), drafts, strict=True):
        draft.fields = _hull(record) | _fuel(record) | _quarters(record, draft) | _controls(record, draft)
        draft.fields["weapons"] = [*_big_guns(record), *_turrets(record, draft, level)]
        _hangars(record, draft)
        draft.left_out += _without_a_place(record)
    if isinstance(doctrine := heading.get("doctrine"), dict) and isinstance(doctrine.get("reserve"), list):
        # These may be only some of a fleet's files.
        doctrine["reserve"] = [name for name in doctrine["reserve"] if name in (each.name for each in drafts)]
    return assemble(source, {"name": fallback_name, **heading}, rules, drafts, counts, remarks)


def _named(record: Record, path: Path, comments: list[str]) -> Draft:
    ship, name, kind = (record.text(GENERAL, field) for field in (1, 2, 3))
    counts = [found[1] for found in map(_COUNT.fullmatch, comments) if found]
    return Draft(
        name=printable(name or ship or path.stem)[:80].strip(),
        place=str(path),
        aliases=(path.stem, path.name, ship, kind),
        count=listed_counts(counts, f"{path}, its comments").get(EVERY_CLASS),
        tech_level=record.count(GENERAL, 6),
        left_out=["the ship's own name, its architect, its budget and any comments"],
    )


def _hull(record: Record) -> dict[str, Any]:
    if (configuration := record.count(HULL, 1)) not in HULLS:
        raise record.fault(HULL, 1, f"the configuration must be 1 to 9, not {configuration}")
    return {
        "type_code": re.sub("[^A-Za-z0-9]", "", record.text(GENERAL, 5))[:4],
        "tons": record.amount(GENERAL, 7),
        "configuration": configuration,
        "armor": record.count(HULL, 2) + HULLS[configuration].free_armor,
        **{key: record.count(DRIVES, field) for field, key in enumerate(("maneuver", "jump", "power_plant"), 1)},
    }


def _fuel(record: Record) -> dict[str, Any]:
    tons, month = record.amount(GENERAL, 7), 28 if record.version else 30

    def fuel(*fields: int) -> float:
        days, parsecs, extra = (record.amount(FUEL, field) for field in fields)
        return round(tons * record.count(DRIVES, 3) / 100 * days / month + tons * parsecs / 10 + extra, 6)

    return {
        "fuel": max(1, fuel(1, 2, 7)),
        "drop_tanks": fuel(5, 6, 8),
        "scoops": record.is_yes(FUEL, 3),
        "purification": record.is_yes(FUEL, 4),
    }


def _quarters(record: Record, draft: Draft) -> dict[str, Any]:
    draft.all_low_berths, draft.fills_with_cargo = record.count(QUARTERS, 9), record.is_set(QUARTERS, [12])
    return {
        "frozen_watch": record.count(QUARTERS, 18) > 0,
        "troops": record.count(QUARTERS, 13),
        "cargo": 0 if draft.fills_with_cargo else record.amount(QUARTERS, 11),
    }


def _controls(record: Record, draft: Draft) -> dict[str, Any]:
    spares = {"bridge": record.count(AVIONICS, 6) * record.is_yes(AVIONICS, 5)}
    systems = {
        "computer": (AVIONICS, 1, 2, 3),
        "nuclear_damper": (SCREENS, 1, 4, 7),
        "meson_screen": (SCREENS, 2, 5, 8),
    }
    for system, (line, *fields) in systems.items():
        main, backup, number = (record.count(line, field) for field in fields)
        if backup and number and backup != main:
            draft.left_out.append(f"{counted(number, 'backup ' + system.replace('_', ' '))} of another rating")
        elif backup:
            spares[system] = number
    return {
        "computer": layout.COMPUTER_CODES[record.count(AVIONICS, 1, below=len(layout.COMPUTER_CODES))],
        "bridge": record.is_yes(AVIONICS, 4),
        **{
            key: record.count(SCREENS, at)
            for at, key in enumerate(("nuclear_damper", "meson_screen", "black_globe"), 1)
        },
        "spares": spares,
    }


def _big_guns(record: Record) -> Iterator[dict[str, Any]]:
    if spinal := layout.SPINAL_KINDS[record.count(layout.SPINAL, 1, below=3)]:
        yield {"weapon": spinal, "mount": Mount.SPINAL, "factor": record.count(layout.SPINAL, 2) + layout.SPINAL_A}
    energy = layout.ENERGY_KINDS[record.count(layout.SMALL_BAYS, 7, below=2)]
    for mount, line in layout.BAY_LINES.items():
        for weapon, field in layout.BAY_FIELDS.items():
            is_held = weapon not in layout.ENERGY_KINDS or (weapon is energy and mount is Mount.BAY_50)
            if is_held and (bays := record.count(line, field)):
                yield {"weapon": weapon, "mount": mount, "batteries": bays}


def _turrets(record: Record, draft: Draft, tech_level: int) -> Iterator[dict[str, Any]]:
    laser, energy = layout.LASER_KINDS[record.count(TURRETS, 9, 2)], layout.ENERGY_KINDS[record.count(TURRETS, 13, 2)]
    mixed = max(0, record.count(TURRETS, 21) - record.count(TURRETS, 22)) * record.is_yes(TURRETS, 20)
    for weapon in (Weapon.MISSILE, laser, energy, Weapon.SANDCASTER, Weapon.PARTICLE):
        if weapon in layout.MIXED_FIELDS and (guns := mixed * record.count(TURRETS, layout.MIXED_FIELDS[weapon])):
            yield {"weapon": weapon, "mount": Mount.MIXED_TURRET, "batteries": guns}
        turrets, size, batteries = (record.count(TURRETS, layout.TURRET_FIELDS[weapon] + step) for step in range(3))
        each = turrets // batteries * size if batteries else 0
        factor, needed = weapons.turret_battery(weapon, each, tech_level)
        if factor:
            yield {"weapon": weapon, "mount": Mount.TURRET, "factor": factor, "batteries": batteries}
        if idle := turrets * size - needed * batteries:
            draft.left_out.append(f"{counted(idle, f'{weapon} gun')} that would raise no battery's factor")
        elif turrets > batteries * -(-needed // weapons.TURRETS[weapon].guns_per_turret):
            draft.assumed.append(f"its {weapon} guns fill as few turrets as they can, and not {turrets:,}")


def _hangars(record: Record, draft: Draft) -> None:
    for start in layout.CRAFT_STARTS:
        if number := record.count(layout.CRAFT, start):
            name, tons = printable(record.text(layout.CRAFT, start + 2)), record.amount(layout.CRAFT, start + 1)
            if record.is_set(layout.CRAFT, [start + 4]):
                draft.left_out.append(f"the vehicles {number} x {name} of {figure(tons)} t")
            else:
                draft.craft.append(Craft(number, name, tons))
    if tubes := record.count(layout.CRAFT, 50) + record.count(layout.CRAFT, 52):
        draft.fields["launch_tubes"] = tubes
        draft.left_out.append("the size of its launch tubes, which are made to fit its largest craft")


def _without_a_place(record: Record) -> list[str]:
    in_use = {name: record.is_set(line, fields) for name, (line, fields) in _NO_PLACE.items()} | {
        "Book 2's crew rules": record.text(GENERAL, 10) == "0",
        "its scheme of crew sections": record.text(GENERAL, 15) not in ("", "4"),
        "extra streamlining": record.is_yes(HULL, 3),
        "an airframe": record.is_yes(HULL, 4),
        "single occupancy": record.text(QUARTERS, 1) == str(layout.NO),
        "ship's troops, other than its marines": record.is_yes(QUARTERS, 2),
        "all but one of its frozen watches": record.count(QUARTERS, 18) > 1,
    }
    return [name for name, is_used in in_use.items() if is_used]
