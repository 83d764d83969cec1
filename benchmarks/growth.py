"""What a run costs at ten times its population, its fleets' size, and its length, on one worker."""

import tempfile
from pathlib import Path

from harness import RUNS, print_table, stratagem
from timed_run import timed_run

NO_EXTRAS = ("counter_generations=0", "hall_games=20")
SHORT_TCS, LONG_TCS = ("generations=8", "population=48"), ("population=12",)
SHORT_CATAN = ("generations=3", "games_per_design=120")
SHORT_WINGSPAN = ("generations=2", "games_per_design=60", "card_games=0")
CASES = {
    "TCS, 48 fleets": ("tcs-1981", *SHORT_TCS),
    "480 fleets": ("tcs-1981", *SHORT_TCS, "population=480"),
    "48 fleets, each with ten times the budget and pilots": (
        "tcs-1981",
        *SHORT_TCS,
        "rules.budget_mcr=1e7",
        "rules.pilots=2000",
    ),
    "TCS, 12 fleets, 200 generations": ("tcs-1981", *LONG_TCS, "generations=200"),
    "2,000 generations": ("tcs-1981", *LONG_TCS, "generations=2000"),
    "Catan, 48 policies": ("catan", *SHORT_CATAN),
    "480 policies": ("catan", *SHORT_CATAN, "population=480"),
    "Wingspan, 40 players": ("wingspan", *SHORT_WINGSPAN),
    "400 players": ("wingspan", *SHORT_WINGSPAN, "population=400"),
}


def kilobytes(path: Path) -> str:
    return f"{path.stat().st_size / 1e3:,.0f} kB"


def main() -> None:
    rows = [["Run", "A generation", "Peak memory", "A checkpoint", "History", "Report"]]
    for name, (config, *settings) in CASES.items():
        with tempfile.TemporaryDirectory() as scratch:
            out = Path(scratch)
            cost = timed_run(RUNS / f"{config}.yaml", out, *NO_EXTRAS, *settings, workers=1)
            stratagem("report", out)
            files = (max(out.glob("checkpoints/*.json")), out / "history.csv", out / "report.html")
            rows.append([name, f"{cost['per_generation']:.2f} s", f"{cost['peak_mb']:.0f} MB", *map(kilobytes, files)])
    print_table(rows)


if __name__ == "__main__":
    main()
