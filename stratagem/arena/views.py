"""A hosted game as one viewer gets it."""

import asyncio

from fastapi import HTTPException, Response
from pydantic_core import to_json

from stratagem.arena.hosted_game import HostedGame
from stratagem.core.aliases import Json


def as_response(data: Json) -> Response:
    return Response(to_json(data), media_type="application/json")


def present(hosted: HostedGame, seat: int, draft_spelling: bool) -> Json:
    history, names = hosted.history, hosted.record.names
    return hosted.record.summary() | {
        "revision": hosted.revision,
        "move_count": len(history),
        "mover": hosted.game.mover,
        "waiting_for": hosted.waiting_for,
        "rules": hosted.public_rules,
        "state": hosted.view(seat, draft_spelling),
        **(_asking(hosted) if hosted.asks(seat) else {"moves": [], "question": None}),
        "may_end_turn": hosted.holder == seat,
        "undo": [{"move_count": number, "notation": history.moves[number].text} for number in hosted.undoable(seat)],
        "log": history.log(seat, names),
    }


def _asking(hosted: HostedGame) -> Json:
    question = hosted.game.question(hosted.record.names)._asdict()
    moves = [move | answer for move, answer in zip(hosted.game.moves(), question.pop("answers"), strict=True)]
    return {"moves": moves, "question": question}


async def past(hosted: HostedGame, seat: int, move_count: int) -> Json:
    history = hosted.history
    if not 0 <= move_count <= len(history):
        raise HTTPException(404, f"This game has {len(history)} moves.")
    game = await asyncio.to_thread(history.after, history.moves[:move_count])
    return {"move_count": move_count, "state": game.view(seat)}
