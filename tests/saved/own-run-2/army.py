"""Army lists. Foot beats horse, horse beats shot, and shot beats foot."""

import random

from stratagem import Budget, Choice, Game, Order, trait

KINDS = ["foot", "horse", "shot"]  # each beats the next
UNITS = {  # its kind, and its strength: both its attack and its health
    "spear": ("foot", 2), "pike": ("foot", 3), "guard": ("foot", 5), "ogre": ("foot", 10),
    "scout": ("horse", 3), "lancer": ("horse", 4), "knight": ("horse", 6), "chariot": ("horse", 9),
    "sling": ("shot", 2), "archer": ("shot", 3), "musket": ("shot", 5), "cannon": ("shot", 8),
}  # fmt: skip


class Army(Game):
    genes = {
        "army": Budget({unit: f"cost_{unit}" for unit in UNITS}, total="budget"),
        "targets": Order(KINDS),
        "banner": Choice(["red", "green", "blue"]),
    }
    rules = {"budget": 200} | {f"cost_{unit}": 2.0 * size for unit, (_, size) in UNITS.items()} | {"cost_ogre": 14.0}

    def play(self, designs, seed):
        dice, armies = random.Random(seed), [self.strength(design) for design in designs]
        luck = [dice.uniform(0.7, 1.3) for _ in designs]
        for _ in range(12):
            blows = [self.blow(armies[own], armies[1 - own], designs[own]["targets"]) for own in (0, 1)]
            if None in blows:
                break
            for own, (target, force) in enumerate(blows):
                armies[1 - own][target] = max(0, armies[1 - own][target] - 0.15 * luck[own] * force)
        return [sum(army.values()) for army in armies]

    def blow(self, army, enemy, targets):
        """All strike the first kind in the order that is still standing, and those that beat it half as hard again."""
        for target in targets:
            if enemy[target]:
                return target, sum(army.values()) + army[KINDS[KINDS.index(target) - 1]] / 2
        return None

    def strength(self, design):
        army = dict.fromkeys(KINDS, 0)
        for unit, (kind, size) in UNITS.items():
            army[kind] += size * design["army"][unit]
        return army

    @trait("share of cavalry")
    def cavalry(self, design):
        army = self.strength(design)
        return army["horse"] / max(1, sum(army.values()))
