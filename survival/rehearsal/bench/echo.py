"""The floor: stock Daphne sending each message straight back, with no Django and no database."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from survival.rehearsal.bench.services import Service, free_port

_MESSAGE = "x" * 150  # About the size of a command.


async def application(
    scope: object, receive: Callable[[], Awaitable[Any]], send: Callable[[Any], Awaitable[None]]
) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    while (event := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": event["text"]})


@asynccontextmanager
async def echoing(sockets: int) -> AsyncIterator[Callable[[float], Awaitable[float]]]:
    """Gives a function that saturates it for so many seconds, and says the round trips a second."""
    port = free_port()
    daphne = [sys.executable, "-m", "daphne", "-v", "0", "-b", "127.0.0.1", "-p", str(port)]
    with Service([*daphne, f"{__name__}:application"], port):
        url = f"ws://127.0.0.1:{port}/"
        opened = [await connect(url, compression=None, proxy=None) for _ in range(sockets)]
        yield partial(_saturate, opened)
        await asyncio.gather(*(socket.close() for socket in opened))


async def _saturate(sockets: Sequence[ClientConnection], seconds: float) -> float:
    async def keep_sending(socket: ClientConnection) -> int:
        trips = 0
        while time.perf_counter() - began < seconds:
            await socket.send(_MESSAGE)
            trips += await socket.recv() == _MESSAGE
        return trips

    began = time.perf_counter()
    return sum(await asyncio.gather(*map(keep_sending, sockets))) / (time.perf_counter() - began)
