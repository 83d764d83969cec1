"""Small changes to a fleet, each made to fit its hull and its budget."""

import math
from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Any, NamedTuple

from pydantic import ValidationError

from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.armory import Fitted, hardpoints_of
from stratagem.rules.tcs.components import COMPUTERS, best_computer, best_screen
from stratagem.rules.tcs.design import ShipClass
from stratagem.rules.tcs.ruleset import MOST_SHIPS
from stratagem.rules.tcs.ship_faults import ship_faults
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.squadron import SISTER_SHIP_SHARE, Squadron
from stratagem.rules.tcs.weapons import POSITION, Battery, Mount, Weapon, batteries_on_offer

_MOST_CLASSES = 6  # that are edited, dearest first
_MOST_GROWTH, _GROWTH_STEP = 0.25, 0.005  # of a hull
_FEW = 0.1  # of a fleet's price, or of a ship's hardpoints
_ORDERS: dict[str, list[Any]] = {
    "range": ["auto", "long", "short"],
    "emergency_agility": ["never", "when-free", "missile-ships", "always"],
    "spread": [0.05, 0.2, 0.5, 1],
    "meson_priority": [1, 20, 100],
    "price_priority": [0, 1, 2],
    "least_odds": [0, 0.3, 0.8],
    "beams_held_back": [0, 1],
    "weapon_hits": ["offence-first", "defence-first"],
}
_WITHDRAWALS = ((0, 0), (0.3, 0.6), (0.5, 0.5), (0.6, 0.9), (0.9, 1))

Fields = Mapping[str, Any]


class Edit(NamedTuple):
    subject: str  # edits of one subject are rivals, and only the best is offered
    squadron: Squadron
    fleet: FleetFile


def edits_of(fleet: FleetFile) -> list[Edit]:
    """Lists small changes that add no fault. A redesigned class is legal, and fights by its computed figures."""
    before = Squadron.of(fleet)
    edits, seen, faults = [], {fleet.model_dump_json()}, before.faults()
    for subject, changed in (*_doctrines(fleet), *_numbers(fleet, before), *_designs(fleet, before)):
        after = Squadron.of(changed)
        is_no_dearer = after.cost_mcr <= before.cost_mcr and after.pilots <= before.pilots
        own = [*after.limit_faults()] if is_no_dearer and any(before.limit_faults()) else []
        if {*after.faults()} <= {*faults, *own} and (text := changed.model_dump_json()) not in seen:
            seen.add(text)
            edits.append(Edit(subject, after, changed))
    return edits


def _doctrines(fleet: FleetFile) -> Iterator[tuple[str, FleetFile]]:
    held = fleet.doctrine.reserve
    orders = [(key, {key: value}) for key, values in _ORDERS.items() for value in values]
    orders += [("withdrawal", {"withdraw_below": leave, "return_at": back}) for leave, back in _WITHDRAWALS]
    for ship in fleet.ships[: 2 * _MOST_CLASSES] if len(fleet.ships) > 1 else ():
        reserve = [name for name in held if name != ship.name] if ship.name in held else [*held, ship.name]
        orders.append((f"{ship.name} in reserve", {"reserve": tuple(reserve)}))
    for subject, changes in orders:
        yield subject, fleet.model_copy(update={"doctrine": fleet.doctrine.model_copy(update=changes)})


def _dearest(squadron: Squadron) -> list[int]:
    spent = [each.cost_mcr * each.ship.count for each in squadron.classes]
    return sorted(range(len(spent)), key=lambda kind: -spent[kind])[:_MOST_CLASSES]


def _numbers(fleet: FleetFile, squadron: Squadron) -> Iterator[tuple[str, FleetFile]]:
    """Buys a few more ships of one class: with money that is left over, or in place of some of another."""

    def a_few(kind: int) -> int:
        return max(1, round(_FEW * squadron.cost_mcr / (SISTER_SHIP_SHARE * squadron.classes[kind].cost_mcr)))

    kinds = _dearest(squadron)
    trades = [(fleet, kind) for kind in kinds]
    for sold, bought in permutations(kinds, 2):
        if (count := fleet.ships[sold].count) > 1:
            trades.append((_with(fleet, sold, {"count": count - min(a_few(sold), count - 1)}), bought))
    for fewer, kind in trades:
        count = fleet.ships[kind].count
        more = _affordable(_with(fewer, kind, {"count": count + a_few(kind)}), kind, squadron)
        if more.ships[kind].count > count:
            yield f"more {fleet.ships[kind].name}", more


def _designs(fleet: FleetFile, squadron: Squadron) -> Iterator[tuple[str, FleetFile]]:
    for kind in _dearest(squadron):
        built = squadron.classes[kind]
        for subject, fields in (*_systems(built, fleet.rules.tech_level), *_armaments(built, fleet.rules.tech_level)):
            if ship := _refitted(built, fields, fleet):
                yield f"{ship.name} {subject}", _affordable(_with(fleet, kind, dict(ship)), kind, squadron)


def _systems(built: Blueprint, tech_level: int) -> Iterator[tuple[str, Fields]]:
    ship, computer = built.ship, COMPUTERS[built.ship.computer]
    for step in (-2, -1, 1, 2, 3):
        yield "armor", {"armor": built.armor + step}
    for step in (-1, 1, 2):
        maneuver = ship.maneuver + step
        yield "drives", {"power_plant": ship.power_plant + step}
        yield "drives", {"maneuver": maneuver, "power_plant": max(maneuver, ship.power_plant + max(0, step))}
    for model in {computer.model, best_computer(tech_level)}:
        yield from (("computer", {"computer": f"{model}{kind}"}) for kind in ("", "fib"))
    yield "computer", {"spares": dict(ship.spares) | {"computer": int(not ship.spares.computer)}}
    for screen in ("nuclear_damper", "meson_screen"):
        yield from ((screen, {screen: factor}) for factor in {0, best_screen(tech_level)})
    yield "frozen watch", {"frozen_watch": not ship.frozen_watch}
    if ship.cargo:
        yield "fuel", {"fuel": built.fuel + ship.cargo, "cargo": 0}


def _armaments(built: Blueprint, tech_level: int) -> Iterator[tuple[str, Fields]]:
    """Drops a weapon, puts its hardpoints into other batteries, or gives a few hardpoints to another weapon."""
    free = hardpoints_of(built.ship.tons) - sum(each.hardpoints for each in built.weapons)
    largest = max(
        (e for e in built.weapons if e.battery.mount is not Mount.SPINAL), key=lambda e: e.hardpoints, default=None
    )
    mounts = (Mount.TURRET, Mount.BAY_50, Mount.BAY_100)
    offers = [
        each for weapon in Weapon for at in mounts for each in batteries_on_offer(weapon, at, tech_level).values()
    ]

    def armed(*changes: tuple[Battery, int]) -> Fields:
        by_position = {POSITION[each.battery.weapon]: (each.battery, each.batteries) for each in built.weapons}
        by_position |= {POSITION[battery.weapon]: (battery, count) for battery, count in changes}
        kinds = [(*battery[:3], count) for battery, count in by_position.values() if count > 0]
        return {"weapons": [dict(zip(("weapon", "mount", "factor", "batteries"), each, strict=True)) for each in kinds]}

    for fitted in built.weapons:
        position = POSITION[fitted.battery.weapon]
        yield position.name, armed((fitted.battery, 0))
        for other in (each for each in offers if each.weapon is fitted.battery.weapon):
            for hardpoints in {fitted.hardpoints, fitted.hardpoints + free} if fitted is largest or free else ():
                yield position.name, armed((other, hardpoints // other.hardpoints))
    best = {POSITION[each.weapon]: each for each in sorted(offers, key=lambda each: (each.factor, -each.tons))}
    has = {POSITION[each.battery.weapon]: each for each in built.weapons}
    for position, battery in best.items():
        old: Fitted | None = has.get(position)
        count = max(1, int(_FEW * hardpoints_of(built.ship.tons) // battery.hardpoints))
        if largest and old is not largest and not (old and old.battery.mount is Mount.SPINAL):
            short = count * battery.hardpoints - free - (old.hardpoints if old else 0)
            kept = largest.batteries - max(0, math.ceil(short / largest.battery.hardpoints))
            yield position.name, armed((battery, count), (largest.battery, kept))


def _refitted(built: Blueprint, fields: Fields, fleet: FleetFile) -> ShipClass | None:
    """Makes room for a change: in the hold, or else in a slightly larger hull with tanks to match."""
    old, rules = built.ship, fleet.rules
    try:
        changed = ShipClass.model_validate({**dict(old), **fields, "published": {}})
    except ValidationError:
        return None
    if Blueprint(changed, rules, built.berths).bill.components == built.bill.components:
        return None
    reserve = (built.fuel if changed.fuel is None else changed.fuel) - built.least_fuel
    for step in range(round(_MOST_GROWTH / _GROWTH_STEP) + 1):
        tons = math.ceil(old.tons * (1 + step * _GROWTH_STEP)) if step else old.tons
        sized = changed.model_copy(update={"tons": tons, "drop_tanks": old.drop_tanks * tons / old.tons, "fuel": None})
        fitted = Blueprint(sized, rules, built.berths)
        if (spare := fitted.spare_tons - max(0, reserve)) + sized.cargo >= 0:
            room = {"fuel": round(fitted.fuel + max(0, reserve), 6), "cargo": round(sized.cargo + min(0, spare), 6)}
            ship = sized.model_copy(update=room)
            return None if ship_faults(Blueprint(ship, rules, built.berths), rules) else ship
    return None


def _with(fleet: FleetFile, kind: int, fields: Fields) -> FleetFile:
    ships = (*fleet.ships[:kind], fleet.ships[kind].model_copy(update=fields), *fleet.ships[kind + 1 :])
    return fleet.model_copy(update={"ships": ships})


def _affordable(fleet: FleetFile, kind: int, before: Squadron) -> FleetFile:
    """Leaves out as many ships of a class as the budget and the pilots demand, but not the last."""
    squadron, rules = Squadron.of(fleet), fleet.rules
    built, ship = squadron.classes[kind], fleet.ships[kind]
    excess = max(
        (squadron.cost_mcr - max(rules.budget_mcr, before.cost_mcr)) / (SISTER_SHIP_SHARE * built.cost_mcr),
        (squadron.pilots - max(rules.pilots, before.pilots)) / built.pilots,
        squadron.ships - MOST_SHIPS,
    )
    return _with(fleet, kind, {"count": max(1, ship.count - max(0, math.ceil(excess)))})
