"""What a user's game declares."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

from stratagem.genomes.budget import Budget
from stratagem.genomes.genes import Choice, Integer, Number
from stratagem.genomes.lists import ListOf, Order, Subset

Design = dict[str, Any]
AnyGene = Number | Integer | Choice | Order | Subset | ListOf | Budget
Genes = Mapping[str, AnyGene]
_Method = TypeVar("_Method", bound=Callable[..., Any])
_MARK = "_stratagem_trait"


class Game:
    """Subclass it, name the genes, and write either `play` or `score`. A design is a dict of its genes' values."""

    genes: ClassVar[Genes]
    # In place of `genes`, for two sides that differ: each side's name and genes, in the order of their seats.
    sides: ClassVar[Mapping[str, Genes]]
    seats: ClassVar[int] = 2
    # "wins", or "points" if the size of a win matters. Unless given, it is "points" with `score` or `widest_lead`.
    played_for: ClassVar[Literal["wins", "points"] | None] = None
    # The largest lead in points, which sets the scale of margins.
    widest_lead: ClassVar[float | None] = None
    # Seeds are below 2 to this power. Many engines take no more than 31 or 32 bits.
    seed_bits: ClassVar[int] = 64
    # Settings with their defaults: numbers, switches or text. On an instance, they are the run's.
    rules: Mapping[str, Any] = {}

    def play(self, designs: Sequence[Design], seed: int) -> Sequence[float]:
        """Plays one game, with a design in each seat, and returns each seat's points. The most win."""
        raise NotImplementedError

    def score(self, design: Design, seed: int) -> float:
        """Plays one game alone, and returns its score. Higher is better."""
        raise NotImplementedError


class DeclaredTrait(NamedTuple):
    name: str
    low: float
    high: float
    side: str | None


def trait(name: str, low: float = 0, high: float = 1, *, side: str | None = None) -> Callable[[_Method], _Method]:
    """Marks a method that measures a design, from `low` to `high`. Niches and discoveries then go by it."""
    if not isinstance(name, str):
        raise TypeError('A trait needs its name, as in @trait("share of cavalry").')

    def marked(method: _Method) -> _Method:
        setattr(method, _MARK, DeclaredTrait(name, low, high, side))
        return method

    return marked


def traits_of(game: type[Game]) -> dict[str, DeclaredTrait]:
    """Gives a game's own traits, by the names of their methods, in the order in which they are written."""
    members = {name: each for owner in reversed(game.__mro__) for name, each in vars(owner).items()}
    marks = {name: getattr(each, _MARK, None) for name, each in members.items() if callable(each)}
    return {name: mark for name, mark in marks.items() if isinstance(mark, DeclaredTrait)}


def genes_by_side(game: type[Game]) -> Mapping[str | None, Genes]:
    """Gives each side's genes. Where the sides are alike there is one, whose name is None."""
    return {None: game.genes} if hasattr(game, "genes") else {**game.sides}  # type: ignore[dict-item]
