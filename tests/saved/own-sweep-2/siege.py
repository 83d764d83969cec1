"""A siege, between two sides that differ."""

import random

from stratagem import Choice, Game, Number


class Siege(Game):
    sides = {
        "attacker": {"assault": Choice(["ladders", "mine", "ram"]), "drill": Number(0, 1)},
        "defender": {"watch": Choice(["walls", "cellars", "gate"]), "stores": Number(0, 1)},
    }
    rules = {"edge": 0.2, "foresight": 0.3}

    def play(self, designs, seed):
        attacker, defender = designs
        is_foreseen = {"ladders": "walls", "mine": "cellars", "ram": "gate"}[attacker["assault"]] == defender["watch"]
        chance = 0.5 + self.rules["edge"] + 0.15 * (attacker["drill"] - defender["stores"])
        falls = random.Random(seed).random() < chance - self.rules["foresight"] * is_foreseen
        return [falls, not falls]
