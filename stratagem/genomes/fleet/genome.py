"""The genes of a fleet's classes and doctrine, and how they vary. Operators never change their arguments."""

from collections.abc import Collection
from random import Random

from stratagem.core.aliases import Genome
from stratagem.genomes.fleet.decoder import FleetDecoder
from stratagem.genomes.fleet.doctrine_genes import mutate_doctrine
from stratagem.genomes.fleet.knock_outs import turned_down
from stratagem.genomes.fleet.wishes import Wish, class_genes, pick_gene, rearmed
from stratagem.genomes.genes import Number, Values, cross_values, draw_values
from stratagem.players.high_guard.doctrine import Doctrine
from stratagem.players.high_guard.fleet_file import FleetFile
from stratagem.rules.high_guard.ruleset import RuleSet

SPEND = Number(0.05, 1)  # the share of the budget
_DOCTRINE_CHANCE = _SPEND_CHANCE = 0.3
_REARMING_CHANCE = 0.12
_ALL_CLASSES_CHANCE = 0.4  # what helps one class often helps them all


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
        wishes = [Wish(**values) for values in genome["classes"]]
        return self._decoder.decode(wishes, genome["doctrine"], genome["spend"])

    def founders(self, count: int, rng: Random) -> list[Genome]:
        return [self.random(rng) for _ in range(count)]

    def random(self, rng: Random) -> Genome:
        count = min(rng.randint(1, self._max_classes), rng.randint(1, self._max_classes))
        return {
            "classes": [draw_values(self._genes, rng) for _ in range(count)],
            "doctrine": self._first_doctrine,
            "spend": SPEND.draw(rng) if self._may_save else 1.0,
        }

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        classes, doctrine = turned_down(genome["classes"], genome["doctrine"], trait, value)
        return genome | {"classes": classes, "doctrine": doctrine}

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        classes: list[Values] = [dict(values) for values in genome["classes"]]
        chance = rng.random()
        if chance < 0.1 and len(classes) > 1:
            classes.pop(rng.randrange(len(classes)))
        elif chance > 0.95 and len(classes) < self._max_classes:
            sister = dict(rng.choice(classes))
            classes.append(rng.choice((sister, draw_values(self._genes, rng))))
        (changed,) = rng.choices(classes, [values["share"] ** 0.5 for values in classes])
        if rng.random() < _REARMING_CHANCE:
            arms = rearmed(self._genes, rng)
            for values in classes if rng.random() < _ALL_CLASSES_CHANCE else [changed]:
                values |= arms
        for _ in range(rng.choice((1, 1, 2, 2, 3, 5))):
            name = pick_gene(self._genes, changed, rng)
            value = self._genes[name].mutate(changed[name], rng)
            for values in classes if rng.random() < _ALL_CLASSES_CHANCE else [changed]:
                values[name] = value
        child = genome | {"classes": classes}
        if rng.random() < _DOCTRINE_CHANCE:
            child["doctrine"] = mutate_doctrine(genome["doctrine"], self._locked, rng)
        if self._may_save and rng.random() < _SPEND_CHANCE:
            child["spend"] = SPEND.mutate(genome["spend"], rng)
        return child

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        """The first parent, with one class replaced by, blended with or joined by one of the second's."""
        classes = list(first["classes"])
        place, donated = rng.randrange(len(classes)), rng.choice(second["classes"])
        chance = rng.random()
        if chance < 0.2 and len(classes) < self._max_classes:
            classes.append(donated)
        else:
            classes[place] = donated if chance < 0.4 else cross_values(classes[place], donated, rng)
        return first | {"classes": classes, "doctrine": cross_values(first["doctrine"], second["doctrine"], rng)}
