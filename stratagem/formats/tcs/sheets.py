"""Each class as a USP sheet with its table of components, and the fleet's totals."""

import textwrap

from stratagem.core.spelling import counted, figure
from stratagem.formats.text_table import text_table
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.rules.tcs.codes import DIGITS, size_code
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.shipyard import Blueprint, low_berths
from stratagem.rules.tcs.squadron import Squadron, class_price
from stratagem.rules.tcs.usp import profile


def fleet_sheets(squadron: Squadron) -> str:
    rules = squadron.fleet.rules
    totals = (
        f"{counted(squadron.ships, 'ship')}, {squadron.pilots:,} of {counted(rules.pilots, 'pilot')}, "
        f"MCr {figure(squadron.cost_mcr)} of {figure(rules.budget_mcr)}"
    )
    if (published := squadron.published_cost_mcr) is not None:
        totals += f" (MCr {figure(published, 0)} at the published prices)"
    return "\n\n".join([*(_class_sheet(each, squadron) for each in squadron.classes), f"{totals}."])


def doctrine_text(doctrine: Doctrine) -> str:
    orders = doctrine.model_dump(exclude_defaults=True)
    if "reserve" in orders:
        orders["reserve"] = " and ".join(doctrine.reserve)
    listed = ", ".join(f"{key} {value}" for key, value in orders.items())
    return textwrap.fill(f"Doctrine: {listed or 'the default'}.", 100)


def _class_sheet(blueprint: Blueprint, squadron: Squadron) -> str:
    return "\n".join([usp_sheet(blueprint, squadron), *_remarks(blueprint, squadron), "", _components(blueprint)])


def usp_sheet(blueprint: Blueprint, squadron: Squadron, as_fielded: bool = False) -> str:
    """Writes a class's sheet with computed figures or, `as_fielded`, with any published ones that it fights with."""
    ship, lines = blueprint.ship, profile(blueprint)
    price = squadron.fighting_price(blueprint) if as_fielded else blueprint.cost_mcr
    agility = squadron.fighting_agility(blueprint) if as_fielded and not ship.drop_tanks else blueprint.bare_agility
    heading = text_table(
        [
            [ship.name, lines.usp, f"MCr{figure(price)}", f"{figure(ship.tons, 6)} tons"],
            ["batteries bearing", lines.bearing, "", f"Crew={sum(blueprint.bill.crew)}."],
            ["batteries", lines.batteries, "", f"TL={squadron.fleet.rules.tech_level}."],
        ],
        left=(0, 1),
    )
    facts = [
        "Passengers=0",
        f"Low={low_berths(ship, blueprint.bill.crew)}",
        f"Cargo={figure(ship.cargo, 6)}",
        f"Fuel={figure(blueprint.fuel, 6)}",
        f"EP={figure(blueprint.ep)}",
        f"Agility={agility}",
        f"Marines={ship.troops}",
        *lines.notes,
    ]
    return f"{heading}\n{'. '.join(facts)}."


def _remarks(blueprint: Blueprint, squadron: Squadron) -> list[str]:
    ship, ratings, rules = blueprint.ship, blueprint.ratings, squadron.fleet.rules
    remarks = [f"{counted(ship.count, 'ship')} for MCr {figure(class_price(blueprint.cost_mcr, ship.count))}."]
    if ship.drop_tanks:
        remarks.append(
            f"With {figure(ship.drop_tanks)} t of drop tanks: {profile(blueprint, with_tanks=True).usp}, "
            f"jump-{ratings.jump}, {ratings.maneuver} G, power plant {ratings.power_plant}, "
            f"agility {blueprint.agility}."
        )
        bare, whole = (DIGITS[size_code(tons)] for tons in (ship.tons, ship.tons + ship.drop_tanks))
        if bare != whole:
            size = bare if rules.tank_size == "hull-only" else whole
            remarks.append(f"It fights at size {size}, under tank_size: {rules.tank_size}.")
    if (ship.scoops or ship.purification) and rules.refuelling_gear == "free":
        remarks.append(_free_gear(blueprint, rules))
    if printed := ship.published.cost_mcr:
        remarks.append(f"Published at MCr {figure(printed)}; computed {blueprint.cost_mcr / printed - 1:+.1%}.")
    if (agility := squadron.fighting_agility(blueprint)) != blueprint.agility:
        remarks.append(f"It fights with its published agility of {agility}, not the computed {blueprint.agility}.")
    return remarks


def _free_gear(blueprint: Blueprint, rules: RuleSet) -> str:
    ship = blueprint.ship
    charged = Blueprint(ship, rules.model_copy(update={"refuelling_gear": "required"}), blueprint.berths)
    gear = " and ".join(name for name in ("scoops", "purification") if getattr(ship, name))
    tons, mcr = charged.bill.tons - blueprint.bill.tons, charged.cost_mcr - blueprint.cost_mcr
    return (
        f"Its {gear} {'are' if ship.scoops else 'is'} free under refuelling_gear: free. "
        f"Under required, that takes {figure(tons)} t and MCr {figure(mcr)}."
    )


def _components(blueprint: Blueprint) -> str:
    def cells(*amounts: float) -> list[str]:
        return [f"{amount:,.2f}" if amount else "" for amount in amounts]

    rows = [["Component", "Tons", "EP", "MCr"]]
    rows += [[name, *cells(*amounts)] for name, *amounts in blueprint.bill.components]
    rows.append(["Total", *cells(blueprint.bill.tons, blueprint.bill.ep, blueprint.cost_mcr)])
    rows.append(["Available", *cells(blueprint.ship.tons, blueprint.ep, 0)])
    return text_table(rows, indent="  ")
