"""The lean feed: a facilitator who asks for it is sent what changed in `room`, not all of it."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Mapping
from typing import Any
from urllib.parse import parse_qs

import msgspec
from cachetools import LRUCache
from msgspec import Raw

from survival.engine.log import Role
from survival.rooms.live.viewers import Viewer
from survival.rooms.transport import changes, rereading

# The views that this worker last gave in answer to polls. One of 2,000 seats is about 300 kB.
REMEMBERED = 32
_polled = LRUCache[tuple[int, str], bytes](REMEMBERED)


def is_asked_for(scope: Mapping[str, Any], viewer: Viewer) -> bool:
    return viewer.role is Role.FACILITATOR and _query(scope, "changes") == "1"


class LeanSocket:
    """Sends each `room` after the first as changes to the one before it on this socket."""

    def __init__(self, send: Callable[[str], Awaitable[None]]) -> None:
        self._send = send
        self._room = rereading.NOTHING
        # Frames must leave in the order in which they came, though some wait for a thread.
        self._turn = asyncio.Lock()

    async def send(self, text: str) -> None:
        frame = rereading.fields_of(text)
        async with self._turn:
            if "room" in frame:
                text = await asyncio.to_thread(self._shortened, frame, text)
            await self._send(text)

    def _shortened(self, frame: dict[str, Raw], whole: str) -> str:
        before, self._room = self._room.value, rereading.reread(frame["room"], self._room)
        return _with_changes(frame, before, self._room.value) if before else whole


async def polled(scope: Mapping[str, Any], room_id: int, text: str) -> str:
    """Against the view that the poll names, if this worker remembers it, and otherwise whole.

    A version is a digest of the view, so it means the same on every worker and after a restart.
    """
    frame = rereading.fields_of(text)
    before = _polled.get((room_id, _query(scope, "since")))
    room = bytes(frame["room"])
    version = hashlib.blake2b(room, digest_size=12).hexdigest()
    _polled[room_id, version] = room
    frame["version"] = Raw(msgspec.json.encode(version))
    if before is None:
        return msgspec.json.encode(frame).decode()
    return await asyncio.to_thread(
        lambda: _with_changes(frame, msgspec.json.decode(before), msgspec.json.decode(room))
    )


def _with_changes(frame: dict[str, Raw], before: object, room: object) -> str:
    rest = {name: part for name, part in frame.items() if name != "room"}
    return msgspec.json.encode({**rest, "changes": changes.between(before, room)}).decode()


def _query(scope: Mapping[str, Any], name: str) -> str:
    query: str = scope["query_string"].decode("latin-1")
    return parse_qs(query).get(name, [""])[-1]
