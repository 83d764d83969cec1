"""The planned fire of a battle that is not told: a pool at a time, against a whole division of like ships."""

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.core.handfuls import overlap, successes_in_turn
from stratagem.core.rng import Rng
from stratagem.players.high_guard.command import Command, Deal
from stratagem.players.high_guard.fire_plan import FRACTION_BITS, WHOLE_BATTERY, aim_at_division
from stratagem.players.high_guard.point_defence import defend
from stratagem.rules.high_guard.combat.state import NOBODY, ROOM, Battle, Round, Side
from stratagem.rules.high_guard.combat.threats import carry_out, front_of, list_hits, roll_one_shot, stop_threats


@kernel
def lay_barrage(battle: Battle, command: Command, defenders: Command, enemy: Side) -> None:
    """Each target has room in the list of volleys for one from every pool, so a large division is taken in parts."""
    fire, room = battle.fire, command.pool_count
    for division in range(command.division_count if room else 0):
        first, end = command.divisions[division].first, command.divisions[division + 1].first
        while first < end:
            ships = min(end - first, ROOM // room)
            for place in range(ships):
                fire.ends[place], fire.has_defended[place] = place * room, False
            _fire_pools(battle, command, enemy, division, ships)
            if battle.broken_line != NOBODY:  # in the line, being fired on changes nothing
                for place in range(ships):
                    enemy.ships[command.targets[first + place]].fired_on = fire.ends[place] > place * room
            if fire.threat_count:
                _meet_threats(battle, command, defenders, enemy, first)
            first += ships


@inlined
def _fire_pools(battle: Battle, command: Command, enemy: Side, division: int, ships: int) -> None:
    fire, shares, odds = battle.fire, command.divisions[Index(division)].shares, 0
    fire.threat_count = 0
    for index in range(command.pool_count):
        deal = command.deals[command.pools[index]]
        if not deal.unfired:
            continue
        known = aim_at_division(battle, command, command.pools[index], enemy, division)
        if known.harm >= deal.least_harm:
            step, fire.odds[Index(odds)] = deal.rate * shares, known.odds
            if step < WHOLE_BATTERY:
                _fire_singly(battle.rng, fire, deal, step, odds, ships)
            else:
                _fire_volleys(battle.rng, fire, deal, step, odds, ships)
            odds += 1


@kernel
def _fire_volleys(rng: Rng, fire: Round, deal: Deal, step: int, odds: int, ships: int) -> None:
    """Each ship earns `step` of credit."""
    hitting, threatening = fire.odds[Index(odds)].hitting, fire.odds[Index(odds)].threatening
    credit, unfired, count, place = deal.credit, deal.unfired, fire.threat_count, 0
    while place < ships and unfired:
        credit += step
        shots = min(credit >> FRACTION_BITS, unfired)
        credit, unfired = credit & WHOLE_BATTERY - 1, unfired - shots
        hits, threats = successes_in_turn(rng, shots, hitting, threatening)
        count = list_hits(fire, count, place, odds, hits, threats)
        place += 1
    deal.credit, deal.unfired, fire.threat_count = credit, unfired, count


@inlined
def _fire_singly(rng: Rng, fire: Round, deal: Deal, step: int, odds: int, ships: int) -> None:
    """With fewer batteries than ships, it is quicker to find each battery's target."""
    # Half a unit less keeps rounding from carrying a shot on to the next ship.
    owed, credit = WHOLE_BATTERY - 0.5 - deal.credit, deal.credit + step * ships
    shots, count = min(credit >> FRACTION_BITS, deal.unfired), fire.threat_count
    hitting, threatening = fire.odds[Index(odds)].hitting, fire.odds[Index(odds)].threatening
    for _ in range(shots):
        hit, threat = roll_one_shot(rng, hitting, threatening)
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
            if not fire.has_defended[place]:
                fire.has_defended[place] = True
                defend(fire, defenders, side, target, place * command.pool_count, fire.ends[place])
            through -= stop_threats(rng, front, in_front, fire.defences[threat.volley], odds, ship)
        carry_out(battle, side, ship, odds, through)
