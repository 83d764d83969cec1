"""Turns a costed fleet and a rule set into the records that the compiled battle reads."""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

import numpy as np

from stratagem.core.copying import filled
from stratagem.rules.tcs import codes
from stratagem.rules.tcs.combat import state
from stratagem.rules.tcs.combat.pools import weakest_pool
from stratagem.rules.tcs.combat.terms import POSITIONS, Attack
from stratagem.rules.tcs.components import COMPUTERS, DISPERSED
from stratagem.rules.tcs.ruleset import MOST_SHIPS, RuleSet
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.weapons import POSITION, Mount, Weapon

LAUNCHES_PER_TUBE = 40
TONS_PER_LAUNCH = 10_000

_ATTACK = {
    Weapon.MESON: Attack.MESON,
    Weapon.PARTICLE: Attack.PARTICLE,
    Weapon.MISSILE: Attack.NUCLEAR_MISSILE,
    Weapon.PLASMA: Attack.ENERGY,
    Weapon.FUSION: Attack.ENERGY,
    Weapon.BEAM_LASER: Attack.BEAM_LASER,
    Weapon.PULSE_LASER: Attack.PULSE_LASER,
}


@dataclass(frozen=True, eq=False)
class Muster:
    classes: np.ndarray[Any, Any]
    roster: np.ndarray[Any, Any]

    def __reduce__(self) -> tuple[Any, ...]:
        """The records' types would take more room than the records."""
        return _mustered, (self.classes.tobytes(), self.roster.tobytes())


def _mustered(classes: bytes, roster: bytes) -> Muster:
    return Muster(np.frombuffer(classes, state.SHIP_CLASS), np.frombuffer(roster, state.SIDE["roster"].base))


class Station:
    """Where one side's fleet is set out. It keeps its views, since NumPy is slow to look into a nested record."""

    def __init__(self, sides: np.ndarray[Any, Any], number: int) -> None:
        side = sides[number : number + 1]
        self._classes, self._roster = (side[name][0].view(np.uint8).data for name in ("classes", "roster"))
        self._class_count, self._ship_count = side["class_count"], side["ship_count"]

    def set_out(self, fleet: Muster) -> None:
        self._classes[: fleet.classes.nbytes] = fleet.classes.tobytes()
        self._roster[: fleet.roster.nbytes] = fleet.roster.tobytes()
        self._class_count[0], self._ship_count[0] = len(fleet.classes), len(fleet.roster)


def muster(squadron: Squadron, rules: RuleSet) -> Muster:
    """Makes a fleet's records. `rules` are the battle's, which need not be those that it was built under."""
    classes = filled(state.SHIP_CLASS, *(_class_fields(blueprint, squadron, rules) for blueprint in squadron.classes))
    return Muster(classes, _roster(squadron))


def rulings_record(rules: RuleSet) -> np.void:
    fields = {
        "turn_limit": rules.turn_limit,
        "repair_roll": rules.repair_roll,
        "sand_against_beams": rules.sand_against_beams,
        "computer_is_firers_alone": rules.relative_computer == "firer",
        "dry_ship_is_out": rules.dry_ship == "out",
        "launch_by_rate": rules.launching == "by-rate",
        "warhead_is_chosen": rules.missiles == "choice",
        "decide_on_points": rules.adjudication == "points",
        "decide_on_damage": rules.adjudication == "least-damage",
        "emergency_ignores_power": rules.emergency_agility == "maneuver",
        "nuclear_bonus_on_radiation": rules.nuclear_bonus == "both-tables",
        "bridge_loss_is_fatal": rules.bridge_destroyed == "out",
        "agility_ignores_power": rules.damaged_agility == "maneuver-only",
        "powerless_ship_is_silent": rules.powerless_ship == "silent",
    }
    rulings: np.void = filled(state.RULINGS, fields)[0]
    return rulings


def _class_fields(blueprint: Blueprint, squadron: Squadron, rules: RuleSet) -> dict[str, Any]:
    ship = blueprint.ship
    computer = COMPUTERS[ship.computer]
    size = codes.size_code(ship.tons + ship.drop_tanks * (rules.tank_size == "tanks-count"))
    tankage = blueprint.tankage if rules.tank_fuel == "tanks-count" else blueprint.fuel
    weapons, fitted, power_users, spinal = [(0, 0, 0, 0)] * POSITIONS, 0, 0, 0
    for battery, count, *_ in blueprint.weapons:
        attack, position = _ATTACK.get(battery.weapon, 0), POSITION[battery.weapon]
        if battery.weapon is Weapon.MISSILE and rules.missiles == "high-explosive":
            attack = Attack.EXPLOSIVE_MISSILE
        weapons[position] = (attack, battery.factor, count, weakest_pool(attack, position))
        fitted |= 1 << position
        power_users |= (battery.ep > 0) << position
        spinal |= (battery.mount is Mount.SPINAL) << position
    offensive = sum(each.batteries for each in blueprint.weapons if each.battery.weapon in _ATTACK)
    launch_rate = max(1, int(ship.tons // TONS_PER_LAUNCH)) + LAUNCHES_PER_TUBE * ship.launch_tubes
    return {
        "weapons": weapons,
        "fitted": fitted,
        "power_users": power_users,
        "spinal": spinal,
        "drives": blueprint.ratings,
        "units": (ship.nuclear_damper, ship.meson_screen, computer.model),
        "spares": (ship.spares.nuclear_damper, ship.spares.meson_screen, ship.spares.computer),
        "size_code": size,
        "configuration": ship.configuration,
        "armor": blueprint.armor,
        "agility": squadron.fighting_agility(blueprint),
        "bridges": 1 + ship.spares.bridge,
        "computer_penalty": 0 if ship.bridge else rules.bridgeless_penalty,
        "bearing_percent": codes.bearing_percent(size),
        "offensive_batteries": max(1, offensive),
        "launch_rate": MOST_SHIPS if ship.configuration == DISPERSED else launch_rate,
        "fuel_percent": round(tankage * state.FUEL_UNITS_PER_TON / 100),
        "price": squadron.fighting_price(blueprint),
        "computer_draws_power": computer.ep > 0,
        "fibre_optic": computer.fibre_optic,
        "frozen_watch": ship.frozen_watch,
    }


def _roster(squadron: Squadron) -> np.ndarray[Any, Any]:
    """Every ship, largest first. Craft take berths in turn, those on starships first."""
    classes, fleet = squadron.classes, squadron.fleet
    by_size = sorted(range(len(classes)), key=lambda kind: -classes[kind].ship.tons)
    kinds, unberthed = list[int](), dict[int, range]()
    for kind in by_size:
        unberthed[kind] = range(len(kinds), len(kinds) + classes[kind].ship.count)
        kinds += [kind] * classes[kind].ship.count
    places_of, carriers = dict(unberthed), [state.NOBODY] * len(kinds)
    for kind in sorted(by_size, key=lambda kind: classes[kind].ratings.jump < fleet.rules.jump):
        for craft, places in classes[kind].berths:
            carried = fleet.class_named(craft.ship.name)
            boarding = unberthed[carried][: places * len(places_of[kind])]
            carriers[boarding.start : boarding.stop] = islice(cycle(places_of[kind]), len(boarding))
            unberthed[carried] = unberthed[carried][len(boarding) :]
    roster = np.empty(len(kinds), state.SIDE["roster"].base)
    roster["kind"], roster["carrier"] = kinds, carriers
    return roster
