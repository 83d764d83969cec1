"""Each weapon's chances against each enemy ship, as tables."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from stratagem.formats.text_table import text_table
from stratagem.reports.tcs.account import side_names
from stratagem.rules.tcs.combat.chances import Chances, armory, chances, parade
from stratagem.rules.tcs.combat.muster import Muster
from stratagem.rules.tcs.combat.state import Battle
from stratagem.rules.tcs.combat.terms import Range
from stratagem.rules.tcs.design import Fleet
from stratagem.rules.tcs.ruleset import RuleSet

KEY = (
    "Hit: at long and at short range. Screens: past the damper, the meson screen and the hull's shape. Battery: past "
    "the target's best defensive battery, if it spends one. Damage: that a hit that gets through does any. Harm: that "
    "one shot does damage, with no defensive battery in its way."
)
_HEADING = ["Target", "Hit long", "short", "Screens", "Battery", "Damage", "Harm long", "short", ""]


def class_odds(fleets: Sequence[Fleet], musters: Sequence[Muster], rules: RuleSet) -> list[dict[str, Any]]:
    """Gives each fleet's odds against the other, with all ships undamaged and none evading."""
    battle, names = parade(musters, rules), side_names(fleets)
    classes = [{ship.name: kind for kind, ship in enumerate(fleet.ships)} for fleet in fleets]
    return [
        {"fleet": names[own], "enemy": names[enemy], **odds_data(battle, own, classes[own], classes[enemy])}
        for own, enemy in ((0, 1), (1, 0))
    ]


def class_odds_text(sides: Sequence[Mapping[str, Any]]) -> str:
    parts = [f"== {side['fleet']} fires at {side['enemy']} ==\n\n{odds_text(side)}" for side in sides]
    return "\n\n".join([*parts, textwrap.fill(f"{KEY} Ships are undamaged and do not evade.", 100)])


def odds_data(battle: Battle, number: int, firers: Mapping[str, int], targets: Mapping[str, int]) -> dict[str, Any]:
    """Gives the odds of this side's `firers` against the enemy's `targets`. Both give ships' indexes by name."""
    enemy, users = battle.sides[1 - number], armory(battle, number, firers)
    ships = {name: enemy.ships[index] for name, index in targets.items()}
    weapons: list[dict[str, Any]] = [
        {
            "weapon": shot.name,
            "computer": shot.computer,
            "on": users[shot],
            "targets": [
                _entry(name, chances(battle.rulings, shot, ship, enemy.classes[ship.kind]))
                for name, ship in ships.items()
            ],
        }
        for shot in users
    ]
    hurt = {each["name"] for weapon in weapons for each in weapon["targets"] if each["can_hurt"]}
    return {"weapons": weapons, "cannot_hurt": [name for name in targets if name not in hurt]}


def odds_text(odds: Mapping[str, Any]) -> str:
    parts = [
        f"{weapon['weapon']}, computer {weapon['computer']}, on {', '.join(weapon['on'])}\n"
        + text_table([_HEADING, *map(_row, weapon["targets"])], left=(0, 8), indent="  ")
        for weapon in odds["weapons"]
    ]
    if odds["cannot_hurt"]:
        parts.append(textwrap.fill(f"None of these weapons can hurt: {', '.join(odds['cannot_hurt'])}.", 100))
    return "\n\n".join(parts)


def _entry(name: str, odds: Chances) -> dict[str, Any]:
    return {
        "name": name,
        "hit": {at.name.lower(): odds.hit[at] for at in Range},
        "past_screens": odds.past_screens,
        "past_battery": odds.past_battery,
        "damage": odds.damage,
        "harm": {at.name.lower(): odds.harm(at) for at in Range},
        "can_hurt": any(map(odds.harm, Range)),
    }


def _row(entry: Mapping[str, Any]) -> list[str]:
    steps = (entry["past_screens"], entry["past_battery"], entry["damage"])
    figures = (*entry["hit"].values(), *steps, *entry["harm"].values())
    obstacles = {"never hits": any(entry["hit"].values()), "never gets through": steps[0], "armor": steps[2]}
    flag = ", ".join(obstacle for obstacle, chance in obstacles.items() if not chance)
    return [entry["name"], *map(_percent, figures), flag and f"cannot hurt: {flag}"]


def _percent(chance: float | None) -> str:
    if chance is None:
        return "-"
    return "0" if not chance else "<0.1%" if chance < 0.0005 else f"{chance:.1%}"
