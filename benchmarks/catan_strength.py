"""One of Catan's built-in players against three of another, with no trades between players."""

from harness import note, print_table

import stratagem
from stratagem.fitness.scores import wilson

FIRST_GUESSES = {"name": "the first guesses", "kind": "weights", "weights": {}}
TABLES = [("evolved", "city-first", 8_000), ("evolved", FIRST_GUESSES, 8_000), ("search", "evolved", 200)]


def main() -> None:
    rows = [["Player", "Against three of", "Games", "Wins"]]
    for player, rival, games in TABLES:
        result = stratagem.match(
            "catan", [player, *[rival] * 3], games=games, rules={"player_trades": False}, notify=note
        )
        own, other = result["players"][:2]
        rows.append([f"`{player}`", other["name"], f"{games:,}", wilson(own["wins"] / games, games)])
    print_table(rows)


if __name__ == "__main__":
    main()
