"""The socket that a checking phone times. It is under /live/, where a proxy lets a room's pass."""

import asyncio
from contextlib import suppress

from django.db import Error as DatabaseError

from survival.rooms.store import database
from survival.rooms.transport.websocket import Receive, Scope, Send
from survival.venue import checks

MOST_ANSWERS = 10
MOST_SECONDS = 30


async def echo(scope: Scope, receive: Receive, send: Send) -> None:
    token = scope["url_route"]["kwargs"]["token"]
    await receive()
    with suppress(TimeoutError, DatabaseError):
        if await database.read(checks.valid(token).exists) and checks.uses.allows(token):
            await send({"type": "websocket.accept"})
            async with asyncio.timeout(MOST_SECONDS):
                for _ in range(MOST_ANSWERS):
                    if (await receive())["type"] != "websocket.receive":
                        return
                    await send({"type": "websocket.send", "text": "{}"})
    await send({"type": "websocket.close"})
