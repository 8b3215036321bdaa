"""The same messages and frames over HTTP, for networks that block websockets."""

from django.db import Error as DatabaseError

from survival.engine import limits
from survival.engine.wording import Refusal
from survival.rooms.live.frames import Frame, Reply, farewell
from survival.rooms.live.viewers import Dismissal, NoSuchRoom
from survival.rooms.transport import access, lean
from survival.rooms.transport.conversation import answer
from survival.rooms.transport.websocket import Receive, Scope, Send

_HEADERS = [
    (b"content-type", b"application/json"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
]


async def polling(scope: Scope, receive: Receive, send: Send) -> None:
    """POST one message, and get one frame that holds the reply and the whole view."""
    status, text = await _respond(scope, await _body(receive))
    await send({"type": "http.response.start", "status": status, "headers": _HEADERS})
    await send({"type": "http.response.body", "body": text.encode()})


async def _respond(scope: Scope, body: str) -> tuple[int, str]:
    # No form on another site can send this type, which is what keeps forged requests out.
    is_json = dict(scope["headers"]).get(b"content-type", b"").startswith(b"application/json")
    if scope["method"] != "POST" or not is_json:
        return 400, farewell(Dismissal("A message must be JSON."))
    try:
        room, viewer = await access.enter(scope)
        if viewer.seat:
            room.audience.presence.hear(viewer.seat)
        frame: Frame = await answer(room, viewer, body)
        viewer.check(room.snapshot)
    except Dismissal as dismissal:
        return 404 if isinstance(dismissal, NoSuchRoom) else 403, farewell(dismissal)
    except (Refusal, DatabaseError):
        return 503, "{}"
    reply = frame.reply if isinstance(frame.reply, Reply) else None
    text = room.audience.text(await room.audience.whole_frame(viewer, reply))
    if lean.is_asked_for(scope, viewer):
        text = await lean.polled(scope, room.id, text)
    return 200, text


async def _body(receive: Receive) -> str:
    """As much as it takes to tell that a message is too long."""
    body = b""
    while len(body) <= limits.MESSAGE_BYTES:
        event = await receive()
        body += event.get("body", b"")
        if not event.get("more_body"):
            break
    return body.decode(errors="surrogateescape")  # What is not UTF-8 is refused under its id.
