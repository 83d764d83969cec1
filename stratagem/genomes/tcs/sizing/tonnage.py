"""The space that a plan leaves. It must agree with the shipyard, which costs the ship that is chosen."""

import math

from stratagem.core.compiling import inlined, kernel
from stratagem.genomes.tcs.sizing.outfitter import with_tanks
from stratagem.genomes.tcs.sizing.records import MIXED_TURRET_GUNS, Plan, WishRecord, Yard
from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.crew import SCREEN_CREW, Crew, Duties, crew_for, crew_size, staterooms
from stratagem.rules.tcs.ratings import jump_fuel


@kernel
def spare_tons(yard: Yard, wish: WishRecord, plan: Plan) -> float:
    tons, level = float(plan.tons), yard.tech_level
    hull = (yard.hulls[wish.configuration].waste_percent + parts.armor_percent(plan.added_armor, level)) * tons / 100
    jump, maneuver, power = tons_of_drives(yard, plan)
    drives = jump + maneuver + power
    fittings = _controls(yard, plan) + _weapons(yard, plan) + _screens(yard, wish) + hangar_tons(wish, plan)
    used = hull + drives + _fuel(yard, plan) + fittings + _quarters(wish, plan, crew_of(yard, wish, plan, drives))
    return float(round(tons - round(used + plan.cargo, 6), 6))


@inlined
def tons_of_drives(yard: Yard, plan: Plan) -> tuple[float, float, float]:
    """The jump drive, the maneuver drive and the power plant."""
    tons = float(plan.tons)
    return (
        parts.drive_tons(parts.jump_percent(plan.jump_drive), tons),
        parts.drive_tons(parts.maneuver_percent(plan.maneuver_drive), tons),
        parts.drive_tons(plan.power_plant * parts.power_percent_per_rating(yard.tech_level), tons),
    )


@inlined
def _fuel(yard: Yard, plan: Plan) -> float:
    for_jump = jump_fuel(with_tanks(yard, plan, plan.jump_drive, 0).jump, float(plan.tons + plan.tanks))
    plan.least_fuel = round(max(1.0, plan.tons * plan.power_plant / 100) + max(0.0, for_jump - plan.tanks), 6)
    fuel: float = plan.least_fuel + plan.extra_fuel
    return fuel + parts.purifiers_for(fuel + plan.tanks) * yard.purifier.tons if plan.scoops else fuel


@inlined
def _controls(yard: Yard, plan: Plan) -> float:
    computers: float = yard.computers[plan.computer_type, plan.computer].tons * (1 + plan.spare_computers)
    return computers + parts.bridge_tons(float(plan.tons)) * (1 + plan.spare_bridges) if plan.bridge else computers


@inlined
def _weapons(yard: Yard, plan: Plan) -> float:
    tons, empty_places = 0.0, 0
    for place in range(plan.weapon_count):
        offer, mounts = yard.offers[plan.weapons[place].offer], plan.weapons[place].batteries
        if offer.room < MIXED_TURRET_GUNS and not yard.guns_take_space:
            unplaced = mounts - empty_places
            mounts = -(-unplaced // MIXED_TURRET_GUNS)
            empty_places = mounts * MIXED_TURRET_GUNS - unplaced
        tons += offer.tons * mounts
    return tons


@inlined
def _screens(yard: Yard, wish: WishRecord) -> float:
    meson_screens = yard.meson_screens[wish.meson_screen].tons * (1 + wish.spare_meson_screens)
    return float(meson_screens + yard.nuclear_dampers[wish.nuclear_damper].tons * (1 + wish.spare_dampers))


@inlined
def hangar_tons(wish: WishRecord, plan: Plan) -> float:
    craft = wish.craft
    berths = craft.snug_tons if parts.has_snug_berths(float(plan.tons), wish.configuration) else craft.loose_tons
    return float(berths + parts.LAUNCH_TUBE_SIZE * craft.largest * wish.launch_tubes)


@inlined
def crew_of(yard: Yard, wish: WishRecord, plan: Plan, drive_tons: float) -> Crew:
    batteries, gunners = 0, SCREEN_CREW * (int(wish.meson_screen > 0) + int(wish.nuclear_damper > 0))
    for place in range(plan.weapon_count):
        weapon = plan.weapons[place]
        batteries += weapon.batteries
        gunners += weapon.batteries * yard.offers[weapon.offer].gunners
    duties = Duties(drive_tons, batteries, gunners, wish.craft.places, wish.craft.crews, wish.launch_tubes, wish.troops)
    return crew_for(float(plan.tons), duties, yard.has_lean_crews)


@inlined
def _quarters(wish: WishRecord, plan: Plan, crew: Crew) -> float:
    low = low_berths(wish, crew)
    if plan.tons >= parts.SMALL_CRAFT_BELOW:
        return float(parts.STATEROOM_TONS * staterooms(crew, wish.troops) + parts.BUNK_TONS * low)
    return float(parts.BUNK_TONS * (couches(wish, plan, crew) + low))


@inlined
def couches(wish: WishRecord, plan: Plan, crew: Crew) -> int:
    """Counts the couches of a small craft."""
    return int(wish.troops + (0 if plan.bridge else crew_size(crew)))


@inlined
def low_berths(wish: WishRecord, crew: Crew) -> int:
    return int(wish.low_berths + (math.ceil(crew_size(crew) / 2) if wish.frozen_watch else 0))
