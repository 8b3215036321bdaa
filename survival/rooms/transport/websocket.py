"""A screen's websocket. It is plain ASGI, because a consumer waits on a thread for each message."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeAlias

from django.db import Error as DatabaseError

from survival.engine import slow_work
from survival.engine.wording import Refusal
from survival.rooms.live.frames import farewell
from survival.rooms.live.room import LiveRoom
from survival.rooms.live.viewers import Dismissal
from survival.rooms.live.watchers import Watcher
from survival.rooms.transport import access, lean
from survival.rooms.transport.conversation import answer

Scope: TypeAlias = Mapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Mapping[str, Any]]]
Send: TypeAlias = Callable[[Mapping[str, Any]], Awaitable[None]]

TRY_AGAIN = 4503


async def socket(scope: Scope, receive: Receive, send: Send) -> None:
    async def send_text(text: str) -> None:
        await send({"type": "websocket.send", "text": text})

    async def close(code: int) -> None:
        await send({"type": "websocket.close", "code": code})

    await receive()
    # Accept first: a socket that is closed unaccepted is a bare 403, with no reason.
    await send({"type": "websocket.accept"})
    try:
        with slow_work.live_play():
            room, viewer = await access.enter(scope)
        feed = lean.LeanSocket(send_text).send if lean.is_asked_for(scope, viewer) else send_text
        await _converse(room, Watcher(viewer, feed, close), receive)
    except Dismissal as dismissal:
        await send_text(farewell(dismissal))
        await close(dismissal.close_code)
    except (Refusal, DatabaseError):
        await close(TRY_AGAIN)


async def _converse(room: LiveRoom, watcher: Watcher, receive: Receive) -> None:
    audience = room.audience
    try:
        with slow_work.live_play():
            await audience.admit(watcher)
        while (event := await receive())["type"] == "websocket.receive":
            if not audience.includes(watcher):
                continue  # It has been dismissed, and its socket is closing.
            watcher.awaiting_reply = True
            frame = await answer(room, watcher.viewer, event.get("text") or "")
            watcher.awaiting_reply = False
            if audience.includes(watcher):
                await watcher.send(audience.text(frame))
                audience.mark_shown(watcher, frame)
    finally:
        audience.release(watcher)
