"""Fire: batteries are committed and declared as volleys, which then hit, get past the defences, and do damage.

Like throws are counted in one draw from their binomial distribution, which is the same as throwing each. No damage
tells before the damage step, so each step is taken for many volleys at once, which is quicker than ship by ship.
"""

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.core.dice import LOWEST, successes
from stratagem.core.rng import Rng
from stratagem.rules.high_guard.combat.odds import to_pass_battery
from stratagem.rules.high_guard.combat.state import Odds, Pool, Ship, Side, Volley
from stratagem.rules.high_guard.combat.terms import FIRST_DEFENSIVE_POSITION, POSITIONS


@inlined
def commit(pool: Pool, ship: Ship, position: int, batteries: int) -> None:
    """Gives some of a ship's free batteries to this turn's attack."""
    ship.attacking[position] += batteries
    pool.unfired += batteries


@inlined
def list_volley(side: Side, count: int, target: int, odds: int, shots: int) -> int:
    """After the first `count`. Returns the new count, which leaves out a volley of no shots."""
    volley = side.volleys[Index(count)]
    volley.target, volley.odds, volley.shots = target, odds, shots
    return count + (shots > 0)


@kernel
def roll_to_hit(rng: Rng, side: Side, enemy: Side) -> None:
    count = 0
    for index in range(side.volley_count):
        volley = side.volleys[index]
        odds = side.odds[volley.odds]
        hits, tally = successes(rng, volley.shots, odds.to_hit), side.fire[odds.attack]
        enemy.ships[volley.target].fired_on = True
        tally.fired += volley.shots
        tally.hits += hits
        for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
            volley.defenders[position] = 0
        count = list_volley(side, count, volley.target, volley.odds, hits)
    side.volley_count = count


@kernel
def roll_to_penetrate(rng: Rng, side: Side, enemy: Side) -> None:
    """To be called once the targets have assigned their defensive batteries."""
    count = 0
    for index in range(side.volley_count):
        volley = side.volleys[index]
        odds = side.odds[volley.odds]
        through = successes(rng, _pass_batteries(rng, volley, odds, enemy.ships[volley.target]), odds.to_pass_screen)
        if odds.to_pass_hull > LOWEST:
            through = successes(rng, through, odds.to_pass_hull)
        side.fire[odds.attack].penetrated += through
        count = list_volley(side, count, volley.target, volley.odds, through)
    side.volley_count = count


@inlined
def _pass_batteries(rng: Rng, volley: Volley, odds: Odds, target: Ship) -> int:
    """A volley's defenders are dealt to its hits one by one, going round again if any are left."""
    through: int = volley.shots
    defenders = 0
    for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
        defenders += volley.defenders[position]
    if not defenders:
        return through
    if defenders > volley.shots:
        return _pass_stacked_batteries(rng, volley, odds, target)
    for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
        opposed = volley.defenders[position]
        if opposed:
            through -= opposed - successes(rng, opposed, to_pass_battery(odds, target, position))
    return through


@kernel
def _pass_stacked_batteries(rng: Rng, volley: Volley, odds: Odds, target: Ship) -> int:
    """Takes the hits in stretches that face the same batteries; a hit must pass each of them."""
    hits, through, first = volley.shots, 0, 0
    while first < hits:
        end, dealt = hits, 0
        for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
            dealt += volley.defenders[position]
            if first < dealt % hits < end:
                end = dealt % hits
        alive, dealt, faced = end - first, 0, 0
        for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
            dealt += volley.defenders[position]
            needed = to_pass_battery(odds, target, position)
            to_face = (dealt - first + hits - 1) // hits
            while faced < to_face and alive:
                alive = successes(rng, alive, needed)
                faced += 1
        through += alive
        first = end
    return through
