"""Runs one game: asks each seat in turn, and removes those that fail."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any

from stratagem.arena.history import History
from stratagem.arena.limits import DAYS_FOR_A_PERSON, MOST_MOVES
from stratagem.arena.records import LONGEST_NAME, GameRecord, MoveRecord, Result
from stratagem.arena.store import Store
from stratagem.arena.webhooks import BotError, Webhook
from stratagem.coach.hints import Hint, hint_after
from stratagem.core.aliases import Json
from stratagem.core.errors import StorageError
from stratagem.core.presets import Presets
from stratagem.fitness.seeds import derive
from stratagem.games.table_plugin import TablePlugin
from stratagem.games.turn_game import TurnGame


class HostedGame:
    """One game in the arena. Only the event loop's thread may use it, and no move is shown before it is stored."""

    def __init__(
        self,
        record: GameRecord,
        plugin: TablePlugin[Any, Any],
        rules: Presets,
        store: Store | None,
        moves: Sequence[MoveRecord] = (),
        players: Sequence[Any] = (),
    ) -> None:
        """`players` take the place of the built-in ones that the record names. With no `store`, nothing is kept."""
        self.record, self.plugin, self.rules = record, plugin, rules
        self.history, self.fault = History(plugin.start(rules, record.seed), moves), ""
        self.public_rules = rules.model_dump(mode="json", exclude=set(plugin.secret_rules))
        self._players = players or [plugin.built_in_contender(seat.player or "random", rules) for seat in record.seats]
        self._random, self._store = plugin.built_in_contender("random", rules), store
        self._changed, self._hint = asyncio.Event(), dict[tuple[str, ...], asyncio.Future[Hint]]()
        self._bots: dict[int, Webhook] = {}

    @property
    def game(self) -> TurnGame:
        return self.history.game

    @property
    def revision(self) -> int:
        """Grows with every change, and is the same after a restart."""
        record, removals = self.record, sum(bool(seat.removed) for seat in self.record.seats)
        return len(self.history) + removals + record.begun + record.amendments + bool(record.result)

    @property
    def holder(self) -> int | None:
        """The person whose turn is over, but who may still take its last step back."""
        history = self.history
        if len(history) in (0, self.record.confirmed) or not history.tellings[-1].ends_turn:
            return None
        seat = self.record.seats[place := history.moves[-1].seat]
        return place if seat.is_person and seat.confirms and history.open_choices(place) else None

    @property
    def waiting_for(self) -> int | None:
        """The person without whom the game cannot go on."""
        game, holder = self.game, self.holder
        if holder is not None or game.mover is None or not self.record.begun:
            return holder
        seat = self.record.seats[game.mover]
        is_worth_asking = game.move_count > 1 or (seat.confirms and game.is_made_by_hand)
        return game.mover if seat.is_person and is_worth_asking else None

    def asks(self, seat: int) -> bool:
        """Says whether the game is waiting for a move from a person in this seat."""
        return self.waiting_for == seat and self.holder is None

    def undoable(self, seat: int) -> list[int]:
        """A computer that has been asked cannot be called back, so the game must be waiting for a person."""
        may_undo = seat >= 0 and self.waiting_for is not None and self.record.seats[seat].is_person
        return self.history.open_choices(seat) if may_undo else []

    def view(self, seat: int, draft_spelling: bool = False) -> Json:
        view = self.game.view(seat) | {"game_id": self.record.game_id}
        return self.plugin.in_draft_spelling(view) if draft_spelling else view

    async def changed(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self._changed.wait()
        return False

    def close(self, reason: str) -> None:
        """Refuses every later change, and wakes those who watch."""
        self.fault = reason
        self._changed.set()

    async def run(self, thinkers: Executor | None = None) -> None:
        seats = enumerate(self.record.seats)
        self._bots = {place: Webhook(seat.url, self.record.timeout_ms) for place, seat in seats if seat.url}
        try:
            await self._begin()
            while (seat := self.game.mover) is not None and not self.fault:
                if (person := self.waiting_for) is not None:
                    await self._wait_for_person(person)
                else:
                    await self._move_for(seat, thinkers)
            if self.fault:
                raise StorageError(self.fault)
            await self._end()
        finally:
            await asyncio.gather(*(bot.close() for bot in self._bots.values()))

    def play(self, move: int) -> None:
        self.history.play(move)
        self._add_moves(len(self.history) - 1)

    def play_written(self, texts: Sequence[str]) -> None:
        self.history.play_written(texts)
        self._add_moves(len(self.history) - len(texts))

    def go_back(self, move_count: int) -> None:
        self.record.amendments += len(self.history) - move_count + 1
        self.record.confirmed = 0
        self.history.go_back(move_count)
        self._keep(lambda store: store.cut_back(self.record, move_count))

    def confirm(self) -> None:
        self.record.confirmed = len(self.history)
        self._amend()

    def hand_over(self, place: int) -> str:
        """Gives a person's seat a new secret."""
        seat = self.record.seats[place]
        if self.holder is None:
            self.record.confirmed = len(self.history)  # a computer may already be thinking
        seat.invited, seat.confirms, secret = False, True, seat.new_secret()
        self._amend()
        return secret

    def remove(self, seat: int, reason: str) -> None:
        self.record.seats[seat].removed = reason
        self._save()

    def hint(self, thinkers: Executor) -> asyncio.Future[Hint]:
        """Asks the coach: once for each decision, however often it is asked for."""
        now = tuple(self.history.texts)
        if now not in self._hint:
            game = self.record.game, self.rules, self.record.seed, now
            self._hint = {now: asyncio.get_running_loop().run_in_executor(thinkers, hint_after, *game)}
        return self._hint[now]

    async def _begin(self) -> None:
        if self.record.begun:
            return
        record = self.record
        message = {"game": record.game, "players": [seat.name for seat in record.seats], "rules": self.public_rules}
        for seat, answer in (await self._tell_bots("begin", lambda seat: message)).items():
            name = answer.get("name") if isinstance(answer, dict) else None
            if isinstance(name, str) and name.strip() and name.isprintable() and not record.seats[seat].keeps_name:
                record.seats[seat].name = name.strip()[:LONGEST_NAME]
        record.begun = True
        self._save()

    async def _wait_for_person(self, seat: int) -> None:
        if not await self.changed(DAYS_FOR_A_PERSON * 24 * 3_600):
            self.remove(seat, f"made no move for {DAYS_FOR_A_PERSON} days")

    async def _move_for(self, seat: int, thinkers: Executor | None) -> None:
        is_choice, moves, revision = self.game.move_count > 1, self.history.moves, self.revision
        pauses = is_choice and moves and moves[-1].seat != seat and not self.record.is_abandoned
        await asyncio.sleep(self.record.pause_ms / 1_000 if pauses else 0)
        if self.revision != revision:
            return
        if len(moves) >= MOST_MOVES and not self.record.seats[seat].removed:
            self.remove(seat, f"the game passed the limit of {MOST_MOVES:,} moves")
        try:
            self.play(await self._choice(seat, thinkers) if is_choice else 0)
        except BotError as error:
            self.remove(seat, str(error))

    async def _choice(self, seat: int, thinkers: Executor | None) -> int:
        is_removed = self.record.seats[seat].removed
        if seat in self._bots and not is_removed:
            question = {"state": self._bots_view(seat), "score": self.game.scores()[seat], "moves": self.game.moves()}
            return await self._bots[seat].ask(self._addressed(seat, question))
        player = self._random if is_removed else self._players[seat]
        if self.record.is_abandoned and self.plugin.is_slow(player):
            player = self.plugin.built_in_contender(self.plugin.quick_player, self.rules)
        if thinkers and self.plugin.is_slow(player):
            return await asyncio.get_running_loop().run_in_executor(thinkers, self._deferred_choice(player))
        return self._deferred_choice(player)()

    def _deferred_choice(self, player: Any) -> Callable[[], int]:
        return self.game.deferred_choice(player, derive("mind", self.record.seed, len(self.history)))

    async def _end(self) -> None:
        seats = zip(self.record.seats, self.game.standings(), strict=True)
        standings = [(False, 0) if seat.removed else (True, standing) for seat, standing in seats]
        ranks = [1 + sum(other > own for other in standings) for own in standings]
        result = Result(scores=self.game.scores(), ranks=ranks)
        await self._tell_bots("end", lambda seat: {"state": self._bots_view(seat), **result.model_dump()})
        self.record.result = result
        self._save()

    async def _tell_bots(self, path: str, message: Callable[[int], Json]) -> dict[int, Any]:
        seats = [seat for seat in self._bots if not self.record.seats[seat].removed]
        answers = await asyncio.gather(
            *(self._bots[seat].tell(path, self._addressed(seat, message(seat))) for seat in seats)
        )
        return dict(zip(seats, answers, strict=True))

    def _bots_view(self, seat: int) -> Json:
        return self.view(seat, self.record.seats[seat].draft_spelling)

    def _addressed(self, seat: int, message: Json) -> Json:
        return {"game_id": self.record.game_id, "seat": seat, **message}

    def _add_moves(self, first: int) -> None:
        self._keep(lambda store: store.add_moves(self.record.game_id, first, self.history.moves[first:]))

    def _amend(self) -> None:
        self.record.amendments += 1
        self._save()

    def _save(self) -> None:
        self._keep(lambda store: store.save(self.record))

    def _keep(self, write: Callable[[Store], None]) -> None:
        """Stores a change. After a failed write this game is ahead of what is stored, and must not be used again."""
        try:
            if self.fault:
                raise StorageError(self.fault)
            if self._store:
                write(self._store)
        except StorageError as error:
            self.fault = str(error)
            raise
        finally:
            self._changed.set()
            self._changed = asyncio.Event()
