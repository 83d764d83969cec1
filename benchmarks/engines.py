"""The engines' speed, from `stratagem bench`, beside the peers that are installed."""

import json

from harness import print_table, stratagem

WORK = {
    "tcs": "Eurisko against itself, first 20 turns",
    "tcs_battles": "The same, whole battles",
    "tcs_all_cores": "The same, on every core",
    "catan": "Catan, four `random`",
    "catan_trading": "The same, with trades between players",
    "catan_games": "Catan, four `random`",
    "catan_weights": "Catan, four `evolved-weights`",
    "catan_evolved": "Catan, four `evolved`",
    "wingspan": "Wingspan, two `random`",
    "wingspan_all_sets": "The same, with all three sets",
    "wingspan_evolved": "Wingspan, two `evolved`",
}


def short(rate: float) -> str:
    return f"{rate / 1e6:.1f} million" if rate >= 1e6 else f"{float(f'{rate:.3g}'):,g}"


def main() -> None:
    figures, rows = json.loads(stratagem("bench", "--json")), [["Work", "A second (range)", "Peer or baseline"]]
    for key, work in WORK.items():
        each = figures[key]
        low, high = (short(end).removesuffix(" million") for end in each["range"])
        rate = f"{short(each['rate'])} {each['unit'].partition('/')[0]} ({low}-{high})"
        peer = each["baseline"] and f"{short(each['ratio'])} times {each['baseline']} ({short(each['baseline_rate'])})"
        rows.append([work, rate, peer or ""])
    print_table(rows)


if __name__ == "__main__":
    main()
