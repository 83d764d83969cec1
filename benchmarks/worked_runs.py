"""What the worked configs for a counter, for a price and for a sweep find."""

from harness import RESULTS, evolved, match, print_table, wins_and_score

from stratagem.reports.findings import score
from stratagem.reports.sweeps import sweep_rows

BATTLES = 2_000


def main() -> None:
    counter, price, sweep = (
        evolved(f"{name}.yaml", RESULTS / name) for name in ("tcs-counter", "tcs-price", "tcs-tank-price")
    )
    won = wins_and_score(match("tcs", [counter.path, "eurisko"], BATTLES))
    cheapest = min((each for each in price.read_hall().entries if each.ci95[0] > 0.5), key=lambda e: e.traits["price"])
    thrifty = f"The cheapest that beats Eurisko costs MCr {cheapest.traits['price']:,.0f}: {score(cheapest).rounded()}"
    print_table(
        [
            ["Config", "Finds"],
            ["`tcs-counter`", f"Wins / score over {BATTLES:,} battles against Eurisko: {won}"],
            ["`tcs-price`", thrifty],
        ]
    )
    print_table(sweep_rows(sweep.read_sweep()))


if __name__ == "__main__":
    main()
