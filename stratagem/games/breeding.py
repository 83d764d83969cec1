"""The parts of breeders that games share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from stratagem.core.aliases import Genome
from stratagem.core.errors import KeyedError
from stratagem.core.spelling import pick
from stratagem.formats.contrasts import told_apart
from stratagem.games.table_plugin import TablePlugin
from stratagem.genomes.weight_vectors import WeightVectors
from stratagem.optimizer.breeder import Operators, Trait
from stratagem.players.weight import Groups, ungrouped

# Samples lie about one step from their centre, so having such a trait takes a real move of the centre.
_RETUNED_FROM = 1.75


Genes = TypeVar("Genes", bound=Operators)


class Varying(Generic[Genes]):
    """The part of a breeder that hands drawing and variation on to its genome's operators."""

    def __init__(self, genome: Genes) -> None:
        self._genome, self.founders, self.cross = genome, genome.founders, genome.cross
        self.mutate, self.polish = genome.mutate, genome.polish


@dataclass
class PlayerPresenter:
    """Presents players at a table. Each function takes what was bred: a player's weights, or its policy."""

    noun: str
    rules: Any  # that the players were made for, which their files say
    outline: Callable[[Any], str]
    text: Callable[[Any], str]
    details: Callable[[Any], Mapping[str, Any]] = dict
    part: str = "weights"  # the key of the player's file that was bred

    def export(self, player: Any, name: str) -> dict[str, Any]:
        return dict(player.file.model_copy(update={"name": name, "rules": self.rules}).as_data())

    def sheet(self, player: Any, name: str) -> str:
        return f"{name}\n\n{self.describe(player)}\n"

    def summary(self, player: Any, others: Sequence[Any] = ()) -> str:
        return told_apart(self._bred(player), [*map(self._bred, others)], self.outline, self.details)

    def describe(self, player: Any) -> str:
        return self.text(self._bred(player))

    def breakdown(self, player: Any) -> dict[str, dict[str, float]]:
        return {}

    def _bred(self, player: Any) -> Any:
        return getattr(player.file, self.part)


class WeightsBreeder(Varying[WeightVectors]):
    """Breeds players that are weights. Their traits are how far each group of weights has moved."""

    def __init__(
        self,
        plugin: TablePlugin[Any, Any],
        rules: Any,
        genome: WeightVectors,
        outline: Callable[[Any], str],
        part: str,
        fixed: Mapping[str, Any],
    ) -> None:
        """`part` is the key of the player's file that is bred, and `fixed` holds any others."""
        super().__init__(genome)
        self._part, self._fixed = part, fixed
        self._plugin, self._rules, self._outline, self.dimensions = plugin, rules, outline, genome.dimensions
        self.traits: Sequence[Trait] = [
            Trait(group, f"retuned {group} weights", "steps moved, RMS", _RETUNED_FROM) for group in genome.groups
        ]

    def decode(self, genome: Genome) -> Any:
        file = self._plugin.player_model(kind="weights", **self._fixed, **{self._part: self._genome.decode(genome)})
        return self._plugin.contender(file, self._rules)

    def with_trait(self, genome: Genome, trait: str, value: float) -> Genome:
        return self._genome.without(genome, trait)

    def niche(self, player: Any) -> str:
        return self._outline(getattr(player.file, self._part))

    def marks(self, player: Any) -> list[str]:
        return [self.niche(player)]

    def measure(self, player: Any) -> dict[str, float]:
        return self._genome.measure(getattr(player.file, self._part))


def locked_keys(lock: Iterable[str], keys: Iterable[str]) -> list[str]:
    return [pick(entry, keys, "lock") for entry in lock]


def weights_parts(
    plugin: Any, config: Any, groups: Groups, start: Any, words: Any, part: str = "weights", **fixed: Any
) -> dict[str, Any]:
    """Makes the parts of a Setup that breeds weights. `words` has the game's `weights_summary` and `weights_text`."""
    vectors = WeightVectors(groups, start, locked_keys(config.lock, [*groups, *ungrouped(groups)]))
    if not vectors.dimensions:
        raise KeyedError("every weight is locked, so there is nothing to evolve.", "lock")
    summary, free = words.weights_summary, WeightVectors(groups, type(start)())
    return {
        "breeder": WeightsBreeder(plugin, config.rules, vectors, summary, part, fixed),
        "challenger": WeightsBreeder(plugin, config.rules, free, summary, part, fixed),
        "presenter": PlayerPresenter("player", config.rules, summary, words.weights_text, part=part),
    }
