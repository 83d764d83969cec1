"""What the search needs from a game's designs: to breed them, to tell them apart, and to present them."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, runtime_checkable

from stratagem.core.aliases import Genome


class Trait(NamedTuple):
    """Something measurable in a design, which evolution may come to favour."""

    key: str
    name: str  # a plural: "drop tanks"
    measure: str  # what its number is: "share of jump fuel"
    present_from: float | None = None  # None for a number that is only followed, such as a price

    def is_present(self, value: float) -> bool:
        return self.present_from is not None and value >= self.present_from


class Operators(Protocol):
    """Draws and varies genomes. No method changes its arguments."""

    def founders(self, count: int, rng: Random) -> list[Genome]:
        """Draws the genomes of a first generation."""

    def mutate(self, genome: Genome, rng: Random) -> Genome: ...

    def polish(self, genome: Genome, rng: Random) -> Genome:
        """Makes a mutation that changes as little as it can."""

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome: ...


class Classifier(Protocol):
    """Tells designs apart."""

    traits: Sequence[Trait]

    def niche(self, player: Any) -> str:
        """Names the design's idea in a few words. Designs with the same words count as alike."""

    def marks(self, player: Any) -> Sequence[str]:
        """Gives a plain phrase for each respect in which designs can differ. Families are named from them."""

    def measure(self, player: Any) -> Mapping[str, float]:
        """Gives each trait's value, by its key."""


class Breeder(Operators, Classifier, Protocol):
    """All that an island needs of a game's designs. It is sent to the workers."""

    def decode(self, genome: Genome) -> Any:
        """Builds the genome's design, which is always legal, as a player that is ready to play."""

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        """Turns a trait down to the value, and changes as little else as it can."""


class Presenter(Protocol):
    """Puts designs into words and files. Only the hall needs it."""

    noun: str  # what a design is called: "fleet"

    def export(self, player: Any, name: str) -> dict[str, Any]:
        """Gives the design as its file holds it."""

    def sheet(self, player: Any, name: str) -> str:
        """Gives the design as players would print it."""

    def summary(self, player: Any, others: Sequence[Any] = ()) -> str:
        """Says in one line what sets the design apart from the others."""

    def describe(self, player: Any) -> str: ...

    def breakdown(self, player: Any) -> dict[str, dict[str, float]]:
        """Says, for each resource that a design spends, how much goes on what."""


class Option(Protocol):
    """A unit, card or choice that a design can lean on, or do without. No method changes its arguments."""

    @property
    def name(self) -> str: ...

    @property
    def gene_name(self) -> str: ...

    @property
    def group(self) -> str:
        """Names what it competes within. Its peers are the options of the same group."""

    @property
    def price_rule(self) -> str | None: ...

    def share(self, genome: Genome) -> float:
        """Says how much of it the design has, from 0 to 1."""

    def is_leaned_on(self, genome: Genome) -> bool: ...

    def without(self, genome: Genome, rng: Random) -> Genome:
        """Puts something else in its place."""

    def leaning(self, genome: Genome, rng: Random) -> Genome:
        """Puts it in the place of something else, until the design leans on it."""

    def toggled(self, genome: Genome, rng: Random) -> Genome:
        """Takes it out if it is in, or puts it in, and changes as little else as it can."""


@runtime_checkable
class HasRuleChecker(Protocol):
    """A breeder whose game can judge a design apart from the decoder. What it refuses never enters the archive."""

    def is_legal(self, player: Any) -> bool: ...


@runtime_checkable
class ClimbingBreeder(Protocol):
    """A breeder whose founders are all much alike, so that a restart would only climb the same hill again."""

    has_one_hill: Literal[True]


@runtime_checkable
class VectorBreeder(Protocol):
    """A breeder whose genomes are {"vector": [numbers]}, which start at zero and in which 1 is a fair step."""

    dimensions: int
