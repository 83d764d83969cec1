"""What the search finds under each way of ending a battle, and whether any of it wins by hiding."""

import argparse
from collections import Counter
from random import Random

import numpy as np
from gauntlet import default_runs
from harness import RESULTS, evolved, note, print_table

from stratagem.fitness.seeds import game_seeds
from stratagem.games.tcs.battles import Battles
from stratagem.optimizer.storage.run_folder import RunFolder
from stratagem.players.tcs.engagement import Engagement
from stratagem.players.tcs.fleet_file import FleetFile

BATTLES, LEAST_SHOWN = 400, 0.02


def family_weights(runs: list[RunFolder]) -> dict[str, list[float]]:
    weights = [Counter({each.name: each.weight for each in run.read_hall().families}) for run in runs]
    return {name: [each[name] for each in weights] for each in weights for name in each}


def families_table(by_ending: dict[str, list[RunFolder]]) -> None:
    columns = [family_weights(runs) for runs in by_ending.values()]
    totals = Counter[str]()
    for column in columns:
        totals.update({name: np.mean(weights) for name, weights in column.items()})

    def cell(weights: list[float] | None) -> str:
        return f"{np.mean(weights):.0%} ({100 * min(weights):.0f}-{100 * max(weights):.0f})" if weights else "0"

    shown = [name for name, total in totals.most_common() if total >= LEAST_SHOWN]
    print_table([["Family", *by_ending], *([name, *(cell(each.get(name)) for each in columns)] for name in shown)])


def conduct(run: RunFolder) -> list[str]:
    """Fights a mixture against itself, and says how much of each fleet stood in the line and what decided."""
    members, rng, rows = run.read_hall().mixture, Random(1), []
    fleets = [FleetFile.model_validate(each.design) for each in members]
    (battles := Battles(fleets[0].rules)).warm_up(note)
    forces, engagement = [battles.enlist(each).force for each in fleets], Engagement(battles.rules)
    for dice in game_seeds(BATTLES, "conduct")[:, None]:
        pair = rng.choices(forces, [each.weight for each in members], k=2)
        (result,) = engagement.fight(*pair, dice)
        if (winner := int(result["winner"])) >= 0:
            muster = pair[winner].muster
            price = muster.classes["price"][muster.roster["kind"]].sum()
            in_line = engagement.battle.sides[winner].committed / result["turns"] / price
            damage = 1 - result["share_left"][[winner, 1 - winner]]
            rows.append([result["ending"] == 0, damage[0] > damage[1], in_line, *damage])
    outright, overturned, in_line, own, enemy = np.array(rows).T
    shares = (1 - len(rows) / BATTLES, outright.sum() / BATTLES, overturned.sum() / BATTLES)
    spreads = (f"{np.median(each):.0%} ({np.quantile(each, 0.05):.0%})" for each in (in_line, enemy))
    return [run.path.name, *(f"{each:.1%}" for each in shares), *spreads, f"{np.median(own):.0%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3], help="finished runs are reused")
    seeds = parser.parse_args().seeds

    def runs(config: str, name: str, *settings: str) -> list[RunFolder]:
        return [evolved(config, RESULTS / name / f"seed-{seed}", f"seed={seed}", *settings) for seed in seeds]

    by_damage = runs("tcs-1982.yaml", "least-damage")
    to_the_death = runs("tcs-1981.yaml", "draw", "rules.adjudication=draw")
    families_table({"`points`": default_runs(seeds), "`draw`": to_the_death, "`dundracon-1982`": by_damage})
    heading = [
        "Drawn",
        "Won outright",
        "Lost by refusing battle",
        "The winner's line",
        "The loser's damage",
        "The winner's",
    ]
    print_table([["Under least damage", *heading], *map(conduct, by_damage)])


if __name__ == "__main__":
    main()
