"""`/health/`, for a load balancer. It comes before Django, so any Host and plain http will do."""

import asyncio

import msgspec
from django.conf import settings
from django.db import Error as DatabaseError

from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.store import database
from survival.rooms.transport.websocket import Receive, Scope, Send
from survival.system import disk, sqlite_file

PATIENCE_SECONDS = 3
# PostgreSQL's disk cannot be checked from here, so it is reported as full for this long after
# PostgreSQL refuses a write for lack of space.
DISK_FULL_SECONDS = 5
_HEADERS = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]


async def health(scope: Scope, receive: Receive, send: Send) -> None:
    answers, full = await asyncio.gather(_database_answers(), _disk_is_full())
    parts = {"database": answers}
    if settings.REDIS_URL:
        parts["redis"] = hub.wakeups.connected
    # Without Redis play goes on, a little later on other workers, so the worker stays in service.
    status = "down" if full or not answers else "ok" if all(parts.values()) else "degraded"
    body = {"status": status, **parts, **({"reason": "The disk is full."} if full else {})}
    code = 503 if status == "down" else 200
    await send({"type": "http.response.start", "status": code, "headers": _HEADERS})
    await send({"type": "http.response.body", "body": msgspec.json.encode(body)})


async def _disk_is_full() -> bool:
    if (file := sqlite_file.path()) is None:
        return database.seconds_since_disk_full() < DISK_FULL_SECONDS
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await database.read(lambda: disk.is_full(file.parent))
    except TimeoutError:
        return False


async def _database_answers() -> bool:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await database.read(Room.objects.exists)
    except (DatabaseError, TimeoutError):
        return False
    return True
