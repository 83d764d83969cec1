"""The build-order study beside its published means, and the policy that evolution finds for its game."""

import json

from harness import RESULTS, evolved, print_table, stratagem

PUBLISHED = {"settlement-first": 124.9, "city-first": 93.1, "harbor-first": 106.5}


def main() -> None:
    study = json.loads(stratagem("catan", "study", "--json"))
    rows = [["Policy", "Published", "Eager trading", "Trading only to complete a build"]]
    for name, published in PUBLISHED.items():
        means = (study[key][name] for key in ("solitaire", "solitaire_other_trading"))
        rows.append([name, published, *("{:.1f} ({:.1f}-{:.1f})".format(e["mean_rounds"], *e["ci95"]) for e in means)])
    print_table(rows)
    champion = evolved("catan-study.yaml", RESULTS / "catan-study").read_hall().entries[0]
    saved = 1 - champion.points / study["solitaire"]["city-first"]["mean_rounds"]
    print(
        f"The champion of `runs/catan-study.yaml` needs {champion.points:.1f} rounds over {champion.games:,} fresh "
        f"boards, {saved:.0%} fewer than city first."
    )


if __name__ == "__main__":
    main()
