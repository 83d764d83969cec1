"""Breeds and describes the designs of a user's game, from its genes alone."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from stratagem.core.aliases import Genome
from stratagem.core.errors import InputError
from stratagem.formats.contrasts import distinguishing, shown
from stratagem.formats.text_table import text_table
from stratagem.games.own.definition import Design
from stratagem.genomes.genes import Choice, Integer, Number, Switch, cross_values, draw_values, to_an_end
from stratagem.optimizer.breeder import Trait

Gene = Number | Integer | Choice
FORMAT_VERSION = 1
_MOST_TRAITS, _NICHE_GENES, _SUMMARY_GENES = 40, 3, 6
_ONE_MORE_CHANGE = 0.5
_BOLD, _BOLDER = 0.45, 0.3


class OwnBreeder:
    """Breeds the designs of a user's game. Its genome is the design itself."""

    def __init__(
        self,
        genes: Mapping[str, Gene],
        start: Design | None = None,
        locked: Collection[str] = (),
        is_bold: bool = False,
    ) -> None:
        """One that `is_bold` often takes a number to an end of its range, since luck would hide a small step."""
        self._least_boldness = _BOLD * is_bold
        self._genes, self._start = genes, start
        self._free = [name for name in genes if name not in locked]
        self._numbers = {name: gene for name, gene in genes.items() if isinstance(gene, Number)}
        # Each trait is about a gene and, for a choice, one of its options.
        self._about: dict[str, tuple[str, Any]] = {}
        traits = [trait for name, gene in genes.items() for trait in self._traits_of(name, gene)]
        self.traits: Sequence[Trait] = traits[:_MOST_TRAITS]

    def _traits_of(self, name: str, gene: Gene) -> list[Trait]:
        if not isinstance(gene, Choice):
            self._about[name] = name, None
            return [Trait(name, f"high values of {name}", f"from {gene.low:g} to {gene.high:g}", _third_of(gene, 2))]
        options = (
            {name: True} if isinstance(gene, Switch) else {f"{name} is {option}": option for option in gene.options}
        )
        self._about |= {key: (name, option) for key, option in options.items()}
        return [
            Trait(key, f"designs in which {key}{' is on' * (key == name)}", "share of designs", 0.5) for key in options
        ]

    def founders(self, count: int, rng: Random) -> list[Genome]:
        if self._start:
            return [self._start, *(self.mutate(self._start, rng) for _ in range(count - 1))]
        return [draw_values(self._genes, rng) for _ in range(count)]

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        name = rng.choice(self._free)
        gene = self._genes[name]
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
        return genome | {name: self._genes[name].nudge(genome[name], rng)}

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        return cross_values(first, second, rng)

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        name, option = self._about[trait]
        gene = self._genes[name]
        return genome | {
            name: next(each for each in gene.options if each != option) if isinstance(gene, Choice) else value
        }

    def decode(self, genome: Genome) -> Design:
        if genome.keys() != self._genes.keys():
            raise InputError("The game's genes are not those that this run was made with: start a new run.")
        return {name: _within(gene, genome[name]) for name, gene in self._genes.items()}

    def niche(self, player: Design) -> str:
        return ", ".join(self._marks(player, self._free[:_NICHE_GENES]))

    def marks(self, player: Design) -> list[str]:
        return self._marks(player, self._free)

    def _marks(self, player: Design, names: Sequence[str]) -> list[str]:
        return [f"{name} {_level(self._genes[name], player[name])}" for name in names]

    def measure(self, player: Design) -> dict[str, float]:
        about = ((trait.key, *self._about[trait.key]) for trait in self.traits)
        return {key: float(player[name] if option is None else player[name] == option) for key, name, option in about}


class OwnPresenter:
    noun = "design"

    def __init__(self, rules: Mapping[str, Any]) -> None:
        self._rules = rules

    def export(self, player: Design, name: str) -> dict[str, Any]:
        return {"format_version": FORMAT_VERSION, "name": name, "rules": dict(self._rules), "genes": dict(player)}

    def summary(self, player: Design, others: Sequence[Design] = ()) -> str:
        chosen = [*dict.fromkeys([*distinguishing(player, others, _SUMMARY_GENES), *player])][:_SUMMARY_GENES]
        more = len(player) - len(chosen)
        parts = [f"{name} {shown(value)}" for name, value in player.items() if name in chosen]
        return ", ".join(parts) + f" and {more} more" * (more > 0)

    def describe(self, player: Design) -> str:
        return text_table([[name, str(value)] for name, value in player.items()], left=(0, 1))

    def sheet(self, player: Design, name: str) -> str:
        return f"{name}\n\n{self.describe(player)}\n"

    def breakdown(self, player: Design) -> dict[str, dict[str, float]]:
        return {}


def _within(gene: Gene, value: Any) -> Any:
    if isinstance(gene, Choice):
        return value if value in gene.options else gene.options[0]
    value = min(gene.high, max(gene.low, value))
    return round(value) if isinstance(gene, Integer) else float(value)


def _third_of(gene: Number | Integer, thirds: int) -> float:
    if getattr(gene, "logarithmic", False):
        return float(gene.low * (gene.high / gene.low) ** (thirds / 3))
    return gene.low + (gene.high - gene.low) * thirds / 3


def _level(gene: Gene, value: Any) -> str:
    if isinstance(gene, Choice):
        return shown(value)
    return ("low", "middling", "high")[sum(value >= _third_of(gene, thirds) for thirds in (1, 2))]
