"""Getting ships into the fight: the start of a battle, launching craft, and initiative."""

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.core.dice import two_dice
from stratagem.rules.tcs.combat.gauge import undamaged
from stratagem.rules.tcs.combat.pools import empty_pools
from stratagem.rules.tcs.combat.readiness import reassess
from stratagem.rules.tcs.combat.state import HULL, NOBODY, Battle, Rulings, Ship, Side
from stratagem.rules.tcs.combat.tables import FACTORS
from stratagem.rules.tcs.combat.terms import (
    ATTACKS,
    DRIVES,
    OFFENSIVE_POSITIONS,
    POSITIONS,
    UNITS,
    Ending,
    Phase,
)
from stratagem.rules.tcs.combat.verdict import strength
from stratagem.rules.tcs.design import HIGHEST_RATING


@kernel
def begin_battle(battle: Battle, seed: int) -> None:
    """Sets out both mustered fleets, undamaged."""
    battle.rng.state = seed
    battle.turn, battle.phase, battle.ending, battle.winner = 0, Phase.FORMATION, Ending.UNDECIDED, NOBODY
    for number in range(2):
        side = battle.sides[number]
        empty_pools(side)
        for index in range(side.ship_count):
            ship, listed = side.ships[index], side.roster[index]
            if index and side.ships[Index(index - 1)].kind == listed.kind:
                side.ships[index] = side.ships[Index(index - 1)]
                for position in range(OFFENSIVE_POSITIONS):
                    usable = ship.ready.batteries[position]
                    side.pooled[usable.pool] += usable.bearing
            else:
                _fresh_from_the_yard(battle.rulings, side, ship, listed.kind)
            ship.aboard = battle.rulings.launch_by_rate and listed.carrier != NOBODY
        side.full_strength = strength(side)
        side.repairs, side.committed = 0, 0.0
        for effect in range(len(side.damage_taken)):
            side.damage_taken[effect] = 0
        if battle.is_told:
            _clear_tallies(side)


@kernel
def _clear_tallies(side: Side) -> None:
    for attack in range(ATTACKS):
        for factor in range(FACTORS):
            tally = side.fire[attack, factor]
            tally.fired = tally.hits = tally.past_batteries = tally.penetrated = tally.results = tally.kills = 0
            tally.past_armor = 0.0


@kernel
def _fresh_from_the_yard(rulings: Rulings, side: Side, ship: Ship, kind: int) -> None:
    built, condition = side.classes[kind], ship.condition
    ship.kind, ship.in_line = kind, False
    for position in range(POSITIONS):
        weapon, fitted = condition.weapons[position], built.weapons[position]
        weapon.factor, weapon.batteries, weapon.hits = undamaged(fitted.factor), fitted.batteries, 0
        usable = ship.ready.batteries[position]
        usable.factor = usable.bearing = usable.working = 0
    for drive in range(DRIVES):
        condition.drives[drive] = undamaged(built.drives[drive])
    for unit in range(UNITS):
        for copy in range(1 + built.spares[unit]):
            condition.units[unit, copy] = undamaged(built.units[unit])
    condition.fuel = 100 * built.fuel_percent
    condition.armor = built.armor
    condition.bridges = built.bridges
    condition.frozen_watch = built.frozen_watch
    condition.crew_losses = condition.screen_hits[0] = condition.screen_hits[1] = 0
    condition.destroyed = condition.bridge_hit = False
    condition.fire_control = condition.hangars = True
    ship.changed = HULL
    reassess(rulings, side, ship)


@inlined
def begin_turn(ship: Ship) -> None:
    ship.fired_on = ship.evading = ship.crew_hit = False


@kernel
def launch_craft(side: Side) -> None:
    for index in range(side.ship_count):
        ship = side.ships[index]
        ship.launches_left = 0 if ship.aboard else side.classes[ship.kind].launch_rate
    for index in range(side.ship_count):
        craft = side.ships[index]
        if craft.aboard and not craft.ready.out:
            carrier = side.ships[side.roster[index].carrier]
            if carrier.launches_left:
                carrier.launches_left -= 1
                craft.aboard = False


@kernel
def lose_stranded_craft(rulings: Rulings, side: Side) -> None:
    """Craft still aboard are lost with their carrier or its hangars."""
    for index in range(side.ship_count):
        craft = side.ships[index]
        if craft.aboard and not craft.condition.destroyed:
            carrier = side.ships[side.roster[index].carrier]
            if carrier.ready.out or not carrier.condition.hangars:
                craft.condition.destroyed, craft.changed = True, HULL
                reassess(rulings, side, craft)


@kernel
def roll_initiative(battle: Battle) -> int:
    first_agility, first_line = _initiative_claims(battle.sides[0])
    second_agility, second_line = _initiative_claims(battle.sides[1])
    lead = _sign(first_agility - second_agility) + _sign(first_line - second_line)
    while True:
        margin = two_dice(battle.rng) + lead - two_dice(battle.rng)
        if margin:
            return 0 if margin > 0 else 1


@inlined
def _initiative_claims(side: Side) -> tuple[int, int]:
    """The agility of the side's least agile ship, and its line ships that can fire and maneuver."""
    least_agility, able = HIGHEST_RATING, 0
    for index in range(side.ship_count):
        ship = side.ships[index]
        if not ship.ready.out and not ship.aboard:
            least_agility = min(least_agility, ship.ready.agility)
            if not least_agility:
                break
    for index in range(side.ship_count):
        ship = side.ships[index]
        if ship.in_line and ship.ready.can_fire and ship.ready.can_maneuver:
            able += 1
    return least_agility, able


@inlined
def _sign(number: int) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0
