"""Goes through a finished game of Wingspan for its review."""

from collections.abc import Sequence
from functools import partial
from statistics import NormalDist

from stratagem.coach.review import Alternative, Annotation, Decision, Moment, require_over
from stratagem.coach.wingspan.advice import foreseen, is_blind
from stratagem.coach.wingspan.chances import CARDS, DICE, Chances
from stratagem.coach.wingspan.opening import opening_plans
from stratagem.coach.wingspan.trials import Plan, Trial, Trials, difference
from stratagem.fitness.scores import Z95
from stratagem.formats.wingspan.phrases import seat_words
from stratagem.formats.wingspan.reasons import PlanWords
from stratagem.formats.wingspan.situation import Situation, replayed
from stratagem.rules.wingspan.engine import Engine
from stratagem.rules.wingspan.moves import Act, act_of
from stratagem.rules.wingspan.ruleset import RuleSet
from stratagem.rules.wingspan.terms import ROUNDS
from stratagem.rules.wingspan.vocabulary import Effect

_RUNGS, _OPENING_GAMES = ((24, 3), (120, 1)), 400
_GAMES_FOR_ONE = 8  # these games are quick, and each tells little
_LEAST_SPREAD = 4  # points; with less to come, leads are too lumpy for a normal curve


def annotate(rules: RuleSet, seed: int, moves: Sequence[str], source: str) -> Annotation:
    game, seats = Engine.dealt(rules, seed), rules.players
    for _ in replayed(end := game.copy(), moves, source):
        pass
    require_over(end.is_over, source)
    chances = Chances(game)
    moments, decisions = [Moment(0, chances.at(game), chances.luck)], list[Decision]()
    openings: dict[int, tuple[Situation, int, list[int]]] = {}
    for number, move in enumerate(replayed(game, moves, source), 1):
        seat, when, after = game.mover, _round_of(game), game.copy()
        if game.is_opening:
            openings.setdefault(seat, (Situation([game.observe(seat)]), number, []))[2].append(move)
        elif len(game.moves) > 1:
            alternative = partial(_alternative, Situation([game.observe(seat)]), (move,), number)
            decisions.append(Decision(seat, when, number, alternative))
        after.apply(move)
        chances.follow(game, move, _luck_of(game, move, after))
        if after.is_over or after.step.effect == Effect.ACTION:
            moments.append(Moment(_round_of(after), chances.at(after), chances.luck))
    firsts = [
        Decision(seat, 0.5, number, partial(_alternative, situation, tuple(plan), number))
        for seat, (situation, number, plan) in openings.items()
    ]
    return Annotation(seat_words(seats), moments, [*firsts, *decisions])


def _luck_of(before: Engine, move: int, after: Engine) -> str | None:
    if after.state.secrets.roller.state != before.state.secrets.roller.state or after.table.dice > before.table.dice:
        return DICE
    return (
        CARDS
        if is_blind(before, move) or after.state.secrets.deck["count"] != before.state.secrets.deck["count"]
        else None
    )


def _round_of(game: Engine) -> float:
    table, seats = game.table, game.rules.players
    if table.round_number == ROUNDS:
        return ROUNDS + 1
    return float(table.round_number + 2 - table.players["turns"][:seats].sum() / (seats * table.round_turns))


def _alternative(situation: Situation, played: Plan, seed: int) -> Alternative | None:
    """A move within a turn that is the one that the simulated players would make is not looked into."""
    trials, world = Trials(situation, seed), situation.view.determinize(seed)
    if (
        not world.is_opening
        and act_of(played[0]) not in (Act.ACTION, Act.PLAY)
        and trials.usual_move(world) == played[0]
    ):
        return None
    plans = opening_plans(world, trials, _OPENING_GAMES) if world.is_opening else [(move,) for move in world.moves]
    best = trials.raced([played, *(plan for plan in plans if sorted(plan) != sorted(played))], _RUNGS, "review")[0].plan
    if best == played:
        return None

    def gain(games: int) -> tuple[float, float]:
        return _gain(*trials.played([best, played], _GAMES_FOR_ONE * games, f"{games} more"))

    words = PlanWords(situation, world, best if world.is_opening else foreseen(world, best, trials))
    return Alternative(PlanWords(situation, world, played).text(), words.text(), words.reason(), gain)


def _gain(better: Trial, worse: Trial) -> tuple[float, float]:
    """Gives the gain in the chance of winning, and its variance. It is read from the lead, which holds less noise."""
    mean, spread = (better.leads.mean() + worse.leads.mean()) / 2, (better.leads.std() + worse.leads.std()) / 2
    if spread < _LEAST_SPREAD:
        gain, half = difference(better.wins, worse.wins)
        return gain, (half / Z95) ** 2
    (lead, half), final = difference(better.leads, worse.leads), NormalDist(mean, spread)
    return final.cdf(lead / 2) - final.cdf(-lead / 2), (final.pdf(0) * half / Z95) ** 2
