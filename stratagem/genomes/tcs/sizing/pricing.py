"""What a plan costs and achieves. It must agree with the shipyard, which costs the ship that is bought."""

from stratagem.core.compiling import inlined, kernel
from stratagem.genomes.tcs.sizing.outfitter import power_drawn
from stratagem.genomes.tcs.sizing.records import Plan, WishRecord, Yard
from stratagem.genomes.tcs.sizing.tonnage import couches, crew_of, hangar_tons, low_berths, tons_of_drives
from stratagem.rules.tcs import components as parts
from stratagem.rules.tcs.crew import Crew, crew_size, staterooms
from stratagem.rules.tcs.ratings import Ratings, agility, ratings_with_tanks


@kernel
def price_up(yard: Yard, wish: WishRecord, plan: Plan) -> None:
    quote = plan.quote
    jump, maneuver, power = tons_of_drives(yard, plan)
    crew = crew_of(yard, wish, plan, jump + maneuver + power)
    quote.tankage = plan.least_fuel + (plan.extra_fuel if plan.is_laden else 0) + plan.tanks
    drives = (
        jump * parts.JUMP_MCR_PER_TON
        + maneuver * parts.maneuver_mcr_per_ton(plan.maneuver_drive)
        + power * parts.POWER_MCR_PER_TON
    )
    fittings = _controls(yard, plan) + _weapons(yard, plan) + _screens(yard, wish)
    room = hangar_tons(wish, plan) * parts.HANGAR_MCR_PER_TON + _quarters(wish, plan, crew)
    quote.cost_mcr = round(_hull(yard, wish, plan) + drives + _tanks(yard, plan) + fittings + room, 6)
    quote.crew, quote.agility = crew_size(crew), _agility(yard, wish, plan)


@inlined
def _hull(yard: Yard, wish: WishRecord, plan: Plan) -> float:
    armor = parts.armor_percent(plan.added_armor, yard.tech_level) * plan.tons / 100
    return float(yard.hulls[wish.configuration].mcr * plan.tons + armor * parts.armor_mcr_per_ton(plan.added_armor))


@inlined
def _tanks(yard: Yard, plan: Plan) -> float:
    mcr: float = parts.TANK_FITTINGS_MCR + yard.tank_mcr_per_ton * plan.tanks if plan.tanks else 0.0
    if plan.scoops:
        mcr += parts.SCOOPS_MCR_PER_TON * plan.tons + parts.purifiers_for(plan.quote.tankage) * yard.purifier.mcr
    return mcr


@inlined
def _controls(yard: Yard, plan: Plan) -> float:
    computers: float = yard.computers[plan.computer_type, plan.computer].mcr * (1 + plan.spare_computers)
    return computers + parts.bridge_mcr(float(plan.tons)) * (1 + plan.spare_bridges) if plan.bridge else computers


@inlined
def _weapons(yard: Yard, plan: Plan) -> float:
    mcr = 0.0
    for place in range(plan.weapon_count):
        mcr += yard.offers[plan.weapons[place].offer].mcr * plan.weapons[place].batteries
    return mcr


@inlined
def _screens(yard: Yard, wish: WishRecord) -> float:
    meson_screens = yard.meson_screens[wish.meson_screen].mcr * (1 + wish.spare_meson_screens)
    return float(meson_screens + yard.nuclear_dampers[wish.nuclear_damper].mcr * (1 + wish.spare_dampers))


@inlined
def _quarters(wish: WishRecord, plan: Plan, crew: Crew) -> float:
    mcr = parts.LOW_BERTH_MCR * low_berths(wish, crew)
    if plan.tons >= parts.SMALL_CRAFT_BELOW:
        return mcr + parts.STATEROOM_MCR * staterooms(crew, wish.troops)
    return mcr + parts.COUCH_MCR * couches(wish, plan, crew)


@inlined
def _agility(yard: Yard, wish: WishRecord, plan: Plan) -> int:
    drives = Ratings(plan.jump_drive, plan.maneuver_drive, plan.power_plant)
    maneuver = ratings_with_tanks(drives, float(plan.tons), float(plan.tanks), yard.tech_level).maneuver
    spare = plan.tons * plan.power_plant / 100 - power_drawn(yard, wish, plan)
    return agility(maneuver, spare, float(plan.tons + plan.tanks))
