"""One of Catan's built-in players against three of another."""

from harness import note, print_table

import stratagem
from stratagem.fitness.scores import wilson

FIRST_GUESSES = {"name": "the first guesses", "kind": "weights", "weights": {}}
NO_BIASES = {"name": "the network with its biases' first guesses", "kind": "weights", "value_net": {}}
TABLES = [
    ("evolved-weights", "city-first", False, 8_000),
    ("evolved-weights", FIRST_GUESSES, False, 8_000),
    ("evolved", "evolved-weights", False, 8_000),
    ("evolved", "evolved-weights", True, 8_000),
    ("evolved", NO_BIASES, True, 4_000),
    ("search-quick", "evolved", False, 800),
    ("search", "evolved", False, 400),
]


def main() -> None:
    rows = [["Player", "Against three of", "Trades", "Games", "Wins"]]
    for player, rival, trades, games in TABLES:
        result = stratagem.match(
            "catan", [player, *[rival] * 3], games=games, rules={"player_trades": trades}, notify=note
        )
        name, wins = f"`{rival}`" if isinstance(rival, str) else rival["name"], result["players"][0]["wins"]
        rows.append([f"`{player}`", name, "yes" if trades else "no", f"{games:,}", wilson(wins / games, games)])
    print_table(rows)


if __name__ == "__main__":
    main()
