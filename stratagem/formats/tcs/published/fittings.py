"""What a sheet says besides its USP: fuel, quarters, spares and craft."""

import re
from collections.abc import Sequence

from stratagem.core.spelling import figure, squash
from stratagem.formats.tcs.counts import COUNT, NUMBER, parse_count
from stratagem.formats.tcs.drafts import Craft, Draft
from stratagem.formats.tcs.published.notes import TONS, Notes
from stratagem.rules.tcs.design import Spares

TANKS = r"(?:l-hyd |drop[ -]){1,2}tanks?"
# Figures that a sheet may hold, and a fleet has no place for.
_NO_PLACE = {
    "emergency low(?: berths)?": "emergency low berths",
    "passengers": "passengers",
    "shipboard security detail": "in its security detail",
    "drop capsules": "drop capsules",
}
_BACKUP = (
    rf"({NUMBER}) x (?:model/(\w+) (computer)|(bridge)"
    r"|factor (\w) (nuclear damper|meson screen|black globe|power plant)"
    r"|\w+ maneuver drive|jump \w drive)s?"
)


def read_fuel(notes: Notes, draft: Draft, tanks: float | None) -> None:
    """Reads fuel and drop tanks, unless the `tanks` are already known."""
    written = notes.figure(
        f"{TANKS}|tanks",
        rf"{TANKS} (?:adds?|of|holds?|holding) ({NUMBER}){TONS}",
        rf"(?<!up to )({NUMBER}){TONS} (?:of |in )?{TANKS}",
    )
    if (tanks := written if tanks is None else tanks) is None and notes.find(TANKS) and notes.says(TANKS) is not False:
        raise ValueError("the sheet speaks of drop tanks but not of their size: add 'Drop tanks=' and their tons.")
    if (fuel := notes.figure("fuel", rf"({NUMBER}){TONS} of fuel")) is None:
        draft.assumed.append("it has the least fuel that is legal")
    draft.fields |= {
        "fuel": fuel,
        "drop_tanks": tanks or 0,
        "scoops": bool(notes.says("(?:fuel )?scoops?")),
        "purification": bool(notes.says("(?:fuel )?purifi(?:cation(?: plants?)?|ers?)")),
    }


def read_quarters(notes: Notes, draft: Draft, is_summary: bool) -> None:
    for label, noun in _NO_PLACE.items():
        if amount := notes.figure(label):
            draft.left_out.append(f"{figure(amount)} {noun}")
    notes.take(rf"crew sections: ?{NUMBER} of {NUMBER}")
    if notes.take(r"fitted as flagship"):
        draft.left_out.append("its fittings as a flagship")
    if watches := notes.take(r"(?<=frozen watch) \(x(\d+)\)"):
        draft.left_out.append(f"all but one of its {watches[1]} frozen watches")
    others = notes.figure("other low berths")
    low = notes.figure("low|low berths", rf"({NUMBER}) low berths")
    draft.crew = notes.figure("crew")
    draft.fields |= {
        "frozen_watch": notes.says("frozen watch"),
        "troops": notes.figure("marines|troops", rf"({NUMBER}) (?:marines|troops)\b(?! ?[=:])") or 0,
        "cargo": notes.figure("cargo", rf"({NUMBER}){TONS} of cargo") or 0,
    }
    if is_summary or others is not None or not (low or 0.0).is_integer():
        # Shipyard's count of low berths leaves out those of the frozen watch.
        draft.fields["low_berths"] = low if others is None else others
    elif low is not None:
        draft.all_low_berths = int(low)


def read_spares(notes: Notes, draft: Draft) -> None:
    spares = {}
    notes.take(r"backups ?:(?= \d)")
    for found in notes.take_all(_BACKUP):
        system, rating = (found[3] or found[4] or found[6] or "").lower().replace(" ", "_"), found[2] or found[5]
        if system in Spares.model_fields and (not rating or squash(rating) == str(draft.fields[system])):
            spares[system] = parse_count(found[1])
        else:
            draft.left_out.append(f"the backup {found[0]}, since a spare is a second bridge, computer or screen")
    for system in Spares.model_fields:
        if count := _how_many(notes, f"(?:spare|back-?up) {system.replace('_', ' ')}s?"):
            spares[system] = count
    draft.fields["spares"] = spares


def read_craft(notes: Notes, draft: Draft, names: Sequence[str]) -> None:
    """Reads Shipyard's list of craft, and the classes that are named in a sentence about carrying."""
    tubes = sum(parse_count(each[1]) for each in notes.take_all(rf"({NUMBER}) (?:x )?{NUMBER}T launch tubes?"))
    draft.fields["launch_tubes"] = tubes or _how_many(notes, "launch tubes?")
    listed = notes.find(r"(?m)^\W*craft ?:.*(?:,\n.*){0,8}")
    item = rf"({NUMBER}) x ({NUMBER}) ?T ([^,\0]*[^,.\0 ])"
    while listed and (found := notes.take(item, start=listed.start(), end=listed.end())):
        draft.craft.append(Craft(parse_count(found[1]), found[3], notes.number(found[2])))
    named = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    for start, end in notes.sentences(r"carr(?:y|ies|ying)\b|carried(?! (?:by|on|in|aboard))|berths|craft ?[:=]"):
        before = len(draft.craft)
        while named and (found := notes.take(rf"({COUNT}) (?:x )?({named})(?:e?s)?(?!\w)", start=start, end=end)):
            if not notes.is_denied(found.start()):
                draft.craft.append(Craft(parse_count(found[1]), found[2]))
        if len(draft.craft) > before:
            notes.take("carries", start=start, end=end)


def _how_many(notes: Notes, things: str) -> int:
    if found := notes.take(rf"({COUNT}) (?:x )?{things}(?! ?[=:])"):
        return 0 if notes.is_denied(found.start()) else parse_count(found[1])
    if found := notes.take(rf"{things} ?[=:] ?({COUNT})"):
        return parse_count(found[1])
    notes.take(rf"\b(?:no|without) {things}")
    return int(bool(notes.says(things.removesuffix("s?"))))  # a plural without a count is not understood
