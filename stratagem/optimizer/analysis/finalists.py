"""Picks the champion, and the designs that stand beside it in the hall."""

import numpy as np

from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.archive import Archive, Member, best_of_each_niche, evenly_spaced, pareto_front
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.loop import Search
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.storage.records import Measured

_ROUNDS, _OF_HALL_GAMES, _OF_THE_SEARCH = 6, 4, 0.04
_PLAY_OFF, _SOLO_PLAY_OFF = 5, 10  # designs; near twins in a solo game can be told apart only on the same seeds
_LEVEL = 0.06  # of a win, between two members on average


def make_surer(archive: Archive, search: Search, config: RunConfig) -> None:
    """Puts more games behind the cells that decide the answer, a few at a time, as the contenders become fewer."""
    searched = config.generations * config.population * config.games_per_design
    games = round(max(_OF_HALL_GAMES * config.hall_games, _OF_THE_SEARCH * searched) / _ROUNDS)
    for number in range(_ROUNDS):
        archive.update(search.evaluator, games, "surer", config.seed, search.generation, number)


def finalists(archive: Archive, problem: Problem, panel: Panel, most: int) -> dict[Member, Measured]:
    """The best of each niche or, in a trade-off, a Pareto front; best first, each with its result in fresh games."""
    trait, ranked = problem.config.trade_off, archive.ranked()
    has_mixture = not (archive.opponents or problem.game.is_solo)
    if not trait and (not has_mixture or _is_level(archive)):
        contenders = ranked[: _SOLO_PLAY_OFF if problem.game.is_solo else _PLAY_OFF]
        ranked.insert(0, ranked.pop(ranked.index(_play_off(contenders, archive, problem, panel))))
    chosen = evenly_spaced(pareto_front(ranked, trait), most) if trait else best_of_each_niche(ranked)[:most]
    results = dict(zip(chosen, panel.play([each.player for each in chosen], archive.target(), "hall"), strict=True))
    gains = {member: float(problem.objective.gains(outcomes).mean()) for member, outcomes in results.items()}
    # Members of a mixture score alike against it, so there these games have nothing to say of who is champion.
    fixed = int(has_mixture and not trait)
    chosen[fixed:] = sorted(chosen[fixed:], key=lambda each: -gains[each])
    if trait:  # fresh games can show a design to be no better than a cheaper one
        chosen = [
            each
            for each in chosen
            if all(other.traits[trait] >= each.traits[trait] or gains[other] < gains[each] for other in chosen)
        ]
    return {member: panel.measured(results[member]) for member in chosen}


def _is_level(archive: Archive) -> bool:
    """Whether the mixture's members are so alike that their worst cases in the table are mostly luck."""
    weights = np.array([member.weight for member in archive.members])
    return bool(weights @ np.abs(archive.table.means) @ weights < _LEVEL * archive.scale())


def _play_off(contenders: list[Member], archive: Archive, problem: Problem, panel: Panel) -> Member:
    """The fittest, over the same games."""
    results = panel.play([each.player for each in contenders], archive.target(), "play-off")
    return contenders[int(np.argmax([problem.objective.fitness(each).mean() for each in results]))]
