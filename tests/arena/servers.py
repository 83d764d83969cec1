"""A real arena and real bots, each on a port of its own on this machine."""

import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from tests.builders import ROOT
from tests.cli.program import COMMAND

STARTERS = ROOT / "stratagem/arena/starters"
PYTHON_STARTER = [sys.executable, STARTERS / "bot.py", "0"]


@contextmanager
def listening(command, **options):
    """The process, and the address that it says it is at."""
    process = subprocess.Popen(
        [*map(str, command)], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    process.said = said = []
    reader = threading.Thread(target=lambda: said.extend(process.stdout), daemon=True)
    try:
        for line in process.stdout:
            said.append(line)
            if found := re.search(r" at (http://\S+\d)", line):
                reader.start()
                yield process, found[1]
                break
        else:
            raise AssertionError("".join(said))
    finally:
        process.kill()
        process.wait()
    reader.join(5)
    assert "Traceback" not in "".join(said), "".join(said)


class Client(httpx.Client):
    def start(self, game, *players, **settings):
        seats = [
            {"url": each} if "/" in each else {"human": True} if each == "human" else {"player": each}
            for each in players
        ]
        answer = self.post("/games", json={"game": game, "players": seats, **settings})
        assert answer.status_code == 201, answer.text
        return answer.json()

    def until(self, game, holds, seat=None):
        path, headers = f"/games/{game['game_id']}", {}
        if seat is not None:
            path, headers = f"{path}/seats/{seat}", {"x-seat-secret": game["secrets"][seat]}
        page, deadline = self.get(path, headers=headers).json(), time.monotonic() + 120
        while not holds(page):
            assert time.monotonic() < deadline and page["status"] == "running", page["seats"]
            time.sleep(0.02)
            page = self.get(path, params={"after": page["revision"]}, headers=headers).json()
        return page

    def finished(self, game):
        return self.until(game, lambda page: page["status"] == "finished")

    def play_until(self, game, holds):
        """Makes each person's first move, until the page of whoever is asked is as wanted."""
        while True:
            seat = self.until(game, lambda page: page["waiting_for"] is not None)["waiting_for"]
            if holds(page := self.until(game, bool, seat)):
                return page
            assert self.as_person(game, seat, "moves" if page["moves"] else "end-turn", move=0).is_success

    def as_person(self, game, seat, tail, **body):
        path, headers = f"/games/{game['game_id']}/seats/{seat}/{tail}", {"x-seat-secret": game["secrets"][seat]}
        return self.get(path, headers=headers) if tail == "hint" else self.post(path, json=body, headers=headers)


@contextmanager
def arena(data, *options, port=0, **settings):
    with (
        listening([*COMMAND, "serve", "--port", port, "--data", data, *options], **settings) as (process, address),
        Client(base_url=address, timeout=60, trust_env=False) as client,
    ):
        client.process, client.said = process, process.said
        yield client


class _Bot(BaseHTTPRequestHandler):
    """The first part of the path says how it answers /move."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        _, manner, *_, call = self.path.split("/")
        self.server.heard.append((manner, call, json.loads(self.rfile.read(int(self.headers["content-length"])))))
        with suppress(OSError):
            getattr(self, manner)() if call == "move" else self.answer(b'{"name": "<img src=x onerror=alert(1)>"}')

    def answer(self, body, status=200, length=None, **headers):
        self.send_response_only(status)
        for name, value in {"content-length": length or len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def good(self):
        self.answer(b'{"move": 0}')

    def held(self):
        self.server.release.wait(60)
        self.good()

    def silent(self):
        time.sleep(3)

    def dribbling(self):
        self.answer(b"", length=50_000)
        for _ in range(600):
            self.wfile.write(b" ")
            time.sleep(0.05)

    def huge(self):
        self.answer(b'{"move": 0' + b" " * 5_000_000 + b"}")

    def garbled(self):
        self.answer(b"move zero")

    def nested(self):
        self.answer(b"[" * 50_000)

    def beyond(self):
        self.answer(b'{"move": 999}')

    def negative(self):
        self.answer(b'{"move": -1}')

    def boolean(self):
        self.answer(b'{"move": true}')

    def failing(self):
        self.answer(b"", 500)

    def redirecting(self):
        self.answer(b"", 307, location="/followed/move")

    def rude(self):
        self.close_connection = True


@contextmanager
def bots(host="127.0.0.1"):
    server = ThreadingHTTPServer((host, 0), _Bot)
    server.heard, server.release, server.handle_error = [], threading.Event(), lambda *arguments: None
    server.url = f"http://{host}:{server.server_port}"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield server
    finally:
        server.release.set()
        server.shutdown()
        server.server_close()
