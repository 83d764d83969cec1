"""The routes of a person's seat. Each needs the seat's secret."""

import asyncio

from fastapi import HTTPException, Response

from stratagem.arena.hosted_game import HostedGame
from stratagem.arena.lookups import ChangedForSeat, OfferedSeat, OwnSeat, TheArena, TheGame, new_router
from stratagem.arena.orders import MoveOrder, UndoOrder
from stratagem.arena.views import as_response, past, present
from stratagem.core.aliases import Json

router = new_router("/games/{game_id}/seats/{seat}")


@router.get("")
async def see_from_a_seat(hosted: ChangedForSeat, seat: int, draft_spelling: bool = False) -> Response:
    """The game as a person sees it from their seat, with their `moves` if they must choose."""
    return as_response(present(hosted, seat, draft_spelling))


@router.get("/states/{move_count}")
async def look_back_from_a_seat(hosted: TheGame, seat: OwnSeat, move_count: int) -> Response:
    """What the seat saw after so many moves."""
    return as_response(await past(hosted, seat, move_count))


@router.post("/take")
async def take_a_seat(hosted: TheGame, seat: OfferedSeat) -> Json:
    """Gives the seat a new `secret`, so that whoever else knows the old one is shut out. It then `confirms`."""
    return {"secret": hosted.hand_over(seat)}


@router.post("/moves")
async def make_a_move(hosted: TheGame, seat: OwnSeat, order: MoveOrder) -> Json:
    """Makes a person's move, which is stored before the answer is sent."""
    is_current = order.move_count in (None, len(hosted.history)) and order.revision in (None, hosted.revision)
    _require_choice(hosted, seat, is_current)
    if order.move is None:
        hosted.play_written(order.notation or ())
    elif order.move < hosted.game.move_count:
        hosted.play(order.move)
    else:
        raise HTTPException(422, f"move: must be from 0 to {hosted.game.move_count - 1}.")
    return {"move_count": len(hosted.history)}


@router.post("/undo")
async def take_back(hosted: TheGame, seat: OwnSeat, order: UndoOrder) -> Json:
    """Goes back to before one of the choices that are listed under `undo`."""
    if order.move_count not in hosted.undoable(seat):
        raise HTTPException(409, "That step can no longer be taken back.")
    hosted.go_back(order.move_count)
    return {"move_count": len(hosted.history)}


@router.post("/end-turn")
async def end_a_turn(hosted: TheGame, seat: OwnSeat) -> Json:
    """Lets the game go on, when `may_end_turn` says that it waits for this."""
    if hosted.holder != seat:
        raise HTTPException(409, "This seat has no turn to end now: look at the game again.")
    hosted.confirm()
    return {"move_count": len(hosted.history)}


@router.get("/hint")
async def get_a_hint(arena: TheArena, hosted: TheGame, seat: OwnSeat, explain: bool = False) -> Json:
    """The coach's best move, as an order for `moves`. With `explain`, its reason and figures come too."""
    _require_choice(hosted, seat, True)
    history, names = hosted.history, hosted.record.names
    move_count, texts = len(history), [*map(hosted.game.text_of, range(hosted.game.move_count))]
    hint = await asyncio.shield(hosted.hint(arena.thinkers))
    words = {
        "reason": history.with_names(hint.reason, names),
        "text": history.with_names(hint.words(on_a_page=True), names),
    }
    figures = {"win_chance": hint.win_chance, "mean_points": hint.points, "kept": hint.kept}
    return {"move": texts.index(hint.move), "move_count": move_count} | (words | figures if explain else {})


@router.post("/resign")
async def resign(hosted: TheGame, seat: OwnSeat) -> Json:
    """The seat ranks last, and `random` plays on for it."""
    if hosted.game.mover is None or hosted.record.seats[seat].removed:
        raise HTTPException(409, "This seat is no longer playing.")
    hosted.remove(seat, "resigned")
    return hosted.record.summary()


def _require_choice(hosted: HostedGame, seat: int, is_current: bool) -> None:
    if not (hosted.asks(seat) and is_current):
        raise HTTPException(409, "This seat has no such choice to make now: look at the game again.")
