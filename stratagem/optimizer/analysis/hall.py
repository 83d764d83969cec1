"""Stores all that `hall` and `report` will show of a run: its champion, its mixture, and how sure they are."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations
from typing import Any

from stratagem.core.aliases import Notify
from stratagem.optimizer.analysis.chronicle import Chronicle
from stratagem.optimizer.analysis.discoveries import discoveries, knock_out
from stratagem.optimizer.analysis.exploitability import best_counter, threats_to
from stratagem.optimizer.analysis.families import Family, families
from stratagem.optimizer.analysis.finalists import finalists, make_surer
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.analysis.settling import settling
from stratagem.optimizer.archive import Member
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
    Threat,
    TraitLabel,
)

# As shares of `hall_games`.
_INTERIM, _HEAD_TO_HEAD, _FAMILIES, _THREATS, _KNOCK_OUT, _DUEL = 0.1, 0.1, 0.25, 0.5, 1.5, 0.25
_MOST_HEAD_TO_HEAD = 12


class HallBuilder:
    """Builds a run's hall. That of a run in progress plays fewer games, and leaves out knock-outs and counters."""

    def __init__(self, config: RunConfig, setup: Setup, search: Search, chronicle: Chronicle) -> None:
        self._config, self._setup, self._search, self._chronicle = config, setup, search, chronicle
        self._breeder, self._archive = setup.breeder, search.archive.copy()  # what is done to it is not the run's
        self._final = search.generation == config.generations
        self._has_mixture = not (search.archive.opponents or setup.game.is_solo)

    def build(self, on_stage: Notify) -> Hall:
        config, setup, search = self._config, self._setup, self._search
        on_stage("scoring the hall")
        if self._final:
            make_surer(self._archive, search, config)
        if self._has_mixture:
            self._archive.solve(hedged=True)
        scores = finalists(self._archive, search, self._panel(), config.hall_size)
        if setup.game.is_solo and not self._archive.opponents:
            self._archive.settle_on(next(iter(scores)))
        ranked, rivals = list(scores), self._archive.target()
        champion, kin = ranked[0], families(self._archive, self._breeder) if self._has_mixture else []
        family_of = {member: family.name for family in kin for member in family.members}
        found = discoveries(champion, self._archive.members, self._breeder, self._chronicle.history)
        rankings, counters = [], []
        if self._final:
            on_stage("knocking out traits")
            panels = self._panel(_KNOCK_OUT), self._panel(_DUEL)
            knock_out(found, champion, setup, self._chronicle, rivals, *panels)
        if self._final and setup.study:
            on_stage("studying the game")
            rankings = setup.study(champion.player, search.evaluator)
        if self._final and config.counter_generations:
            on_stage("searching for counters")
            counters = self._counters(champion)
        return Hall(
            game=config.game,
            generation=search.generation,
            generations=config.generations,
            design_noun=setup.presenter.noun,
            seats=setup.game.seats,
            played_for=setup.played_for,
            is_solo=setup.game.is_solo,
            points_name=setup.game.points_name if setup.shows_points else None,
            shows_champion=setup.shows_champion,
            progress_games=config.progress_games,
            rivals=len(rivals),
            against_league=not self._archive.opponents,
            never_met=list(setup.yardsticks),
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
            threats=self._threats(champion) if self._has_mixture else [],
            settling=settling(search.problem, self._archive, champion, self._chronicle, self._panel(), counters),
            counters=counters,
            discoveries=found,
            rankings=rankings,
        )

    def _panel(self, share: float = 1) -> Panel:
        search, games = self._search, self._config.hall_games * share * (1 if self._final else _INTERIM)
        return Panel(search.evaluator, search.problem.objective, games, self._config.seed, search.generation)

    def _summary(self, member: Member, among: Sequence[Member]) -> str:
        return self._setup.presenter.summary(member.player, [each.player for each in among if each is not member])

    def _entries(self, scores: dict[Member, Measured], family_of: dict[Member, str]) -> list[HallEntry]:
        presenter, players = self._setup.presenter, [finalist.player for finalist in scores]
        yardsticks = {
            name: self._panel().measure(players, fixed_rivals([yardstick]), f"yardstick {name}")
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
            panel = self._panel(max(_DUEL, 1 / len(fields)))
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
        sides = [[Rival(each.number, each.player, each.weight) for each in family.members] for family in kin]
        leaders = [family.members[0] for family in kin]
        return [
            records.Family(
                name=family.name,
                weight=round(family.weight, 6),
                members=len(family.members),
                summary=self._summary(family.members[0], leaders),
                results=results,
            )
            for family, results in zip(kin, self._table(sides, _FAMILIES), strict=True)
        ]

    def _table(self, sides: Sequence[Sequence[Rival]], share: float) -> list[list[Measured | None]]:
        """Each side's result against each other."""
        table: list[list[Measured | None]] = [[None] * len(sides) for _ in sides]
        panel, is_mirrored = self._panel(share), self._setup.game.seats == 2
        # With more seats, one against several is not the reverse of several against one.
        cells = [(row, column) for row, column in permutations(range(len(sides)), 2) if row < column or not is_mirrored]
        results = panel.play_mixtures([(sides[row], sides[column]) for row, column in cells], "head to head")
        for (row, column), outcomes in zip(cells, results, strict=True):
            table[row][column] = panel.measured(outcomes)
            if is_mirrored:
                table[column][row] = panel.measured(outcomes.seats_rolled(-1))
        return table

    def _threats(self, champion: Member) -> list[Threat]:
        members = threats_to(champion, self._archive)
        players = [each.player for each in members]
        results = self._panel(_THREATS).measure(players, fixed_rivals([champion.player]), "threats")
        threats = [
            Threat(
                **dict(result),
                summary=self._summary(member, [champion, *members]),
                design=self._setup.presenter.export(member.player, "Threat to the champion"),
            )
            for member, result in zip(members, results, strict=True)
        ]
        return sorted(threats, key=lambda each: -(each.gain.value if each.gain else each.score))

    def _counters(self, champion: Member) -> list[Counter]:
        run = (self._config, self._setup, self._search, self._panel())
        counters = [best_counter("champion", fixed_rivals([champion.player]), *run)]
        return [*counters, best_counter("mixture", self._archive.target(), *run)] if self._has_mixture else counters


def _name(place: int) -> str:
    return f"Hall of fame, rank {place + 1}"
