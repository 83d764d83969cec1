"""One ship, its damage and its repairs."""

from fractions import Fraction

from .tables import BEARING, SIZE_MODIFIER, SIZES, by_tons

OFFENSIVE = ["meson", "particle", "missile", "energy", "laser"]
TYPES = [*OFFENSIVE, "sand", "repulsor"]
TYPE_OF = {
    "beam laser": "laser",
    "pulse laser": "laser",
    "plasma": "energy",
    "fusion": "energy",
    "sandcaster": "sand",
}


class System:
    """Something with a factor. `hits` holds what each hit took, the latest last."""

    def __init__(self, factor):
        self.factor = self.full = factor
        self.hits = []

    def fall(self, amount):
        if self.factor:
            self.hits.append(min(amount, self.factor))
            self.factor -= self.hits[-1]

    def destroy(self):
        self.factor, self.hits = 0, []

    def undo(self):
        self.factor += self.hits.pop()


class Guns(System):
    def __init__(self, fitted):
        super().__init__(fitted.battery.factor)
        self.weapon = str(fitted.battery.weapon)
        self.type = TYPE_OF.get(self.weapon, self.weapon)
        self.spinal = fitted.battery.mount == "spinal"
        self.batteries = self.built = fitted.batteries
        self.times_hit = 0

    def fall(self, amount):
        self.times_hit += 1
        if self.batteries > 1:
            self.batteries -= 1
            self.hits.append("battery")
        else:
            super().fall(amount)

    def undo(self):
        if self.hits[-1] == "battery":
            self.hits.pop()
            self.batteries += 1
        else:
            super().undo()


class Ship:
    def __init__(self, blueprint, squadron, rules):
        design = self.design = blueprint.ship
        self.rules = rules
        self.relative_price = squadron.fighting_price(blueprint) / max(map(squadron.fighting_price, squadron.classes))
        self.price = squadron.fighting_price(blueprint)
        self.full_agility = squadron.fighting_agility(blueprint)
        tons = design.tons + (design.drop_tanks if rules.tank_size == "tanks-count" else 0)
        self.size = sum(tons >= least for least in SIZES)
        self.size_modifier = by_tons(SIZE_MODIFIER, tons)
        self.bearing = by_tons(BEARING, tons)
        self.armor = self.full_armor = blueprint.armor
        self.guns = {guns.type: guns for guns in map(Guns, blueprint.weapons)}
        self.drives = dict(zip(("jump", "maneuver", "power"), map(System, blueprint.ratings), strict=True))
        factors = {
            "computer": int(design.computer[0]),
            "nuclear_damper": design.nuclear_damper,
            "meson_screen": design.meson_screen,
        }
        self.units = {
            name: [System(factor) for _ in range(1 + getattr(design.spares, name))] for name, factor in factors.items()
        }
        self.screen_hits = {"nuclear_damper": 0, "meson_screen": 0}
        self.bridges = 1 + design.spares.bridge
        tanks = design.drop_tanks if rules.tank_fuel == "tanks-count" else 0
        self.fuel = self.tankage = Fraction(str(blueprint.fuel)) + Fraction(str(tanks))
        self.frozen_watch = design.frozen_watch
        self.crew_lost = 0
        self.fire_control = self.hangars = True
        self.vaporized = self.in_line = self.evading = self.fired_on = False
        self.bridge_hit = self.crew_hit_this_turn = False
        self.carrier = self.berth = None
        self.unused = {}
        self.take_stock()

    def take_stock(self):
        """Lets spares take over, and works out what the ship can do."""
        rules = self.rules
        for copies in self.units.values():
            copies.sort(key=lambda unit: -unit.factor)
        self.bridges = max(0, self.bridges - self.bridge_hit)
        self.bridge_hit = False
        dry = self.fuel <= 0
        self.out = (
            self.vaporized
            or (dry and rules.dry_ship == "out")
            or (not self.bridges and rules.bridge_destroyed == "out")
        )
        self.power = 0 if dry else self.drives["power"].factor
        self.maneuver = self.drives["maneuver"].factor if self.power else 0
        self.working = {kind: guns for kind, guns in self.guns.items() if self._works(guns)}
        self.can_fire = any(kind in OFFENSIVE for kind in self.working)

        computer = self.units["computer"][0]
        model = computer.factor if self.power or computer.full < 3 else 0
        model = max(0, model - (0 if self.design.bridge else rules.bridgeless_penalty))
        self.computer = model if self.bridges else model // 2

    def _works(self, guns):
        if self.out or self.crew_lost or not guns.factor or not (self.fire_control or guns.spinal):
            return False
        return self.power or (self.rules.powerless_ship == "unpowered" and guns.type in ("missile", "sand"))

    def agility(self, evading):
        if not self.bridges or not self.power:
            return 0
        if evading:
            return self.maneuver if self.rules.emergency_agility == "maneuver" else min(self.maneuver, self.power)
        if self.rules.damaged_agility == "maneuver-only":
            return min(self.maneuver, self.full_agility)
        return min(self.maneuver, self.full_agility * self.power // self.drives["power"].full)

    def screen(self, name, evading):
        return self.units[name][0].factor if self.power and not evading else 0

    def reload(self):
        self.unused = {
            kind: max(1, (guns.batteries * self.bearing + 50) // 100)
            for kind, guns in self.working.items()
            if not self.evading or kind in ("missile", "sand")
        }

    def working_share(self):
        built = sum(guns.built for kind, guns in self.guns.items() if kind in OFFENSIVE)
        left = sum(guns.batteries for kind, guns in self.working.items() if kind in OFFENSIVE)
        return left / built if built else 0

    def is_total_loss(self):
        jump = self.drives["jump"]
        return self.out or bool(jump.full and not (jump.factor and self.power))

    def damage(self):
        """The share of its price that it has lost."""
        if self.is_total_loss() or (self.berth and not self.drives["jump"].full and self.berth.is_total_loss()):
            return 1
        systems = [*self.guns.values(), *self.drives.values(), *(copies[0] for copies in self.units.values())]
        full = self.full_armor + sum(system.full for system in systems)
        left = self.armor + sum(system.factor for system in systems)
        silenced = 1 - self.working_share() if any(kind in OFFENSIVE for kind in self.guns) else 0
        return silenced / 2 + (full - left) / full / 4 + float(1 - max(0, self.fuel) / self.tankage) / 4

    def damaged_systems(self):
        units = [unit for copies in self.units.values() for unit in copies]
        return [system for system in [*self.guns.values(), *self.drives.values(), *units] if system.hits]

    def can_mend(self):
        if self.out:
            return False
        if self.crew_lost:
            return self.crew_lost == 1 and self.frozen_watch
        return self.rules.repair_roll <= 12 and bool(self.damaged_systems())

    def suffer(self, effect, amount, firer):
        """`firer` is the doctrine that picks the weapon or screen."""
        if effect == "weapon":
            order = TYPES if firer.weapon_hits == "offence-first" else TYPES[::-1]
            left = [self.guns[kind] for kind in order if kind in self.guns and self.guns[kind].factor]
            if left:
                min(left, key=lambda guns: guns.times_hit).fall(amount)
        elif effect == "screens":
            if screen := self._pick_screen(firer):
                screen.fall(amount)
        elif effect == "computer":
            self.units["computer"][0].fall(amount)
        elif effect == "fuel":
            self.fuel -= max(10, self.tankage * amount / 100)
        elif effect == "shattered":
            self.fuel = 0
        elif effect == "crew":
            self.crew_lost += 1
            self.crew_hit_this_turn = True
        else:
            self.drives[effect].fall(amount)

    def _pick_screen(self, firer):
        names = ["nuclear_damper", "meson_screen"][:: 1 if firer.screen_hits == "damper-first" else -1]
        working = [name for name in names if self.units[name][0].factor]
        if not working:
            return None
        name = min(working, key=self.screen_hits.get)
        self.screen_hits[name] += 1
        return self.units[name][0]

    def suffer_critical(self, roll, die, firer):
        self.armor = max(0, self.armor - 1)
        match roll:
            case 2:
                self.vaporized = True
            case 3:
                self.bridge_hit = True
            case 4:
                self.units["computer"][0].destroy()
            case 5 | 7 | 9:
                self.drives[{5: "maneuver", 7: "jump", 9: "power"}[roll]].destroy()
            case 6:
                if screen := self._pick_screen(firer):
                    screen.destroy()
            case 8:
                self.hangars = False
            case 10:
                self.suffer("crew", 1, firer)
            case 11 if die <= 3:
                for guns in self.guns.values():
                    if guns.spinal:
                        guns.destroy()
            case 11:
                self.fire_control = False
            case 12:
                self.frozen_watch = False
