"""What a player gains by leaning on an option, against rivals who keep to their best play."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from stratagem.core.aliases import Genome
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.game import Outcomes
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.archive import Archive
from stratagem.optimizer.balance.means import ZERO, less
from stratagem.optimizer.balance.restrictions import Restriction, Task, best_replies
from stratagem.optimizer.breeder import Option
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.targets import league_of
from stratagem.optimizer.rivals import Rival, dealt, fixed_rivals
from stratagem.optimizer.storage.records import Mean

_MODELS, _BEST_MODELS = 8, 2
_LINES = 2  # of descent, in a trial


class Leaning(NamedTuple):
    design: Genome
    twin: Genome  # the best design that only puts something else in the option's place


class Field:
    """The target of a solved game, and designs to bring against it. Their rules may differ in a price."""

    def __init__(self, archive: Archive, problem: Problem, evaluator: Evaluator, rng: Random) -> None:
        self._archive, self._problem, self._evaluator, self._rng = archive, problem, evaluator, rng
        self._rivals, self._ranked = archive.target(), archive.ranked()

    def best_play(self) -> list[Rival]:
        return self._archive.mixture() if self._archive.has_mixture else fixed_rivals([self._ranked[0].player])

    def value(self, panel: Panel) -> Mean:
        """Measures the gain of best play. Against its like it is 0."""
        if self._archive.has_mixture and not self._archive.enemy:
            return ZERO
        return panel.gain(*panel.play_mixtures([(self.best_play(), self._rivals)], "value"))

    def best_reply(self, panel: Panel, broods: int) -> Mean:
        """Measures what a free design can still gain over best play."""
        (found,) = self._bred([(None, self._models())], broods)
        (played,) = panel.play([self._problem.breeder.decode(found)], self._rivals, "best reply")
        return less(panel.gain(played), self.value(panel))

    def leaning_designs(
        self, options: Sequence[Option], broods: int, hints: Mapping[str, Sequence[Genome]] | None = None
    ) -> list[Genome]:
        """Breeds the best design that leans on each option. `hints` are more designs to start from, by its name."""
        starts = [
            (Restriction("leaning", each), [*(hints or {}).get(each.name, ()), *self._models(each)]) for each in options
        ]
        return self._bred(starts, broods)

    def leanings(self, options: Sequence[Option], broods: int, hints: Mapping[str, Sequence[Genome]]) -> list[Leaning]:
        designs = self.leaning_designs(options, broods, hints)
        twins = self._bred(
            [(Restriction("without", each), [own]) for each, own in zip(options, designs, strict=True)], 0
        )
        return [*map(Leaning, designs, twins)]

    def gains(self, leanings: Sequence[Leaning], value: Mean, panel: Panel) -> list[Mean]:
        played = self._played([genome for each in leanings for genome in each], panel)
        return [_gain(own, twin, value, panel) for own, twin in zip(played[::2], played[1::2], strict=True)]

    def trial(
        self, option: Option, hints: Sequence[Genome], twins: Sequence[Genome], panel: Panel
    ) -> tuple[Mean, Genome]:
        """Measures one option with more care, against earlier `twins` too. Gives the best twin as well."""
        designs = self.leaning_designs([option] * _LINES, 1, {option.name: [*hints, *twins]})
        twins = [*twins, *self._bred([(Restriction("without", option), [each]) for each in designs], 1)]
        played = self._played([*designs, *twins], panel)
        means = [self._problem.objective.fitness(each).mean() for each in played]
        own, twin = int(np.argmax(means[:_LINES])), int(np.argmax(means[_LINES:]))
        return _gain(played[own], played[_LINES + twin], self.value(panel), panel), twins[twin]

    def _played(self, genomes: Sequence[Genome], panel: Panel) -> list[Outcomes]:
        return panel.play([*map(self._problem.breeder.decode, genomes)], self._rivals, "leaning")

    def _models(self, option: Option | None = None) -> list[Genome]:
        """Gives the best members that lean on the option already, and a sample of the mixture or else of the best."""
        best = [each for each in self._ranked if not option or option.is_leaned_on(each.genome)][:_BEST_MODELS]
        weights = [each.weight if self._archive.has_mixture else 0.7**place for place, each in enumerate(self._ranked)]
        counts = dealt(weights, _MODELS, self._rng)
        return [
            each.genome for each in (*best, *(each for each, count in zip(self._ranked, counts, strict=True) if count))
        ]

    def _bred(self, starts: Sequence[tuple[Restriction | None, list[Genome]]], broods: int) -> list[Genome]:
        size, has_luck, rng = self._problem.config.league_size, self._archive.table.has_luck(), self._rng
        tasks = [
            Task(restriction, models, league_of(self._rivals, size, has_luck, rng), broods, (rng.getrandbits(64),))
            for restriction, models in starts
        ]
        return [each.genome for each in best_replies(self._problem, self._evaluator, tasks)]


def _gain(own: Outcomes, twin: Outcomes, value: Mean, panel: Panel) -> Mean:
    """Sets a leaning design against best play, or against its twin if that does better.

    No mixture is perfect, and a design that has found its weak spot would otherwise owe that to the option.
    """
    return min(less(panel.gain(own), value), panel.difference(own, twin), key=lambda mean: mean.value)
