"""Puts the designs of a user's game into words and files."""

from collections.abc import Mapping, Sequence
from typing import Any

from stratagem.formats.contrasts import distinguishing
from stratagem.formats.text_table import text_table
from stratagem.games.own.definition import Design
from stratagem.games.own.loci import Locus, Spent

FORMAT_VERSION = 1
_SUMMARY_GENES = 6


class OwnPresenter:
    noun = "design"

    def __init__(self, loci: Mapping[str, Locus], rules: Mapping[str, Any], side: str | None) -> None:
        self._loci, self._rules, self._side = loci, rules, {"side": side} if side else {}

    def export(self, player: Design, name: str) -> dict[str, Any]:
        heading = {"format_version": FORMAT_VERSION, "name": name, **self._side}
        return heading | {"rules": dict(self._rules), "genes": dict(player)}

    def summary(self, player: Design, others: Sequence[Design] = ()) -> str:
        chosen = [*dict.fromkeys([*distinguishing(player, others, _SUMMARY_GENES), *player])][:_SUMMARY_GENES]
        more = len(player) - len(chosen)
        parts = [f"{name} {self._loci[name].text(value)}" for name, value in player.items() if name in chosen]
        return ", ".join(parts) + f" and {more} more" * (more > 0)

    def describe(self, player: Design) -> str:
        rows = [[name, self._loci[name].text(value, in_full=True)] for name, value in player.items()]
        return text_table(rows, left=(0, 1))

    def sheet(self, player: Design, name: str) -> str:
        return f"{name}\n\n{self.describe(player)}\n"

    def breakdown(self, player: Design) -> dict[str, dict[str, float]]:
        return {name: each.gene.money(player[name]) for name, each in self._loci.items() if isinstance(each, Spent)}
