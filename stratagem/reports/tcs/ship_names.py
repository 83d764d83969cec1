"""Ships by their class and their number within it, as in "Anvil 3"."""

from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stratagem.rules.tcs.combat.state import Side
from stratagem.rules.tcs.design import Fleet

Chosen = NDArray[np.bool_]  # a flag for each of a side's ships


class ShipList:
    """One side's ships in a battle, and what they are called."""

    def __init__(self, side: Side, fleet: Fleet) -> None:
        self.side, self.fleet = side, fleet
        self.ships: Any = side["ships"][: side["ship_count"]]
        self.numbers = np.zeros(len(self.ships), int)
        for kind in range(len(fleet.ships)):
            members = self.of_class(kind)
            self.numbers[members] = np.arange(1, 1 + members.sum())

    def of_class(self, kind: int) -> Chosen:
        return np.asarray(self.ships["kind"] == kind)

    @property
    def present(self) -> Chosen:
        """The ships that are neither lost nor waiting to be launched."""
        return np.asarray(~self.ships["ready"]["out"] & ~self.ships["aboard"])

    def name(self, index: int) -> str:
        return f"{self.fleet.ships[self.ships['kind'][index]].name} {self.numbers[index]}"

    def listed(self, chosen: Chosen) -> str:
        """Names ships as they would be typed: "Anvil 1-4, 9; Gnat 2"."""
        parts = []
        for kind, ship in enumerate(self.fleet.ships):
            numbers = self.numbers[chosen & self.of_class(kind)]
            runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
            if runs:
                spans = (f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
                parts.append(f"{ship.name} {', '.join(spans)}")
        return "; ".join(parts) or "none"
