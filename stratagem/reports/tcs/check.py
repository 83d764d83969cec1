"""A fleet's totals and faults, as `tcs check` gives them."""

from collections.abc import Mapping, Sequence
from typing import Any

from stratagem.core.spelling import counted
from stratagem.formats.tcs.drafts import REMARKS
from stratagem.formats.tcs.sheets import fleet_sheets
from stratagem.rules.tcs.ship_faults import why_unfit
from stratagem.rules.tcs.shipyard import low_berths
from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.usp import profile


def check_text(squadron: Squadron) -> str:
    fleet, faults = squadron.fleet, squadron.faults()
    verdict = "The fleet is legal."
    if faults:
        verdict = f"Not legal, with {counted(len(faults), 'fault')}:" + "".join(f"\n  {fault}." for fault in faults)
        if unfit := why_unfit(fleet):
            verdict += f"\n{unfit}"
        elif fleet.as_published:
            verdict += "\nIt is fielded as published, faults and all."
    return "\n\n".join([f"{fleet.name}, under {fleet.rules.base}", fleet_sheets(squadron), verdict])


def check_data(squadron: Squadron, remarks: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """`remarks` are those of the fleet's reader."""
    faults, level = squadron.faults(), squadron.fleet.rules.tech_level
    return {
        "legal": not faults,
        "can_fight": (not faults or squadron.fleet.as_published) and not why_unfit(squadron.fleet),
        "tech_level": level,
        "cost_mcr": squadron.cost_mcr,
        "published_cost_mcr": squadron.published_cost_mcr,
        "pilots": squadron.pilots,
        "faults": faults,
        **{kind: [*remarks.get(kind, ())] for kind in REMARKS},
        "classes": [
            {
                "name": each.ship.name,
                "count": each.ship.count,
                "usp": profile(each).usp,
                "usp_with_tanks": profile(each, with_tanks=True).usp if each.ship.drop_tanks else None,
                "tech_level": level,
                "tons": each.ship.tons,
                "tons_used": each.bill.tons,
                "cost_mcr": each.cost_mcr,
                "drop_tank_tons": each.ship.drop_tanks,
                "jump_fuel_tons": each.jump_fuel,
                "agility": squadron.fighting_agility(each),
                "ep": each.ep,
                "fuel_tons": each.fuel,
                "crew": sum(each.bill.crew),
                "cargo_tons": each.ship.cargo,
                "low_berths": low_berths(each.ship, each.bill.crew),
                **each.ship.model_dump(include={"frozen_watch", "troops", "spares", "carries"}),
            }
            for each in squadron.classes
        ],
    }
