"""The genes of a fleet's classes and doctrine, and how they vary. Operators never change their arguments."""

from collections.abc import Callable, Collection
from random import Random
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.genomes.fleet.decoder import FleetDecoder
from stratagem.genomes.fleet.doctrine_genes import mutate_doctrine
from stratagem.genomes.fleet.knock_outs import turned_down
from stratagem.genomes.fleet.wishes import LEAST_SHARE, Wish, class_genes, pick_gene, rearmed, team_places, wish_of
from stratagem.genomes.genes import Number, Values, cross_values, draw_values
from stratagem.players.high_guard.doctrine import Doctrine
from stratagem.players.high_guard.fleet_file import FleetFile
from stratagem.rules.high_guard.ruleset import RuleSet
from stratagem.rules.high_guard.squadron import Squadron

SPEND = Number(0.05, 1)  # the share of the budget
_DOCTRINE_CHANCE = _SPEND_CHANCE = 0.3
_REARMING_CHANCE, _EMBARKING_CHANCE, _RESIZING_CHANCE = 0.12, 0.05, 0.3
_RIDERS_AT_FIRST, _ONE_MORE_CLASS = 0.4, 0.25
_ALLIANCE_CHANCE, _ALLY_SHARE = 0.6, (0.1, 0.7)
_STRANGER = 0.25  # the share of genes in which a class differs from each of the others
_OF_A_CARRIER = ("configuration", "reserve", "computer")  # drawn at random; its other genes are the plainest
_GRANTED_IN_PART = ("tons", "armor", "agility")
_A_CARRIER = 0.4
_ALL_CLASSES_CHANCE = 0.3  # what helps one class often helps them all


class FleetGenome:
    def __init__(
        self,
        rules: RuleSet,
        max_classes: int,
        doctrine: Doctrine | None = None,
        locked: Collection[str] = (),
        may_save: bool = False,
    ) -> None:
        """Every fleet starts with `doctrine`, and keeps its `locked` keys. One that `may_save` need not spend all."""
        self._genes = {name: gene for name, gene in class_genes(rules).items() if name not in locked}
        self._first_doctrine = (doctrine or Doctrine()).model_dump(exclude={"reserve"})
        self._max_classes, self._locked, self._may_save = max_classes, locked, may_save
        self._decoder = FleetDecoder(rules, max_classes)

    def decode(self, genome: Genome) -> FleetFile:
        return self.costed(genome)[0]

    def costed(self, genome: Genome) -> tuple[FleetFile, Squadron]:
        return self._decoder.decode([*map(wish_of, genome["classes"])], genome["doctrine"], genome["spend"])

    def founders(self, count: int, rng: Random) -> list[Genome]:
        return [self.random(rng) for _ in range(count)]

    def random(self, rng: Random) -> Genome:
        """Mostly of one team, since a class is soonest improved where the whole result hangs on it."""
        classes = [draw_values(self._genes, rng) | {"rider": False}]
        if rng.random() < _RIDERS_AT_FIRST:
            classes = self._embarked(classes, classes[0], rng)
        while len(classes) < self._max_classes and rng.random() < _ONE_MORE_CLASS:
            classes.append(draw_values(self._genes, rng))
        return {
            "classes": classes,
            "doctrine": self._first_doctrine,
            "spend": SPEND.draw(rng) if self._may_save else 1.0,
        }

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        classes, doctrine = turned_down(genome["classes"], genome["doctrine"], trait, value)
        return genome | {"classes": classes, "doctrine": doctrine}

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        classes = self._expressed(genome)
        chance = rng.random()
        if chance < 0.1 and len(classes) > 1:
            classes.pop(rng.randrange(len(classes)))
        elif chance > 0.95 and len(classes) < self._max_classes:
            sister = dict(rng.choice(classes))
            classes.append(rng.choice((sister, draw_values(self._genes, rng))))
        changed = _class_to_change(classes, rng)
        if rng.random() < _EMBARKING_CHANCE:
            classes = self._embarked(classes, changed, rng)
        affected = classes if rng.random() < _ALL_CLASSES_CHANCE else [changed]
        if rng.random() < _REARMING_CHANCE:
            arms = rearmed(self._genes, rng)
            for values in affected:
                values |= arms
        for _ in range(rng.choice((1, 1, 1, 2, 2, 3, 4))):
            name = pick_gene(self._genes, changed, rng)
            change = self._change(changed, name, self._genes[name].mutate, rng)
            for values in affected:
                values |= change
        child = genome | {"classes": classes}
        if rng.random() < _DOCTRINE_CHANCE:
            child["doctrine"] = mutate_doctrine(genome["doctrine"], self._locked, rng)
        if self._may_save and rng.random() < _SPEND_CHANCE:
            child["spend"] = SPEND.mutate(genome["spend"], rng)
        return child

    def _expressed(self, genome: Genome) -> list[Values]:
        """Its classes as they were bought. Genes that the decoder overrode would soak up changes, and show none."""
        bought = self._decoder.as_bought([*map(wish_of, genome["classes"])], genome["spend"])
        return [{name: getattr(wish, name) for name in self._genes} for wish in bought]

    def _change(self, values: Values, name: str, step: Callable[[Any, Random], Any], rng: Random) -> Values:
        """A step from what the ship has, and not from what was wished. Armor or agility that it raises comes first."""
        had = getattr(self._decoder.as_built(wish_of(values)), name) if name in _GRANTED_IN_PART else values[name]
        value = step(had, rng)
        return {name: value} | ({"favours": name} if name in ("armor", "agility") and value > had else {})

    def _embarked(self, classes: list[Values], changed: Values, rng: Random) -> list[Values]:
        """Makes a rider a starship, or a starship a rider. One gene cannot, since a rider needs a ship to carry it."""
        others = [values for values in classes if values is not changed]
        changed["rider"] = not changed["rider"]
        if not changed["rider"] or self._max_classes < 2:
            return classes
        drawn = {name: self._genes[name].draw(rng) for name in _OF_A_CARRIER if name in self._genes}
        carrier = {name: Wish._field_defaults[name] for name in changed} | drawn | {"share": changed["share"]}
        changed |= {"carrier": 0, "berths": self._genes["berths"].draw(rng)}
        return [carrier, changed, *others][: self._max_classes]

    def polish(self, genome: Genome, rng: Random) -> Genome:
        """Changes only the doctrine, or only one gene of one class."""
        if rng.random() < _DOCTRINE_CHANCE:
            return genome | {"doctrine": mutate_doctrine(genome["doctrine"], self._locked, rng)}
        classes = self._expressed(genome)
        changed = _class_to_change(classes, rng)
        # How large a class's ships are, and how many, tells more than any other gene.
        sizes = ["tons", "berths"] if changed["rider"] else ["tons", "share"][: len(_teams(classes))]
        name = rng.choice(sizes) if rng.random() < _RESIZING_CHANCE else pick_gene(self._genes, changed, rng)
        changed |= self._change(changed, name, self._genes[name].nudge, rng)
        return genome | {"classes": classes}

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        """The first parent, joined by one of the second's teams, or with a class replaced by or blended with one."""
        classes, others = self._expressed(first), self._expressed(second)
        allies = [team for team in _teams(others) if _is_stranger(team[-1], classes)]
        if allies and rng.random() < _ALLIANCE_CHANCE:
            classes = self._allied(classes, rng.choices(allies, [team[0]["share"] for team in allies])[0], rng)
        else:
            place, donated = classes.index(_class_to_change(classes, rng)), _class_to_change(others, rng)
            classes[place] = donated if rng.random() < 0.25 else cross_values(classes[place], donated, rng)
        return first | {"classes": classes, "doctrine": cross_values(first["doctrine"], second["doctrine"], rng)}

    def _allied(self, classes: list[Values], ally: list[Values], rng: Random) -> list[Values]:
        """Hands part of the budget to a team of the other fleet. The least of its own teams make room."""
        own = _teams(classes)
        while own and sum(map(len, own)) + len(ally) > self._max_classes:
            own.pop()
        given, total = rng.uniform(*_ALLY_SHARE), sum(team[0]["share"] for team in own)
        shares = [*((1 - given) * team[0]["share"] / total for team in own), given]
        return [
            values | {"share": max(LEAST_SHARE, round(share, 4)), "carrier": number, "rider": values is not team[0]}
            for number, (team, share) in enumerate(zip([*own, ally], shares, strict=True))
            for values in team
        ]


def _teams(classes: list[Values]) -> list[list[Values]]:
    places = team_places([*map(wish_of, classes)])
    return [[classes[place] for place in team] for team in places]


def _is_stranger(values: Values, classes: list[Values]) -> bool:
    return all(sum(values[name] != each[name] for name in values) > _STRANGER * len(values) for each in classes)


def _class_to_change(classes: list[Values], rng: Random) -> Values:
    """Those of the teams with more of the budget are picked more often."""
    odds = [
        (values, team[0]["share"] ** 0.7 * (_A_CARRIER if team[1:] and values is team[0] and values["reserve"] else 1))
        for team in _teams(classes)
        for values in team
    ]
    return rng.choices([values for values, _ in odds], [each for _, each in odds])[0]
