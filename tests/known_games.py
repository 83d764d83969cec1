"""Small games whose answers can be worked out exactly, each with that working. The search is measured against them."""

import random
from functools import cache
from itertools import permutations, product

import numpy as np

from stratagem import Game, Integer, Number


class Pig(Game):
    """One turn of Pig: add up the rolls of a die until you hold, or lose them all on a 1."""

    genes = {"hold_at": Integer(1, 80)}
    rules = {"faces": 6}

    def score(self, design, seed):
        dice, total = random.Random(seed), 0
        while total < design["hold_at"]:
            if (roll := 1 + int(dice.random() * self.rules["faces"])) == 1:
                return 0
            total += roll
        return total


def pig_mean(hold_at, faces=6):
    @cache
    def worth(total):
        return total if total >= hold_at else sum(worth(total + roll) for roll in range(2, faces + 1)) / faces

    return worth(0)


def pig_share_of_best(design, faces=6):
    return pig_mean(design["hold_at"], faces) / max(pig_mean(hold_at, faces) for hold_at in range(1, 81))


class Blotto(Game):
    """Two colonels split their troops over four fields. Each field goes to the larger force, and most fields win."""

    genes = {name: Number(0, 1) for name in ("north", "east", "south", "west")}
    rules = {"troops": 12}

    def play(self, designs, seed):
        first, second = (deployment(design, self.rules["troops"]) for design in designs)
        return [sum(map(int.__gt__, first, second)), sum(map(int.__lt__, first, second))]


def deployment(design, troops):
    """In proportion to the genes."""
    total, sent, so_far, forces = sum(design.values()) + 4e-9, 0, 0, []
    for wish in design.values():
        so_far += wish + 1e-9
        forces.append(round(troops * so_far / total) - sent)
        sent += forces[-1]
    return forces


def blotto_best_reply(mixture, troops=12):
    """The score of the best of all deployments. Against a solution it is 0.5."""
    every = np.array([each for each in product(range(troops + 1), repeat=4) if sum(each) == troops])
    theirs = np.array([deployment(design, troops) for _, design in mixture])
    results = np.sign(np.sign(every[:, None] - theirs).sum(axis=2))
    return float(((1 + results) / 2 @ [weight for weight, _ in mixture]).max())


class Kuhn(Game):
    """One hand of Kuhn poker. Each gene is the chance of putting a chip in, at one point, with one card."""

    genes = {f"{point}_{card}": Number(0, 1) for card in "JQK" for point in ("first", "raised", "checked", "last")}
    played_for = "points"

    def play(self, designs, seed):
        luck = random.Random(seed)
        cards = "".join(luck.sample("JQK", 2))
        won = _hand(*designs, cards, lambda chance: luck.random() < chance)
        return [won, -won]


def _hand(opener, other, cards, outcome):
    """What the opener wins. `outcome` turns each chance into 1 or 0 for a real hand, or keeps it for the mean."""
    mine, theirs = cards
    bets, calls = outcome(opener[f"first_{mine}"]), outcome(opener[f"last_{mine}"])
    is_called, is_raised = outcome(other[f"raised_{theirs}"]), outcome(other[f"checked_{theirs}"])
    showdown = 1 if "JQK".index(mine) > "JQK".index(theirs) else -1
    checked = is_raised * (calls * 2 * showdown - (1 - calls)) + (1 - is_raised) * showdown
    return bets * (is_called * 2 * showdown + (1 - is_called)) + (1 - bets) * checked


def kuhn_exploitability(mixture):
    """The chips a hand that the best of all pure strategies wins, from either seat by turns. A solution gives 0."""
    pure = dict(zip(Kuhn.genes, np.array([*product((0, 1), repeat=len(Kuhn.genes))]).T, strict=True))
    gains = sum(
        weight * (_hand(pure, design, cards, np.asarray) - _hand(design, pure, cards, np.asarray))
        for weight, design in mixture
        for cards in permutations("JQK", 2)
    )
    return float(gains.max()) / 12


def genes_of(run):
    return [(weight, design["genes"]) for weight, design in run.mixture]
