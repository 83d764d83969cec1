"""What sets a changed fleet apart from the original, in the words of a fleet file."""

from typing import Any

from stratagem.core.spelling import figure
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.rules.tcs.codes import DIGITS
from stratagem.rules.tcs.shipyard import Blueprint
from stratagem.rules.tcs.squadron import Squadron
from stratagem.rules.tcs.weapons import POSITION, Position

_SYSTEMS = ("maneuver", "power_plant", "computer", "nuclear_damper", "meson_screen", "frozen_watch")


def differences(before: Squadron, after: Squadron, doctrines: tuple[Doctrine, Doctrine]) -> str:
    """Both fleets must have the same classes."""
    parts = [
        (old.ship.name, _changes(_facts(old, before), _facts(new, after)))
        for old, new in zip(before.classes, after.classes, strict=True)
    ]
    parts.append(("Doctrine", _changes(*map(dict, doctrines))))
    return " ".join(f"{name}: {changes}." for name, changes in parts if changes)


def _facts(built: Blueprint, squadron: Squadron) -> dict[str, Any]:
    ship, armed = built.ship, {POSITION[each.battery.weapon]: each for each in built.weapons}
    weapons = {
        at: f"{each.batteries:,} x {each.battery.weapon}-{DIGITS[each.battery.factor]} {each.battery.mount}"
        for at, each in armed.items()
    }
    return {
        **{f"{at.name.lower()} batteries": weapons.get(at, ()) for at in Position},
        "armor": built.armor,
        **{key: getattr(ship, key) for key in _SYSTEMS},
        "spare computers": ship.spares.computer,
        "tons": ship.tons,
        "drop_tanks": ship.drop_tanks,
        "fuel": built.fuel,
        "cargo": ship.cargo,
        "agility": squadron.fighting_agility(built),
        "count": ship.count,
    }


def _changes(old: dict[str, Any], new: dict[str, Any]) -> str:
    pairs = ((key, _shown(old[key]), _shown(new[key])) for key in old)
    return "; ".join(f"{key} from {was} to {now}" for key, was, now in pairs if was != now)


def _shown(value: Any) -> str:
    if isinstance(value, tuple):
        return " and ".join(value) or "none"
    return str(value).lower() if isinstance(value, bool) else value if isinstance(value, str) else figure(value, 2)
