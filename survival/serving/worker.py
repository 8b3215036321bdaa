"""One server process: it runs Daphne, with the interpreter tuned for short pauses."""

import asyncio
import gc
import logging
import os
import socket
import sys
import threading
from collections.abc import Callable

logger = logging.getLogger(__name__)


def serve(listener: socket.socket) -> None:
    from channels.routing import get_default_application

    from survival.rooms.live.hub import hub
    from survival.serving.keep_awake import KeepAwake

    logging.captureWarnings(True)  # Python would write them straight to the console.

    def started() -> None:
        hub.chores.append(KeepAwake())
        hub.start()
        logger.info("Worker %s started", os.getpid())

    run(get_default_application(), listener, started)


def run(application: object, listener: socket.socket, started: Callable[[], None]) -> None:
    """Serve on a socket that is already listening, until a signal ends the process."""
    if sys.platform == "win32":
        # Twisted cannot run on the event loop that Windows has by default.
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    # This import creates the event loop, so it must come after the choice of policy.
    from survival.serving.daphne_internals import ListenerServer

    server = ListenerServer(application, listener, started)
    _tune_interpreter()
    server.run()
    # At exit Python joins every thread, even one that is blocked on the database, so exit by force
    # after a second. A transaction that is cut short is rolled back.
    leave = threading.Timer(1, os._exit, [0])
    leave.daemon = True
    leave.start()


def _tune_interpreter() -> None:
    # The database thread releases the GIL for each SQL statement. While the event loop is busy,
    # it waits one switch interval to get it back, which by default is 5 ms.
    sys.setswitchinterval(0.001)
    # Modules and settings live as long as the process. Later collections skip frozen objects.
    gc.collect()
    gc.freeze()
    # With the default thresholds, building one large dashboard view triggers several collections.
    # With these, steady play triggers none.
    gc.set_threshold(10_000, 4, 2)
