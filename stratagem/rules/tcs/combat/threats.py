"""The same throws as in `gunnery`, in another order, for a battle whose shots nobody counts.

A hit's throws do not depend on each other, so their order changes no odds. Most hits would fail against the screen or
do no damage, and then it does not matter which battery fires at them. The few that are left are threats.
"""

from typing import Any

from stratagem.core.compiling import Index, inlined, kernel
from stratagem.core.dice import HIGHEST, LOWEST
from stratagem.core.handfuls import PAIR_WAYS, chance_of_both, overlap
from stratagem.core.rng import Rng, below
from stratagem.rules.tcs.combat.damage import harmful_throws, roll_criticals, roll_results
from stratagem.rules.tcs.combat.gunnery import pass_batteries
from stratagem.rules.tcs.combat.odds import might_stop
from stratagem.rules.tcs.combat.state import NOBODY, Battle, Defence, Odds, Round, Ship, Side
from stratagem.rules.tcs.combat.tables import LAST_DAMAGING_RESULT
from stratagem.rules.tcs.combat.terms import FIRST_DEFENSIVE_POSITION, POSITIONS, TABLES


@inlined
def weigh_threat(odds: Odds) -> None:
    """Only a meson gun throws against the hull, and it never has a sole damage throw, so two throws cover all."""
    throws, table = odds.criticals * TABLES, NOBODY
    for each in range(TABLES):
        if LOWEST + odds.damage_modifier[each] <= LAST_DAMAGING_RESULT:
            throws, table = throws + odds.damage_rolls, each
    odds.sole_table, other = NOBODY, odds.to_pass_hull
    if throws == 1:
        highest = LAST_DAMAGING_RESULT - odds.damage_modifier[table]
        odds.sole_table, other = table, LOWEST + HIGHEST - highest
    odds.hitting, odds.threatening = chance_of_both(odds.to_hit, LOWEST), chance_of_both(odds.to_pass_screen, other)


@inlined
def roll_one_shot(rng: Rng, hitting: int, threatening: int) -> tuple[int, int]:
    """Whether it hits, and whether it is a threat, by one of the ways in which all its dice can fall."""
    way = below(rng, 36**4)
    return way < PAIR_WAYS[hitting] * 36**2, way < PAIR_WAYS[hitting] * PAIR_WAYS[threatening]


@inlined
def list_hits(fire: Round, count: int, place: int, odds: int, hits: int, threats: int) -> int:
    """Lists a volley's hits on the ship at this place, and returns the new `count` of volleys that have threats."""
    index = fire.ends[Index(place)]
    fire.ends[Index(place)] = index + 1
    volley, threat = fire.volleys[index], fire.threats[Index(count)]
    volley.odds, volley.shots = odds, hits
    threat.volley, threat.place, threat.hits = index, place, threats
    return count + (threats > 0)


@inlined
def front_of(hits: int, odds: Odds, target: Ship) -> int:
    """Batteries are dealt to a volley's hits from the front, so only so many of them can meet one."""
    batteries = 0
    for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS):
        batteries += might_stop(odds, target, position) * target.ready.batteries[position].bearing
    return min(hits, batteries)


@inlined
def stop_threats(rng: Rng, front: int, threats: int, defence: Defence, odds: Odds, target: Ship) -> int:
    """How many of the threats in the front of a volley are among the hits that its defence stops."""
    return overlap(rng, front - pass_batteries(rng, front, defence, odds, target), threats, front)


@inlined
def carry_out(battle: Battle, side: Side, ship: Ship, odds: Odds, threats: int) -> None:
    if odds.sole_table == NOBODY:
        _roll_on_every_table(battle, side, ship, odds, threats)
    else:
        table: Any = Index(odds.sole_table)
        roll_results(battle, side, ship, table, odds.damage_modifier[table], threats)


@kernel
def _roll_on_every_table(battle: Battle, side: Side, ship: Ship, odds: Odds, hits: int) -> None:
    roll_criticals(battle, side, ship, hits * odds.criticals)
    for table in range(TABLES):
        throws = harmful_throws(battle.rng, odds, table, hits)
        roll_results(battle, side, ship, table, odds.damage_modifier[table], throws)
