"""Stores all that `hall` and `report` will show of a run: its champion, its mixture, and how sure they are."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations
from typing import Any, NamedTuple

from stratagem.core.aliases import Notify
from stratagem.optimizer.analysis.chronicle import Chronicle
from stratagem.optimizer.analysis.discoveries import discoveries, knock_out
from stratagem.optimizer.analysis.exploitability import best_counter, threats_to
from stratagem.optimizer.analysis.families import Family, families
from stratagem.optimizer.analysis.finalists import finalists, make_surer
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.analysis.settling import settling
from stratagem.optimizer.archive import Archive, Member
from stratagem.optimizer.config import RunConfig
from stratagem.optimizer.loop import Search
from stratagem.optimizer.rivals import Rival, distinct_names, fixed_rivals
from stratagem.optimizer.setup import Setup
from stratagem.optimizer.storage import records
from stratagem.optimizer.storage.records import (
    Comparison,
    Counter,
    Hall,
    HallEntry,
    Measured,
    MixtureMember,
    Seat,
    Threat,
    TraitLabel,
)

# As shares of `hall_games`.
_INTERIM, _HEAD_TO_HEAD, _FAMILIES, _THREATS, _KNOCK_OUT, _DUEL = 0.1, 0.1, 0.25, 0.5, 1.5, 0.25
_MOST_HEAD_TO_HEAD = 12


class Side(NamedTuple):
    """What a run holds for one side of its game. Where the sides are alike, there is only one."""

    setup: Setup
    search: Search
    chronicle: Chronicle


def build_halls(config: RunConfig, sides: Sequence[Side], on_stage: Notify | None = None) -> list[Hall]:
    """Builds each side's hall. That of a run in progress plays fewer games, and leaves out knock-outs and counters."""
    on_stage = on_stage or (lambda stage: None)
    on_stage("scoring the hall")
    first = sides[0].search.archive.copy()  # what is done to it is not the run's
    archives = [first, first.enemy] if first.enemy else [first]
    builders = [_HallBuilder(config, side, archive) for side, archive in zip(sides, archives, strict=True)]
    if sides[0].search.generation == config.generations:
        for side, archive in zip(sides, archives, strict=True):
            make_surer(archive, side.search, config)
    if first.has_mixture:
        first.solve(hedged=True)
    setup = sides[0].setup
    seats = seat_results(setup, first, builders[0].panel()) if setup.shows_seats and first.has_mixture else []
    return [own.build(enemy, seats, on_stage) for own, enemy in zip(builders, reversed(builders), strict=True)]


def seat_results(setup: Setup, archive: Archive, panel: Panel) -> list[Seat]:
    seats = setup.game.seats
    names = [str(each.side) for each in setup.sides] if setup.enemy else [f"seat {seat}" for seat in range(seats)]
    return panel.by_seat([archive.mixture(), *[archive.target()] * (seats - 1)], names)


class _HallBuilder:
    def __init__(self, config: RunConfig, side: Side, archive: Archive) -> None:
        self._config, (self._setup, self._search, self._chronicle) = config, side
        self._breeder, self._archive = side.setup.breeder, archive
        self._final = side.search.generation == config.generations

    def build(self, enemy: "_HallBuilder", seats: list[Seat], on_stage: Notify) -> Hall:
        """`enemy` breeds and presents what plays against this side. Where the sides are alike, it is this one."""
        config, setup, search = self._config, self._setup, self._search
        scores = finalists(self._archive, search, self.panel(), config.hall_size)
        if setup.game.is_solo and not self._archive.opponents:
            self._archive.settle_on(next(iter(scores)))
        ranked, rivals = list(scores), self._archive.target()
        champion, kin = ranked[0], families(self._archive, self._breeder) if self._archive.has_mixture else []
        family_of = {member: family.name for family in kin for member in family.members}
        found = discoveries(champion, self._archive.members, self._breeder, self._chronicle.history)
        rankings, counters = [], []
        if self._final:
            on_stage("knocking out traits")
            panels = self.panel(_KNOCK_OUT), self.panel(_DUEL)
            knock_out(found, champion, setup, self._chronicle, rivals, *panels)
        if self._final and setup.study:
            on_stage("studying the game")
            rankings = setup.study(champion.player, search.evaluator)
        if self._final and config.counter_generations and not (setup.game.has_sides and setup.opponents):
            on_stage("searching for counters")
            counters = self._counters(champion, enemy)
        return Hall(
            game=config.game,
            generation=search.generation,
            generations=config.generations,
            side=setup.side,
            seat_results=seats,
            design_noun=setup.presenter.noun,
            seats=setup.game.seats,
            played_for=setup.played_for,
            is_solo=setup.game.is_solo,
            points_name=setup.game.points_name if setup.shows_points else None,
            shows_champion=setup.shows_champion,
            progress_games=config.progress_games,
            rivals=len(rivals),
            against_league=not self._archive.opponents,
            never_met=[setup.yardstick_names.get(key, key) for key in setup.yardsticks],
            yardstick_names=dict(setup.yardstick_names),
            trade_off=config.trade_off,
            traits=[
                TraitLabel(key=trait.key, name=trait.name, measure=trait.measure) for trait in self._breeder.traits
            ],
            warnings=self._chronicle.warnings() if setup.played_for == "wins" else [],
            entries=self._entries(scores, family_of),
            head_to_head=self._table(
                [[Rival(each.number, each.player, 1)] for each in ranked[:_MOST_HEAD_TO_HEAD]], _HEAD_TO_HEAD
            ),
            mixture=self._mixture(family_of),
            archive=len(self._archive.members),
            families=self._families(kin),
            threats=self._threats(champion, enemy) if self._archive.has_mixture else [],
            settling=settling(search.problem, self._archive, champion, self._chronicle, self.panel(), counters),
            counters=counters,
            discoveries=found,
            rankings=rankings,
        )

    def panel(self, share: float = 1) -> Panel:
        search, games = self._search, self._config.hall_games * share * (1 if self._final else _INTERIM)
        return Panel(search.evaluator, search.problem.objective, games, search.problem.config.seed, search.generation)

    def _summary(self, member: Member, among: Sequence[Member]) -> str:
        return self._setup.presenter.summary(member.player, [each.player for each in among if each is not member])

    def _entries(self, scores: dict[Member, Measured], family_of: dict[Member, str]) -> list[HallEntry]:
        presenter, players = self._setup.presenter, [finalist.player for finalist in scores]
        yardsticks = {
            name: self.panel().measure(players, fixed_rivals([yardstick]), f"yardstick {name}")
            for name, yardstick in self._chronicle.yardsticks().items()
        }
        comparisons = self._comparisons(players)
        return [
            HallEntry(
                **dict(score),
                rank=place + 1,
                yardsticks={name: results[place] for name, results in yardsticks.items()},
                comparisons=[row[place] for row in comparisons],
                niche=finalist.niche,
                weight=finalist.weight,
                family=family_of.get(finalist),
                traits=dict(finalist.traits),
                summary=self._summary(finalist, [*scores]),
                description=presenter.describe(finalist.player),
                breakdown=presenter.breakdown(finalist.player),
                sheet=presenter.sheet(finalist.player, _name(place)),
                design=presenter.export(finalist.player, _name(place)),
            )
            for place, (finalist, score) in enumerate(scores.items())
        ]

    def _comparisons(self, players: Sequence[Any]) -> list[list[Comparison]]:
        """Sets each player beside the original: against each opponent, and against all that the run bred against."""
        setup, rows = self._setup, []
        if setup.original is None or setup.game.is_solo:
            return []
        names = distinct_names([each.name for each in self._config.opponents])
        fields: dict[str | None, Sequence[Rival]] = {
            name: fixed_rivals([setup.opponents[place]]) for place, name in enumerate(names)
        }
        fields |= {} if len(names) == 1 else {None: self._archive.target()}
        for name, rivals in fields.items():
            panel = self.panel(max(_DUEL, 1 / len(fields)))
            before, *after = panel.play([setup.original, *players], rivals, f"comparison {name}")
            compared = partial(Comparison, opponent=name, original=panel.measured(before))
            rows.append(
                [compared(improved=panel.measured(each), difference=panel.difference(each, before)) for each in after]
            )
        return rows

    def _mixture(self, family_of: dict[Member, str]) -> list[MixtureMember]:
        members = sorted((each for each in self._archive.members if each.weight), key=lambda each: -each.weight)
        return [
            MixtureMember(
                weight=member.weight,
                summary=self._summary(member, members),
                design=self._setup.presenter.export(member.player, "Member of the mixture"),
                family=family_of.get(member),
            )
            for member in members
        ]

    def _families(self, kin: Sequence[Family]) -> list[records.Family]:
        mixtures = [[Rival(each.number, each.player, each.weight) for each in family.members] for family in kin]
        leaders = [family.members[0] for family in kin]
        return [
            records.Family(
                name=family.name,
                weight=round(family.weight, 6),
                members=len(family.members),
                summary=self._summary(family.members[0], leaders),
                results=results,
            )
            for family, results in zip(kin, self._table(mixtures, _FAMILIES), strict=True)
        ]

    def _table(self, mixtures: Sequence[Sequence[Rival]], share: float) -> list[list[Measured | None]]:
        """Each mixture's result against each other."""
        table: list[list[Measured | None]] = [[None] * len(mixtures) for _ in mixtures]
        if self._setup.game.has_sides:
            return table  # designs of one side cannot meet
        panel, is_mirrored = self.panel(share), self._setup.game.seats == 2
        # With more seats, one against several is not the reverse of several against one.
        cells = [(row, column) for row, column in permutations(range(len(table)), 2) if row < column or not is_mirrored]
        results = panel.play_mixtures([(mixtures[row], mixtures[column]) for row, column in cells], "head to head")
        for (row, column), outcomes in zip(cells, results, strict=True):
            table[row][column] = panel.measured(outcomes)
            if is_mirrored:
                table[column][row] = panel.measured(outcomes.seats_rolled(-1))
        return table

    def _threats(self, champion: Member, enemy: "_HallBuilder") -> list[Threat]:
        members = threats_to(champion, self._archive)
        players = [each.player for each in members]
        results = enemy.panel(_THREATS).measure(players, fixed_rivals([champion.player]), "threats")
        threats = [
            Threat(
                **dict(result),
                summary=enemy._summary(member, [champion, *members] if enemy is self else members),
                design=enemy._setup.presenter.export(member.player, "Threat to the champion"),
            )
            for member, result in zip(members, results, strict=True)
        ]
        return sorted(threats, key=lambda each: -(each.gain.value if each.gain else each.score))

    def _counters(self, champion: Member, enemy: "_HallBuilder") -> list[Counter]:
        run = (self._config, enemy._setup, enemy._search, enemy.panel())
        counters = [best_counter("champion", fixed_rivals([champion.player]), *run)]
        if self._archive.has_mixture:
            counters.append(best_counter("mixture", self._archive.mixture(), *run))
        return counters


def _name(place: int) -> str:
    return f"Hall of fame, rank {place + 1}"
