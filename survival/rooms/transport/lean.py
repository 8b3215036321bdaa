"""The lean feed: a facilitator who asks for it is sent what changed in `room`, not all of it."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from typing import Any
from urllib.parse import parse_qs

import msgspec
from msgspec import Raw

from survival.rooms import changes
from survival.rooms.live.viewers import Viewer
from survival.rooms.log import Role

# The views that this worker last gave in answer to polls. One of 2,000 seats is about 300 kB.
REMEMBERED = 32
_polled: OrderedDict[tuple[int, str], bytes] = OrderedDict()


def is_asked_for(scope: Mapping[str, Any], viewer: Viewer) -> bool:
    return viewer.role is Role.FACILITATOR and _query(scope, "changes") == "1"


class LeanSocket:
    """Sends each `room` after the first as changes to the one before it on this socket."""

    def __init__(self, send: Callable[[str], Awaitable[None]]) -> None:
        self._send = send
        self._room: bytes | None = None
        # Frames must leave in the order in which they came, though some wait for a thread.
        self._turn = asyncio.Lock()

    async def send(self, text: str) -> None:
        frame = _parts(text)
        async with self._turn:
            if "room" in frame:
                before, self._room = self._room, bytes(frame["room"])
                if before is not None:
                    text = await asyncio.to_thread(_as_changes, frame, before)
            await self._send(text)


async def polled(scope: Mapping[str, Any], room_id: int, text: str) -> str:
    """Against the view that the poll names, if this worker remembers it, and otherwise whole.

    A version is a digest of the view, so it means the same on every worker and after a restart.
    """
    frame = _parts(text)
    before = _polled.get((room_id, _query(scope, "since")))
    room = bytes(frame["room"])
    version = hashlib.blake2b(room, digest_size=12).hexdigest()
    _polled[room_id, version] = room
    _polled.move_to_end((room_id, version))
    if len(_polled) > REMEMBERED:
        _polled.popitem(last=False)
    frame["version"] = Raw(msgspec.json.encode(version))
    if before is None:
        return msgspec.json.encode(frame).decode()
    return await asyncio.to_thread(_as_changes, frame, before)


def _as_changes(frame: dict[str, Raw], before: bytes) -> str:
    found = changes.between(msgspec.json.decode(before), msgspec.json.decode(frame.pop("room")))
    return msgspec.json.encode({**frame, "changes": found}).decode()


def _parts(text: str) -> dict[str, Raw]:
    return msgspec.json.decode(text, type=dict[str, Raw])


def _query(scope: Mapping[str, Any], name: str) -> str:
    query: str = scope["query_string"].decode("latin-1")
    return parse_qs(query).get(name, [""])[-1]
