"""Every way in which one class breaks the design rules, each with its size."""

from collections.abc import Iterator

from stratagem.core.errors import IllegalDesignError
from stratagem.core.spelling import counted, figure
from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.armory import hardpoints_of
from stratagem.rules.tcs.codes import DIGITS
from stratagem.rules.tcs.design import Fleet, ShipClass
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.weapons import BAY_TONS, POSITION, Mount, batteries_on_offer


def ship_faults(blueprint: Blueprint, rules: RuleSet) -> list[str]:
    checks = (_hull, _drives, _fuel, _controls, _weapons, _screens)
    found = [fault for check in checks for fault in check(blueprint, rules)]
    return [f"{blueprint.ship.name} {fault}" for fault in found] + _unfit_for_battle(blueprint.ship)


def why_unfit(fleet: Fleet) -> str | None:
    """Says why a fleet cannot fight even as published, if that is so."""
    unfit = [fault for ship in fleet.ships for fault in _unfit_for_battle(ship)]
    return f"{fleet.name} cannot fight: {'; '.join(unfit)}." if unfit else None


def require_fit(fleet: Fleet) -> None:
    if reason := why_unfit(fleet):
        raise IllegalDesignError(reason)


def _unfit_for_battle(ship: ShipClass) -> list[str]:
    """The faults with which a class cannot fight even as published."""
    faults = []
    if ship.black_globe:
        faults.append(f"{ship.name} has a black globe, an artifact that cannot be bought or used in battle")
    positions = [POSITION[armament.weapon] for armament in ship.weapons]
    for position in dict.fromkeys(positions):
        if (kinds := positions.count(position)) > 1:
            faults.append(f"{ship.name} has {kinds} kinds of {position.name.lower()} battery; a USP holds one")
    return faults


def _amount(value: float) -> str:
    return figure(value, 2 if value >= 0.01 else 6)


def _hull(blueprint: Blueprint, rules: RuleSet) -> Iterator[str]:
    ship = blueprint.ship
    if blueprint.spare_tons < 0:
        yield f"is {_amount(-blueprint.spare_tons)} t over its hull"
    added = blueprint.armor - parts.HULLS[ship.configuration].free_armor
    if added and ship.configuration == parts.DISPERSED:
        yield f"has armor {added}, but a dispersed hull takes none"
    elif added > rules.tech_level:
        yield f"has {added} points of added armor, {added - rules.tech_level} more than its TL allows"
    if ship.launch_tubes and not ship.carries:
        yield f"has {counted(ship.launch_tubes, 'launch tube')} but no craft"


def _jump_that_counts(blueprint: Blueprint, rules: RuleSet) -> int:
    return blueprint.ship.jump if rules.jump_limit == "bare-hull" else blueprint.ratings.jump


def _drives(blueprint: Blueprint, rules: RuleSet) -> Iterator[str]:
    ship, level = blueprint.ship, rules.tech_level
    if (jump := _jump_that_counts(blueprint, rules)) > parts.best_jump(level):
        yield f"has jump-{jump}, but TL{level} allows jump-{parts.best_jump(level)}"
    elif ship.jump > parts.BEST_DRIVE:
        yield f"has a jump-{ship.jump} drive, but none is rated above {parts.BEST_DRIVE}"
    if ship.jump and ship.is_small_craft:
        yield f"is {_amount(parts.SMALL_CRAFT_BELOW - ship.tons)} t too small for a jump drive"
    if ship.maneuver > parts.best_maneuver(level):
        yield f"has a {ship.maneuver} G drive, but TL{level} allows {parts.best_maneuver(level)} G"
    if ship.power_plant < (needed := max(ship.jump, ship.maneuver)):
        yield f"has power plant {ship.power_plant}, but its drives need {needed}"
    if blueprint.bill.ep > blueprint.ep:
        yield f"draws {_amount(blueprint.bill.ep - blueprint.ep)} EP more than its power plant makes"
    if blueprint.ratings.maneuver < rules.maneuver:
        tanks = " with its tanks on" if ship.drop_tanks else ""
        yield f"makes {blueprint.ratings.maneuver} G{tanks}, but {rules.maneuver} G is required"


def _fuel(blueprint: Blueprint, rules: RuleSet) -> Iterator[str]:
    ship = blueprint.ship
    if (short := round(blueprint.least_fuel - blueprint.fuel, 6)) > 0:
        yield f"is {_amount(short)} t short of fuel inside its hull"
    if ship.drop_tanks and rules.drop_tanks == "forbidden":
        yield f"has {_amount(ship.drop_tanks)} t of drop tanks, which these rules forbid"
    if ship.scoops and not parts.HULLS[ship.configuration].streamlined:
        yield f"has fuel scoops, which need configuration 1 to 6, not {ship.configuration}"
    if ship.purification and rules.tech_level not in parts.PURIFIERS:
        yield f"has a purification plant, which needs TL{min(parts.PURIFIERS)}"


def _controls(blueprint: Blueprint, rules: RuleSet) -> Iterator[str]:
    ship = blueprint.ship
    computer = parts.COMPUTERS[ship.computer]
    if computer.tech_level > rules.tech_level:
        yield f"has computer {ship.computer}, which needs TL{computer.tech_level}"
    if computer.model < (least := parts.least_computer(ship.tons)):
        yield f"has computer {ship.computer}, but a hull of {figure(ship.tons)} t needs model {least}"
    if computer.jump_controlled < (jump := _jump_that_counts(blueprint, rules)):
        yield f"has computer {ship.computer}, but jump-{jump} needs model {jump}"
    if ship.is_small_craft and (computer.fibre_optic or computer.bis):
        yield f"has computer {ship.computer}, but small craft take neither fibre-optic nor bis"
    if not ship.bridge and not ship.is_small_craft:
        yield f"has no bridge, which only a craft under {parts.SMALL_CRAFT_BELOW} t may omit"
    if not ship.bridge and not computer.model:
        yield "has neither a bridge nor a computer"
    fitted = {"computer": computer.model}
    for system, spares in ship.spares:
        if spares and not fitted.get(system, getattr(ship, system)):
            yield f"has {spares} spare for a {system.replace('_', ' ')} that it lacks"


def _weapons(blueprint: Blueprint, rules: RuleSet) -> Iterator[str]:
    ship = blueprint.ship
    if (excess := sum(fitted.hardpoints for fitted in blueprint.weapons) - hardpoints_of(ship.tons)) > 0:
        yield f"needs {counted(excess, 'hardpoint')} more than its {hardpoints_of(ship.tons):,}"
    if (spinals := sum(arms.batteries for arms in ship.weapons if arms.mount is Mount.SPINAL)) > 1:
        yield f"has {spinals} spinal mounts; one is the limit"
    for arms in ship.weapons:
        kind = f"{arms.weapon} {arms.mount}"
        offers = batteries_on_offer(arms.weapon, arms.mount, rules.tech_level)
        if not offers:
            yield f"has a {kind}, which TL{rules.tech_level} cannot build"
        elif arms.factor and arms.factor not in offers:
            factors = ", ".join(DIGITS[factor] for factor in offers)
            yield f"has a {kind} of factor {DIGITS[arms.factor]}, but TL{rules.tech_level} builds: {factors}"
        if arms.mount in BAY_TONS and ship.tons < parts.SMALL_SHIP_UP_TO:
            yield f"is {_amount(parts.SMALL_SHIP_UP_TO - ship.tons)} t too small for its {kind}"
        if arms.mount is Mount.MIXED_TURRET and ship.tons > parts.SMALL_SHIP_UP_TO:
            yield f"is {_amount(ship.tons - parts.SMALL_SHIP_UP_TO)} t too large for its {kind}"


def _screens(blueprint: Blueprint, rules: RuleSet) -> Iterator[str]:
    ship = blueprint.ship
    for name, rating in (("meson screen", ship.meson_screen), ("nuclear damper", ship.nuclear_damper)):
        if rating > parts.best_screen(rules.tech_level):
            yield f"has {name} {rating}, which needs TL{parts.SCREEN_TECH_LEVELS[rating - 1]}"
