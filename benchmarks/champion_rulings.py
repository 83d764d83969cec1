"""Flips each ruling in turn: is the built-in champion still legal, and does it still beat Eurisko?"""

from typing import Literal, get_args, get_origin

from harness import note, print_table

from stratagem.api.common import rule_changes
from stratagem.api.entrants import read_design
from stratagem.fitness.evaluator import Evaluator
from stratagem.fitness.scores import score_of
from stratagem.fitness.workers import threads
from stratagem.games.tcs.battles import Battles
from stratagem.games.tcs.plugin import Tcs
from stratagem.players.tcs.fleet_file import FleetFile
from stratagem.rules.tcs.ruleset import RuleSet
from stratagem.rules.tcs.squadron import Squadron

BATTLES = 400
NUMBERS = [
    ("turn_limit", 20),
    ("bridgeless_penalty", 0),
    ("repair_roll", 6),
    ("repair_roll", 13),
    ("sand_against_beams", 8),
]


def flips() -> list[tuple[str, object]]:
    choices = {name: field for name, field in RuleSet.model_fields.items() if get_origin(field.annotation) is Literal}
    return [(name, value) for name, field in choices.items() for value in get_args(field.annotation)[1:]] + NUMBERS


def main() -> None:
    rows, clean_sweeps = [["Ruling", f"Wins of {BATTLES}", "Score"]], []
    for name, value in [("base", "tcs-1981"), *flips()]:
        designs = (read_design(Tcs(), fleet, note) for fleet in ("champion", "eurisko"))
        fleets = [design.changed(rule_changes({name: value})).parse(FleetFile) for design in designs]
        if Squadron.of(fleets[0]).faults():
            rows.append([f"`{name}: {value}`", "not legal", ""])
            continue
        battles = Battles(fleets[0].rules)
        battles.warm_up(note)
        with threads() as workers:
            evaluator = Evaluator(battles, workers)
            (outcomes,) = evaluator.play([evaluator.duel(*map(battles.enlist, fleets), BATTLES, "rulings")])
        if (wins := (outcomes.share[:, 0] == 1).sum()) < BATTLES:
            rows.append([f"`{name}: {value}`", wins, score_of(outcomes)])
        else:
            clean_sweeps.append(score_of(outcomes))
    print_table([*rows, [f"each of {len(clean_sweeps)} others", BATTLES, clean_sweeps[0]]])


if __name__ == "__main__":
    main()
