"""Tells other workers "room X has reached seq N". A lost wake-up heals at the next heartbeat."""

import asyncio
import logging
from collections.abc import Callable

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

_GROUP = "rooms"
_RENEW_SECONDS = 3600


class Wakeups:
    def __init__(self, heard: Callable[[int, int], None]) -> None:
        self._heard = heard
        self._layer = get_channel_layer()
        self._reached: dict[int, int] = {}
        self._waiting = asyncio.Event()

    def announce(self, room: int, seq: int) -> None:
        """Returns at once, so that no player ever waits for Redis."""
        self._reached[room] = seq
        self._waiting.set()

    async def send_forever(self) -> None:
        while await self._waiting.wait():
            self._waiting.clear()
            reached, self._reached = list(self._reached.items()), {}
            try:
                await self._layer.group_send(_GROUP, {"type": "reached", "rooms": reached})
            except Exception as error:
                await _back_off(error)

    async def listen_forever(self) -> None:
        while True:
            try:
                channel = await self._layer.new_channel()
                await self._layer.group_add(_GROUP, channel)
                # Groups expire, so the subscription is made afresh now and then.
                async with asyncio.timeout(_RENEW_SECONDS):
                    while message := await self._layer.receive(channel):
                        for room, seq in message["rooms"]:
                            self._heard(room, seq)
            except TimeoutError:
                continue
            except Exception as error:
                await _back_off(error)


async def _back_off(error: Exception) -> None:
    logger.warning("The channel layer is out of reach (%s)", type(error).__name__)
    await asyncio.sleep(1)
