"""The odds of one shot, as chances for people to read. This runs the battle's own rules, uncompiled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from stratagem.core.compiling import readable
from stratagem.core.dice import ways_to_reach
from stratagem.rules.tcs.codes import DIGITS
from stratagem.rules.tcs.combat.deployment import begin_battle
from stratagem.rules.tcs.combat.muster import Muster, Station, rulings_record
from stratagem.rules.tcs.combat.odds import aim, chance_of_damage, to_pass_battery, weigh_damage
from stratagem.rules.tcs.combat.readiness import free_batteries
from stratagem.rules.tcs.combat.state import BATTLE, ODDS, Battle, ClassRecord, Rulings, Ship
from stratagem.rules.tcs.combat.terms import FIRST_DEFENSIVE_POSITION, OFFENSIVE_POSITIONS, POSITIONS, Attack, Range
from stratagem.rules.tcs.ruleset import RuleSet


class Shot(NamedTuple):
    attack: Attack
    factor: int
    computer: int

    @property
    def name(self) -> str:
        return f"{self.attack.name.lower().replace('_', ' ')}-{DIGITS[self.factor]}"


class Chances(NamedTuple):
    hit: tuple[float, ...]  # at each range
    past_screens: float  # and, for a meson gun, the hull's shape
    past_battery: float | None  # the target's best defensive battery, if it has one that might stop the hit
    damage: float  # that a hit that gets through does any

    def harm(self, at: Range) -> float:
        """Gives the chance that a shot that meets no defensive battery does damage."""
        return self.hit[at] * self.past_screens * self.damage


def parade(musters: Sequence[Muster], rules: RuleSet) -> Battle:
    """A battle about to begin, with one ship of each class."""
    battles = np.zeros(1, BATTLE)
    battles["rulings"] = rulings_record(rules)
    for number, muster in enumerate(musters):
        _, firsts = np.unique(muster.roster["kind"], return_index=True)
        Station(battles["sides"][0], number).set_out(Muster(muster.classes, muster.roster[firsts]))
    battle = readable(battles)[0]
    begin_battle(battle, 0)
    return battle


def shots_of(rulings: Rulings, ship: Ship, built: ClassRecord, position: int) -> list[Shot]:
    """Lists a battery's shots. A missile battery has two if its warhead can be chosen."""
    attack = Attack(built.weapons[position].attack)
    either = rulings.warhead_is_chosen and attack is Attack.NUCLEAR_MISSILE
    factor, computer = int(ship.ready.batteries[position].factor), int(ship.ready.computer)
    return [Shot(each, factor, computer) for each in ([attack, Attack.EXPLOSIVE_MISSILE] if either else [attack])]


def armory(battle: Battle, number: int, firers: Mapping[str, int]) -> dict[Shot, list[str]]:
    """Lists the shots of these ships of a side, each with those that fire it. `firers` gives indexes by name."""
    side, users = battle.sides[number], dict[Shot, list[str]]()
    for name, index in firers.items():
        ship = side.ships[index]
        for position in range(OFFENSIVE_POSITIONS):
            if ship.ready.batteries[position].bearing:
                for shot in shots_of(battle.rulings, ship, side.classes[ship.kind], position):
                    users.setdefault(shot, []).append(name)
    return {shot: users[shot] for shot in sorted(users, key=lambda shot: (shot.attack, -shot.factor, -shot.computer))}


def chances(rulings: Rulings, shot: Shot, target: Ship, built: ClassRecord) -> Chances:
    odds = readable(np.zeros(1, ODDS))[0]
    odds.attack, odds.factor = shot.attack, shot.factor
    hit = []
    for at in Range:
        aim(rulings, odds, shot.computer, target, built, at, target.evading)
        hit.append(_chance(odds.to_hit))
    weigh_damage(rulings, odds, target, built)
    batteries = [
        _chance(to_pass_battery(odds, target, position))
        for position in range(FIRST_DEFENSIVE_POSITION, POSITIONS)
        if free_batteries(target, built, position)
    ]
    return Chances(
        tuple(hit),
        _chance(odds.to_pass_screen) * _chance(odds.to_pass_hull),
        min((chance for chance in batteries if chance < 1), default=None),
        chance_of_damage(odds, built),
    )


def _chance(needed: int) -> float:
    return float(ways_to_reach(needed)) / 36
