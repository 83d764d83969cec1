"""Every design worth keeping, the payoff table among them, and its equilibrium: the mixture.

With fixed opponents, the table's columns are those, and the target never moves. Where a game's two sides differ, each
has an archive, and its columns are the members of the other: its enemy.
"""

import copy
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from stratagem.fitness.evaluator import Evaluator, rotations_of
from stratagem.fitness.scores import seed_means_by
from stratagem.fitness.seeds import derive
from stratagem.optimizer.breeder import HasRuleChecker
from stratagem.optimizer.equilibrium import Floats
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.oracle import Reply
from stratagem.optimizer.payoffs import PayoffTable
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.rivals import Rival, dealt
from stratagem.optimizer.storage.saved import SavedArchive, SavedMember

_LEAST_NEWS, _LEAST_SURE_NEWS = 0.012, 0.003  # of a win; smaller gains would fill the archive with near twins
_NO_SCALE = 1e-9
_TIE = 0.02  # of a win
_SHORTFALL_WEIGHT = 2
_KEY_WEIGHT = 0.2  # a member with so much of the mixture is never set aside


class Member(Individual):
    def __init__(self, saved: SavedMember, problem: Problem) -> None:
        super().__init__(saved.genome, problem.breeder)
        self.number, self.last_used, self.weight = saved.number, saved.last_used, saved.weight

    def saved(self) -> SavedMember:
        return SavedMember(genome=self.genome, number=self.number, last_used=self.last_used, weight=self.weight)


class Archive:
    def __init__(self, problem: Problem, saved: SavedArchive, opponents: Sequence[Rival] = ()) -> None:
        self._problem, self.opponents, self.admitted = problem, opponents, saved.admitted
        self.members = [Member(each, problem) for each in saved.members]  # oldest first
        self.enemy: Archive | None = None
        is_square, rows = not (opponents or problem.game.has_sides), len(self.members)
        cells = np.zeros((3, rows, rows if is_square else len(opponents)))
        cells = np.array(saved.cells, float).reshape((3, rows, -1)) if saved.cells else cells
        self.table = PayoffTable(cells, is_square, is_zero_sum=problem.game.seats == 2)

    @property
    def has_mixture(self) -> bool:
        return not (self.opponents or self._problem.game.is_solo)

    @property
    def rivals(self) -> list[Member]:
        """The members that are the table's columns."""
        return [] if self.opponents else (self.enemy or self).members

    def face(self, enemy: "Archive") -> None:
        self.enemy, enemy.enemy = enemy, self
        if not self.table.cells.size:
            self.table.cells = np.zeros((3, len(self.members), len(enemy.members)))
        self._share_table()

    def copy(self) -> "Archive":
        twin = self._copy_alone()
        if self.enemy:
            twin.face(self.enemy._copy_alone())
        return twin

    def _copy_alone(self) -> "Archive":
        twin = copy.copy(self)
        twin.members, twin.table = [*map(copy.copy, self.members)], copy.deepcopy(self.table)
        return twin

    def saved(self) -> SavedArchive:
        members = [member.saved() for member in self.members]
        return SavedArchive(members=members, cells=self.table.cells.ravel().tolist(), admitted=self.admitted)

    def target(self) -> list[Rival]:
        """The opponents or, without any, the mixture."""
        return [rival for rival in self._columns() if rival.weight]

    def mixture(self) -> list[Rival]:
        return [Rival(each.number, each.player, each.weight) for each in self.members if each.weight]

    def scores(self) -> Floats:
        """Each member's payoff against the target."""
        return self.table.means @ self.target_weights()

    def value(self) -> float:
        """The payoff of best play against the target."""
        return float(self.scores().max() if self.opponents else _weights_of(self.members) @ self.scores())

    def edge(self) -> float:
        """What its side gains from being that side. Between like sides it is 0."""
        return self.value() if self.enemy else 0

    def bar(self) -> float:
        """The payoff that a reply must beat to be news."""
        return self.value() + (_LEAST_NEWS if self.table.has_luck() else _LEAST_SURE_NEWS) * self.scale()

    def scale(self) -> float:
        """What counts as a whole win: in points, the widest lead between two of the better members."""
        if self._problem.objective.played_for == "wins":
            return 1
        better = np.flatnonzero(self.scores() >= np.median(self.scores()))
        table = self.table.means[better]
        return float(np.ptp(table[:, better] if self.table.is_square else table)) or _NO_SCALE

    def ranked(self) -> list[Member]:
        """Ranks the members. Those of a mixture all score alike against it, so the one that it hurts least is first."""
        scores, weights = self.scores(), self.target_weights()
        order: list[int] = np.argsort(-scores, kind="stable").tolist()
        if self.has_mixture:
            least = self.value() - _TIE * self.scale()
            tied = [place for place in order if scores[place] >= least] or order[:1]
            fitness = scores + _SHORTFALL_WEIGHT * np.minimum(0, self.table.means - self.edge()) @ weights
            order.insert(0, order.pop(order.index(max(tied, key=fitness.__getitem__))))
        return [self.members[place] for place in order]

    def ranked_by_wins(self) -> list[Member]:
        """Ranks the members with a draw counting for nothing or, in a game played for points, as `ranked` does."""
        if self._problem.objective.played_for != "wins":
            return self.ranked()
        return [
            self.members[place] for place in np.argsort(-self.table.win_rates() @ self.target_weights(), kind="stable")
        ]

    def bests(self) -> dict[str, float]:
        """The best score in each niche."""
        scores = self.scores()
        return {self.members[place].niche: float(scores[place]) for place in np.argsort(scores)}

    def is_worth_keeping(self, reply: Reply) -> bool:
        """Whether it does better than every member of its niche or, in a trade-off, every member that costs no more."""
        trait = self._problem.config.trade_off
        return all(
            reply.payoff > score
            for member, score in zip(self.members, self.scores(), strict=True)
            if (member.traits[trait] <= reply.traits[trait] if trait else member.niche == reply.niche)
        )

    def admit(self, design: Individual, generation: int) -> bool:
        """Adds a design and returns True, unless it is here already or not legal. Its row is empty until `update`."""
        if any(design.niche == member.niche and design.player == member.player for member in self.members):
            return False
        if isinstance(breeder := self._problem.breeder, HasRuleChecker) and not breeder.is_legal(design.player):
            return False
        saved = SavedMember(genome=design.genome, number=self.admitted, last_used=generation)
        self.members.append(Member(saved, self._problem))
        self.table.add_design()
        self.admitted += 1
        return True

    def row_games(self) -> int:
        """Estimates the games that it costs to admit a design."""
        return max(self._problem.config.games_per_design, len(self._columns()) * rotations_of(self._problem.game))

    def update(self, evaluator: Evaluator, spare_games: int, *labels: int | str) -> None:
        """Plays the empty cells, spends the spare games where the mixture is least sure, and solves again."""
        game, columns = self._problem.game, self._columns()
        per_sample = 1 if game.has_even_seats else rotations_of(game)
        wanted = self._samples_wanted(per_sample, spare_games, Random(derive(*labels))).astype(int)
        if cells := np.argwhere(wanted).tolist():
            games = per_sample * wanted[wanted > 0]
            played = evaluator.play_together(
                [
                    evaluator.duel(self.members[row].player, columns[column].player, count, *labels, row, column)
                    for (row, column), count in zip(cells, games.tolist(), strict=True)
                ]
            )
            cell, payoffs = np.repeat(np.arange(len(cells)), games), self._problem.objective.payoffs(played)
            if per_sample > 1:
                cell, payoffs = seed_means_by(cell, payoffs, played.seed)
            self.table.record(cells, cell, payoffs)
        self._share_table()
        if not self.opponents:
            self.solve()

    def solve(self, hedged: bool = False) -> None:
        """Finds the mixture. Only the answer is `hedged` against strangers: a search would keep finding old replies."""
        for side in filter(None, (self, self.enemy)):
            weights = side.table.solved(side.target_weights(), self._problem.objective.played_for == "wins", hedged)
            for rival, weight in zip(side.rivals, weights.tolist(), strict=True):
                rival.weight = weight

    def of_the_oldest(self, count: int) -> "Archive":
        """A copy with only those members, and their own mixture."""
        twin = self.copy()
        del twin.members[count:]
        twin.table.keep(range(count))
        for member in twin.members:
            member.weight = 1 / count
        twin.solve()
        twin.solve()  # which rows are in contention depends on the weights
        return twin

    def settle_on(self, champion: Member) -> None:
        """Makes it the whole mixture."""
        for member in self.members:
            member.weight = float(member is champion)

    def prune(self, generation: int) -> None:
        """Sets aside, while it is too large, the member that another can best stand in for."""
        for member in self.members:
            member.last_used = generation if member.weight else member.last_used
        while len(self.members) > self._problem.config.archive_size and (spare := self._spare()):
            means, scores = self.table.means, self.scores()
            excess = np.maximum(0, means[spare, None] - means).mean(axis=2)
            excess[range(len(spare)), spare] = np.inf  # over itself
            dropped = spare[np.lexsort((scores[spare], excess.min(axis=1)))[0]]
            freed = self.members.pop(dropped).weight
            for member in self.members:
                member.weight /= 1 - freed
            self.table.keep([place for place in range(len(means)) if place != dropped])
        self._share_table()

    def _share_table(self) -> None:
        if self.enemy:
            self.enemy.table = self.table.reversed()

    def _spare(self) -> list[int]:
        """Where the members are that may go: the half used longest ago or, if all are in use, the lighter half."""
        ranked = self.ranked()
        trait, room = self._problem.config.trade_off, self._problem.config.archive_size // 2
        leaders = pareto_front(ranked, trait) if trait else best_of_each_niche(ranked)
        protected = {*(evenly_spaced(leaders, room) if trait else leaders[:room]), ranked[0]}
        free = [each for each in self.members if each not in protected and each.weight < _KEY_WEIGHT]
        free = [each for each in free if not each.weight] or free
        free.sort(key=lambda each: (each.last_used, each.weight))
        return [*map(self.members.index, free[: -(-len(free) // 2)])]

    def _samples_wanted(self, per_sample: int, spare_games: int, rng: Random) -> Floats:
        table, weights, spare = self.table, self.target_weights(), max(1, spare_games // per_sample)
        # Half of a new row's games are spread evenly, and half go where the weight is.
        per_row = self._problem.config.games_per_design / per_sample
        first = np.maximum(1, np.round(per_row * (weights + 1 / len(weights)) / 2))
        wanted = table.to_play(np.where(table.samples, 0, first))
        if table.samples.any() and (useful := table.most_useful(weights, spare)).any():
            wanted += dealt(useful.ravel(), spare, rng).reshape(useful.shape)
        return wanted

    def _columns(self) -> Sequence[Rival]:
        return self.opponents or [Rival(each.number, each.player, each.weight) for each in self.rivals]

    def target_weights(self) -> Floats:
        return _weights_of(self.opponents or self.rivals)


def _weights_of(field: Sequence[Member] | Sequence[Rival]) -> Floats:
    """Gives their weights, which are even until there is a mixture."""
    weights = np.array([each.weight for each in field])
    return weights if weights.any() else np.full(len(weights), 1 / len(weights))


def best_of_each_niche(ranked: Sequence[Any]) -> list[Any]:
    best: dict[str, Any] = {}
    for design in ranked:
        best.setdefault(design.niche, design)
    return [*best.values()]


def pareto_front(ranked: Sequence[Member], trait: str) -> list[Member]:
    """Keeps the members that have less of the trait than every better one."""
    front: list[Member] = []
    for member in ranked:
        if not front or member.traits[trait] < front[-1].traits[trait]:
            front.append(member)
    return front


def evenly_spaced(members: Sequence[Member], most: int) -> list[Member]:
    count = min(len(members), most)
    return [members[round(step * (len(members) - 1) / max(1, count - 1))] for step in range(count)]
