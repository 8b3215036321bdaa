"""One message in, one frame out: the part that sockets and HTTP share."""

import asyncio
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from survival.engine.feature import FEATURES, LookUp
from survival.engine.log import Role, read
from survival.engine.rounds import screens as round_screens
from survival.engine.wording import NotSaved, Refusal
from survival.rooms.live.frames import Frame, Reply
from survival.rooms.live.room import LiveRoom
from survival.rooms.live.viewers import Dismissal, Viewer
from survival.rooms.seats import screens as seat_screens
from survival.rooms.tables import screens as table_screens
from survival.rooms.transport import protocol
from survival.rooms.transport.protocol import Message
from survival.web.throttle import Throttle

LONGEST_WAIT_SECONDS = 2


class Ping(Struct, frozen=True):
    """What a screen says of itself while it is there."""

    # Tells one banker's device from another's.
    screen: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_.:-]{0,64}\Z")] = ""
    # No round is open, and this banker has nothing left to send.
    done: bool = False
    # The question for which a player has words that are not sent yet.
    typing: int | None = None


async def answer(room: LiveRoom, viewer: Viewer, text: str) -> Frame:
    """Raises a `Dismissal` if the viewer no longer belongs here."""
    audience, message = room.audience, None
    try:
        message = protocol.parse(text)
        if message.type == "ping":
            if viewer.role is Role.BANKER:
                ping = read(message.data, Ping)
                audience.presence.hear_banker(ping.screen, ping.done)
            elif viewer.seat:
                audience.presence.hear_typing(viewer.seat, read(message.data, Ping).typing)
            return Frame(
                room.snapshot.now(), room.snapshot.state.seq, reply=Reply(message.id, True)
            )
        await take_turn(room.throttle, viewer)
        return await _carry_out(room, viewer, message)
    except Dismissal:
        raise
    except Refusal as refusal:
        id = message.id if message else protocol.legible_id(text)
        retry = isinstance(refusal, NotSaved)
        reply = Reply(id, False, reason=audience.reason(refusal), retry=retry)
        return audience.own_frame(viewer, reply)


async def take_turn(throttle: Throttle, viewer: Viewer) -> None:
    """A seat that is too fast is told to try again, and a room's bankers are slowed down.

    After an outage a banker sends many entries at once, and each may depend on the one before, so
    none may be sent back to be overtaken. A connection has one message in hand at a time, which
    keeps its wait far below the longest.
    """
    banks = viewer.role is Role.BANKER
    if not (banks or viewer.seat):
        return
    wait = throttle.wait(viewer.actor)
    if wait > (LONGEST_WAIT_SECONDS if banks else 0):
        raise NotSaved("That is too fast. Try again in a moment.")
    throttle.spend(viewer.actor)
    if wait:
        await asyncio.sleep(wait)


async def _carry_out(room: LiveRoom, viewer: Viewer, message: Message) -> Frame:
    audience = room.audience
    if message.type == "watch":
        viewer.table = message.table
    if message.type in ("look", "watch"):
        return await audience.whole_frame(viewer, Reply(message.id, True))
    if message.type == "find" and viewer.seat:
        found = seat_screens.find(
            room.snapshot, viewer.seat, read(message.data, protocol.Search).text
        )
        return audience.own_frame(viewer, Reply(message.id, True, result=found))
    if message.type == "history" and viewer.seat:
        history = round_screens.seat_history(room.snapshot, viewer.seat)
        return audience.own_frame(viewer, Reply(message.id, True, result=history))
    if message.type == "whom_to_help" and viewer.seat:
        chosen = read(message.data, protocol.Helping).chosen
        others = round_screens.whom_to_help(room.snapshot, viewer.seat, chosen)
        return audience.own_frame(viewer, Reply(message.id, True, result=others))
    if message.type == "tables" and viewer.role is not Role.BANKER:
        return audience.own_frame(
            viewer, Reply(message.id, True, result=table_screens.seating(room.snapshot))
        )
    if viewer.role in (Role.PLAYER, Role.FACILITATOR) and (ask := _look_ups().get(message.type)):
        result = ask(room.snapshot, viewer.actor, message.data)
        return audience.own_frame(viewer, Reply(message.id, True, result=result))
    if message.type == "retry_debrief":
        room.debriefs.retry()
        return audience.own_frame(viewer, Reply(message.id, True))
    seq = await room.submit(protocol.request_of(message, viewer, audience.scores))
    if viewer.role is Role.BANKER:  # So that an entry is in the record as soon as it stops waiting.
        return await audience.whole_frame(viewer, Reply(message.id, True, seq))
    return audience.own_frame(viewer, Reply(message.id, True, seq))


@cache
def _look_ups() -> dict[str, LookUp]:
    return {name: ask for feature in FEATURES for name, ask in feature.look_ups.items()}
