"""How long `tcs diagnose eurisko` takes, and whether its changes gain as much in other battles."""

import json
import tempfile
import time
from pathlib import Path

from harness import match, print_table, score, stratagem

BATTLES = 4_000


def main() -> None:
    before = match("tcs", ["eurisko", "deep-mixture"], BATTLES)  # which also warms the engine
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        found = json.loads(stratagem("tcs", "diagnose", "eurisko", "--out", folder, "--json"))
        seconds = time.perf_counter() - started
        rows = [["Change", "The gain that it gives", f"The gain in {BATTLES:,} other battles"]]
        for number, change in enumerate(found["changes"], 1):
            after = match("tcs", [Path(folder) / f"change-{number}.yaml", "deep-mixture"], BATTLES)
            gain = "{:+.0%} ({:+.0%} to {:+.0%})".format(change["gain"]["value"], *change["gain"]["interval"])
            rows.append([change["description"], gain, f"{after['score'] - before['score']:+.0%}"])
    print(
        f"It takes {seconds:.0f} s, and tries {found['changes_tried']} changes. "
        f"As it is, the fleet scores {score(before)}.\n"
    )
    print_table(rows)


if __name__ == "__main__":
    main()
