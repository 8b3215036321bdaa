"""Every use of Daphne, Twisted and Autobahn, most of it through private or undocumented names.

tests/serving/test_daphne_internals.py has a case for each name, which fails if an upgrade moves
it. Importing this module creates an event loop and installs Twisted's reactor on it.
"""

# Importing Daphne's server installs its reactor, so it comes before anything else from Twisted.
from daphne.server import Server  # isort: skip

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import defer, reactor, tcp
from websockets.exceptions import WebSocketException
from websockets.frames import Frame, Opcode
from websockets.streams import StreamReader

from survival.rooms.live.tasks import spawn
from survival.rooms.live.turns import Turns
from survival.serving import connections
from survival.serving.capacity import capacity, most_connections
from survival.serving.port import BACKLOG

# The log names the module that defines the limits.
logger = logging.getLogger(connections.__name__)

STOPPING_SECONDS = 2
PINGING_SECONDS = 2
ACCEPT_AGAIN_SECONDS = 0.02


class ListenerServer:
    """Daphne's server, on a socket that is already listening, with the limits in `connections`."""

    def __init__(
        self, application: object, listener: socket.socket, started: Callable[[], None]
    ) -> None:
        self._listener, self._started = listener, started
        self._ports: list[Any] = []
        self._daphne = Server(
            application,
            # Daphne exits if it is given no endpoint. This one is removed before it is used.
            endpoints=["adopted"],
            ready_callable=self._listen,
            request_buffer_size=connections.BODY_BYTES,
            websocket_handshake_timeout=30,
            websocket_connect_timeout=30,
            websocket_timeout=-1,
            websocket_max_message_size=connections.BODY_BYTES,
            websocket_max_frame_size=connections.BODY_BYTES,
            ping_interval=10,
            ping_timeout=15,
            # A command can still be running after its socket closes, until the database times out.
            application_close_timeout=30,
        )
        self._daphne.endpoints = []
        self._daphne.kill_all_applications = lambda: defer.Deferred.fromFuture(spawn(self._stop()))
        self._daphne.timeout_checker = lambda: spawn(self._ping_forever())

    def run(self) -> None:
        """Returns after SIGINT or SIGTERM."""
        self._daphne.run()

    def _listen(self) -> None:
        _install_limits(self._daphne.http_factory, self._daphne.ws_factory)
        capacity.most = most_connections()
        port = BoundedPort(0, self._daphne.http_factory, backlog=BACKLOG, reactor=reactor)
        port.addressFamily = self._listener.family
        # Twisted's public way, `adoptStreamPort`, does not work on Windows.
        port._preexistingSocket = self._listener
        # All workers share the socket. `shutdown()` would stop it for all, `close()` only for one.
        port._shouldShutdown = False
        port.startListening()
        self._ports.append(port)
        asyncio.get_event_loop().call_soon(self._started)

    async def _ping_forever(self) -> None:
        """Daphne's own round of the connections holds up every room while it pings a whole hall."""
        while True:
            turns = Turns()
            for connection in list(self._daphne.connections):
                connection.check_timeouts()
                await turns.count_one()
            await asyncio.sleep(PINGING_SECONDS)

    async def _stop(self) -> None:
        """Let HTTP requests finish, then close every connection and let its task finish.

        Daphne's own shutdown cancels the tasks and stops the event loop, while Django views that
        are running on threads still need that loop.
        """
        for port in self._ports:
            port.stopListening()
        await self._wait_for(BoundedRequest)
        reactor.disconnectAll()
        await self._wait_for(object)

    async def _wait_for(self, kind: type) -> None:
        known = self._daphne.connections.items()
        tasks = (d.get("application_instance") for c, d in known if isinstance(c, kind))
        if running := [task for task in tasks if task]:
            await asyncio.wait(running, timeout=STOPPING_SECONDS)


class CountedConnection(tcp.Server):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        capacity.opened(self)

    def connectionLost(self, reason: Any) -> None:
        capacity.closed(self)
        super().connectionLost(reason)

    def close_if_quiet(self) -> bool:
        with suppress(OSError):
            if self.socket.recv(1, socket.MSG_PEEK):
                return False
        if _unsent(self):
            return False
        self.unregisterProducer()
        self.loseConnection()
        return True


class BoundedPort(tcp.Port):
    """Accepts no more connections than `capacity` allows. The others wait in the backlog."""

    transport = CountedConnection  # type: ignore[assignment]

    def doRead(self) -> None:
        if capacity.free > 0:
            self.numberAccepts = min(self.numberAccepts, capacity.free)
            super().doRead()
        else:
            capacity.make_room()
            self.stopReading()
            asyncio.get_running_loop().call_later(ACCEPT_AGAIN_SECONDS, self._accept_again)

    def _accept_again(self) -> None:
        if self.connected and not self.disconnecting:
            self.startReading()


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Answers 413 as soon as a body is known to be too large, and discards the rest of it.

    It also tells `capacity` what its connection is being used for.
    """

    _received = 0
    _refused = False

    def __init__(self, *args: Any, **options: Any) -> None:
        # Django parses forms on a thread. Twisted would do it again on the event loop.
        super().__init__(*args, **options, parsePOSTFormSubmission=False)
        capacity.busy(self.transport)

    def gotLength(self, length: int | None) -> None:
        # The request's own `path` is not set until the whole body has arrived.
        self._allowance = connections.upload_allowance(self.channel._path)
        if (length or 0) > self._allowance + connections.BODY_BYTES:
            self.content = BytesIO()
            self._refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._refused:
            return
        if self._received > self._allowance + connections.BODY_BYTES:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self._refused:
            self.channel.loseConnection()
            return
        if self.requestHeaders.getRawHeaders(b"Upgrade", [b""])[0].lower() == b"websocket":
            if not capacity.takes_websockets:
                logger.warning("Refused a websocket: this computer can hold no more")
                self.transport.write(connections.no_websocket_response())
                self.channel.loseConnection()
                return
            capacity.upgraded(self.transport)
        elif capacity.crowded:
            self.channel.persistent = False
            self.setHeader(b"Connection", b"close")
        super().requestReceived(command, path, version)

    def finish(self) -> None:
        # First, because finishing can start a request that was waiting on the same connection.
        if not self.finished:
            capacity.idle(self.transport)
        super().finish()

    def handle_exception(self, exception: BaseException) -> None:
        """A download that fails half-way is cut off, so that nobody takes it for the whole."""
        if not self._response_started:
            super().handle_exception(exception)
        elif not self.finished:
            self.transport.abortConnection()

    def _refuse(self) -> None:
        self._refused = True
        self.transport.write(connections.too_large_response(self._allowance))
        self.channel.callLater(connections.LINGER_SECONDS, self.transport.abortConnection)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Drops a client that sends too fast or does not read.

    That loses nothing: the client reconnects, and its first frame holds the whole view.
    """

    def dataReceived(self, data: bytes) -> None:
        """Nearly every read is one whole message, on which Autobahn spends a fifth of a trade.

        Autobahn gets all else, and whatever arrives while it awaits the answer to its ping.
        """
        busy = self.state != self.STATE_OPEN or self.data or self.current_frame
        if busy or self.inside_message or self.autoPingTimeoutCall or not (text := _one_text(data)):
            super().dataReceived(data)
        else:
            self.onMessage(text, False)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() >= connections.UNANSWERED_MESSAGES:
            self._drop("sends without waiting for answers")
            return
        try:
            super().onMessage(payload, isBinary)
        except UnicodeDecodeError:
            self._invalid_payload("A text message must be UTF-8.")

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        """Write the frame without Autobahn's `sendMessage`.

        That applies the size limit for incoming messages to outgoing ones too, and the dashboard's
        view of a large room is over that limit.
        """
        if self.state != self.STATE_OPEN:
            return
        transport, frame = self.transport, _frame(content)
        unread = _unsent(transport)
        if unread > connections.UNREAD_BYTES:
            self._drop("does not read")
            return
        if not unread:
            # `transport.write` first registers the socket with the event loop, at twice the cost.
            with suppress(OSError):
                frame = frame[transport.socket.send(frame) :]
        if frame:
            transport.write(frame)

    def onClose(self, wasClean: bool, code: int | None, reason: str | None) -> None:
        super().onClose(wasClean, code, reason)
        connections.count_closed_socket()

    def _drop(self, fault: str) -> None:
        logger.warning("Dropped a socket that %s", fault)
        self.dropConnection(abort=True)


def _unsent(transport: Any) -> int:
    unsent: int = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
    return unsent


def _one_text(data: bytes) -> bytes | None:
    """None unless this is one valid text message, whole and alone."""
    reader = StreamReader()
    reader.feed_data(data)
    try:
        next(Frame.parse(reader.read_exact, mask=True, max_size=connections.BODY_BYTES))
    except StopIteration as parsed:
        if (frame := parsed.value).fin and frame.opcode is Opcode.TEXT and not reader.buffer:
            return bytes(frame.data)
    except WebSocketException:
        pass
    return None


def _frame(content: str | bytes) -> bytes:
    opcode, payload = (
        (Opcode.TEXT, content.encode()) if isinstance(content, str) else (Opcode.BINARY, content)
    )
    return Frame(opcode, payload).serialize(mask=False)


def _install_limits(http_factory: Any, socket_factory: Any) -> None:
    build = http_factory.buildProtocol

    def build_bounded(address: object) -> Any:
        channel = build(address)
        channel.requestFactory = BoundedRequest
        return channel

    http_factory.buildProtocol = build_bounded
    socket_factory.protocol = BoundedSocket
    # Daphne decodes each text message, which already rejects invalid UTF-8.
    socket_factory.utf8validateIncoming = False
