"""Fire in the rule book's order: volleys hit, get past the target's batteries, and then past its screens.

Like throws are counted in one draw from their binomial distribution, which is the same as throwing each. No damage
tells before the damage step, so each step is taken for many volleys at once, which is quicker than ship by ship.
"""

from stratagem.core.compiling import Index, divided, inlined, kernel
from stratagem.core.dice import LOWEST
from stratagem.core.handfuls import successes
from stratagem.core.rng import Rng
from stratagem.rules.tcs.combat.odds import chance_of_damage, to_pass_battery
from stratagem.rules.tcs.combat.state import Defence, Odds, Round, Ship, Side
from stratagem.rules.tcs.combat.terms import FIRST_DEFENSIVE_POSITION, POSITIONS


@inlined
def list_volley(fire: Round, count: int, target: int, odds: int, shots: int) -> int:
    """Lists a volley after the first `count`, unless it has no shots, and returns the new count."""
    volley = fire.volleys[Index(count)]
    volley.target, volley.odds, volley.shots = target, odds, shots
    return count + (shots > 0)


@kernel
def roll_to_hit(rng: Rng, fire: Round, side: Side) -> None:
    count = 0
    for index in range(fire.volley_count):
        volley = fire.volleys[index]
        odds = fire.odds[volley.odds]
        hits, tally = successes(rng, volley.shots, odds.to_hit), side.fire[odds.attack, odds.factor]
        tally.fired += volley.shots
        tally.hits += hits
        count = list_volley(fire, count, volley.target, volley.odds, hits)
    fire.volley_count = count


@kernel
def roll_to_penetrate(rng: Rng, fire: Round, side: Side, enemy: Side) -> None:
    """Rolls for the hits to get through, once the targets have assigned their defensive batteries."""
    count = 0
    for index in range(fire.volley_count):
        volley = fire.volleys[index]
        odds, target = fire.odds[volley.odds], enemy.ships[volley.target]
        tally = side.fire[odds.attack, odds.factor]
        through = pass_batteries(rng, volley.shots, fire.defences[index], odds, target)
        tally.past_batteries += through
        through = successes(rng, through, odds.to_pass_screen)
        if odds.to_pass_hull > LOWEST:
            through = successes(rng, through, odds.to_pass_hull)
        if through:
            tally.penetrated += through
            tally.past_armor += through * chance_of_damage(odds, enemy.classes[target.kind])
        count = list_volley(fire, count, volley.target, volley.odds, through)
    fire.volley_count = count


@inlined
def pass_batteries(rng: Rng, hits: int, defence: Defence, odds: Odds, target: Ship) -> int:
    """The batteries are dealt to the hits one by one, going round again if any are left."""
    if defence.total > hits:
        return _pass_stacked_batteries(rng, hits, defence, odds, target)
    for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
        opposed = defence.batteries[position]
        if opposed:
            hits -= opposed - successes(rng, opposed, to_pass_battery(odds, target, position))
    return hits


@kernel
def _pass_stacked_batteries(rng: Rng, hits: int, defence: Defence, odds: Odds, target: Ship) -> int:
    """Takes the hits in stretches that face the same batteries; a hit must pass each of them."""
    through = first = 0
    while first < hits:
        end, dealt = hits, 0
        for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
            dealt += defence.batteries[position]
            if defence.batteries[position] and first < divided(dealt, hits)[1] < end:
                end = divided(dealt, hits)[1]
        alive, dealt, faced = end - first, 0, 0
        for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
            if not defence.batteries[position]:
                continue
            dealt += defence.batteries[position]
            needed, (rounds, rest) = to_pass_battery(odds, target, position), divided(dealt, hits)
            while faced < rounds + (first < rest) and alive:
                alive = successes(rng, alive, needed)
                faced += 1
        through += alive
        first = end
    return through
