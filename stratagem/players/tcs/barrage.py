"""The planned fire of a battle that is not told: a pool at a time, against a whole division of like ships."""

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.core.handfuls import HANDFUL, handful_in_turn, overlap, successes_in_turn
from stratagem.players.tcs.aiming import harm_to_division
from stratagem.players.tcs.command import Command, Deal, Division
from stratagem.players.tcs.fire_plan import FRACTION_BITS, WHOLE_BATTERY
from stratagem.players.tcs.point_defence import defend
from stratagem.rules.tcs.combat.state import NOBODY, ROOM, Battle, Side
from stratagem.rules.tcs.combat.threats import carry_out, front_of, list_hits, roll_one_shot, stop_threats


@kernel
def lay_barrage(battle: Battle, command: Command, defenders: Command, enemy: Side) -> None:
    """Fires at each division. A target has room for a volley from every pool, so a large one is taken in parts."""
    fire, room = battle.fire, command.pool_count
    for division in range(command.division_count if room else 0):
        first, end = command.divisions[division].first, command.divisions[division + 1].first
        while first < end:
            ships = min(end - first, ROOM // room)
            for place in range(ships):
                fire.ends[place] = place * room
            _fire_pools(battle, command, enemy, command.divisions[division], ships)
            if battle.broken_line != NOBODY:  # in the line, being fired on changes nothing
                for place in range(ships):
                    enemy.ships[command.targets[first + place]].fired_on = fire.ends[place] > place * room
            if fire.threat_count:
                _meet_threats(battle, command, defenders, enemy, first)
            first += ships


@inlined
def _fire_pools(battle: Battle, command: Command, enemy: Side, division: Division, ships: int) -> None:
    battle.fire.threat_count = 0
    for index in range(command.pool_count):
        pool = command.pools[index]
        deal = command.deals[pool]
        if deal.unfired and harm_to_division(battle, pool, enemy, division) >= deal.least_harm:
            step = deal.rate * division.shares
            if step < WHOLE_BATTERY:
                _fire_singly(battle, deal, step, division.row + pool, ships)
            else:
                _fire_volleys(battle, deal, step, division.row + pool, ships)


@kernel
def _fire_volleys(battle: Battle, deal: Deal, step: int, odds: int, ships: int) -> None:
    """Deals a pool's batteries over the ships, each of which earns `step` of credit."""
    fire, credit, count = battle.fire, deal.credit, battle.fire.threat_count
    hitting, threatening = fire.odds[Index(odds)].hitting, fire.odds[Index(odds)].threatening
    place, unfired = 0, deal.unfired
    # Most often no volley is over a handful and the pool will not run out, and a loop with no checks is quicker.
    plenty = ships if step < HANDFUL * WHOLE_BATTERY and credit + step * ships >> FRACTION_BITS <= unfired else 0
    unfired -= credit + step * plenty >> FRACTION_BITS
    while place < plenty:
        credit = (credit & WHOLE_BATTERY - 1) + step
        hits, threats = handful_in_turn(battle.rng, credit >> FRACTION_BITS, hitting, threatening)
        count, place = list_hits(fire, count, place, odds, hits, threats), place + 1
    while place < ships and unfired:
        credit = (credit & WHOLE_BATTERY - 1) + step
        shots = min(credit >> FRACTION_BITS, unfired)
        hits, threats = successes_in_turn(battle.rng, shots, hitting, threatening)
        count, place, unfired = list_hits(fire, count, place, odds, hits, threats), place + 1, unfired - shots
    deal.credit, deal.unfired, fire.threat_count = credit & WHOLE_BATTERY - 1, unfired, count


@inlined
def _fire_singly(battle: Battle, deal: Deal, step: int, odds: int, ships: int) -> None:
    """Finds each battery's target, which is quicker when there are fewer batteries than ships."""
    # Half a unit less keeps rounding from carrying a shot on to the next ship.
    fire, owed, credit = battle.fire, WHOLE_BATTERY - 0.5 - deal.credit, deal.credit + step * ships
    shots, count = min(credit >> FRACTION_BITS, deal.unfired), fire.threat_count
    hitting, threatening = fire.odds[Index(odds)].hitting, fire.odds[Index(odds)].threatening
    for _ in range(shots):
        hit, threat = roll_one_shot(battle.rng, hitting, threatening)
        count = list_hits(fire, count, int(owed / step), odds, hit, threat)
        owed += WHOLE_BATTERY
    deal.credit, deal.unfired, fire.threat_count = credit & WHOLE_BATTERY - 1, deal.unfired - shots, count


@kernel
def _meet_threats(battle: Battle, command: Command, defenders: Command, side: Side, first: int) -> None:
    """A ship assigns its batteries only if a threat is among the hits that they might meet."""
    fire, rng = battle.fire, battle.rng
    for index in range(fire.threat_count):
        threat = fire.threats[index]
        volley, place, target = fire.volleys[threat.volley], threat.place, command.targets[Index(first + threat.place)]
        odds, ship, through = fire.odds[volley.odds], side.ships[target], threat.hits
        front = front_of(volley.shots, odds, ship)
        in_front = overlap(rng, front, through, volley.shots)
        if in_front:
            start = place * command.pool_count
            if fire.ends[place] > start:
                defend(fire, defenders, side, target, start, fire.ends[place])
                fire.ends[place] = start
            through -= stop_threats(rng, front, in_front, fire.defences[threat.volley], odds, ship)
        carry_out(battle, side, ship, odds, through)
