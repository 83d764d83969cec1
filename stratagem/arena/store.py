"""The arena's database. A write that has returned survives the death of the process."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from stratagem.arena.records import GameRecord, MoveRecord
from stratagem.core.errors import InputError, StorageError
from stratagem.core.storage import make_folder
from stratagem.games.registry import find_table_game

FORMAT_VERSION = 3
_MOVES = """
CREATE TABLE moves (
    game TEXT NOT NULL, number INTEGER NOT NULL, seat INTEGER NOT NULL, place INTEGER NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID
"""
_TABLES = f"""
BEGIN;
CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, finished INTEGER NOT NULL, record TEXT NOT NULL
);
CREATE INDEX unfinished ON games (number) WHERE NOT finished;
{_MOVES};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class Store:
    def __init__(self, folder: Path) -> None:
        make_folder(folder)
        self._path, self._lock = folder / "arena.sqlite3", FileLock(folder / "arena.lock")
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InputError(f"Another arena is using {folder}: stop it, or give another --data.") from None
        self._path.touch(0o600)  # it holds the seeds of games in play
        with self._using():
            self._database = sqlite3.connect(self._path, isolation_level=None, timeout=1, check_same_thread=False)
            version = self._database.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT_VERSION:
                raise InputError(f"{self._path} has format {version}, which needs a newer Stratagem.")
            self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
            if not version:
                self._database.executescript(_TABLES)
        if 0 < version < FORMAT_VERSION:
            self._upgrade(version)

    def _upgrade(self, version: int) -> None:
        """Earlier formats stored each move's news, which is now told afresh from the moves."""
        with self._all_or_nothing():
            for record in self._records("") if version == 1 else ():
                rules = find_table_game(record.game).rules_of_format_1(record.rules)
                self.save(record.model_copy(update={"rules": rules}))
            self._run("ALTER TABLE moves RENAME TO earlier")
            self._run(_MOVES)
            self._run("INSERT INTO moves SELECT game, number, seat, place, text FROM earlier")
            self._run("DROP TABLE earlier")
            self._run(f"PRAGMA user_version = {FORMAT_VERSION}")

    def save(self, record: GameRecord) -> None:
        self._run(
            "INSERT INTO games (id, finished, record) VALUES (?1, ?2, ?3) "
            "ON CONFLICT (id) DO UPDATE SET finished = ?2, record = ?3",
            *(record.game_id, record.result is not None, record.model_dump_json()),
        )

    def add_moves(self, game_id: str, first: int, moves: Sequence[MoveRecord]) -> None:
        with self._all_or_nothing():
            for number, move in enumerate(moves, first):
                self._run("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", game_id, number, *move)

    def cut_back(self, record: GameRecord, move_count: int) -> None:
        with self._all_or_nothing():
            self._run("DELETE FROM moves WHERE game = ? AND number >= ?", record.game_id, move_count)
            self.save(record)

    def delete(self, game_id: str) -> None:
        with self._all_or_nothing():
            self._run("DELETE FROM moves WHERE game = ?", game_id)
            self._run("DELETE FROM games WHERE id = ?", game_id)

    def count(self) -> int:
        return int(self._run("SELECT count(*) FROM games")[0][0])

    def game(self, game_id: str) -> GameRecord | None:
        return next(iter(self._records("WHERE id = ?", game_id)), None)

    def unfinished(self) -> list[GameRecord]:
        return self._records("WHERE NOT finished ORDER BY number")

    def newest(self, count: int, skipping: int, first: str = "") -> list[GameRecord]:
        """Games whose ids are in `first` come before the rest."""
        return self._records("ORDER BY instr(?, id) = 0, number DESC LIMIT ? OFFSET ?", first, count, skipping)

    def moves(self, game_id: str) -> list[MoveRecord]:
        rows = self._run("SELECT seat, place, text FROM moves WHERE game = ? ORDER BY number", game_id)
        return [MoveRecord(int(seat), int(place), text) for seat, place, text in rows]

    def _records(self, clause: str, *values: object) -> list[GameRecord]:
        return [
            GameRecord.model_validate_json(row[0]) for row in self._run(f"SELECT record FROM games {clause}", *values)
        ]

    def _run(self, statement: str, *values: object) -> list[tuple[str, ...]]:
        with self._using():
            return self._database.execute(statement, values).fetchall()

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        with self._using(), self._database:
            self._database.execute("BEGIN")
            yield

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise StorageError(f"Cannot use {self._path}: {error}.") from None
