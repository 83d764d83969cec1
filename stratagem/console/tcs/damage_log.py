"""A ship's state between turns as named facts, so that a saved battle does not depend on the engine's records."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from stratagem.core.bits import members
from stratagem.core.spelling import quote
from stratagem.rules.tcs.combat.gauge import level
from stratagem.rules.tcs.combat.state import HULL, ClassRecord, Ship
from stratagem.rules.tcs.combat.terms import Drive, Unit
from stratagem.rules.tcs.weapons import Position

Facts = dict[str, bool | int | list[int]]
_MOST_HITS = 2**30


class _Slot(NamedTuple):
    """A "stock" only falls, a "tally" only rises, and "levels" are those at which a factor has stood."""

    name: str
    holder: Any
    key: str | int
    kind: Literal["flag", "stock", "tally", "levels"]

    def read(self) -> bool | int | list[int]:
        value = int(self.holder[self.key])
        if self.kind == "levels":
            return members(value)[::-1]
        return bool(value) if self.kind == "flag" else max(0, value)


def facts_of(ship: Ship, fresh: Ship, built: ClassRecord) -> Facts:
    """Lists whatever differs from the ship as it began the battle."""
    pairs = zip(_slots(ship, built), _slots(fresh, built), strict=True)
    return {slot.name: slot.read() for slot, before in pairs if slot.read() != before.read()}


def apply_facts(facts: Mapping[str, Any], ship: Ship, built: ClassRecord) -> None:
    """Damages a fresh ship as the facts say. Compiled code checks no bounds, so what cannot be raises ValueError."""
    slots = {slot.name: slot for slot in _slots(ship, built)}
    for name, value in facts.items():
        if name not in slots or not _is_possible(slots[name], value):
            raise ValueError(f"{quote(name)} cannot be {quote(value)}")
        slot = slots[name]
        slot.holder[slot.key] = sum(1 << each for each in set(value)) if slot.kind == "levels" else value
    ship["changed"] = HULL


def _is_possible(slot: _Slot, value: Any) -> bool:
    now = int(slot.holder[slot.key])
    if slot.kind == "levels":
        return isinstance(value, list) and bool(value) and all(0 <= each <= level(now) for each in value)
    if slot.kind == "flag":
        return isinstance(value, bool) and (slot.name != "aboard" or not value)
    return isinstance(value, int) and 0 <= value <= (now if slot.kind == "stock" else _MOST_HITS)


def _slots(ship: Ship, built: ClassRecord) -> Iterator[_Slot]:
    condition = ship["condition"]
    for name in ("in_line", "aboard"):
        yield _Slot(name, ship, name, "flag")
    for name in ("destroyed", "frozen_watch", "fire_control", "hangars"):
        yield _Slot(name, condition, name, "flag")
    yield _Slot("fuel_grams", condition, "fuel", "stock")
    yield _Slot("armor", condition, "armor", "stock")
    yield _Slot("bridges", condition, "bridges", "stock")
    yield _Slot("crew_losses", condition, "crew_losses", "tally")
    for position in Position:
        name, weapon = position.name.lower(), condition["weapons"][position]
        yield _Slot(f"{name}_factor", weapon, "factor", "levels")
        yield _Slot(f"{name}_batteries", weapon, "batteries", "stock")
        yield _Slot(f"{name}_hits", weapon, "hits", "tally")
    for drive in Drive:
        yield _Slot(drive.name.lower(), condition["drives"], drive, "levels")
    for unit in Unit:
        for copy in range(1 + built["spares"][unit]):
            yield _Slot(
                unit.name.lower() + (f"_spare_{copy}" if copy else ""), condition["units"][unit], copy, "levels"
            )
    for screen in (Unit.NUCLEAR_DAMPER, Unit.MESON_SCREEN):
        yield _Slot(f"{screen.name.lower()}_hits", condition["screen_hits"], screen, "tally")
