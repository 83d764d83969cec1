"""The genes of a fleet's classes, taken as teams, and the crossing of two fleets' teams."""

from random import Random

from stratagem.genomes.genes import Values, cross_values
from stratagem.genomes.tcs.wishes import LEAST_SHARE, team_places, wish_of

_ALLIANCE_CHANCE, _ALLY_SHARE = 0.6, (0.1, 0.7)
_REPLACING_CHANCE = 0.25
_STRANGER = 0.25  # the share of genes in which a class differs from each of the others
_A_CARRIER = 0.4  # how much one that is held in reserve matters, beside its riders


def teams_of(classes: list[Values]) -> list[list[Values]]:
    places = team_places([*map(wish_of, classes)])
    return [[classes[place] for place in team] for team in places]


def pick_class(classes: list[Values], rng: Random) -> Values:
    """Picks a class. Those of the teams with more of the budget are picked more often."""
    odds = []
    for leader, *riders in teams_of(classes):
        weight = leader["share"] ** 0.7
        odds.append((leader, weight * (_A_CARRIER if riders and leader.get("reserve") else 1)))
        odds += [(rider, weight) for rider in riders]
    return rng.choices([values for values, _ in odds], [each for _, each in odds])[0]


def cross_classes(classes: list[Values], others: list[Values], max_classes: int, rng: Random) -> list[Values]:
    """The first fleet, joined by one of the other's teams, or with a class replaced by or blended with one."""
    allies = [team for team in teams_of(others) if _is_stranger(team[-1], classes)]
    if allies and rng.random() < _ALLIANCE_CHANCE:
        return _allied(classes, rng.choices(allies, [team[0]["share"] for team in allies])[0], max_classes, rng)
    own, donated = pick_class(classes, rng), pick_class(others, rng)
    child = donated if rng.random() < _REPLACING_CHANCE else cross_values(own, donated, rng)
    return [child if values is own else values for values in classes]


def _allied(classes: list[Values], ally: list[Values], max_classes: int, rng: Random) -> list[Values]:
    """Hands part of the budget to a team of the other fleet. The least of its own teams make room."""
    own = teams_of(classes)
    while own and sum(map(len, own)) + len(ally) > max_classes:
        own.pop()
    given, total = rng.uniform(*_ALLY_SHARE), sum(team[0]["share"] for team in own)
    shares = [*((1 - given) * team[0]["share"] / total for team in own), given]
    return [
        values | {"share": max(LEAST_SHARE, round(share, 4)), "carrier": number, "rider": values is not team[0]}
        for number, (team, share) in enumerate(zip([*own, ally], shares, strict=True))
        for values in team
    ]


def _is_stranger(values: Values, classes: list[Values]) -> bool:
    return all(sum(values[name] != each[name] for name in values) > _STRANGER * len(values) for each in classes)
