"""Several workers on one listening socket. One that dies is replaced."""

import logging
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

from survival.engine.clock import wall_time

logger = logging.getLogger(__name__)

# Also the most often that a worker which cannot start is tried again.
LOOK_SECONDS = 0.5
STOPPING_SECONDS = 8


def supervise(listener: socket.socket, count: int) -> None:
    """Returns after SIGINT or SIGTERM, once every worker has ended."""
    signals: list[int] = []
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda number, frame: signals.append(number))
    workers: list[subprocess.Popen[bytes]] = []
    try:
        while not signals:
            wall_time()  # It must see the system's time change, as the workers do.
            for dead in [worker for worker in workers if worker.poll() is not None]:
                logger.warning("Worker %s ended with status %s", dead.pid, dead.returncode)
                workers.remove(dead)
                _stop([dead])
            while len(workers) < count:
                workers.append(_start(listener))
            time.sleep(LOOK_SECONDS)
    finally:
        _stop(workers)


def _start(listener: socket.socket) -> subprocess.Popen[bytes]:
    # -P keeps a folder that happens to be called `bank` or `survival` from being imported.
    command = [sys.executable, "-P", "-m", "survival.serving.supervised"]
    command += [str(listener.fileno()), str(wall_time.origin_ns)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, pass_fds=[listener.fileno()])


def _stop(workers: list[subprocess.Popen[bytes]]) -> None:
    for worker in workers:
        if worker.stdin:
            worker.stdin.close()
    give_up = time.monotonic() + STOPPING_SECONDS
    for worker in workers:
        with suppress(subprocess.TimeoutExpired):
            worker.wait(max(0, give_up - time.monotonic()))
        worker.kill()
        worker.wait()
