"""Changes that follow from another change. Alone, one that frees room or adds cost would seldom show a gain."""

from collections.abc import Sequence

from stratagem.genomes.genes import Values
from stratagem.genomes.tcs.decoder import LEAST_USE, FleetDecoder
from stratagem.genomes.tcs.teams import teams_of
from stratagem.genomes.tcs.wishes import LARGEST_HULL, SMALLEST_HULL, Wish, most_defences, plain, wish_of
from stratagem.rules.tcs.ruleset import RuleSet

_ARMS_KEPT = 0.8
_BALANCING_STEPS = 2  # price is not quite in proportion to tons


class Trimmer:
    """Makes the changes that follow from another. Each method changes the genes that it is given."""

    def __init__(self, rules: RuleSet, decoder: FleetDecoder) -> None:
        self._most, self._decoder = most_defences(rules), decoder

    def fill(self, values: Values, defences: Sequence[str]) -> None:
        """Gives a class as much of each defence in turn as its hull has room for."""
        best = self._decoder.as_built(wish_of(values))
        for name in defences:
            low, high = getattr(best, name), self._most[name]
            while low < high:
                wish = best._replace(**{name: (middle := (low + high + 1) // 2)})
                if self._decoder.as_built(wish) == wish:
                    best, low = wish, middle
                else:
                    high = middle - 1
        values |= {name: getattr(best, name) for name in defences}

    def keep_price(self, values: Values, before: Wish) -> None:
        """Makes dearer fittings cost tons, and not ships."""
        self._scale(values, self._decoder.price_per_ton(before) / self._decoder.price_per_ton(wish_of(values)))

    def keep_arms(self, values: Values, before: Wish, yielding: Sequence[str]) -> None:
        """Batteries get only the room that is left, so a filled hull has few.

        This takes a point from each defence in turn, until they have about as much of the hull as they had.
        """
        decoder, built = self._decoder, self._decoder.as_built(wish_of(values))
        wanted = _ARMS_KEPT * min(decoder.share_for_arms(before), decoder.share_for_arms(plain(built, *self._most)))
        for name in yielding:
            if decoder.share_for_arms(built) < wanted:
                built = built._replace(**{name: max(0, getattr(built, name) - 1)})
        values |= {name: getattr(built, name) for name in ("tons", *self._most)}

    def balance(self, classes: list[Values], spend: float) -> None:
        """Resizes all but carriers, so that the money and the pilots run out together."""
        for _ in range(_BALANCING_STEPS):
            scale = self._decoder.pilots_over_money([*map(wish_of, classes)], spend)
            if LEAST_USE < scale < 1 / LEAST_USE:
                return
            for team in teams_of(classes):
                for values in team[1:] or team:
                    self._scale(values, scale)

    def _scale(self, values: Values, scale: float) -> None:
        tons = self._decoder.as_built(wish_of(values)).tons * scale
        values["tons"] = round(min(max(SMALLEST_HULL, tons), LARGEST_HULL))
