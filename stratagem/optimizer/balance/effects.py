"""What random designs show: which options change nothing, and how widely results spread."""

from collections.abc import Sequence
from random import Random

import numpy as np

from stratagem.core.aliases import Genome
from stratagem.fitness.game import Outcomes
from stratagem.fitness.seeds import derive
from stratagem.optimizer.breeder import Option
from stratagem.optimizer.loop import Search

_FIRST_LOOK, _MOST_DESIGNS = 12, 200
_WINS_TOLERANCE, _OF_THE_SPREAD = 0.05, 0.1  # the same, for results that are wins and losses


def has_effect(option: Option, search: Search, games: int) -> bool:
    """Whether putting the option in or taking it out ever changes the points, in random designs or in the archive's."""
    rng = Random(derive("effect", option.name, search.problem.config.seed))
    for count, each in ((_FIRST_LOOK, 2), (_MOST_DESIGNS, max(2, games // _MOST_DESIGNS))):
        genomes = _designs(search, min(count, games), rng)
        toggled, seed = [option.toggled(genome, rng) for genome in genomes], rng.getrandbits(64)
        before, after = (_played(search, own, each, seed).points for own in (genomes, toggled))
        if not np.array_equal(before, after):
            return True
    return False


def usual_tolerance(search: Search, games: int) -> float:
    """Gives the gain that is too small to matter: a tenth of the standard deviation of a game's result."""
    problem = search.problem
    if problem.objective.played_for == "wins":
        return _WINS_TOLERANCE
    genomes = problem.breeder.founders(min(games, _MOST_DESIGNS), Random(derive("spread", problem.config.seed)))
    gains = problem.objective.gains(_played(search, genomes, max(2, games // _MOST_DESIGNS), problem.config.seed))
    return float(f"{_OF_THE_SPREAD * gains.std():.2g}") or _WINS_TOLERANCE


def _designs(search: Search, count: int, rng: Random) -> list[Genome]:
    known = [each.genome for each in rng.choices(search.archive.members, k=count // 3)]
    return [*search.problem.breeder.founders(count - len(known), rng), *known]


def _played(search: Search, genomes: Sequence[Genome], games: int, seed: int) -> Outcomes:
    """Plays each design against some rival. The same seed gives the same rivals and the same games."""
    rng, archive, evaluator = Random(seed), search.archive, search.evaluator
    rivals = rng.choices([each.player for each in archive.opponents or archive.rivals], k=len(genomes))
    match_ups = [
        evaluator.duel(search.problem.breeder.decode(genome), rival, games, "effect", seed, place)
        for place, (genome, rival) in enumerate(zip(genomes, rivals, strict=True))
    ]
    return evaluator.play_together(match_ups)
