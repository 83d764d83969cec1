"""Ranks the opening placements of the player who is next, by playing the game out from each."""

from collections.abc import Sequence
from typing import Any

import joblib
import numpy as np

from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.fitness.scores import Score, wilson
from stratagem.fitness.seeds import game_seeds
from stratagem.fitness.workers import per_thread
from stratagem.formats.catan.opening import Opening, hexes_at, read_placement
from stratagem.games.catan.batch_game import warm_up
from stratagem.games.catan.plugin import Catan
from stratagem.players.catan.runner import Runner
from stratagem.rules.catan.engine import Engine
from stratagem.rules.catan.geometry import corner_number, edge_name
from stratagem.rules.catan.moves import first_of
from stratagem.rules.catan.notation import COLOURS, move_text
from stratagem.rules.catan.terms import Phase

SHOWN = 6
# Each rung's games, as a share of those behind a figure that is shown, and how many corners go on from it.
_RUNGS = ((1 / 20, 16), (1 / 5, SHOWN))
_ROAD_SHARE = 1 / 5
Line = tuple[int, ...]  # a settlement's move, and its road's if that is settled


class Adviser:
    def __init__(self, document: Document, opening: Opening, notify: Notify) -> None:
        self._rules = opening.table_rules()
        self._agent = Catan().built_in_contender("evolved", self._rules).agent
        warm_up(notify, move_by_move=True)
        self.table, self._history = Engine(self._rules, 0), list[int]()
        for index, placed in enumerate(opening.placed):
            settlement, road = read_placement(document, index, placed, self.table.state.board)
            if self.table.state.phase == Phase.FIRST_SETTLEMENTS and not self.table.is_legal(settlement):
                corner = corner_number(first_of(settlement))
                raise document.fault(("placed", index), f"corner {corner} is taken, or next to one that is.")
            self._require_draft(document)
            self._play(settlement)
            if road is None:
                view = self.table.observe(self.table.state.mover)
                road = per_thread(Runner, self._rules).choose(self._agent, view, 0)
                notify(str(document.fault(("placed", index), f"it gives no road, so {move_text(road)} is assumed.")))
            self._play(road)
        self._require_draft(document)
        self.seat = int(self.table.state.mover)

    def ranking(self, games: int, seed: int) -> dict[str, Any]:
        """Rungs pick the corners and their roads; the figures come from further games, which they never saw."""
        lines: list[Line] = [(move,) for move in self.table.legal_moves()]
        for rung, (share, places) in enumerate(_RUNGS):
            lines = self._best(lines, round(share * games), seed, rung)[:places]
        with_roads = [(*line, road) for line in lines for road in self._table_after(line).legal_moves()]
        ranked = self._best(with_roads, round(_ROAD_SHARE * games), seed, "roads")
        lines = [next(each for each in ranked if each[0] == line[0]) for line in lines]
        placements = [
            {
                "corner": corner_number(first_of(settlement)),
                "road": edge_name(first_of(road)),
                "hexes": hexes_at(first_of(settlement), self.table.state.board),
                "win_chance": score.mean,
                "ci95": [score.low, score.high],
            }
            for (settlement, road), score in zip(lines, self._scores(lines, games, seed, "final"), strict=True)
        ]
        placements.sort(key=lambda each: -each["win_chance"])  # type: ignore[operator]
        return {"player": COLOURS[self.seat], "games": games, "placements": placements}

    def _require_draft(self, document: Document) -> None:
        if self.table.state.phase != Phase.FIRST_SETTLEMENTS:
            seats = self._rules.players
            raise document.fault(
                ("placed",), f"{seats} players place {2 * seats} settlements, so none is left to advise on."
            )

    def _play(self, move: int) -> None:
        self.table.apply(move)
        self._history.append(move)

    def _table_after(self, line: Line) -> Engine:
        table = Engine(self._rules, 0)
        for move in (*self._history, *line):
            table.apply(move)
        return table

    def _best(self, lines: list[Line], games: int, *labels: int | str) -> list[Line]:
        scores = dict(zip(lines, self._scores(lines, max(1, games), *labels), strict=True))
        return sorted(lines, key=lambda line: -scores[line].mean)

    def _scores(self, lines: Sequence[Line], games: int, *labels: int | str) -> list[Score]:
        """Scores each line by playing on as `evolved` would in every seat, on the same dice."""
        seeds, agents = game_seeds(games, "advice", *labels), [self._agent] * self._rules.players

        def score(start: Any) -> Score:
            winners = per_thread(Runner, self._rules).play(agents, seeds, start)["winner"]
            return wilson(float(np.mean(winners == self.seat)), games)

        starts = [self._table_after(line).states for line in lines]
        return list(joblib.Parallel(-1, prefer="threads")(joblib.delayed(score)(start) for start in starts))
