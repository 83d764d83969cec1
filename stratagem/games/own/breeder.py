"""Breeds the designs of a user's game, and tells them apart."""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from random import Random

from stratagem.core.aliases import Genome
from stratagem.core.errors import InputError
from stratagem.games.own.batch_game import OwnGame
from stratagem.games.own.declared import LARGEST, is_number
from stratagem.games.own.definition import DeclaredTrait, Design
from stratagem.games.own.loci import Chosen, Locus, Ranged
from stratagem.games.own.origin import own_lines
from stratagem.genomes.genes import Number, to_an_end
from stratagem.optimizer.breeder import Trait

_MOST_TRAITS, _NICHE_MARKS = 40, 3
_ONE_MORE_CHANGE = 0.5
_BOLD, _BOLDER = 0.45, 0.3
_KNOCK_OUT_STEPS = 300


class NamedTrait:
    """A trait that the designer has named, and that a method of the game measures."""

    def __init__(self, game: OwnGame, method: str, declared: DeclaredTrait) -> None:
        self._game, self._method = game, method
        self.range = Ranged(declared.name, Number(declared.low, declared.high))

    def of(self, design: Design) -> float:
        try:
            with self._game.in_use() as game:
                value = getattr(game, self._method)(deepcopy(design))
            if is_number(value):
                return float(value)
            what = f"gave {value!r:.200}, where a finite number is needed, up to ±{LARGEST:g}."
        except (Exception, SystemExit) as error:
            what = f"failed:\n{own_lines(error)}"
        raise InputError(f"The trait {self._game.origin.class_name}.{self._method} {what}\nThe design was {design}")


class OwnBreeder:
    """Breeds the designs of a user's game. Its genome is the design itself."""

    def __init__(
        self,
        loci: Mapping[str, Locus],
        named: Sequence[NamedTrait] = (),
        start: Design | None = None,
        locked: Collection[str] = (),
        is_bold: bool = False,
    ) -> None:
        """One that `is_bold` often takes a number to an end of its range, since luck would hide a small step."""
        self._least_boldness = _BOLD * is_bold
        self._loci, self._start = loci, start
        self._free = [name for name in loci if name not in locked]
        self._numbers = {name: each.gene for name, each in loci.items() if isinstance(each.gene, Number)}
        self._named = {each.range.name: each for each in named}
        of_genes = [(trait, each, about) for each in loci.values() for trait, about in each.traits().items()]
        self._about = {trait.key: (locus, about) for trait, locus, about in of_genes[:_MOST_TRAITS]}
        self.traits: Sequence[Trait] = [
            *(trait for each in named for trait in each.range.traits()),
            *(trait for trait, _, _ in of_genes[:_MOST_TRAITS]),
        ]

    def founders(self, count: int, rng: Random) -> list[Genome]:
        if self._start:
            return [self._start, *(self.mutate(self._start, rng) for _ in range(count - 1))]
        return [{name: each.gene.draw(rng) for name, each in self._loci.items()} for _ in range(count)]

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        name = rng.choice(self._free)
        gene = self._loci[name].gene
        if isinstance(gene, Number) and rng.random() < self._boldness(genome):
            child = genome | {name: to_an_end(gene, genome[name], rng)}
        else:
            child = genome | {name: gene.mutate(genome[name], rng)}
        return self.mutate(child, rng) if rng.random() < _ONE_MORE_CHANGE else child

    def _boldness(self, genome: Genome) -> float:
        """The added chance that a number goes to an end. It grows where extremes have paid, as they do for chances."""
        at_ends = sum(genome[name] in (gene.low, gene.high) for name, gene in self._numbers.items())
        return self._least_boldness + _BOLDER * at_ends / len(self._numbers)

    def polish(self, genome: Genome, rng: Random) -> Genome:
        name = rng.choice(self._free)
        return genome | {name: self._loci[name].gene.nudge(genome[name], rng)}

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        return {name: each.cross(first[name], second[name], rng) for name, each in self._loci.items()}

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        locus, about = self._about.get(trait, (None, None))
        if isinstance(locus, Chosen):
            return genome | {locus.name: next(each for each in locus.gene.options if each != about)}
        if isinstance(locus, Ranged):
            return genome | {locus.name: value}
        # Nothing says how to undo this one, so single changes are kept while they bring it nearer.
        rng, gap = Random(trait), abs(self._measured(genome, trait) - value)
        for _ in range(_KNOCK_OUT_STEPS):
            changed = locus or self._loci[rng.choice(self._free)]
            child = self.decode(genome | {changed.name: changed.gene.mutate(genome[changed.name], rng)})
            if (nearer := abs(self._measured(child, trait) - value)) < gap:
                genome, gap = child, nearer
        return genome

    def decode(self, genome: Genome) -> Design:
        return {name: each.fitted(genome[name]) for name, each in self._loci.items()}

    def niche(self, player: Design) -> str:
        if self._named:
            return ", ".join(self.marks(player)[: min(len(self._named), _NICHE_MARKS)])
        return ", ".join(self._loci[name].mark(player[name]) for name in self._free[:_NICHE_MARKS])

    def marks(self, player: Design) -> list[str]:
        named = (each.range.mark(each.of(player)) for each in self._named.values())
        return [*named, *(self._loci[name].mark(player[name]) for name in self._free)]

    def measure(self, player: Design) -> dict[str, float]:
        return {trait.key: self._measured(player, trait.key) for trait in self.traits}

    def _measured(self, design: Design, trait: str) -> float:
        if trait in self._named:
            return self._named[trait].of(design)
        locus, about = self._about[trait]
        return locus.measure(design[locus.name], about)
