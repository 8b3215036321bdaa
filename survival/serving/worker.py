"""One Daphne process, set up for a hall full of phones on bad Wi-Fi."""

import asyncio
import socket
import sys
from collections.abc import Callable

from survival.rooms import limits
from survival.serving.port import BACKLOG


def run(application: object, listener: socket.socket, started: Callable[[], None]) -> None:
    """Serve on a socket that is already listening, until a signal ends the process."""
    if sys.platform == "win32":
        # Twisted cannot run on the event loop that Windows has by default.
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    # Importing Daphne's server installs its reactor, so the order of these two matters.
    from daphne.server import Server
    from twisted.internet import reactor, tcp

    def adopt_listener() -> None:
        port = tcp.Port(0, server.http_factory, backlog=BACKLOG, reactor=reactor)
        port.addressFamily = listener.family
        # Unlike adopting a file descriptor, this also works on Windows.
        port._preexistingSocket = listener
        port._shouldShutdown = False
        port.startListening()
        asyncio.get_event_loop().call_soon(started)

    server = Server(
        application,
        endpoints=["adopted"],
        ready_callable=adopt_listener,
        websocket_handshake_timeout=30,
        websocket_connect_timeout=30,
        websocket_timeout=-1,
        # A longer message is refused with a reason. Only a far longer one closes the socket.
        websocket_max_message_size=8 * limits.MESSAGE_BYTES,
        websocket_max_frame_size=8 * limits.MESSAGE_BYTES,
        # Dropping a silent socket also bounds what is buffered for a phone that reads nothing.
        ping_interval=10,
        ping_timeout=15,
    )
    server.endpoints = []
    server.run()
