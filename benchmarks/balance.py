"""Balance reports on games whose faults are planted, so that the truth is known."""

import argparse
import json
import tempfile
import time
from typing import Any

from harness import ROOT, as_options, note, print_table, stratagem

EXAMPLES = ROOT / "docs" / "examples"
# The army's unit that is mispriced, its price, and its fair price: twice its strength.
MOVED = [("spear", 3, 4), ("knight", 9, 12), ("cannon", 13, 16), ("archer", 8, 6), ("chariot", 24, 18)]


def report(config: str, seed: int, **rules: float) -> dict[str, Any]:
    note(f"{config}, seed {seed}, {rules}")
    settings = as_options(f"seed={seed}", *(f"rules.{rule}={value}" for rule, value in rules.items()))
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        found = json.loads(stratagem("balance", EXAMPLES / config, "--out", folder, "--json", *settings))
    return found | {"seconds": time.perf_counter() - started}


def army_row(truth: str, seed: int, **rules: float) -> list[Any]:
    found = report("army.yaml", seed, **rules)

    def named(verdict: str) -> str:
        options = [each for each in found["options"] if each["verdict"] == verdict]
        after = [each for each in options if each["verdict_at_fair_prices"] in ("fair", "unclear")]
        mended = [each for each in after if verdict == "too-weak" and not each["fair_price"]]
        names = [each["name"] for each in options if each not in mended]
        return ", ".join(names + [f"{len(mended)} until it is mended"] * bool(mended)) or "none"

    prices = ", ".join(f"{each['fair_price']:g}" for each in found["options"] if each["fair_price"])
    verdicts = map(named, ("too-strong", "too-weak", "unclear", "no-effect"))
    return [truth, seed, *verdicts, prices or "none", len(found["strategies"]), f"{found['seconds']:.0f} s"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3, 4, 5])
    seeds = parser.parse_args().seeds
    verdicts = ["Too strong", "Not worth taking", "Unclear", "No effect"]
    print_table(
        [
            ["Army", "Seed", *verdicts, "Fair price", "Strategies", "Time"],
            *(army_row("ogre at 14; 20 is fair", seed) for seed in seeds),
            *(army_row("all fair", seed, cost_ogre=20) for seed in seeds),
            *(
                army_row(f"{unit} at {price}; {fair} is fair", seed, **{"cost_ogre": 20, f"cost_{unit}": price})
                for (unit, price, fair), seed in zip(MOVED, seeds, strict=False)
            ),
        ]
    )
    sieges = [report("siege.yaml", seed, edge=0.35, foresight=0) for seed in seeds]
    scores = [f"{each['seats'][0]['score']:.1%}" for each in sieges]
    longest = f"{max(each['seconds'] for each in sieges):.0f} s"
    print_table(
        [
            ["Siege", *(f"Seed {seed}" for seed in seeds), "Longest"],
            ["The attacker's score; 85% is right", *scores, longest],
        ]
    )


if __name__ == "__main__":
    main()
