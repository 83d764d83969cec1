"""The genes of a fleet's classes and doctrine, and how they vary. Operators never change their arguments."""

from collections.abc import Callable, Collection
from random import Random
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.genomes.genes import Number, Values, cross_values, draw_values
from stratagem.genomes.tcs.arms import massed, rearmed, regraded, stripped
from stratagem.genomes.tcs.decoder import FleetDecoder
from stratagem.genomes.tcs.doctrine_genes import mutate_doctrine
from stratagem.genomes.tcs.knock_outs import turned_down, turning_up
from stratagem.genomes.tcs.teams import cross_classes, pick_class, teams_of
from stratagem.genomes.tcs.trimming import Trimmer
from stratagem.genomes.tcs.wishes import LARGEST_HULL, Wish, class_genes, pick_gene, wish_of
from stratagem.players.tcs.doctrine import Doctrine
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron

SPEND = Number(0.05, 1)  # the share of the budget
_RIDERS_AT_FIRST, _ONE_MORE_CLASS, _ONE_WEAPON_AT_FIRST, _BALANCED_AT_FIRST = 0.4, 0.25, 0.8, 0.7
_DOCTRINE_CHANCE = _SPEND_CHANCE = 0.3
_REARMING_CHANCE, _EMBARKING_CHANCE, _RESIZING_CHANCE = 0.12, 0.05, 0.3
_LEAPING_CHANCE, _FILLING_CHANCE, _BALANCING_CHANCE = 0.3, 0.4, 0.12
_REGRADING_CHANCE, _STRIPPING_CHANCE = 0.1, 0.6
_MASSING_CHANCE, _MOST_GROWTH = 0.1, 1.2
_KEEPING_ARMS_CHANCE = 0.85
_ALL_CLASSES_CHANCE = 0.3  # what helps one class often helps them all
_OF_A_CARRIER = ("configuration", "computer")  # drawn at random; its other genes are the plainest
_CARRIER_HELD_BACK = 0.9
_DEFENCES = ("armor", "agility")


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
        self._decoder, self._tech_level = FleetDecoder(rules, max_classes), rules.tech_level
        self._trimmer = Trimmer(rules, self._decoder)

    def decode(self, genome: Genome) -> FleetFile:
        return self.costed(genome)[0]

    def costed(self, genome: Genome) -> tuple[FleetFile, Squadron]:
        return self._decoder.decode([*map(wish_of, genome["classes"])], genome["doctrine"], genome["spend"])

    def founders(self, count: int, rng: Random) -> list[Genome]:
        return [self.random(rng) for _ in range(count)]

    def random(self, rng: Random) -> Genome:
        """Draws a fleet, mostly of one team, since a class is soonest improved where the whole result hangs on it."""
        classes = [self._drawn_class(rng) | {"rider": False}]
        if rng.random() < _RIDERS_AT_FIRST:
            classes = self._embarked(classes, classes[0], rng)
        while len(classes) < self._max_classes and rng.random() < _ONE_MORE_CLASS:
            classes.append(self._drawn_class(rng))
        spend = SPEND.draw(rng) if self._may_save else 1.0
        if rng.random() < _BALANCED_AT_FIRST:
            self._trimmer.balance(classes, spend)
        return {"classes": classes, "doctrine": self._first_doctrine, "spend": spend}

    def _drawn_class(self, rng: Random) -> Values:
        """Draws a class, mostly with one main weapon: weapons drawn singly make a ship that is poor at everything."""
        values = draw_values(self._genes, rng)
        if rng.random() < _ONE_WEAPON_AT_FIRST:
            values |= rearmed(self._genes, rng)
        return values

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        classes, doctrine = turned_down(genome["classes"], genome["doctrine"], trait, value)
        return genome | {"classes": classes, "doctrine": doctrine}

    def turned_up(self, genome: Genome, trait: str, rng: Random) -> Genome:
        """Has every class wish for drop tanks, a planetoid hull or a kind of main weapon."""
        return genome | {"classes": [values | turning_up(self._genes, trait, rng) for values in genome["classes"]]}

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        classes = self._expressed(genome)
        steps = (_REGRADING_CHANCE, self._regrade), (_MASSING_CHANCE, self._mass), (_LEAPING_CHANCE, self._leap)
        for odds, step in steps:
            if rng.random() < odds:
                step(pick_class(classes, rng), rng)
                return genome | {"classes": classes}
        chance = rng.random()
        if chance < 0.1 and len(classes) > 1:
            classes.pop(rng.randrange(len(classes)))
        elif chance > 0.95 and len(classes) < self._max_classes:
            sister = dict(rng.choice(classes))
            classes.append(rng.choice((sister, self._drawn_class(rng))))
        changed = pick_class(classes, rng)
        before = wish_of(changed)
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
        if rng.random() < _FILLING_CHANCE:
            self._trim(changed, before, rng)
        if rng.random() < _BALANCING_CHANCE:
            self._trimmer.balance(classes, genome["spend"])
        child = genome | {"classes": classes}
        if rng.random() < _DOCTRINE_CHANCE:
            child["doctrine"] = mutate_doctrine(genome["doctrine"], self._locked, rng)
        if self._may_save and rng.random() < _SPEND_CHANCE:
            child["spend"] = SPEND.mutate(genome["spend"], rng)
        return child

    def _regrade(self, values: Values, rng: Random) -> None:
        """Another battery may pay only if there is room for many of it."""
        values |= regraded(values, self._tech_level, rng)
        if rng.random() < _STRIPPING_CHANCE:
            values |= stripped(values, self._tech_level)

    def _mass(self, values: Values, rng: Random) -> None:
        """Batteries beyond the first get only spare room, and a trimmed ship has none. So this makes some."""
        built = self._decoder.as_built(wish_of(values))
        values |= massed(self._genes, values, rng) | {name: getattr(built, name) for name in ("tons", *_DEFENCES)}
        yielding = rng.choice(("tons", *(name for name in _DEFENCES if values[name])))
        if yielding == "tons":
            values["tons"] = min(LARGEST_HULL, round(built.tons * rng.uniform(1, _MOST_GROWTH)))
        else:
            values[yielding] -= 1

    def _leap(self, values: Values, rng: Random) -> None:
        """Takes one gene as far as it goes, and trims the ship. Half measures are often worse than either end."""
        before, name = wish_of(values), pick_gene((each for each in self._genes if each != "tons"), values, rng)
        values |= self._change(values, name, self._genes[name].leap, rng)
        self._trim(values, before, rng)

    def _trim(self, values: Values, before: Wish, rng: Random) -> None:
        first, second = rng.sample(_DEFENCES, len(_DEFENCES))
        self._trimmer.fill(values, (first, second))
        self._trimmer.keep_price(values, before)
        if rng.random() < _KEEPING_ARMS_CHANCE:
            self._trimmer.keep_arms(values, before, (second, rng.choice(_DEFENCES), first))

    def _expressed(self, genome: Genome) -> list[Values]:
        """Its classes as they were bought. Genes that the decoder overrode would soak up changes, and show none."""
        bought = self._decoder.as_bought([*map(wish_of, genome["classes"])], genome["spend"])
        return [{name: getattr(wish, name) for name in self._genes} for wish in bought]

    def _change(self, values: Values, name: str, step: Callable[[Any, Random], Any], rng: Random) -> Values:
        """A step from what the ship has, and not from what was wished. Armor or agility that it raises comes first."""
        had = getattr(self._decoder.as_built(wish_of(values)), name) if name in ("tons", *_DEFENCES) else values[name]
        value = step(had, rng)
        return {name: value} | ({"favours": name} if name in _DEFENCES and value > had else {})

    def _embarked(self, classes: list[Values], changed: Values, rng: Random) -> list[Values]:
        """Makes a rider a starship, or a starship a rider. One gene cannot, since a rider needs a ship to carry it."""
        others = [values for values in classes if values is not changed]
        emptied = [team[0] for team in teams_of(classes) if len(team) == 2 and team[1] is changed]
        changed["rider"] = not changed["rider"]
        if not changed["rider"] or self._max_classes < 2:
            return [values for values in classes if not any(values is each for each in emptied)]
        drawn = {name: self._genes[name].draw(rng) for name in _OF_A_CARRIER}
        if "reserve" in self._genes:
            drawn["reserve"] = rng.random() < _CARRIER_HELD_BACK
        carrier = {name: Wish._field_defaults[name] for name in changed} | drawn | {"share": changed["share"]}
        changed |= {"carrier": 0, "berths": self._genes["berths"].draw(rng)}
        return [carrier, changed, *others][: self._max_classes]

    def polish(self, genome: Genome, rng: Random) -> Genome:
        """Changes only the doctrine, or only one gene of one class."""
        if rng.random() < _DOCTRINE_CHANCE:
            return genome | {"doctrine": mutate_doctrine(genome["doctrine"], self._locked, rng)}
        classes = self._expressed(genome)
        changed = pick_class(classes, rng)
        # How large a class's ships are, and how many, tells more than any other gene.
        sizes = ["tons", "berths"] if changed["rider"] else ["tons", "share"][: len(teams_of(classes))]
        name = rng.choice(sizes) if rng.random() < _RESIZING_CHANCE else pick_gene(self._genes, changed, rng)
        changed |= self._change(changed, name, self._genes[name].nudge, rng)
        return genome | {"classes": classes}

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        classes = cross_classes(self._expressed(first), self._expressed(second), self._max_classes, rng)
        return first | {"classes": classes, "doctrine": cross_values(first["doctrine"], second["doctrine"], rng)}
