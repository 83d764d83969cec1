"""A fleet's results against some enemies, why it loses, and the small changes that would help most."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from stratagem.coach.tcs.edits import Edit, edits_of
from stratagem.coach.tcs.enemies import Enemy
from stratagem.coach.tcs.post_mortem import REPLAYS, MatchUpAnalysis, PostMortem
from stratagem.coach.tcs.reach import Untouchable
from stratagem.core.aliases import Notify
from stratagem.core.spelling import counted
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.game import Outcomes
from stratagem.fitness.objective import Objective
from stratagem.fitness.scores import mean_with_interval
from stratagem.formats.tcs.differences import differences
from stratagem.games.tcs.battles import Contender
from stratagem.optimizer.analysis.panel import Panel
from stratagem.optimizer.storage.records import Mean, Measured
from stratagem.rules.tcs.combat.terms import Ending

_OBJECTIVE = Objective("wins", is_solo=False, margin_weight=0.3)
_CHANGES = 3
# Successive halving: each round's battles for an edit, as a share of `games`, and how many edits go on.
_ROUNDS = ((0.06, 36), (0.25, 8), (1, _CHANGES))
_FINAL = 3  # times `games`


class Result(Measured):
    """A score, with the shares of battles that ended in each way."""

    won_outright: float
    won_on_points: float
    drawn: float
    lost_on_points: float
    lost_outright: float


class Against(Result):
    name: str
    weight: float
    fleets: int
    example: str
    post_mortem: PostMortem | None  # if a replay was not won
    cannot_hurt: list[Untouchable]


class Change(BaseModel):
    description: str
    score: Measured
    gain: Mean  # in score, over the fleet as it is, in the same battles
    margin_gain: Mean  # in its lead in points at the end
    cost_mcr: float
    design: dict[str, Any]


class Diagnosis(BaseModel):
    fleet: str
    outline: str
    cost_mcr: float
    budget_mcr: float
    faults: list[str]
    points_name: str
    replays: int = REPLAYS
    overall: Result
    enemies: list[Against]
    changes_tried: int
    changes: list[Change]


def diagnose(
    evaluator: Evaluator, fleet: Contender, enemies: Sequence[Enemy], games: int, seed: int, notify: Notify
) -> Diagnosis:
    def panel(share: float) -> Panel:
        return Panel(evaluator, _OBJECTIVE, share * games, seed)

    def against(enemy: Enemy) -> Against:
        (outcomes,), analysis = (
            panel(1).play([fleet], enemy.rivals, f"against {enemy.name}"),
            MatchUpAnalysis(fleet, enemy),
        )
        return Against(
            **dict(_result(panel(1), outcomes)),
            name=enemy.name,
            weight=enemy.weight,
            fleets=len(enemy.rivals),
            example=enemy.leader.outline,
            post_mortem=analysis.post_mortem(seed),
            cannot_hurt=analysis.cannot_hurt(),
        )

    notify("Fighting each enemy.")
    results, rivals = [*map(against, enemies)], [rival for enemy in enemies for rival in enemy.rivals]
    edits = edits_of(fleet.fleet)
    notify(f"Trying {counted(len(edits), 'small change')}.")
    field = [(edit, Contender(edit.fleet, edit.squadron, fleet.rules)) for edit in edits]
    for number, (share, kept) in enumerate(_ROUNDS):
        played = panel(share).play([player for _, player in field], rivals, f"round {number}")
        field = _best(field, played, kept, of_a_subject=len(_ROUNDS) - number)
    # Fresh battles, since those that chose the changes flatter them.
    before, *after = panel(_FINAL).play([fleet, *(player for _, player in field)], rivals, "final")
    changes = [_change(panel(1), fleet, edit, before, each) for (edit, _), each in zip(field, after, strict=True)]
    changes = [each for each in changes if (each.gain.value, each.margin_gain.value) > (0, 0)]
    return Diagnosis(
        fleet=fleet.fleet.name,
        outline=fleet.outline,
        cost_mcr=fleet.squadron.cost_mcr,
        budget_mcr=fleet.fleet.rules.budget_mcr,
        faults=fleet.squadron.faults(),
        points_name=evaluator.game.points_name,
        overall=_result(panel(1), before),
        enemies=results,
        changes_tried=len(edits),
        changes=sorted(changes, key=lambda each: (-each.gain.value, -each.margin_gain.value)),
    )


def _best(
    field: Sequence[tuple[Edit, Contender]], played: Sequence[Outcomes], kept: int, of_a_subject: int
) -> list[tuple[Edit, Contender]]:
    """Keeps the fittest edits, and only so many of one subject."""
    best: list[tuple[Edit, Contender]] = []
    for (edit, player), _ in sorted(zip(field, played, strict=True), key=lambda e: -_OBJECTIVE.fitness(e[1]).mean()):
        if sum(each.subject == edit.subject for each, _ in best) < of_a_subject:
            best.append((edit, player))
    return best[:kept]


def _result(panel: Panel, outcomes: Outcomes) -> Result:
    share, is_outright = outcomes.share[:, 0], outcomes.ending == Ending.OUTRIGHT
    return Result(
        **dict(panel.measured(outcomes)),
        won_outright=((share == 1) & is_outright).mean(),
        won_on_points=((share == 1) & ~is_outright).mean(),
        drawn=(share == 0.5).mean(),
        lost_on_points=((share == 0) & ~is_outright).mean(),
        lost_outright=((share == 0) & is_outright).mean(),
    )


def _change(panel: Panel, fleet: Contender, edit: Edit, before: Outcomes, after: Outcomes) -> Change:
    lead, (low, high) = mean_with_interval(2 * (after.margin[:, 0] - before.margin[:, 0]), after.seed)
    return Change(
        description=differences(fleet.squadron, edit.squadron, (fleet.fleet.doctrine, edit.fleet.doctrine)),
        score=panel.measured(after),
        gain=panel.difference(after, before),
        margin_gain=Mean(value=lead, interval=(low, high)),
        cost_mcr=edit.squadron.cost_mcr,
        design=edit.fleet.as_data(),
    )
