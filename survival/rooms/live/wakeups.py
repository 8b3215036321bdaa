"""Tells other workers "room X has reached seq N". A lost wake-up heals at the next heartbeat."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from channels.layers import DEFAULT_CHANNEL_LAYER, channel_layers

logger = logging.getLogger(__name__)

_GROUP = "rooms"
# A worker hears its own messages, so silence shows a dead subscription, however it died.
PROBE_SECONDS = 2.0
SILENCE_SECONDS = 3 * PROBE_SECONDS


class Wakeups:
    def __init__(self, heard: Callable[[int, int], None]) -> None:
        self.connected = True
        self._heard = heard
        self._reached: dict[int, int] = {}
        self._waiting = asyncio.Event()

    def announce(self, room: int, seq: int) -> None:
        """Returns at once, so that no player ever waits for Redis."""
        self._reached[room] = seq
        self._waiting.set()

    async def run_forever(self) -> None:
        while True:
            layer = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    channel = await layer.new_channel()
                    await layer.group_add(_GROUP, channel)
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._listen(layer, channel))
                    both.create_task(self._send(layer))
            except* Exception as errors:
                if self.connected:
                    cause = type(errors.exceptions[0]).__name__
                    logger.warning("The channel layer is out of reach (%s)", cause)
                self.connected = False
            finally:
                with suppress(Exception):
                    await asyncio.wait_for(layer.flush(), PROBE_SECONDS)
            await asyncio.sleep(0.5)

    async def _send(self, layer: Any) -> None:
        while True:
            self._waiting.clear()
            reached, self._reached = list(self._reached.items()), {}
            await layer.group_send(_GROUP, {"type": "reached", "rooms": reached})
            with suppress(TimeoutError):
                async with asyncio.timeout(PROBE_SECONDS):
                    await self._waiting.wait()

    async def _listen(self, layer: Any, channel: str) -> None:
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await layer.receive(channel)
            if not self.connected:
                logger.info("The channel layer is back")
                self.connected = True
            for room, seq in message["rooms"]:
                self._heard(room, seq)
