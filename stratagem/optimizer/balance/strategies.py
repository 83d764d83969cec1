"""How many different strategies are viable: the members of the mixture, gathered by how they fare."""

import numpy as np

from stratagem.fitness.evaluator import rotations_of
from stratagem.optimizer.loop import Search
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.balance_records import Strategy

_MOST_MEMBERS, _MOST_RIVALS = 40, 16
_APART = 3  # tolerances; designs whose results usually differ by less are one strategy
_LEAST_WEIGHT = 0.05


def viable_strategies(setup: Setup, search: Search, tolerance: float, games: int) -> list[Strategy]:
    """Lists those with a twentieth of the mixture or more, heaviest first. Each member plays about so many games."""
    from scipy.cluster.hierarchy import fcluster, linkage  # slow to import
    from scipy.spatial.distance import pdist

    archive, evaluator, objective = search.archive, search.evaluator, search.problem.objective
    members = sorted(archive.mixture(), key=lambda each: -each.weight)[:_MOST_MEMBERS] if archive.has_mixture else []
    if len(members) < 2:
        return [Strategy(side=setup.side, weight=1, summary=setup.presenter.summary(archive.ranked()[0].player))]
    rivals, rotations = sorted(archive.target(), key=lambda each: -each.weight)[:_MOST_RIVALS], rotations_of(setup.game)
    each_pair, labels = (
        rotations * max(1, games // (rotations * len(rivals))),
        ("strategies", search.problem.config.seed),
    )
    played = evaluator.play_together(
        [evaluator.duel(own.player, each.player, each_pair, *labels, each.number) for own in members for each in rivals]
    )
    results = objective.gains(played).reshape(len(members), len(rivals), -1).mean(axis=2)
    odds = np.array([rival.weight for rival in rivals])
    numbers = fcluster(linkage(pdist(results, w=odds / odds.sum()), "average"), _APART * tolerance, "distance").tolist()
    weights = np.bincount(numbers, [each.weight for each in members]) / sum(each.weight for each in members)
    viable = [
        number for number in np.argsort(-weights, kind="stable") if weights[number] >= min(_LEAST_WEIGHT, weights.max())
    ]
    leaders = [members[numbers.index(number)].player for number in viable]
    return [
        Strategy(
            side=setup.side,
            weight=round(float(weights[number]), 4),
            summary=setup.presenter.summary(leader, [each for each in leaders if each is not leader]),
        )
        for number, leader in zip(viable, leaders, strict=True)
    ]
