"""The doctrine's defence: which of a ship's free batteries fire at which hits."""

from stratagem.core.compiling import inlined, kernel
from stratagem.core.dice import LOWEST
from stratagem.rules.high_guard.combat.odds import to_pass_battery
from stratagem.rules.high_guard.combat.readiness import free_batteries
from stratagem.rules.high_guard.combat.state import ClassRecord, Ship, Side
from stratagem.rules.high_guard.combat.terms import FIRST_DEFENSIVE_POSITION, POSITIONS


@kernel
def assign_defences(firers: Side, side: Side) -> None:
    first = 0
    for index in range(firers.volley_count):
        target = firers.volleys[index].target
        if index + 1 == firers.volley_count or firers.volleys[index + 1].target != target:
            _defend(firers, first, index + 1, side.ships[target], side.classes[side.ships[target].kind])
            first = index + 1


@inlined
def _defend(firers: Side, first: int, end: int, ship: Ship, built: ClassRecord) -> None:
    """Against these volleys: repulsors first, then sand, lasers and energy weapons.

    Each battery goes to the strongest unopposed hit that it might stop. Any left over double up evenly.
    """
    for position in range(POSITIONS - 1, FIRST_DEFENSIVE_POSITION - 1, -1):
        free = free_batteries(ship, built, position)
        if not free:
            continue
        stoppable = 0
        for index in range(first, end):
            volley = firers.volleys[index]
            hits = volley.shots if to_pass_battery(firers.odds[volley.odds], ship, position) > LOWEST else 0
            unopposed = hits
            for earlier in range(position + 1, POSITIONS):
                unopposed -= volley.defenders[earlier]
            volley.defenders[position] = max(0, min(free, unopposed))
            free -= volley.defenders[position]
            stoppable += hits
        if not free or not stoppable:
            continue
        for index in range(first, end):
            volley = firers.volleys[index]
            if to_pass_battery(firers.odds[volley.odds], ship, position) > LOWEST:
                more = (free * volley.shots + stoppable - 1) // stoppable
                volley.defenders[position] += more
                free -= more
                stoppable -= volley.shots
