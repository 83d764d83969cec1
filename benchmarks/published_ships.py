"""The computed prices of Lenat's ships, beside the published ones."""

from harness import note, print_table

from stratagem.api.checks import checked


def main() -> None:
    squadron, _ = checked("eurisko", None, note)
    rows = [["Class", "Published MCr", "Computed", "Agility: published, computed"]]
    for each in squadron.classes:
        printed = each.ship.published
        error = f"{each.cost_mcr / printed.cost_mcr - 1:+.1%}"
        rows.append([each.ship.name, f"{printed.cost_mcr:,}", error, f"{printed.agility}, {each.agility}"])
    print_table(rows)
    print(
        f"At the published prices it costs MCr {squadron.published_cost_mcr:,.0f}. It needs {squadron.pilots} pilots."
    )


if __name__ == "__main__":
    main()
