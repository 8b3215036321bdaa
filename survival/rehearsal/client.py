"""A client for the public protocol, as any outside program could write one."""

import asyncio
import json
import secrets
import urllib.error
import urllib.request
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from survival.engine.log import Command
from survival.rooms.transport import changes

Json: TypeAlias = dict[str, Any]

TIMEOUT = 60


class Refused(ValueError):
    """The server said no, and why."""


class Site:
    """A running server, reached as one facilitator."""

    def __init__(self, url: str, token: str) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"A server's address starts with http:// or https://, unlike {url!r}.")
        self.url, self.token = url.rstrip("/"), token

    def new_room(self, title: str = "") -> str:
        return str(json.loads(self.call("/api/rooms/", {"title": title}))["code"])

    def new_seat(self, code: str, name: str, bot: str | None = None) -> Json:
        asked = {"name": name, "bot": bot, "agreed": True}
        return dict(json.loads(self.call(f"/api/rooms/{code}/seats/", asked)))

    def archive(self, code: str) -> bytes:
        return self.call(f"/api/rooms/{code}/archive/")

    async def lead(self, code: str, lean: bool = False) -> "Screen":
        """With `lean` it asks for changes, as the dashboard does, and alters `room` in place."""
        query = "&changes=1" if lean else ""
        return await self.open(f"/live/{code}/?role=facilitator{query}", self.token)

    async def join(self, code: str, name: str, bot: str | None = None) -> "Screen":
        seat = await asyncio.to_thread(self.new_seat, code, name, bot)
        return await self.open(f"/live/{code}/", seat["token"])

    async def open(self, path: str, token: str) -> "Screen":
        screen = Screen(self.url.replace("http", "ws", 1) + path, token)
        await screen.connect()
        return screen

    def call(self, path: str, body: object = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        try:
            request = urllib.request.Request(self.url + path, data, headers)
            with urllib.request.urlopen(request, timeout=TIMEOUT) as response:
                return bytes(response.read())
        except urllib.error.HTTPError as error:
            with suppress(ValueError, KeyError):
                error.msg = json.load(error)["error"]
            raise Refused(f"The server answered {error.code}: {error.msg}") from None
        except urllib.error.URLError as error:
            raise ConnectionError(f"Cannot reach {self.url}: {error.reason}") from None


class Screen:
    """One socket, and the latest of each part of the view that it has been sent."""

    def __init__(self, url: str, token: str) -> None:
        self.url, self.token = url, token
        self.view: Json = {}
        self.on_frame: Callable[[Json, int], None] = lambda frame, size: None
        self._replies: dict[str, asyncio.Future[Json]] = {}
        self._changed = asyncio.Event()

    @property
    def seat(self) -> int:
        return int(self.view["seat"]["who"]["seat"])

    async def connect(self) -> None:
        self.socket: ClientConnection = await connect(
            self.url,
            additional_headers={"Authorization": f"Bearer {self.token}"},
            open_timeout=TIMEOUT,
            ping_interval=None,
            compression=None,
            max_size=None,
        )
        self.view = {}
        self._reader = asyncio.create_task(self._read())
        await self.until(lambda view: "room" in view)

    async def close(self) -> None:
        await self.socket.close()
        await self._reader

    async def perform(self, command: Command, round: Mapping[str, Any] | None = None) -> Json:
        return await self.ask(command.kind, command, round)

    async def ask(
        self, type: str, data: object = None, round: Mapping[str, Any] | None = None, id: str = ""
    ) -> Json:
        """The reply, whether yes or no. `round` is the one meant, by default the last one seen.

        Given one table's `round`, a facilitator's command is for that table alone.
        """
        table = {"table": round["table"]} if round and round.get("table") else {}
        round = round or self.view["room"]["round"] or {"number": 0, "take": 1}
        id = id or secrets.token_hex(6)
        message = {"id": id, "type": type, "round": round["number"], "take": round["take"], **table}
        reply = self._replies[id] = asyncio.Future[Json]()
        try:
            await self.socket.send(msgspec.json.encode({**message, "data": data or {}}), text=True)
        except ConnectionClosed:
            self._replies.pop(id, None)
            raise ConnectionError("The server closed the connection.") from None
        async with asyncio.timeout(TIMEOUT):
            return await reply

    async def until(self, holds: Callable[[Json], object]) -> Json:
        async with asyncio.timeout(TIMEOUT):
            while not holds(self.view):
                if self._reader.done():
                    raise ConnectionError(self._why_closed())
                self._changed.clear()
                await self._changed.wait()
        return self.view

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                frame = msgspec.json.decode(text)
                if "changes" in frame:
                    frame["room"] = changes.apply(self.view["room"], frame.pop("changes"))
                self.view.update(frame)
                self.on_frame(frame, len(text))
                waiting = (
                    self._replies.pop(frame["reply"]["id"], None) if "reply" in frame else None
                )
                if waiting and not waiting.done():
                    waiting.set_result(frame["reply"])
                self._changed.set()
        while self._replies:
            if not (waiting := self._replies.popitem()[1]).done():
                waiting.set_exception(ConnectionError(self._why_closed()))
        self._changed.set()

    def _why_closed(self) -> str:
        return str(self.view.get("bye", {}).get("message", "The server closed the connection."))
