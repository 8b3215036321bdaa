"""One Daphne process, set up for a hall full of phones on bad Wi-Fi."""

import asyncio
import gc
import logging
import os
import socket
import sys
import threading
from collections.abc import Callable
from typing import Any

from survival.rooms.live.tasks import spawn
from survival.serving.port import BACKLOG

logger = logging.getLogger(__name__)

STOPPING_SECONDS = 2


def serve(listener: socket.socket) -> None:
    from survival.asgi import application
    from survival.rooms.live.hub import hub

    def started() -> None:
        hub.start()
        logger.info("Worker %s started", os.getpid())

    run(application, listener, started)


def run(application: object, listener: socket.socket, started: Callable[[], None]) -> None:
    """Serve on a socket that is already listening, until a signal ends the process."""
    if sys.platform == "win32":
        # Twisted cannot run on the event loop that Windows has by default.
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    # Importing Daphne's server installs its reactor, so it comes before the other two.
    from daphne.server import Server  # noqa: I001
    from twisted.internet import defer, reactor, tcp
    from survival.serving import connections

    ports: list[Any] = []

    def adopt_listener() -> None:
        connections.bound(server.http_factory, server.ws_factory)
        port = tcp.Port(0, server.http_factory, backlog=BACKLOG, reactor=reactor)
        port.addressFamily = listener.family
        # Unlike adopting a file descriptor, this also works on Windows.
        port._preexistingSocket = listener
        # Shutting the socket down, and not just closing it, would end the other workers' too.
        port._shouldShutdown = False
        port.startListening()
        ports.append(port)
        asyncio.get_event_loop().call_soon(started)

    async def wait_for(kind: type) -> None:
        known = server.connections.items()
        tasks = (d.get("application_instance") for c, d in known if isinstance(c, kind))
        if running := [task for task in tasks if task]:
            await asyncio.wait(running, timeout=STOPPING_SECONDS)

    async def end_applications() -> None:
        """Daphne's own version stops the loop while pages, on their threads, still wait for it."""
        for port in ports:
            port.stopListening()
        await wait_for(connections.BoundedRequest)
        reactor.disconnectAll()
        await wait_for(object)

    server = Server(
        application,
        endpoints=["adopted"],
        ready_callable=adopt_listener,
        request_buffer_size=connections.BODY_BYTES,
        websocket_handshake_timeout=30,
        websocket_connect_timeout=30,
        websocket_timeout=-1,
        websocket_max_message_size=connections.BODY_BYTES,
        websocket_max_frame_size=connections.BODY_BYTES,
        ping_interval=10,
        ping_timeout=15,
        # A command may outlast its socket by as long as the database takes to give up on it.
        application_close_timeout=30,
    )
    server.endpoints = []
    server.kill_all_applications = lambda: defer.Deferred.fromFuture(spawn(end_applications()))
    _tune_interpreter()
    server.run()
    # Python would wait for a thread that is stuck. A commit is all or nothing, so it need not.
    leave = threading.Timer(1, os._exit, [0])
    leave.daemon = True
    leave.start()


def _tune_interpreter() -> None:
    # A commit takes the interpreter's lock anew after each statement, and by default waits 5 ms.
    sys.setswitchinterval(0.001)
    # Code and settings are never garbage, so a full collection need not stall play to visit them.
    gc.collect()
    gc.freeze()
    # One large dashboard would set off several collections. This way steady play sets off none.
    gc.set_threshold(10_000, 4, 2)
