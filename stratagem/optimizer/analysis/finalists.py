"""Picks the champion, and the designs that stand beside it in the hall."""

from collections.abc import Sequence
from random import Random

import numpy as np

from stratagem.fitness.seeds import derive
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.archive import Archive, Member, best_of_each_niche, evenly_spaced, pareto_front
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.loop import Search
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.storage.records import Measured

_ROUNDS, _OF_HALL_GAMES, _OF_THE_SEARCH = 6, 4, 0.04
_PLAY_OFF, _NEIGHBOURS = 5, 6  # designs
_MOST_STEPS = 3
_RIVAL_WEIGHT = 0.05  # of the mixture
_LEVEL = 0.06  # of a win, between two members on average


def make_surer(archive: Archive, search: Search, config: RunConfig) -> None:
    """Puts more games behind the cells that decide the answer, a few at a time, as the contenders become fewer."""
    searched = config.generations * config.population * config.games_per_design
    if search.problem.suits_cma or search.problem.has_one_hill:
        searched = 0  # the contenders are near twins, whom the play-off tells apart more cheaply
    games = round(max(_OF_HALL_GAMES * config.hall_games, _OF_THE_SEARCH * searched) / _ROUNDS)
    for number in range(_ROUNDS):
        archive.update(search.evaluator, games, "surer", search.problem.config.seed, search.generation, number)


def finalists(archive: Archive, search: Search, panel: Panel, most: int) -> dict[Member, Measured]:
    """The best of each niche or, in a trade-off, a Pareto front; best first, each with its result in fresh games."""
    problem = search.problem
    trait, ranked = problem.config.trade_off, archive.ranked()
    if not trait and (not archive.has_mixture or _is_level(archive)):
        champion = ranked[_play_off(ranked[:_PLAY_OFF], archive, problem, panel)]
        if problem.game.is_solo:
            champion = _polished(champion, archive, search, panel)
        ranked = [champion, *(each for each in ranked if each is not champion)]
    if problem.suits_cma:  # its archive is one line of descent, and most of it is only the way here
        ranked = [each for each in ranked if each is ranked[0] or each.weight >= _RIVAL_WEIGHT]
    chosen = evenly_spaced(pareto_front(ranked, trait), most) if trait else best_of_each_niche(ranked)[:most]
    results = dict(zip(chosen, panel.play([each.player for each in chosen], archive.target(), "hall"), strict=True))
    gains = {member: float(problem.objective.gains(outcomes).mean()) for member, outcomes in results.items()}
    # Members of a mixture score alike against it, so there these games have nothing to say of who is champion.
    fixed = int(archive.has_mixture and not trait)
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
    gaps = np.abs(archive.table.means - archive.edge())
    return bool(weights @ gaps @ archive.target_weights() < _LEVEL * archive.scale())


def _polished(champion: Member, archive: Archive, search: Search, panel: Panel) -> Member:
    """Steps to any neighbour that wins a play-off. The table's rows have their own seeds, so luck hides such gains."""
    problem, breeder = search.problem, search.problem.breeder
    labels = ("polish", problem.config.seed, search.generation)
    rng = Random(derive(*labels))
    best: Individual = champion
    tried = [best.player]
    for _ in range(_MOST_STEPS):
        contenders = [best]
        for each in (Individual(breeder.polish(best.genome, rng), breeder) for _ in range(4 * _NEIGHBOURS)):
            if len(contenders) <= _NEIGHBOURS and each.player not in tried:
                contenders.append(each)
                tried.append(each.player)
        if not (place := _play_off(contenders, archive, problem, panel)):
            break
        best = contenders[place]
    if archive.admit(best, search.generation):
        archive.update(search.evaluator, 0, *labels)
    return next(each for each in archive.members if each.player == best.player)


def _play_off(contenders: Sequence[Individual], archive: Archive, problem: Problem, panel: Panel) -> int:
    """Plays the contenders on the same games, and returns the place of the fittest."""
    results = panel.play([each.player for each in contenders], archive.target(), "play-off")
    return int(np.argmax([problem.objective.fitness(each).mean() for each in results]))
