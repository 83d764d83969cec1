"""Advice for the player who must decide: the best few plans, each with its chance of winning and its reason."""

from stratagem.coach.catan.chances import ROUNDS, Trial, Trials, lead_of
from stratagem.coach.catan.plans import candidate_plans
from stratagem.coach.catan.simulator import Simulator
from stratagem.core.aliases import Json
from stratagem.core.document import Document
from stratagem.core.faults import Faults
from stratagem.formats.catan.places import hexes_at
from stratagem.formats.catan.position import Position
from stratagem.formats.catan.reasons import PlanWords
from stratagem.formats.catan.situation import Situation
from stratagem.formats.catan.typed_draft import typed_draft
from stratagem.formats.catan.typed_position import TypedPosition
from stratagem.rules.catan.geometry import corner_number, edge_name
from stratagem.rules.catan.moves import act_of, first_of
from stratagem.rules.catan.notation import move_text
from stratagem.rules.catan.terms import Act, Phase

GAMES, GAMES_WITHOUT_NET = 120, 400
_PLANS, _PLACEMENTS, _CANDIDATES = 4, 6, 20


def typed_situation(document: Document) -> Situation:
    """Reads a typed position, or raises InputError with every mistake in it."""
    faults = Faults(document)
    position = faults.parse(Position)
    if position.board is None and not faults.touch("board"):
        faults.add(("board",), "this key is required.")
    if position.pieces:
        return TypedPosition(position, faults).situation()
    if faults.touch("pieces"):
        faults.require_none()
    return typed_draft(position, faults, Simulator(position.table_rules()).best_move)


def best_trials(situation: Situation, games: int | None, seed: int) -> tuple[Trials, list[Trial]]:
    """Finds the best plans, and measures each in so many further games. The best comes first."""
    simulator = Simulator(situation.rules)
    trials, games = Trials(situation, simulator, seed), games or (GAMES if simulator.has_net else GAMES_WITHOUT_NET)
    shown = _PLACEMENTS if situation.view.phase == Phase.FIRST_SETTLEMENTS else _PLANS
    rungs = [(max(2, games // 10), 2 * shown), (max(2, games // 3), shown)]
    plans = trials.best(candidate_plans(situation, simulator, _CANDIDATES), rungs)
    return trials, sorted(trials.run(plans, games, "final"), key=lambda trial: -trial.chances.mean())


def advise(situation: Situation, games: int | None = None, seed: int = 1) -> Json:
    trials, best = best_trials(situation, games, seed)
    plans = []
    for trial in best:
        words, score, behind = PlanWords(situation, trial.plan), trials.score(trial), lead_of(best[0], trial)
        plans.append(
            {
                "moves": [move_text(move, situation.colours) for move in trial.plan],
                "text": words.text(),
                "reason": words.reason(),
                "win_chance": score.mean,
                "ci95": [score.low, score.high],
                "behind": behind.mean,
                "behind_ci95": [behind.low, behind.high],
            }
        )
    advice = {
        "player": situation.colours[situation.seat],
        "games": best[0].games,
        "rounds": ROUNDS if Simulator(situation.rules).has_net else None,
        "assumptions": list(situation.assumptions),
        "plans": plans,
    }
    if situation.view.phase == Phase.FIRST_SETTLEMENTS:
        advice["placements"] = [_placement(situation, trial, plan) for trial, plan in zip(best, plans, strict=True)]
    if situation.view.phase in (Phase.REPLY, Phase.PARTNER) and (verdict := _on_offer(best)):
        advice["offer"] = verdict
    return advice


def _placement(situation: Situation, trial: Trial, plan: Json) -> Json:
    corner, edge = map(first_of, trial.plan)
    place = {"corner": corner_number(corner), "road": edge_name(edge), "hexes": hexes_at(corner, situation.view.board)}
    return place | {key: plan[key] for key in ("win_chance", "ci95", "reason")}


def _on_offer(trials: list[Trial]) -> Json | None:
    taking = [trial for trial in trials if act_of(trial.plan[0]) in (Act.ACCEPT, Act.TRADE_WITH)]
    leaving = [trial for trial in trials if act_of(trial.plan[0]) in (Act.REFUSE, Act.WITHDRAW)]
    if not taking or not leaving:
        return None
    gain = lead_of(taking[0], leaving[0])
    verdict = "accept" if gain.low > 0 else "refuse" if gain.high < 0 else "too-close"
    return {"verdict": verdict, "gain": gain.mean, "ci95": [gain.low, gain.high]}
