"""Calls a bot, and trusts nothing about its answer."""

import asyncio
import json
import ssl
from collections.abc import Collection
from functools import cache
from typing import Any

import httpx
from pydantic import ValidationError
from pydantic_core import to_json

from stratagem.arena.limits import MOST_ANSWER_BYTES
from stratagem.arena.protocol import Answer
from stratagem.core.aliases import Json
from stratagem.core.errors import InputError, StratagemError
from stratagem.core.spelling import quote

_HEADERS = {"content-type": "application/json", "accept-encoding": "identity", "user-agent": "stratagem-arena"}
# Shorter than servers keep an idle connection, so that they seldom close one as it is used.
_KEEP_ALIVE = httpx.Limits(keepalive_expiry=1)


class BotError(Exception):
    """A bot's failure, whose message is the reason for its removal."""


def checked_url(url: str, allowed_hosts: Collection[str] | None) -> httpx.URL:
    """Checks a bot's URL with the parser that will call it. With no `allowed_hosts`, any host will do."""
    try:
        parsed = httpx.URL(url)
        is_sound = parsed.scheme in ("http", "https") and parsed.host and 0 < (parsed.port or 1) < 2**16
    except (httpx.InvalidURL, ValueError):
        is_sound = False
    if not is_sound or parsed.userinfo or "?" in url or "#" in url:
        raise InputError(f"{quote(url)} is not a URL such as http://localhost:8001/bot, with no login and no query.")
    if allowed_hosts is not None and parsed.host not in allowed_hosts:
        raise InputError(
            f"The host {quote(parsed.host)} is not allowed: this arena calls only {', '.join(allowed_hosts)}. "
            "Its owner can add one with --allow-host."
        )
    _tls(parsed.scheme)
    return parsed


@cache
def _tls(scheme: str) -> ssl.SSLContext:
    """Loads the trusted certificates, but only for HTTPS, so that plain HTTP works whatever is wrong with them."""
    try:
        return httpx.create_ssl_context() if scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    except OSError as error:
        raise StratagemError(
            f"No https URL can be called, because the trusted certificates cannot be read: {error.strerror}. "
            "If SSL_CERT_FILE is set, point it at a file of certificates, or unset it."
        ) from None


class Webhook:
    """One bot in one game, with a connection of its own."""

    def __init__(self, url: str, timeout_ms: int) -> None:
        self._url, self._timeout_ms = url.rstrip("/"), timeout_ms
        # A bare transport follows no redirect, keeps no cookie and uses no proxy.
        self._transport = httpx.AsyncHTTPTransport(
            verify=_tls(httpx.URL(url).scheme), limits=_KEEP_ALIVE, trust_env=False
        )

    async def tell(self, path: str, message: Json) -> Any:
        """Sends a message, and returns the answer if there is a sound one. A bot need not listen here at all."""
        try:
            return json.loads(await self._post(path, message))
        except (BotError, ValueError, RecursionError):
            return None

    async def ask(self, question: Json) -> int:
        try:
            move = Answer.model_validate_json(await self._post("move", question)).move
        except ValidationError as error:
            if error.errors()[0]["type"] == "json_invalid":
                raise BotError("its answer was not JSON") from None
            raise BotError('illegal move: the answer must be {"move": INDEX}, with a whole number from 0') from None
        if move >= len(question["moves"]):
            raise BotError(f"illegal move: {quote(move)} is not from 0 to {len(question['moves']) - 1}")
        return move

    async def close(self) -> None:
        await self._transport.aclose()

    async def _post(self, path: str, message: Json) -> bytes:
        request = httpx.Request("POST", f"{self._url}/{path}", headers=_HEADERS, content=to_json(message))
        try:
            async with asyncio.timeout(self._timeout_ms / 1_000):
                try:
                    return await self._exchange(request)
                except (httpx.RemoteProtocolError, httpx.ReadError, httpx.WriteError):
                    return await self._exchange(request)  # a kept connection may have just been closed
        except TimeoutError:
            raise BotError(f"timed out: no whole answer within {self._timeout_ms:,} ms") from None
        except httpx.ConnectError:
            raise BotError("could not be reached") from None
        except (httpx.HTTPError, OSError):
            raise BotError("broke the connection, or did not answer in HTTP") from None

    async def _exchange(self, request: httpx.Request) -> bytes:
        response, body = await self._transport.handle_async_request(request), bytearray()
        try:
            if not response.is_success:
                note = ", and redirects are not followed" if response.is_redirect else ""
                raise BotError(f"answered with HTTP status {response.status_code}{note}")
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MOST_ANSWER_BYTES:
                    raise BotError(f"its answer was too large: the limit is {MOST_ANSWER_BYTES:,} bytes")
        finally:
            await response.aclose()
        return bytes(body)
