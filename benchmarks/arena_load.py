"""The arena against local starter bots: its own delay in one game, and its throughput with many at once."""

import argparse
import statistics
import sys
import tempfile
import threading
import time
from http.server import ThreadingHTTPServer
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness import print_table

from stratagem.arena.starters.bot import Bot
from tests.arena.servers import PYTHON_STARTER, Client, arena, listening

TIMED_GAMES = 5


class TimingBot(Bot):
    """In both seats, the time from its answer to the next question is all the arena's, the wire included."""

    answered = 0.0
    delays: list[float] = []  # noqa: RUF012 - shared by its connections

    def do_POST(self) -> None:
        if self.path == "/move" and TimingBot.answered:
            self.delays.append(time.perf_counter() - TimingBot.answered)
        super().do_POST()
        TimingBot.answered = time.perf_counter() if self.path == "/move" else 0


def delay(client: Client, game: str) -> str:
    server = ThreadingHTTPServer(("127.0.0.1", 0), TimingBot)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    TimingBot.delays.clear()
    for seed in range(TIMED_GAMES):
        client.start(game, *[f"http://127.0.0.1:{server.server_port}"] * 2, seed=seed)
        wait_for(client, 1)
    server.shutdown()
    cuts = statistics.quantiles(TimingBot.delays, n=20)
    return f"{1_000 * cuts[9]:.1f} ms, {1_000 * cuts[18]:.1f} ms"


def wait_for(client: Client, count: int) -> list[dict]:
    while True:
        games = client.get("/games", params={"count": count}).json()
        if all(game["status"] == "finished" for game in games):
            return games
        time.sleep(0.25)


def load(client: Client, game: str, url: str, count: int) -> list[object]:
    started = time.perf_counter()
    for seed in range(count):
        client.start(game, url, url, seed=seed)
    at_once = sum(each["status"] == "running" for each in client.get("/games", params={"count": count}).json())
    games = wait_for(client, count)
    seconds = time.perf_counter() - started
    moves = sum(client.get(f"/games/{each['game_id']}").json()["move_count"] for each in games)
    return [at_once, sum(any(seat["removed"] for seat in each["seats"]) for each in games), f"{moves / seconds:,.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    count = parser.parse_args().games
    rows: list[list[object]] = [["Game", "Delay in one game: median, 95%", "Games at once", "Lost", "Moves a second"]]
    with tempfile.TemporaryDirectory() as data, arena(data) as client, listening(PYTHON_STARTER) as (_, url):
        for game in ("wingspan", "catan"):
            rows.append([game.capitalize(), delay(client, game), *load(client, game, url, count)])
    print_table(rows)


if __name__ == "__main__":
    main()
