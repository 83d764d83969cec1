"""The parts of breeders that games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from stratagem.core.aliases import Genome
from stratagem.core.errors import InputError
from stratagem.core.spelling import picked_for
from stratagem.fitness.game import Trait
from stratagem.formats.contrasts import told_apart
from stratagem.games.table_plugin import TablePlugin
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.players.weight import Groups, ungrouped

# Samples lie about one step from their centre, so having such a trait takes a real move of the centre.
_RETUNED_FROM = 1.75


class Operators(Protocol):
    def founders(self, count: int, rng: Random) -> list[Genome]: ...

    def mutate(self, genome: Genome, rng: Random) -> Genome: ...

    def polish(self, genome: Genome, rng: Random) -> Genome: ...

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome: ...


Genes = TypeVar("Genes", bound=Operators)


class Varying(Generic[Genes]):
    def __init__(self, genome: Genes) -> None:
        self._genome = genome

    def founders(self, count: int, rng: Random) -> list[Genome]:
        return self._genome.founders(count, rng)

    def mutate(self, genome: Genome, rng: Random) -> Genome:
        return self._genome.mutate(genome, rng)

    def polish(self, genome: Genome, rng: Random) -> Genome:
        return self._genome.polish(genome, rng)

    def cross(self, first: Genome, second: Genome, rng: Random) -> Genome:
        return self._genome.cross(first, second, rng)


class PlayerSheets(ABC):
    """For players at a table, whose files say which rules they were made for."""

    rules: Any

    @abstractmethod
    def describe(self, player: Any) -> str: ...

    def export(self, player: Any, name: str) -> dict[str, Any]:
        data: dict[str, Any] = player.file.model_copy(update={"name": name, "rules": self.rules}).as_data()
        return data

    def sheet(self, player: Any, name: str) -> str:
        return f"{name}\n\n{self.describe(player)}\n"

    def breakdown(self, player: Any) -> dict[str, dict[str, float]]:
        return {}


class WeightsWords(NamedTuple):
    """How a game puts its weights into words."""

    summary: Callable[[Any], str]
    text: Callable[[Any], str]


class WeightsBreeder(PlayerSheets, Varying[WeightVectors]):
    """For players that are weights. Their traits are how far each group of weights has moved."""

    noun = "player"

    def __init__(self, plugin: TablePlugin[Any, Any], rules: Any, genome: WeightVectors, words: WeightsWords) -> None:
        super().__init__(genome)
        self._plugin, self.rules, self._words, self.dimensions = plugin, rules, words, genome.dimensions
        self.traits: Sequence[Trait] = [
            Trait(group, f"retuned {group} weights", "steps moved, RMS", _RETUNED_FROM) for group in genome.groups
        ]

    def decode(self, genome: Genome) -> Any:
        return self._plugin.contender(
            self._plugin.player_model(kind="weights", weights=self._genome.decode(genome)), self.rules
        )

    def measure(self, player: Any) -> dict[str, float]:
        return self._genome.measure(player.file.weights)

    def describe(self, player: Any) -> str:
        return self._words.text(player.file.weights)

    def niche(self, player: Any) -> str:
        return self._words.summary(player.file.weights)

    def marks(self, player: Any) -> list[str]:
        return [self.niche(player)]

    def summary(self, player: Any, others: Sequence[Any] = ()) -> str:
        return told_apart(player, others, self.niche, lambda each: dict(each.file.weights))

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        return self._genome.without(genome, trait)


def locked_keys(lock: Iterable[str], keys: Iterable[str]) -> list[str]:
    return [picked_for("lock", entry, keys) for entry in lock]


def unlocked_weights(groups: Groups, original: Any, lock: Iterable[str]) -> WeightVectors:
    vectors = WeightVectors(groups, original, locked_keys(lock, [*groups, *ungrouped(groups)]))
    if not vectors.dimensions:
        raise InputError("lock: every weight is locked, so there is nothing to evolve.")
    return vectors
