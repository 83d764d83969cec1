"""Plans the ship that a wish describes on a hull of a given size, whether or not it all fits."""

import math

from stratagem.core.compiling import inlined, kernel
from stratagem.genomes.tcs.sizing.loadout import choose_batteries, count_batteries
from stratagem.genomes.tcs.sizing.records import ComputerType, Plan, WishRecord, Yard
from stratagem.rules.tcs.components import (
    BEST_DRIVE,
    DISPERSED,
    HULL_NEEDING_MODEL,
    SMALL_CRAFT_BELOW,
    screens_ep,
)
from stratagem.rules.tcs.design import HIGHEST_RATING
from stratagem.rules.tcs.ratings import Ratings, jump_fuel, ratings_with_tanks


@inlined
def jump_wanted(yard: Yard, wish: WishRecord) -> int:
    return 0 if wish.rider else int(min(yard.jump + wish.extra_jump, yard.best_jump))


@inlined
def added_armor(wish: WishRecord) -> int:
    return 0 if wish.configuration == DISPERSED else int(wish.armor)


@kernel
def with_tanks(yard: Yard, plan: Plan, jump: int, maneuver: int) -> Ratings:
    bare = Ratings(jump, maneuver, HIGHEST_RATING)
    return ratings_with_tanks(bare, float(plan.tons), float(plan.tanks), yard.tech_level)


@kernel
def lay_down(yard: Yard, wish: WishRecord, plan: Plan, tons: int) -> None:
    """Plans all that does not depend on how heavily the ship is armed."""
    plan.tons, plan.jump, plan.extra_fuel, plan.cargo = tons, jump_wanted(yard, wish), 0, 0
    plan.added_armor = added_armor(wish)
    plan.scoops = yard.needs_refuelling_gear and yard.hulls[wish.configuration].streamlined and not wish.rider
    _fit_tanks(yard, wish, plan)
    _fit_drives(yard, wish, plan)
    _fit_controls(yard, wish, plan)
    choose_batteries(yard, wish, plan)


@inlined
def _fit_tanks(yard: Yard, wish: WishRecord, plan: Plan) -> None:
    """Tanks add to the tons that must jump, and so to the fuel."""
    share, ratio = wish.tank_share * jump_fuel(plan.jump, 1.0), yard.most_tank_ratio[plan.jump]
    plan.tanks = min(math.ceil(plan.tons * share / (1 - share)), plan.tons * ratio.above // ratio.below - plan.tons)


@inlined
def _fit_drives(yard: Yard, wish: WishRecord, plan: Plan) -> None:
    wanted = drive = max(yard.maneuver, wish.agility)
    while drive < yard.best_maneuver and with_tanks(yard, plan, 0, drive).maneuver < wanted:
        drive += 1
    plan.maneuver_drive = min(yard.best_maneuver, drive + wish.extra_maneuver)
    plan.agility = min(wish.agility, with_tanks(yard, plan, 0, plan.maneuver_drive).maneuver)
    plan.jump_drive = plan.jump
    while plan.jump_drive < BEST_DRIVE and with_tanks(yard, plan, plan.jump_drive, 0).jump < plan.jump:
        plan.jump_drive += 1


@inlined
def _fit_controls(yard: Yard, wish: WishRecord, plan: Plan) -> None:
    is_small, for_hull = plan.tons < SMALL_CRAFT_BELOW, 0
    for tons in HULL_NEEDING_MODEL:
        for_hull += plan.tons >= tons
    plan.bridge = wish.bridge or not is_small
    least = max(wish.computer, for_hull, 0 if plan.bridge else 1)
    jump = plan.jump_drive if yard.jump_is_of_bare_hull else plan.jump
    plan.computer, plan.computer_type = max(least, jump), wish.computer_type
    if is_small:
        plan.computer_type = ComputerType.PLAIN
    if plan.computer_type == ComputerType.BIS:
        if yard.computers[plan.computer_type, max(least, jump - 1)].tons:
            plan.computer = max(least, jump - 1)
        else:
            plan.computer_type = ComputerType.PLAIN
    plan.spare_bridges = wish.spare_bridges if plan.bridge else 0
    plan.spare_computers = wish.spare_computers if least else 0


@kernel
def arm(yard: Yard, wish: WishRecord, plan: Plan, fill: float) -> None:
    """Fills this share of the spare hardpoints, and fits the least power plant that serves them."""
    count_batteries(yard, plan, fill)
    whole = plan.tons + plan.tanks
    pushed = max(yard.maneuver * whole, 100 * power_drawn(yard, wish, plan) + plan.agility * whole)
    least = max(plan.jump_drive, plan.maneuver_drive, math.ceil(round(pushed / plan.tons, 9)))
    # A plant of the highest rating is larger than any hull, so capping it hides nothing.
    plan.power_plant = min(HIGHEST_RATING, least + wish.extra_power)


@inlined
def power_drawn(yard: Yard, wish: WishRecord, plan: Plan) -> float:
    meson_ep, damper_ep = screens_ep(wish.meson_screen, wish.nuclear_damper, float(plan.tons))
    drawn: float = yard.computers[plan.computer_type, plan.computer].ep
    for place in range(plan.weapon_count):
        drawn += yard.offers[plan.weapons[place].offer].ep * plan.weapons[place].batteries
    return drawn + (meson_ep + damper_ep)
