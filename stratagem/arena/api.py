"""The arena's routes that need no seat."""

import asyncio
from typing import Annotated

from fastapi import HTTPException, Query, Response

from stratagem.arena.limits import MOST_LISTED_FIRST
from stratagem.arena.lookups import ChangedGame, Secret, TheArena, TheGame, new_router
from stratagem.arena.orders import GameOrder
from stratagem.arena.records import ID_LENGTH
from stratagem.arena.views import as_response, past, present
from stratagem.core.aliases import Json
from stratagem.games.turn_game import SPECTATOR

router = new_router()


@router.get("/catalog")
async def catalog(arena: TheArena) -> Json:
    """The games, and their built-in players."""
    return {
        name: {"title": plugin.title, "most_seats": plugin.most_seats, "players": sorted(plugin.built_in)}
        for name, plugin in arena.games.items()
    }


@router.post("/games", status_code=201)
async def start_a_game(arena: TheArena, order: GameOrder) -> Json:
    """Gives its `game_id`, and under `secrets` that of each person's seat. They are never given again."""
    game_id, secrets = await arena.create(order)
    return {"game_id": game_id, "secrets": secrets}


@router.get("/games")
async def list_games(
    arena: TheArena,
    response: Response,
    count: Annotated[int, Query(ge=1, le=500)] = 30,
    skip: Annotated[int, Query(ge=0, lt=2**62)] = 0,
    first: Annotated[str, Query(max_length=(ID_LENGTH + 1) * MOST_LISTED_FIRST, description="Ids, with commas.")] = "",
) -> list[Json]:
    """Lists those named in `first` and then the rest, newest first. X-Total-Count says how many there are."""
    response.headers["x-total-count"] = str(arena.store.count())
    return [record.summary() for record in arena.store.newest(count, skip, first)]


@router.get("/games/{game_id}")
async def watch(hosted: ChangedGame, draft_spelling: bool = False) -> Response:
    """The public state; and once `status` is `finished`, the `result`."""
    return as_response(present(hosted, SPECTATOR, draft_spelling))


@router.delete("/games/{game_id}")
async def delete_a_game(arena: TheArena, hosted: TheGame, x_seat_secret: Secret = "") -> Json:
    """Deletes a game for good. While people are playing it, that needs the secret of each, with commas."""
    record, secrets = hosted.record, x_seat_secret.split(",")
    for place, seat in enumerate([] if record.result else record.seats):
        if seat.is_person and not seat.invited and not any(record.opens(place, each) for each in secrets):
            raise HTTPException(403, f"{record.names[place]} is still playing this game, so it cannot be deleted.")
    arena.delete(hosted)
    return {"game_id": record.game_id}


@router.get("/games/{game_id}/states/{move_count}")
async def look_back(hosted: TheGame, move_count: int) -> Response:
    """The public state after so many moves."""
    return as_response(await past(hosted, SPECTATOR, move_count))


@router.get("/games/{game_id}/replay/{move_count}")
async def replay(hosted: TheGame, move_count: int, seat: int = SPECTATOR) -> Response:
    """A finished game after so many moves, as any seat saw it."""
    if not hosted.record.result:
        raise HTTPException(409, "A game can be stepped through only once it is over.")
    if not SPECTATOR <= seat < len(hosted.record.seats):
        raise HTTPException(404, f"This game has {len(hosted.record.seats)} seats.")
    moment, coming = await past(hosted, seat, move_count), hosted.history.moves[move_count : move_count + 1]
    moment["next"] = {"seat": coming[0].seat, "text": coming[0].text} if coming else None
    return as_response(moment | {"log": hosted.history.log(seat, hosted.record.names, move_count)})


@router.get("/games/{game_id}/review")
async def get_a_review(arena: TheArena, hosted: TheGame, seat: int = 0) -> Response:
    """The coach's review of a finished game, with one seat's mistakes. It can take a minute."""
    if not hosted.record.result:
        raise HTTPException(409, "A game can be reviewed only once it is over.")
    if not 0 <= seat < len(hosted.record.seats):
        raise HTTPException(404, f"This game has {len(hosted.record.seats)} seats.")
    return as_response(await asyncio.shield(arena.reviewer.review(hosted, seat)))
