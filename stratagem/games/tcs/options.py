"""The features of a fleet that a balance report weighs. Each is one of its traits."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random

from pydantic_core import from_json, to_json

from stratagem.core.aliases import Genome
from stratagem.fitness.parcels import Portable
from stratagem.games.tcs.traits import TRAITS, measure
from stratagem.genomes.tcs.genome import FleetGenome
from stratagem.rules.tcs.ruleset import RuleSet

_GROUPS = {
    "tanks": "tanks",
    "planetoids": "hulls",
    "meson": "guns",
    "particle": "guns",
    "missile": "guns",
    "beam": "guns",
}
_TRAITS = {trait.key: trait for trait in TRAITS}
_TRIES = 12  # genes are only wishes, which the decoder may not grant


@dataclass(frozen=True, eq=False)
class _Designs(Portable):
    rules: RuleSet
    max_classes: int

    @cached_property
    def genome(self) -> FleetGenome:
        return FleetGenome(self.rules, self.max_classes)


@lru_cache(maxsize=4_096)
def _traits_of(designs: _Designs, genome: bytes) -> dict[str, float]:
    fleet, squadron = designs.genome.costed(from_json(genome))
    return measure(squadron, fleet.doctrine)


@dataclass(frozen=True)
class FleetOption:
    gene_name: str  # the trait's key
    designs: _Designs

    @property
    def name(self) -> str:
        return _TRAITS[self.gene_name].name

    @property
    def group(self) -> str:
        return _GROUPS[self.gene_name]

    @property
    def price_rule(self) -> str | None:
        return "tank_mcr_per_ton" if self.gene_name == "tanks" else None

    def share(self, genome: Genome) -> float:
        return _traits_of(self.designs, to_json(genome))[self.gene_name]

    def is_leaned_on(self, genome: Genome) -> bool:
        return _TRAITS[self.gene_name].is_present(self.share(genome))

    def without(self, genome: Genome, rng: Random) -> Genome:
        child = self.designs.genome.with_trait(genome, self.gene_name, 0)
        for _ in range(_TRIES):
            if not self.share(child):
                break
            child = self.designs.genome.with_trait(self.designs.genome.mutate(child, rng), self.gene_name, 0)
        return child

    def leaning(self, genome: Genome, rng: Random) -> Genome:
        for _ in range(_TRIES):
            if self.is_leaned_on(child := self.designs.genome.turned_up(genome, self.gene_name, rng)):
                break
        return child

    def toggled(self, genome: Genome, rng: Random) -> Genome:
        return (self.without if self.share(genome) else self.leaning)(genome, rng)


def options_of(rules: RuleSet, max_classes: int) -> list[FleetOption]:
    designs = _Designs(rules, max_classes)
    return [FleetOption(key, designs) for key in _GROUPS if key != "tanks" or rules.drop_tanks == "allowed"]
