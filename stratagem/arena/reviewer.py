"""Has the coach review finished games: one at a time, so that games in play are not starved."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakKeyDictionary

from stratagem.arena.hosted_game import HostedGame
from stratagem.coach.review import annotated, review
from stratagem.core.aliases import Json


class Reviewer:
    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1)
        self._reviews: WeakKeyDictionary[HostedGame, dict[int, asyncio.Future[Json]]] = WeakKeyDictionary()

    def review(self, hosted: HostedGame, seat: int) -> asyncio.Future[Json]:
        """Works out each seat's review once, for as long as its game is in memory."""
        reviews = self._reviews.setdefault(hosted, {})
        if seat not in reviews:
            reviews[seat] = asyncio.get_running_loop().run_in_executor(self.thread, _reviewed, hosted, seat)
        return reviews[seat]


def _reviewed(hosted: HostedGame, seat: int) -> Json:
    from stratagem.reports.page.review_page import review_parts  # matplotlib is slow to load

    record, history, names = hosted.record, hosted.history, hosted.record.names
    annotation = annotated(record.game, hosted.rules, record.seed, history.texts, f"Game {record.game_id}")
    found = review(annotation, [each.name for each in record.seats], [seat])
    for mistake in found["reviews"][0]["mistakes"]:
        mistake |= {part: history.with_names(mistake[part], names) for part in ("played", "better", "reason")}
    players = [player | {"label": name} for player, name in zip(found["players"], names, strict=True)]
    return found | {"page": review_parts(found | {"players": players})}
