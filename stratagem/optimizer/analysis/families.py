"""Gathers the mixture into families: designs that look alike, and fare alike against the rest."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stratagem.optimizer.archive import Archive, Member
from stratagem.optimizer.breeder import Classifier

_MOST_FAMILIES, _MOST_MARKS = 6, 3
_WORTH_A_SPLIT = 0.04  # the least share of the differences in results that it must explain


class Family(NamedTuple):
    marks: tuple[str, ...]  # that all its members have
    members: list[Member]  # heaviest first

    @property
    def name(self) -> str:
        return ", ".join(self.marks)

    @property
    def weight(self) -> float:
        return sum(member.weight for member in self.members)


def families(archive: Archive, classifier: Classifier) -> list[Family]:
    """Groups the mixture, heaviest first. As in a regression tree, each split is on the mark that explains most."""
    mixture = sorted((each for each in archive.members if each.weight), key=lambda each: -each.weight)
    marks = {member: classifier.marks(member.player) for member in mixture}
    weights = archive.target_weights()
    results = dict(zip(archive.members, archive.table.means * np.sqrt(weights), strict=True))

    def spread(members: Sequence[Member]) -> float:
        rows, own = np.array([results[each] for each in members]), np.array([each.weight for each in members])
        return float(own @ np.square(rows - own @ rows / own.sum()).sum(axis=1))

    def splits(family: Family) -> list[tuple[float, Family, list[Family]]]:
        ways = [_split(family, marks, respect) for respect in range(len(marks[mixture[0]]))]
        return [(spread(family.members) - sum(spread(part.members) for part in way), family, way) for way in ways]

    # The first split is made whatever it explains, so that every family has a name.
    found = max(splits(Family((), mixture)), key=lambda split: split[0])[2]
    while options := [
        (gain, family, way)
        for each in found
        if len(each.marks) < _MOST_MARKS
        for gain, family, way in splits(each)
        if len(way) > 1 and len(found) + len(way) - 1 <= _MOST_FAMILIES and gain > _WORTH_A_SPLIT * spread(mixture)
    ]:
        _, family, way = max(options, key=lambda split: split[0])
        found = [*(each for each in found if each is not family), *way]
    found.sort(key=lambda each: -each.weight)
    if len(found) <= _MOST_FAMILIES + 1:
        return found
    rest = [member for each in found[_MOST_FAMILIES:] for member in each.members]
    return [*found[:_MOST_FAMILIES], Family(("other kinds",), sorted(rest, key=lambda each: -each.weight))]


def _split(family: Family, marks: dict[Member, Sequence[str]], respect: int) -> list[Family]:
    parts = defaultdict[str, list[Member]](list)
    for member in family.members:
        parts[marks[member][respect]].append(member)
    return [Family((*family.marks, mark), members) for mark, members in parts.items()]
