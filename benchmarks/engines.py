"""The engines' speed, from `stratagem bench`, beside the aims and the peers that are installed."""

import json

from harness import print_table, stratagem, verdict

WORK = {
    "tcs": ("Eurisko against itself, first 20 turns", 100_000),
    "tcs_battles": ("The same, whole battles", None),
    "tcs_all_cores": ("The same, on every core", None),
    "catan": ("Catan, four `random`", 6_000_000),
    "catan_trading": ("The same, with trades between players", 6_000_000),
    "catan_games": ("Catan, four `random`", None),
    "catan_evolved": ("Catan, four `evolved`", None),
    "wingspan": ("Wingspan, two `random`", 38_000),
    "wingspan_all_sets": ("The same, with all three sets", None),
    "wingspan_evolved": ("Wingspan, two `evolved`", None),
}


def short(rate: float) -> str:
    return f"{rate / 1e6:.1f} million" if rate >= 1e6 else f"{float(f'{rate:.3g}'):,g}"


def main() -> None:
    figures, rows = json.loads(stratagem("bench", "--json")), [["Work", "A second (range)", "Aim", "Peer or baseline"]]
    for key, (work, aim) in WORK.items():
        each = figures[key]
        low, high = (short(end).removesuffix(" million") for end in each["range"])
        rate = f"{short(each['rate'])} {each['unit'].partition('/')[0]} ({low}-{high})"
        peer = each["baseline"] and f"{short(each['ratio'])} times {each['baseline']} ({short(each['baseline_rate'])})"
        rows.append([work, rate, f"{short(aim)}: {verdict(each['rate'] >= aim)}" if aim else "", peer or ""])
    print_table(rows)


if __name__ == "__main__":
    main()
