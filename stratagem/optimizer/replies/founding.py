"""The first designs of an island that has no parents, and the niche, if any, to which it keeps."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from stratagem.core.aliases import Genome
from stratagem.optimizer.breeder import Breeder
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.replies.halving import SuccessiveHalving

_SCOUTS = 3  # for each founder. They are decoded but not played, so rare niches can be found cheaply.
_MORE_SCOUTS, _ENOUGH = 9, 0.3  # at most, until the niche has such a part of its founders
_NEW_NICHE_EFFORT = 10


class Colony(NamedTuple):
    founders: list[Individual]
    niche: str | None


def random_colony(breeder: Breeder, size: int, efforts: Mapping[str, int], rng: Random) -> Colony:
    """Founds an island with random designs, most likely in a niche where few generations have been spent."""

    def scouts(count: int) -> dict[str, list[Individual]]:
        return _by_niche(Individual(genome, breeder) for genome in breeder.founders(count, rng))

    found = scouts(_SCOUTS * size)
    (niche,) = rng.choices([*found], [(efforts.get(each, 0) + _NEW_NICHE_EFFORT) ** -2 for each in found])
    # A poor founder leads to a dead end, so a rare niche is worth a longer look.
    for _ in range(_MORE_SCOUTS):
        if len(found[niche]) < _ENOUGH * size:
            found[niche] += scouts(size).get(niche, [])
    return Colony(found[niche][:size], niche)


def hybrid_colony(breeder: Breeder, size: int, mates: Sequence[Genome], rng: Random) -> Colony | None:
    """Founds an island with crosses that are of neither parent's niche, if there are any."""
    parents = [Individual(genome, breeder) for genome in mates]
    pairs = [(first, second) for first, second in permutations(parents, 2) if first.niche != second.niche]
    hybrids = [
        child
        for first, second in rng.choices(pairs, k=_SCOUTS * size if pairs else 0)
        if (child := Individual(breeder.cross(first.genome, second.genome, rng), breeder)).niche
        not in (first.niche, second.niche)
    ]
    if not hybrids:
        return None
    niche = rng.choice(hybrids).niche
    return Colony(_by_niche(hybrids)[niche][:size], niche)


def branch_colony(
    breeder: Breeder,
    size: int,
    mates: Sequence[Genome],
    bests: Mapping[str, float],
    halving: SuccessiveHalving,
    rng: Random,
) -> Colony:
    """Founds an island with mutants that left their parent's niche, in the one where they come nearest its best.

    What is learnt in one niche may pay only in another.
    """
    parents = rng.choices([Individual(genome, breeder) for genome in mates], k=_SCOUTS * size)
    mutants = [Individual(breeder.mutate(parent.genome, rng), breeder) for parent in parents]
    strays = _by_niche(child for child, parent in zip(mutants, parents, strict=True) if child.niche != parent.niche)
    if not strays:
        return Colony(mutants[:size], None)
    winners = {niche: halving.run(each[:size], [], rng)[0][0] for niche, each in strays.items()}
    niche = max(winners, key=lambda niche: halving.payoff(winners[niche]) - bests.get(niche, -math.inf))
    return Colony(strays[niche][:size], niche)


def _by_niche(designs: Iterable[Individual]) -> dict[str, list[Individual]]:
    groups = defaultdict(list)
    for design in designs:
        groups[design.niche].append(design)
    return groups
