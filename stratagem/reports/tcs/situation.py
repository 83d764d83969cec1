"""The state of a side in mid-battle, for the person who commands it or faces it."""

import numpy as np

from stratagem.formats.text_table import text_table
from stratagem.reports.tcs.ship_names import Chosen, ShipList
from stratagem.rules.tcs.codes import DIGITS
from stratagem.rules.tcs.weapons import Position


def class_table(roll: ShipList, with_places: bool) -> str:
    ready, in_line = roll.ships["ready"], roll.ships["in_line"]
    columns = {
        "Can fire": ready["can_fire"],
        "Disabled": ~ready["can_fire"] & ~ready["out"],
        "Lost": ready["out"],
        **({"In line": in_line & roll.present, "In reserve": ~in_line & roll.present} if with_places else {}),
        **({"Aboard": roll.ships["aboard"]} if roll.ships["aboard"].any() else {}),
    }
    rows = [["Class", *columns, "Batteries left"]]
    for kind, ship in enumerate(roll.fleet.ships):
        members = roll.of_class(kind)
        counts = (str((members & chosen).sum()) for chosen in columns.values())
        rows.append([ship.name, *counts, f"{ready['working_share'][members].mean():.0%}"])
    return text_table(rows, indent="  ")


def ship_table(roll: ShipList, chosen: Chosen, with_places: bool) -> str:
    rows = [["Ship", "State", "Armor", "Agility", "Computer", "Fuel", "Batteries bearing"]]
    for index in np.flatnonzero(chosen):
        ship = roll.ships[index]
        ready, tankage = ship["ready"], 100 * roll.side["classes"]["fuel_percent"][ship["kind"]]
        states = {
            "aboard": ship["aboard"],
            "line" if ship["in_line"] else "reserve": with_places and not ship["aboard"],
            "crew hit" if ship["condition"]["crew_losses"] else "disabled": not ready["can_fire"],
            "can repair": ready["can_mend"],
        }
        batteries = (
            f"{usable['bearing']} {position.name.lower()}-{DIGITS[usable['factor']]}"
            for position, usable in zip(Position, ready["batteries"], strict=True)
            if usable["bearing"]
        )
        rows.append(
            [
                roll.name(int(index)),
                "lost" if ready["out"] else ", ".join(state for state, holds in states.items() if holds),
                *(str(ready[key]) for key in ("armor", "agility", "computer")),
                f"{max(0, ship['condition']['fuel']) / max(1, tankage):.0%}",
                ", ".join(batteries),
            ]
        )
    return text_table(rows, left=(0, 1, 6), indent="  ")
