"""A worker as the supervisor starts it.

Its arguments are the listening socket's descriptor and the origin of the supervisor's time, so
that a worker which starts after the system's clock was set back agrees with the others.
"""

import os
import signal
import socket
import sys
import threading
import time

STOPPING_SECONDS = 5


def _end_with_supervisor() -> None:
    """Standard input is a pipe from the supervisor, which closes however that process ends."""
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(STOPPING_SECONDS)
    os._exit(1)


def main() -> None:
    # Ctrl+C reaches every process in the terminal. The supervisor answers it for all of them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_supervisor, daemon=True).start()

    import django

    from survival.engine.clock import wall_time
    from survival.serving import worker

    wall_time.origin_ns = int(sys.argv[2])

    django.setup()
    listener = socket.socket(fileno=int(sys.argv[1]))
    listener.setblocking(False)
    worker.serve(listener)


if __name__ == "__main__":
    main()
