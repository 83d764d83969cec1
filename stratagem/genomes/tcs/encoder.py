"""The wish that comes nearest to a ship that somebody has designed."""

from typing import Any

from stratagem.genomes.tcs.wishes import POSITION_GENES, Wish, battery_menu, spinal_menu
from stratagem.rules.tcs.armory import hardpoints_of
from stratagem.rules.tcs.components import COMPUTERS, HULLS, best_computer, best_screen
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.weapons import POSITION, Battery, Mount


def encode(blueprint: Blueprint, rules: RuleSet) -> Wish:
    """Finds the wish that is nearest to a ship. What the rules do not allow is left out."""
    ship, ratings, level = blueprint.ship, blueprint.ratings, rules.tech_level
    computer = COMPUTERS[ship.computer]
    return Wish(
        rider=ratings.jump < rules.jump,
        tons=ship.tons,
        configuration=ship.configuration,
        armor=min(level, blueprint.armor - HULLS[ship.configuration].free_armor),
        agility=blueprint.agility,
        extra_maneuver=max(0, ratings.maneuver - max(blueprint.agility, rules.maneuver)),
        extra_jump=max(0, ratings.jump - rules.jump),
        tank_share=min(1.0, ship.drop_tanks / blueprint.jump_fuel) if blueprint.jump_fuel else 0.0,
        extra_fuel=0.0 if ship.cargo else 1.0,
        computer=min(computer.model, best_computer(level)),
        computer_type="fib" if computer.fibre_optic else "bis" if computer.bis else "",
        bridge=ship.bridge,
        meson_screen=min(ship.meson_screen, best_screen(level)),
        nuclear_damper=min(ship.nuclear_damper, best_screen(level)),
        frozen_watch=ship.frozen_watch,
        troops=ship.troops,
        low_berths=ship.low_berths,
        launch_tubes=ship.launch_tubes,
        spare_bridges=ship.spares.bridge,
        spare_computers=ship.spares.computer,
        spare_meson_screens=ship.spares.meson_screen,
        spare_dampers=ship.spares.nuclear_damper,
        **_weapon_genes(blueprint, level),
    )


def _weapon_genes(blueprint: Blueprint, tech_level: int) -> dict[str, Any]:
    genes: dict[str, Any] = dict.fromkeys(POSITION_GENES.values(), "none")
    repeated = [each.hardpoints * (1 - 1 / each.batteries) for each in blueprint.weapons]
    spare = hardpoints_of(blueprint.ship.tons) - sum(each.hardpoints for each in blueprint.weapons)
    genes["armament"] = min(1.0, sum(repeated) / (sum(repeated) + spare) + 0.005) if spare > 0 else 1.0
    for fitted, hardpoints in zip(blueprint.weapons, repeated, strict=True):
        battery, name = fitted.battery, POSITION_GENES[POSITION[fitted.battery.weapon]]
        if battery.mount is Mount.SPINAL:
            genes["spinal"] = battery.weapon.value
            genes["spinal_grade"] = _grade(spinal_menu(battery.weapon, tech_level), battery)
        else:
            genes[name] = "many" if hardpoints else "lone"
            genes[f"{name}_weight"] = max(0.01, hardpoints / max(repeated)) if hardpoints else 0.1
            genes[f"{name}_grade"] = _grade(battery_menu(POSITION[battery.weapon], tech_level), battery)
        if battery.mount is Mount.MIXED_TURRET:
            genes["mixed_turrets"] = True
    return genes


def _grade(menu: list[Battery], battery: Battery) -> float:
    def distance(place: int) -> tuple[int, bool, bool]:
        offer = menu[place]
        return abs(offer.factor - battery.factor), offer.weapon != battery.weapon, offer.mount != battery.mount

    return (min(range(len(menu)), key=distance) + 0.5) / len(menu) if menu else 0.0
