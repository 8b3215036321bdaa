"""Screens that behave as the browser does: they reconnect, and resend until they are answered."""

import asyncio
import json
import random
from collections import Counter
from contextlib import suppress

import msgspec
from websockets.exceptions import WebSocketException

from bank.benchmarks import WORKLOAD
from survival.rehearsal.client import Refused, Screen, Site

ROUND = {"number": 1, "take": 1}
OUT_OF_REACH = (OSError, EOFError, WebSocketException, Refused)


class Socket:
    """Each time that it reconnects it takes the next address, as behind a load balancer."""

    def __init__(self, urls, path, token):
        self.urls, self.path, self.token = list(urls), path, token
        self.screen, self.connections = None, 0

    @property
    def view(self):
        return self.screen.view if self.screen else {}

    async def stay_connected(self):
        while True:
            url = self.urls[0].replace("http", "ws", 1) + self.path
            self.urls.append(self.urls.pop(0))
            screen = Screen(url, self.token)
            with suppress(*OUT_OF_REACH):
                await screen.connect()
                self.screen, self.connections = screen, self.connections + 1
                try:
                    await screen.socket.wait_closed()
                finally:
                    self.screen = None
                    screen.socket.transport.abort()
            await asyncio.sleep(0.1)

    async def ask(self, type, data, id):
        if self.screen is None:
            raise ConnectionError
        return await self.screen.ask(type, data, ROUND, id)


class Polling:
    """The same, on a network that blocks websockets."""

    def __init__(self, urls, path, token):
        self.urls, self.path, self.token = list(urls), path, token
        self.view, self.connections = {}, 1
        self._one_at_a_time = asyncio.Lock()

    async def stay_connected(self):
        while True:
            with suppress(*OUT_OF_REACH):
                await self.ask("look", {}, "look")
            await asyncio.sleep(0.3)

    async def ask(self, type, data, id):
        message = {"id": id, "type": type, "round": 1, "data": msgspec.to_builtins(data)}
        site = Site(random.choice(self.urls), self.token)
        async with self._one_at_a_time:
            self.view = json.loads(await asyncio.to_thread(site.call, self.path, message))
        return self.view["reply"]


class Miner:
    """Exchanges at the bank without end, and remembers what the server acknowledged."""

    def __init__(self, seat, line):
        self.seat, self.line = seat, line
        self.acknowledged, self.refusals = [], Counter()

    async def mine(self, go_on):
        connections = self.line.connections
        while go_on():
            self.acknowledged.append(await self._send(len(self.acknowledged)))
            if connections != self.line.connections:
                # As if the last answers before the break had been lost on their way.
                connections = self.line.connections
                for turn, seq in list(enumerate(self.acknowledged))[-3:]:
                    assert await self._send(turn) == seq
            await asyncio.sleep(random.uniform(0.05, 0.1))

    async def _send(self, turn):
        command = WORKLOAD.move(self.seat, turn)
        while True:
            with suppress(*OUT_OF_REACH):
                reply = await self.line.ask(command.kind, command, f"turn-{turn}")
                if reply["ok"]:
                    return reply["seq"]
                reason = reply["reason"]["message"]
                assert reply.get("retry") or reason == "The round is paused.", reason
                self.refusals[reason] += 1
            await asyncio.sleep(0.1)
