"""The search: a double oracle (PSRO), whose archive accumulates what it learns."""

from collections.abc import Sequence

from stratagem.core.aliases import Genome
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.workers import Workers
from stratagem.optimizer.archive import Archive
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.individual import Individual
from stratagem.optimizer.oracle import Generation, Oracle, Reply
from stratagem.optimizer.problem import Problem
from stratagem.optimizer.replies.cma import Cma
from stratagem.optimizer.replies.islands import Islands
from stratagem.optimizer.rivals import Rival, fixed_rivals
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage.saved import SavedSearch

# As shares of `population` times `games_per_design`.
_NEW_ROWS, _SURER_CELLS = 0.12, 0.03


class Search:
    """Runs a double oracle, one generation at a step:

        replies  = the best that the oracle can breed against the archive's target
        archive += the replies that beat the target on fresh games, or are the best of their niche
        target   = the equilibrium of the archive's payoff table, once their rows are played

    With fixed opponents the target never moves, and this is a plain optimizer.
    """

    def __init__(
        self,
        problem: Problem,
        evaluator: Evaluator,
        saved: SavedSearch,
        opponents: Sequence[Rival] = (),
        founders: Sequence[Genome] = (),
    ) -> None:
        """`founders` join those that it draws. One side of a game can take no step until it faces the other."""
        self.problem, self.evaluator, self.generation = problem, evaluator, saved.generation
        self.archive = Archive(problem, saved.archive, opponents)
        self._oracle: Oracle = (Cma if problem.suits_cma else Islands)(problem, self.archive, evaluator, saved.oracle)
        if not self.archive.members:
            for founder in (*(Individual(genome, problem.breeder) for genome in founders), *self._oracle.founders()):
                self.archive.admit(founder, self.generation)
        if not saved.archive.cells and self.archive.table.cells.size:
            self._solve("founders")

    def face(self, enemy: "Search") -> None:
        """Sets two sides against each other. They then take their steps by turns."""
        self.archive.face(enemy.archive)
        if not self.archive.table.samples.any():
            self._solve("founders")

    def step(self) -> Generation:
        self.generation += 1
        bred = self._oracle.breed(self.generation)
        self._admit(bred.replies)
        self._solve("table")
        self.archive.prune(self.generation)
        return bred

    def take(self, genomes: Sequence[Genome]) -> None:
        """Admits designs that were bred elsewhere, and plays their rows."""
        if [each for each in genomes if self.archive.admit(Individual(each, self.problem.breeder), self.generation)]:
            self._solve(f"taken {self.archive.admitted}")

    def saved(self) -> SavedSearch:
        return SavedSearch(generation=self.generation, archive=self.archive.saved(), oracle=self._oracle.saved())

    def _admit(self, replies: Sequence[Reply]) -> None:
        """Rows cost games, so only the best few that beat the target get in. The rest can try again."""
        archive, bar = self.archive, self.archive.bar()
        room = max(1, self._games(_NEW_ROWS) // archive.row_games())
        is_trade_off = bool(self.problem.config.trade_off)
        is_kept = [
            each.is_due or ((each.is_last or is_trade_off) and archive.is_worth_keeping(each)) for each in replies
        ]
        for reply, kept in zip(replies, is_kept, strict=True):
            if kept or (room > 0 and reply.payoff > bar):
                room -= archive.admit(Individual(reply.genome, self.problem.breeder), self.generation)

    def _solve(self, purpose: str) -> None:
        labels = (purpose, self.problem.config.seed, self.generation)
        self.archive.update(self.evaluator, self._games(_SURER_CELLS), *labels)

    def _games(self, share: float) -> int:
        return round(share * self.problem.config.population * self.problem.config.games_per_design)


def start_searches(
    config: RunConfig, setup: Setup, workers: Workers | None, saved: Sequence[SavedSearch] = ()
) -> list[Search]:
    """Starts a search for each side, or goes on from where each was saved."""
    searches = [
        Search(each.problem(config), Evaluator(each.game, workers), own, fixed_rivals(each.opponents), each.founders)
        for each, own in zip(setup.sides, saved or [SavedSearch() for _ in setup.sides], strict=True)
    ]
    if setup.enemy:
        searches[0].face(searches[1])
    return searches
