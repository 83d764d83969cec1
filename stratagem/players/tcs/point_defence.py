"""The doctrine's defence: which of a ship's free batteries fire at which hits."""

from stratagem.core.compiling import Index, divided, inlined, kernel
from stratagem.players.tcs.command import Command
from stratagem.players.tcs.fire_plan import batteries_left
from stratagem.rules.tcs.combat.odds import might_stop
from stratagem.rules.tcs.combat.readiness import free_weapons
from stratagem.rules.tcs.combat.state import Round, Ship, Side
from stratagem.rules.tcs.combat.terms import FIRST_DEFENSIVE_POSITION, POSITIONS


@kernel
def assign_defences(fire: Round, command: Command, side: Side) -> None:
    first = 0
    for end in range(1, fire.volley_count + 1):
        if end == fire.volley_count or fire.volleys[end].target != fire.volleys[first].target:
            defend(fire, command, side, fire.volleys[first].target, first, end)
            first = end


@kernel
def defend(fire: Round, command: Command, side: Side, target: int, first: int, end: int) -> None:
    """Assigns a ship's batteries to all the volleys that it faces: repulsors first, then sand, lasers and energy."""
    ship = side.ships[target]
    weapons = free_weapons(ship, side.classes[ship.kind])
    for index in range(first, end):
        defence = fire.defences[Index(index)]
        defence.total = 0
        for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
            defence.batteries[position] = 0
    for position in range(POSITIONS - 1, FIRST_DEFENSIVE_POSITION - 1, -1):
        free = batteries_left(command, target, ship, position) if weapons >> position & 1 else 0
        if free:
            _assign(fire, first, end, ship, position, free)


@inlined
def _assign(fire: Round, first: int, end: int, ship: Ship, position: int, free: int) -> None:
    """Each battery goes to the strongest unopposed hit that it might stop. Any left over double up evenly."""
    stoppable = 0
    for index in range(first, end):
        hits, defence = _stoppable_hits(fire, index, ship, position), fire.defences[Index(index)]
        if hits:
            defence.batteries[position] = given = max(0, min(free, hits - defence.total))
            defence.total += given
            free, stoppable = free - given, stoppable + hits
            if not free:
                return
    while free and stoppable:
        hits, defence = _stoppable_hits(fire, first, ship, position), fire.defences[Index(first)]
        if hits:
            more = divided(free * hits + stoppable - 1, stoppable)[0]
            defence.batteries[position] += more
            defence.total += more
            free, stoppable = free - more, stoppable - hits
        first += 1


@inlined
def _stoppable_hits(fire: Round, index: int, ship: Ship, position: int) -> int:
    volley = fire.volleys[Index(index)]
    hits: int = volley.shots * might_stop(fire.odds[volley.odds], ship, position)
    return hits
