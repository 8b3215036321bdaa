"""`/health/`, for a load balancer. It comes before Django, so any Host and plain http will do."""

import asyncio

import msgspec
from django.conf import settings
from django.db import Error as DatabaseError

from survival.rooms import database
from survival.rooms.hub import hub
from survival.rooms.models import Room
from survival.rooms.socket import Receive, Scope, Send

PATIENCE_SECONDS = 3
_HEADERS = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]


async def health(scope: Scope, receive: Receive, send: Send) -> None:
    parts = {"database": await _database_answers()}
    if settings.REDIS_URL:
        parts["redis"] = hub.wakeups.connected
    # Without Redis play goes on, a little later on other workers, so the worker stays in service.
    status = "ok" if all(parts.values()) else "degraded" if parts["database"] else "down"
    code = 200 if parts["database"] else 503
    await send({"type": "http.response.start", "status": code, "headers": _HEADERS})
    await send(
        {"type": "http.response.body", "body": msgspec.json.encode({"status": status, **parts})}
    )


async def _database_answers() -> bool:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await database.read(Room.objects.exists)
    except (DatabaseError, TimeoutError):
        return False
    return True
