"""Finds what a request is about, and checks that its sender may have it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Request
from fastapi.security import HTTPBearer

from stratagem.arena.arena import Arena
from stratagem.arena.hosted_game import HostedGame
from stratagem.arena.limits import LONGEST_POLL_SECONDS


def new_router(prefix: str = "") -> APIRouter:
    # The dependency is only so that the OpenAPI page can send a token: the guard is what checks it.
    return APIRouter(prefix=prefix, dependencies=[Depends(HTTPBearer(auto_error=False))])


async def _arena(request: Request) -> Arena:
    arena: Arena = request.app.state.arena
    return arena


TheArena = Annotated[Arena, Depends(_arena)]
Secret = Annotated[str, Header()]
After = Annotated[
    int | None,
    Query(description=f"A `revision`. The answer waits up to {LONGEST_POLL_SECONDS} s for the game to pass it."),
]


async def _hosted(arena: TheArena, game_id: str) -> HostedGame:
    if hosted := await arena.find(game_id):
        return hosted
    raise HTTPException(404, "There is no game with that id. It may have been deleted.")


TheGame = Annotated[HostedGame, Depends(_hosted)]


async def _changed(arena: TheArena, hosted: TheGame, after: After = None) -> HostedGame:
    if after != hosted.revision or hosted.record.result:
        return hosted
    await hosted.changed(LONGEST_POLL_SECONDS)
    return await _hosted(arena, hosted.record.game_id)


async def _offered_seat(hosted: TheGame, seat: int, x_seat_secret: Secret = "") -> int:
    if not hosted.record.opens(seat, x_seat_secret):
        raise HTTPException(403, "That needs this seat's secret, as the header X-Seat-Secret.")
    return seat


async def _own_seat(hosted: TheGame, seat: int, x_seat_secret: Secret = "") -> int:
    if hosted.record.seats[await _offered_seat(hosted, seat, x_seat_secret)].invited:
        raise HTTPException(403, "That is an invitation, which is good only for taking the seat.")
    return seat


async def _changed_for_seat(
    arena: TheArena, hosted: TheGame, seat: int, after: After = None, x_seat_secret: Secret = ""
) -> HostedGame:
    """The secret is checked after the wait too, since the seat may have been taken during it."""
    await _own_seat(hosted, seat, x_seat_secret)
    hosted = await _changed(arena, hosted, after)
    await _own_seat(hosted, seat, x_seat_secret)
    return hosted


OwnSeat = Annotated[int, Depends(_own_seat)]
OfferedSeat = Annotated[int, Depends(_offered_seat)]
ChangedGame = Annotated[HostedGame, Depends(_changed)]
ChangedForSeat = Annotated[HostedGame, Depends(_changed_for_seat)]
