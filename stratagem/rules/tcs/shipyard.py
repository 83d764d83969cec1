"""Costs one ship: the tons, energy and price of each component, and what the finished ship can do."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.armory import Fitted, fit_weapons
from stratagem.rules.tcs.codes import DIGITS
from stratagem.rules.tcs.crew import Crew, crew_for, duties_of, pilots_for, staterooms
from stratagem.rules.tcs.design import ShipClass
from stratagem.rules.tcs.ratings import Ratings, agility, jump_fuel, ratings_with_tanks
from stratagem.rules.tcs.ruleset import RuleSet


class Component(NamedTuple):
    name: str
    tons: float = 0.0
    ep: float = 0.0  # drawn, not made
    mcr: float = 0.0


class Berths(NamedTuple):
    craft: "Blueprint"
    places: int


class Quoted(NamedTuple):
    """What is already known of a ship that has been planned, so that its bill need not be drawn up."""

    cost_mcr: float
    agility: int


class Bill(NamedTuple):
    components: list[Component]
    crew: Crew
    tons: float
    ep: float
    mcr: float


class Blueprint:
    """A class, costed as written, legal or not.

    Figures are for one ship; `ratings` and `agility` are with its drop tanks on.
    """

    def __init__(
        self, ship: ShipClass, rules: RuleSet, berths: Sequence[Berths] = (), quoted: Quoted | None = None
    ) -> None:
        self.ship, self.berths, self._rules = ship, berths, rules
        whole, bare = ship.tons + ship.drop_tanks, Ratings(ship.jump, ship.maneuver, ship.power_plant)
        self.ratings = ratings_with_tanks(bare, ship.tons, ship.drop_tanks, rules.tech_level)
        self.ep = round(ship.tons * ship.power_plant / 100, 6)
        self.jump_fuel = jump_fuel(self.ratings.jump, whole)
        self.least_fuel = round(max(1.0, self.ep) + max(0.0, self.jump_fuel - ship.drop_tanks), 6)
        self.fuel = self.least_fuel if ship.fuel is None else ship.fuel
        self.armor = max(ship.armor, parts.HULLS[ship.configuration].free_armor)
        self.weapons = fit_weapons(ship.weapons, rules)
        self.cost_mcr, self.agility = quoted or (
            self.bill.mcr,
            agility(self.ratings.maneuver, self.ep - self.bill.ep, whole),
        )

    @cached_property
    def bill(self) -> Bill:
        ship, rules, berths = self.ship, self._rules, self.berths
        drives = list(_drives(ship, rules))
        duties = duties_of(
            ship,
            drive_tons=sum(drive.tons for drive in drives),
            craft=sum(places for _, places in berths),
            craft_crews=sum(places * sum(craft.bill.crew) for craft, places in berths),
        )
        crew = crew_for(ship.tons, duties, lean=rules.crew_rules == "lean")
        components = [
            *_hull(ship, self.armor, rules),
            *drives,
            *_tanks(ship, self.fuel, rules),
            *_controls(ship),
            *map(_weapon, self.weapons),
            *_screens(ship),
            *_hangars(ship, berths),
            *_quarters(ship, crew),
        ]
        _, *columns = zip(*components, strict=True)
        return Bill(components, crew, *(round(math.fsum(column), 6) for column in columns))

    @property
    def bare_agility(self) -> int:
        return agility(self.ship.maneuver, self.ep - self.bill.ep, self.ship.tons)

    @property
    def pilots(self) -> int:
        return pilots_for(self.ship.tons)

    @property
    def tankage(self) -> float:
        return self.fuel + self.ship.drop_tanks

    @property
    def spare_tons(self) -> float:
        return round(self.ship.tons - self.bill.tons, 6)


def _hull(ship: ShipClass, armor: int, rules: RuleSet) -> Iterator[Component]:
    hull = parts.HULLS[ship.configuration]
    yield Component(f"Hull, {hull.name}", hull.waste_percent * ship.tons / 100, 0, hull.mcr_per_ton * ship.tons)
    if added := armor - hull.free_armor:
        tons = parts.armor_percent(added, rules.tech_level) * ship.tons / 100
        yield Component(f"Armor, {added} added", tons, 0, tons * parts.armor_mcr_per_ton(added))


def _drives(ship: ShipClass, rules: RuleSet) -> Iterator[Component]:
    power_percent = ship.power_plant * parts.power_percent_per_rating(rules.tech_level)
    maneuver_price = parts.maneuver_mcr_per_ton(ship.maneuver)
    for name, percent, mcr_per_ton in (
        (f"Jump drive {ship.jump}", parts.jump_percent(ship.jump), parts.JUMP_MCR_PER_TON),
        (f"Maneuver drive {ship.maneuver}", parts.maneuver_percent(ship.maneuver), maneuver_price),
        (f"Power plant {ship.power_plant}", power_percent, parts.POWER_MCR_PER_TON),
    ):
        if tons := parts.drive_tons(percent, ship.tons):
            yield Component(name, tons, 0, tons * mcr_per_ton)


def _tanks(ship: ShipClass, fuel: float, rules: RuleSet) -> Iterator[Component]:
    yield Component("Fuel", fuel)
    if ship.drop_tanks:
        mcr = parts.TANK_FITTINGS_MCR + rules.tank_mcr_per_ton * ship.drop_tanks
        yield Component("Drop tanks, outside the hull", 0, 0, mcr)
    if rules.refuelling_gear == "required":
        if ship.scoops:
            yield Component("Fuel scoops", 0, 0, parts.SCOOPS_MCR_PER_TON * ship.tons)
        if ship.purification:
            tons, mcr = parts.PURIFIERS[max(rules.tech_level, min(parts.PURIFIERS))]
            plants = parts.purifiers_for(fuel + ship.drop_tanks)
            yield Component("Purification plant", plants * tons, 0, plants * mcr)


def _with_spares(component: Component, spares: int) -> Iterator[Component]:
    yield component
    if spares:
        yield Component(f"  and {spares} spare", spares * component.tons, 0, spares * component.mcr)


def _controls(ship: ShipClass) -> Iterator[Component]:
    if ship.bridge:
        bridge = Component("Bridge", parts.bridge_tons(ship.tons), 0, parts.bridge_mcr(ship.tons))
        yield from _with_spares(bridge, ship.spares.bridge)
    computer = parts.COMPUTERS[ship.computer]
    if computer.model:
        fitted = Component(f"Computer {ship.computer}", computer.tons, computer.ep, computer.mcr)
        yield from _with_spares(fitted, ship.spares.computer)


def _weapon(fitted: Fitted) -> Component:
    battery, count = fitted.battery, fitted.batteries
    name = f"{count} x {battery.weapon} {battery.mount}, factor {DIGITS[battery.factor]}"
    return Component(name, fitted.tons, count * battery.ep, count * battery.mcr)


def _screens(ship: ShipClass) -> Iterator[Component]:
    meson_ep, damper_ep = parts.screens_ep(ship.meson_screen, ship.nuclear_damper, ship.tons)
    for name, rating, table, ep, spares in (
        ("Meson screen", ship.meson_screen, parts.MESON_SCREENS, meson_ep, ship.spares.meson_screen),
        ("Nuclear damper", ship.nuclear_damper, parts.NUCLEAR_DAMPERS, damper_ep, ship.spares.nuclear_damper),
    ):
        if rating:
            screen = Component(f"{name} {rating}", table[rating].tons, ep, table[rating].mcr)
            yield from _with_spares(screen, spares)


def _hangars(ship: ShipClass, berths: Sequence[Berths]) -> Iterator[Component]:
    largest, snug = 0.0, parts.has_snug_berths(ship.tons, ship.configuration)
    for each in berths:
        craft = each.craft.ship
        tons = parts.berth_tons(each.places, craft.tons, craft.drop_tanks, snug)
        largest = max(largest, craft.tons + craft.drop_tanks)
        yield Component(f"Berths for {each.places} {craft.name}", tons, 0, parts.HANGAR_MCR_PER_TON * tons)
    if tons := parts.LAUNCH_TUBE_SIZE * largest * ship.launch_tubes:
        yield Component(f"Launch tubes, {ship.launch_tubes}", tons, 0, parts.HANGAR_MCR_PER_TON * tons)


def _quarters(ship: ShipClass, crew: Crew) -> Iterator[Component]:
    if not ship.is_small_craft:
        rooms = staterooms(crew, ship.troops)
        yield Component(f"Staterooms, {rooms}", parts.STATEROOM_TONS * rooms, 0, parts.STATEROOM_MCR * rooms)
    elif couches := ship.troops + (0 if ship.bridge else sum(crew)):
        yield Component(f"Couches, {couches}", parts.BUNK_TONS * couches, 0, parts.COUCH_MCR * couches)
    if low := low_berths(ship, crew):
        yield Component(f"Low berths, {low}", parts.BUNK_TONS * low, 0, parts.LOW_BERTH_MCR * low)
    if ship.cargo:
        yield Component("Cargo", ship.cargo)


def low_berths(ship: ShipClass, crew: Crew) -> int:
    return ship.low_berths + (math.ceil(sum(crew) / 2) if ship.frozen_watch else 0)
