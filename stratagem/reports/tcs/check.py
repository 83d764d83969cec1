"""A fleet's totals and faults, as `tcs check` gives them."""

from typing import Any

from stratagem.core.spelling import counted
from stratagem.formats.tcs.sheets import fleet_sheets
from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.usp import profile


def check_text(squadron: Squadron) -> str:
    fleet, faults = squadron.fleet, squadron.faults()
    verdict = "The fleet is legal."
    if faults:
        verdict = f"Not legal, with {counted(len(faults), 'fault')}:" + "".join(f"\n  {fault}." for fault in faults)
        if fleet.as_published:
            verdict += "\nIt is fielded as published, faults and all."
    return "\n\n".join([f"{fleet.name}, under {fleet.rules.base}", fleet_sheets(squadron), verdict])


def check_data(squadron: Squadron) -> dict[str, Any]:
    faults = squadron.faults()
    return {
        "legal": not faults,
        "cost_mcr": squadron.cost_mcr,
        "published_cost_mcr": squadron.published_cost_mcr,
        "pilots": squadron.pilots,
        "faults": faults,
        "classes": [
            {
                "name": each.ship.name,
                "count": each.ship.count,
                "usp": profile(each).usp,
                "tons": each.ship.tons,
                "tons_used": each.bill.tons,
                "cost_mcr": each.cost_mcr,
                "drop_tank_tons": each.ship.drop_tanks,
                "jump_fuel_tons": each.jump_fuel,
                "agility": squadron.fighting_agility(each),
                "ep": each.ep,
                "fuel_tons": each.fuel,
                "crew": sum(each.bill.crew),
            }
            for each in squadron.classes
        ],
    }
