"""Daphne's connections, with bounds on what one client can make the server hold.

Daphne takes in a whole request before the application sees any of it, and buffers a socket
without limit in both directions, so these bounds cannot be ASGI middleware.
"""

import asyncio
import gc
import logging
from contextlib import suppress
from io import BytesIO
from itertools import count
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from websockets.frames import Frame, Opcode

from survival.rooms import limits

logger = logging.getLogger(__name__)

UPLOAD_PATH = b"/rooms/import/"
# A longer message is refused with a reason. Only a far longer one is not even read.
BODY_BYTES = 8 * limits.MESSAGE_BYTES
UNREAD_BYTES = 4 * 1024 * 1024
UNANSWERED_MESSAGES = 1_000
# Closing on a client that is still sending would lose it the answer.
_LINGER_SECONDS = 10
# A closed socket is a knot of old objects, which only a full collection frees.
SOCKETS_PER_COLLECTION = 1_000
_DAPHNE_LETS_GO_SECONDS = 1.5
_closed_sockets = count(1)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    _received = 0
    _refused = False

    def __init__(self, *args: Any, **options: Any) -> None:
        # Django parses forms on a thread. Twisted would do it again on the event loop.
        super().__init__(*args, **options, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        is_upload = self.channel._path.partition(b"?")[0] == UPLOAD_PATH
        self._limit = limits.UPLOAD_BYTES if is_upload else 0
        if (length or 0) > self._limit + BODY_BYTES:
            self.content = BytesIO()
            self._refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._refused:
            return
        if self._received > self._limit + BODY_BYTES:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self._refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _refuse(self) -> None:
        self._refused = True
        most = f"{self._limit // 2**20} MB" if self._limit else f"{BODY_BYTES // 2**10} kB"
        text = f"That is too large. The limit is {most}.\n"
        self.transport.write(
            "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        self.channel.callLater(_LINGER_SECONDS, self.transport.abortConnection)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """A phone that is dropped here reconnects, and one frame brings it up to date."""

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() >= UNANSWERED_MESSAGES:
            self._drop("sends without waiting for answers")
            return
        try:
            super().onMessage(payload, isBinary)
        except UnicodeDecodeError:
            self._invalid_payload("A text message must be UTF-8.")

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        """Autobahn's own way would hold a large dashboard to the limit on incoming messages."""
        if self.state != self.STATE_OPEN:
            return
        transport, frame = self.transport, _frame(content)
        unread = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unread > UNREAD_BYTES:
            self._drop("does not read")
            return
        if not unread:
            # Twisted would first ask the event loop to watch the socket, at twice the cost.
            with suppress(OSError):
                frame = frame[transport.socket.send(frame) :]
        if frame:
            transport.write(frame)

    def onClose(self, wasClean: bool, code: int | None, reason: str | None) -> None:
        super().onClose(wasClean, code, reason)
        if next(_closed_sockets) % SOCKETS_PER_COLLECTION == 0:
            asyncio.get_running_loop().call_later(_DAPHNE_LETS_GO_SECONDS, gc.collect)

    def _drop(self, fault: str) -> None:
        logger.warning("Dropped a socket that %s", fault)
        self.dropConnection(abort=True)


def _frame(content: str | bytes) -> bytes:
    opcode, payload = (
        (Opcode.TEXT, content.encode()) if isinstance(content, str) else (Opcode.BINARY, content)
    )
    return Frame(opcode, payload).serialize(mask=False)


def bound(http_factory: HTTPFactory, socket_factory: Any) -> None:
    build = http_factory.buildProtocol

    def build_bounded(address: object) -> Any:
        channel = build(address)
        channel.requestFactory = BoundedRequest
        return channel

    http_factory.buildProtocol = build_bounded
    socket_factory.protocol = BoundedSocket
    # Decoding a message checks it already.
    socket_factory.utf8validateIncoming = False
