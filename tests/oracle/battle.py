"""The turn sequence."""

import itertools
import math
import random
from collections import Counter

from . import commander
from . import shot as shots
from .ship import OFFENSIVE, Ship
from .tables import DAMAGE


class Side:
    def __init__(self, squadron, doctrine, rules):
        self.doctrine = doctrine
        self.ships = [Ship(each, squadron, rules) for each in squadron.classes for _ in range(each.ship.count)]
        self.ships.sort(key=lambda ship: -ship.design.tons)
        self.full_strength = self.strength()
        self.damage_taken = Counter()
        self.repairs = 0
        self.committed, self.by_damage = 0, rules.adjudication == "least-damage"
        for carrier in squadron.fleet.ships:
            for name, places in carrier.carries.items():
                berths = [ship for ship in self.ships if ship.design is carrier] * places
                craft = [ship for ship in self.ships if ship.design.name == name and not ship.berth]
                for ship, berth in zip(craft, berths, strict=False):
                    ship.berth, ship.carrier = berth, berth if rules.launching == "by-rate" else None

    @property
    def line(self):
        return [ship for ship in self.ships if ship.in_line]

    def strength(self):
        return sum(ship.price * ship.working_share() for ship in self.ships if ship.can_fire)

    def share_left(self):
        if self.by_damage:
            return 1 - sum(ship.price * ship.damage() for ship in self.ships) / sum(ship.price for ship in self.ships)
        return self.strength() / self.full_strength if self.full_strength else 0

    def launch(self):
        launched = Counter()
        for craft in [ship for ship in self.ships if ship.carrier and not ship.out and not ship.carrier.carrier]:
            carrier = craft.carrier.design
            rate = max(1, carrier.tons // 10000) + 40 * carrier.launch_tubes
            if carrier.configuration == 7 or launched[craft.carrier] < rate:
                launched[craft.carrier] += 1
                craft.carrier = None


class Battle:
    def __init__(self, first, second, rules, seed):
        """Each fleet is a pair: its costed squadron and its doctrine."""
        self.rules = rules
        self.sides = [Side(*first, rules), Side(*second, rules)]
        self.random = random.Random(seed)
        self.turn = 0
        self.long_range = True
        self.winner = self.ending = None

    def die(self):
        return int(self.random.random() * 6) + 1

    def roll(self):
        return self.die() + self.die()

    def play(self, turns=None):
        while not self.ending and self.turn != turns:
            self.play_turn()
        return self

    def play_turn(self):
        self.turn += 1
        for side in self.sides:
            side.launch()
            commander.form_line(side.ships, side.doctrine, self.turn)
        chooser, other = self.initiative()
        self.long_range = self.turn == 1 or commander.wants_long_range(chooser.doctrine, chooser.line, other.line)
        for side in self.sides:
            for ship in side.ships:
                ship.evading = commander.evades(ship, side.doctrine)
                ship.fired_on = ship.crew_hit_this_turn = False
            side.committed += sum(ship.price for ship in side.line if ship.can_fire)

        self.exchange_fire(self.sides, at_line=True)
        standing = [side for side in self.sides if any(ship.can_fire for ship in side.line)]
        if len(standing) == 1:
            self.exchange_fire(standing, at_line=False)
        for side in self.sides:
            self.mend(side)
        self.judge()

    def enemy_of(self, side):
        return self.sides[side is self.sides[0]]

    def initiative(self):
        claims = [
            (
                min(
                    (ship.agility(False) for ship in side.ships if not ship.out and not ship.carrier),
                    default=0,
                ),
                sum(bool(ship.can_fire and ship.maneuver) for ship in side.line),
            )
            for side in self.sides
        ]
        while True:
            first = self.roll() + sum(own > other for own, other in zip(*claims, strict=True))
            second = self.roll() + sum(own < other for own, other in zip(*claims, strict=True))
            if first != second:
                return self.sides if first > second else self.sides[::-1]

    def exchange_fire(self, firing, at_line):
        for side in self.sides:
            for ship in side.ships:
                ship.reload()
        presented = []
        for side in firing:
            targets = [
                ship
                for ship in self.enemy_of(side).ships
                if ship.in_line == at_line and not ship.carrier and (ship.can_fire or ship.can_mend())
            ]
            faces_missiles = at_line and any("missile" in ship.working for ship in targets)
            hold_back = side.doctrine.beams_held_back if faces_missiles else 0
            fire = commander.declare_fire(side.line, side.doctrine, targets, self.long_range, hold_back, self.random)
            presented.append([(side, target, fire[target]) for target in targets])
        damage = []
        for side, target, fire in filter(None, itertools.chain(*itertools.zip_longest(*presented))):
            target.fired_on |= bool(fire)
            damage.append((side, target, self.fire_at(target, fire)))
        for side, target, results in damage:
            for effect, amount in results:
                if target.vaporized or (target.fuel <= 0 and self.rules.dry_ship == "out"):
                    break
                self.enemy_of(side).damage_taken[effect] += 1
                if effect == "critical":
                    target.suffer_critical(self.roll(), self.die(), side.doctrine)
                else:
                    target.suffer(effect, amount, side.doctrine)
            if results:
                target.take_stock()

    def fire_at(self, target, fire):
        hits = [shot for shot in fire if shots.hits(shot, target, self.long_range, target.evading, self.roll())]
        through = [
            shot
            for shot, batteries in commander.assign_defences(target, hits)
            if all(shots.passes_battery(shot, target, kind, self.roll()) for kind in batteries)
            and all(self.roll() >= number for number in shots.passive_numbers(shot, target, target.evading))
        ]
        results = []
        for shot, count in Counter(through).items():
            results += [("critical", 0)] * (count * shots.criticals(shot, target))
            for table, modifier in shots.damage_modifiers(shot, target).items():
                for _ in range(count * shots.damage_rolls(shot, target)):
                    effect, amount = DAMAGE[table].get(max(2, self.roll() + modifier), (None, 0))
                    if effect == "interior":
                        effect, amount = DAMAGE["interior"][self.roll()]
                    shielded = table == "radiation" and effect == "computer" and "fib" in target.design.computer
                    if effect and not shielded:
                        results.append((effect, amount))
        return results

    def mend(self, side):
        for ship in side.ships:
            if ship.carrier and (ship.carrier.out or not ship.carrier.hangars):
                ship.vaporized = True
            elif ship.in_line or not ship.can_mend():
                continue
            elif ship.crew_lost:
                if not ship.crew_hit_this_turn:
                    ship.crew_lost, ship.frozen_watch = 0, False
            elif not ship.fired_on:
                for system in ship.damaged_systems():
                    if self.roll() >= self.rules.repair_roll:
                        system.undo()
                        side.repairs += 1
            ship.take_stock()

    def judge(self):
        alive = [any(ship.can_fire for ship in side.ships) for side in self.sides]
        if not all(alive):
            self.ending, self.winner = ("outright", alive.index(True)) if any(alive) else ("both fell", None)
        elif (stuck := self.deadlocked()) or self.turn == self.rules.turn_limit:
            self.ending = "deadlock" if stuck else "turn limit"
            shares = [side.share_left() for side in self.sides]
            if self.rules.adjudication == "points" and max(shares) >= 2 * min(shares) - 1e-9:
                self.ending, self.winner = "points", shares.index(max(shares))
            elif self.rules.adjudication == "least-damage":
                lines = [side.committed for side in self.sides]
                hides = any(lines[own] < lines[1 - own] / 4 and shares[1 - own] > 3 / 4 for own in range(2))
                claims = lines if hides or math.isclose(*shares) else shares
                if not math.isclose(*claims):
                    self.ending, self.winner = "points", claims.index(max(claims))

    def deadlocked(self):
        if any(not ship.in_line and ship.can_mend() for side in self.sides for ship in side.ships):
            return False
        return not any(
            shots.can_hurt(option, target, long_range, False)
            for side in self.sides
            for shot in {
                shots.shot_from(ship, kind) for ship in side.ships for kind in ship.working if kind in OFFENSIVE
            }
            for option in shots.warheads(shot, self.rules)
            for target in self.enemy_of(side).ships
            if target.can_fire or target.can_mend()
            for long_range in (True, False)
        )
