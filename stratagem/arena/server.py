"""Puts the arena on a port."""

import mimetypes
import re
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline

from stratagem.arena import api, protocol, seat_api
from stratagem.arena.arena import Arena, FullError
from stratagem.arena.guards import Guard
from stratagem.arena.limits import LOCAL_HOSTS, SHORTEST_TOKEN
from stratagem.arena.store import Store
from stratagem.core.aliases import Notify
from stratagem.core.document import Document
from stratagem.core.errors import InputError, StorageError, StratagemError
from stratagem.core.package import __version__

_HERE = Path(__file__).parent
# Windows takes these from its registry, which often says text/plain, and a browser runs no module of that type.
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".html": "text/html"}
_SIGNAL_SECONDS = 0.1  # Python handles a signal only when its main thread wakes
_STATUSES = {FullError: 429, StorageError: 503}


def serve(host: str, port: int, data: Path, token: str | None, more_hosts: Sequence[str], notify: Notify) -> None:
    is_local = host in LOCAL_HOSTS
    if (token is not None or not is_local) and not re.fullmatch(rf"[!-~]{{{SHORTEST_TOKEN},}}", token or ""):
        raise InputError(
            f"{'A' if is_local else f'To listen on {host}, the arena needs a'} token of at least {SHORTEST_TOKEN} "
            f"letters, digits or signs{' is needed' * is_local}: set STRATAGEM_TOKEN, or give --token."
        )
    allowed = [*LOCAL_HOSTS, *map(_host_name, more_hosts)]
    listener = _listening(host, port)
    arena = Arena(Store(data), allowed, notify)
    for plugin in arena.games.values():
        plugin.warm_up(notify)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    app = Guard(_application(arena, lambda: notify(f"The arena is at {address}. Ctrl-C stops it.")), token, is_local)
    config = uvicorn.Config(app, log_level="warning", server_header=False, ws="none")
    # Off the main thread, uvicorn leaves signals to the caller. Its own shutdown would wait for every open page.
    with ThreadPoolExecutor(1) as thread:
        serving = thread.submit(uvicorn.Server(config).run, [listener])
        while not wait([serving], _SIGNAL_SECONDS).done:
            pass
    serving.result()


def _host_name(given: str) -> str:
    name = given.strip("[]").lower()
    if not re.fullmatch(r"[\w.-]+|[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*", name):
        raise InputError(f"--allow-host takes a host's name or address alone, as in bots.example.org, not {given!r}.")
    return name


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _application(arena: Arena, on_ready: Callable[[], None]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await arena.resume_unfinished()
        on_ready()
        yield

    app = FastAPIOffline(
        title="Stratagem's arena",
        version=__version__,
        redoc_url=None,
        lifespan=lifespan,
        swagger_ui_parameters={"validatorUrl": None},
        exception_handlers={StratagemError: _refuse, RequestValidationError: _refuse_malformed},
    )
    app.state.arena = arena
    app.include_router(api.router)
    app.include_router(seat_api.router)
    app.get("/protocol.json", summary="The JSON Schemas of the webhooks")(protocol.schemas)
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/starters", StaticFiles(directory=_HERE / "starters"))
    app.mount("/", StaticFiles(directory=_HERE / "page", html=True))
    return app


async def _refuse(request: Request, error: StratagemError) -> JSONResponse:
    return _problem(str(error), _STATUSES.get(type(error), 422))


async def _refuse_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    errors = [{**each, "loc": each["loc"][1:]} for each in error.errors()]
    if errors[0]["type"] == "json_invalid" or isinstance(errors[0].get("input"), bytes):
        return _problem("The body must be JSON, sent with the header 'Content-Type: application/json'.", 400)
    return _problem(Document("The request", {}).explain(errors), 422)


def _problem(detail: str, status: int) -> JSONResponse:
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)
