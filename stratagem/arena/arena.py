"""All the games of one server: starts them, keeps them running, and finds them again."""

import asyncio
import secrets
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import joblib

from stratagem.arena.hosted_game import HostedGame
from stratagem.arena.limits import MOST_GAMES_AT_ONCE
from stratagem.arena.orders import GameOrder, SeatOrder
from stratagem.arena.records import ID_LENGTH, LONGEST_NAME, GameRecord, SeatRecord
from stratagem.arena.reviewer import Reviewer
from stratagem.arena.store import Store
from stratagem.arena.webhooks import checked_url
from stratagem.core.aliases import Notify
from stratagem.core.errors import InputError, StorageError, StratagemError
from stratagem.core.spelling import picked_for
from stratagem.games.registry import find_game, game_names
from stratagem.games.table_plugin import TablePlugin

_RETRY_SECONDS = 3
_FINISHED_GAMES_KEPT = 16
_SEED_BITS = 53  # as many as a JavaScript number holds


class FullError(StratagemError):
    """There is no room for another game."""


class Arena:
    def __init__(self, store: Store, allowed_hosts: Collection[str], notify: Notify) -> None:
        plugins = {name: find_game(name) for name in game_names()}
        self.games = {name: plugin for name, plugin in plugins.items() if isinstance(plugin, TablePlugin)}
        self.store, self.thinkers = store, ThreadPoolExecutor(max(2, joblib.cpu_count()))
        self.reviewer = Reviewer()
        self._allowed_hosts, self._notify = allowed_hosts, notify
        self._running: dict[str, HostedGame] = {}
        self._finished: dict[str, HostedGame] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._being_made = 0

    async def resume_unfinished(self) -> None:
        """Starts every stored game that is unfinished again."""
        for record in self.store.unfinished():
            try:
                self._run(await self._loaded(record))
            except StratagemError as error:
                self._notify(f"Game {record.game_id} cannot go on. {error}")

    async def create(self, order: GameOrder) -> tuple[str, list[str | None]]:
        """Starts a game, and returns its id and the secret of each person's seat."""
        if len(self._running) + self._being_made >= MOST_GAMES_AT_ONCE:
            raise FullError(f"{MOST_GAMES_AT_ONCE} games are running, which is the limit. Try again when one ends.")
        self._being_made += 1
        try:
            hosted = await asyncio.to_thread(self._new_game, order)
        finally:
            self._being_made -= 1
        keys = [seat.new_secret() if seat.is_person else None for seat in hosted.record.seats]
        self.store.save(hosted.record)
        self._run(hosted)
        return hosted.record.game_id, keys

    async def find(self, game_id: str) -> HostedGame | None:
        hosted = self._running.get(game_id) or self._finished.get(game_id)
        if not hosted and (record := self.store.game(game_id)):
            hosted = await self._loaded(record)
            if not self.store.game(game_id):  # deleted meanwhile
                return None
            if not record.result:
                raise StorageError("This game has stopped; the arena's log says why.")
            self._keep_finished(hosted)
        if hosted and hosted.fault:
            raise StorageError(hosted.fault)
        return hosted

    def delete(self, hosted: HostedGame) -> None:
        game_id = hosted.record.game_id
        self.store.delete(game_id)
        self._finished.pop(game_id, None)
        if self._running.pop(game_id, None):
            self._tasks[game_id].cancel()
        hosted.close("This game has been deleted.")

    def _new_game(self, order: GameOrder) -> HostedGame:
        game = picked_for("game", order.game, self.games)
        plugin = self.games[game]
        plugin.require_seats(len(order.players))
        seats = [self._seat(game, seat) for seat in order.players]
        rules = plugin.rules("The request", order.rules, len(seats))
        record = GameRecord(
            **order.model_dump(include={"timeout_ms", "pause_ms"}),
            game_id=secrets.token_hex(ID_LENGTH // 2),
            game=game,
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            seed=secrets.randbits(_SEED_BITS) if order.seed is None else order.seed,
            rules=rules.shorthand(),
            seats=seats,
        )
        return HostedGame(record, plugin, rules, self.store)

    def _seat(self, game: str, order: SeatOrder) -> SeatRecord:
        if order.human:
            return SeatRecord(
                kind="human", name=order.name or "A person", invited=order.invited, confirms=order.confirms
            )
        if order.url is not None:
            url = checked_url(order.url, self._allowed_hosts)
            name = order.name or url.netloc.decode()[:LONGEST_NAME]
            wishes = {"keeps_name": bool(order.name), "draft_spelling": order.draft_spelling}
            return SeatRecord(kind="url", name=name, url=str(url), **wishes)
        player = picked_for("player", order.player, sorted(self.games[game].built_in))
        return SeatRecord(kind="player", name=order.name or player, player=player)

    async def _loaded(self, record: GameRecord) -> HostedGame:
        plugin, moves = self.games[record.game], self.store.moves(record.game_id)
        rules = plugin.rules(f"Game {record.game_id}", record.rules, len(record.seats))
        hosted = await asyncio.to_thread(HostedGame, record, plugin, rules, self.store, moves)
        for place, seat in enumerate(record.seats):
            if seat.url and not (seat.removed or record.result):
                try:
                    checked_url(seat.url, self._allowed_hosts)
                except InputError:
                    hosted.remove(place, "its host is no longer allowed")
        return hosted

    def _run(self, hosted: HostedGame) -> None:
        self._running[hosted.record.game_id] = hosted
        self._tasks[hosted.record.game_id] = asyncio.create_task(self._to_the_end(hosted))

    async def _to_the_end(self, hosted: HostedGame) -> None:
        """Runs a game to its end. After a failed write, as on a full disk, it starts again from what is stored."""
        game_id = hosted.record.game_id
        try:
            while hosted.fault or not hosted.record.result:
                try:
                    if hosted.fault and (record := self.store.game(game_id)):
                        hosted = self._running[game_id] = await self._loaded(record)
                    await hosted.run(self.thinkers)
                except StorageError as error:
                    self._notify(f"Game {game_id} is waiting. {error}")
                    await asyncio.sleep(_RETRY_SECONDS)
            self._keep_finished(hosted)
        finally:
            self._running.pop(game_id, None)
            del self._tasks[game_id]

    def _keep_finished(self, hosted: HostedGame) -> None:
        self._finished[hosted.record.game_id] = hosted
        if len(self._finished) > _FINISHED_GAMES_KEPT:
            del self._finished[next(iter(self._finished))]
