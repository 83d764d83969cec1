"""What the search needs from a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeVar, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from stratagem.core.aliases import Genome

Notify = Callable[[str], None]
Player = TypeVar("Player")
Seated = TypeVar("Seated", contravariant=True)


class Ending(NamedTuple):
    """One way in which a game can end."""

    key: str
    phrase: str  # follows a count: "12 won outright"
    advice: str = ""  # for a draw: why it happens


class Trait(NamedTuple):
    """Something measurable in a design, which evolution may come to favour."""

    key: str
    name: str  # a plural: "drop tanks"
    measure: str  # what its number is: "share of jump fuel"
    present_from: float | None = None  # None for a number that is only followed, such as a price

    def is_present(self, value: float) -> bool:
        return self.present_from is not None and value >= self.present_from


@dataclass(frozen=True)
class Outcomes:
    """The results of some games. `share`, `points` and `margin` have a row per game and a column per seat."""

    share: NDArray[np.float64]  # 1 for a win; a draw is split evenly
    points: NDArray[np.float64]
    margin: NDArray[np.float64]  # how well it went, from 0 to 1, which also tells two draws apart
    length: NDArray[np.int64]
    ending: NDArray[np.int64]  # an index into the game's endings
    seed: NDArray[np.uint64] = field(default_factory=lambda: np.empty(0, np.uint64))  # the evaluator notes it

    @classmethod
    def joined(cls, parts: Sequence["Outcomes"]) -> "Outcomes":
        if len(parts) == 1:
            return parts[0]
        return cls(**{name: np.concatenate([getattr(part, name) for part in parts]) for name in vars(parts[0])})

    def of_games(self, games: slice | NDArray[np.intp]) -> "Outcomes":
        return Outcomes(**{name: column[games] for name, column in vars(self).items()})

    def seats_rolled(self, places: int | NDArray[np.int64]) -> "Outcomes":
        """By so many places, or by so many for each game."""
        games, seats = self.share.shape
        cells = np.arange(games)[:, None], (np.arange(seats) - np.reshape(places, (-1, 1))) % seats
        return replace(self, share=self.share[cells], points=self.points[cells], margin=self.margin[cells])


class BatchGame(Protocol[Seated]):
    """A game under one set of rules."""

    seats: int
    is_solo: bool  # each seat plays by itself, on the same seed
    is_plain_python: bool  # it holds the GIL, and may crash or hang, so it is played in processes
    endings: Sequence[Ending]
    length_unit: str
    points_name: str
    games_per_task: int  # enough to hide the cost of handing a task to a worker

    def warm_up(self, notify: Notify) -> None:
        """Loads or compiles the engine, before any thread plays."""

    def play(self, players: Sequence[Seated], seeds: NDArray[np.uint64]) -> Outcomes:
        """One game for each seed, a pure function of the players and the seed. Called from many threads."""


@runtime_checkable
class PlaysManyTables(Protocol[Seated]):
    """A game so quick that making its `Outcomes` table by table would cost more than playing it."""

    def play_tables(self, tables: Sequence[tuple[Sequence[Seated], NDArray[np.uint64]]]) -> Outcomes:
        """The games of each table's players and seeds, in order."""


@runtime_checkable
class HasEstimate(Protocol[Seated]):
    """A game with a rougher, cheaper version, which may screen offspring. It gives no score that is kept or shown."""

    def estimate(self) -> BatchGame[Seated]: ...


@runtime_checkable
class HasEvenSeats(Protocol):
    """A game in which no seat is better than another, so that one game is a fair sample of a pairing."""

    has_even_seats: Literal[True]


class Breeder(Protocol[Player]):
    """The designs that can be evolved for a game. Operators leave their arguments unchanged."""

    noun: str  # what a design is called: "fleet"
    traits: Sequence[Trait]

    def founders(self, count: int, rng: Random) -> list[Genome]:
        """The first generation."""

    def mutate(self, genome: Genome, rng: Random) -> Genome: ...

    def polish(self, genome: Genome, rng: Random) -> Genome:
        """A mutation that changes as little as it can."""

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome: ...

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        """The genome with this trait turned down to the value, and as little else changed as can be."""

    def decode(self, genome: Genome) -> Player:
        """Always a legal design."""

    def niche(self, player: Player) -> str:
        """A few words for the design's idea. Designs with the same words count as alike."""

    def measure(self, player: Player) -> Mapping[str, float]:
        """Each trait's value, by its key."""

    def export(self, player: Player, name: str) -> dict[str, Any]:
        """The design as its file holds it."""

    def sheet(self, player: Player, name: str) -> str:
        """The design as players would print it."""

    def summary(self, player: Player, others: Sequence[Player] = ()) -> str:
        """One line, which shows what sets the design apart from the others."""

    def marks(self, player: Player) -> Sequence[str]:
        """A plain phrase for each respect in which designs can differ. Families are named from them."""

    def describe(self, player: Player) -> str: ...

    def breakdown(self, player: Player) -> dict[str, dict[str, float]]:
        """For each resource that a design spends, how much goes on what."""


@runtime_checkable
class HasRuleChecker(Protocol[Seated]):
    """A breeder whose game can judge a design apart from the decoder. What it refuses never enters the archive."""

    def is_legal(self, player: Seated) -> bool: ...


@runtime_checkable
class ClimbingBreeder(Protocol):
    """A breeder whose founders are all much alike, so that a restart would only climb the same hill again."""

    has_one_hill: Literal[True]


@runtime_checkable
class VectorBreeder(Protocol):
    """A breeder whose genomes are {"vector": [numbers]}, which start at zero and in which 1 is a fair step."""

    dimensions: int
