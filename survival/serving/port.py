"""The listening socket. It is bound before the database opens: a taken port changes nothing."""

import errno
import socket
import sys
from contextlib import suppress

USUAL = 8000
ALTERNATIVES = 20
BACKLOG = 4096
OPEN_FILES = 16_384


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise ValueError(f"A port is a number from 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"Port {port} is in use. Choose another with --port.") from None
        raise OSError(f"Cannot listen on {host} port {port}: {error.strerror}") from None
    listener.setblocking(False)
    return listener


def listen_on_any(host: str, first: int = USUAL) -> socket.socket:
    """Ports are tried in order, so that after a restart phones usually find the same one."""
    for port in range(first, first + ALTERNATIVES):
        with suppress(OSError):
            _require_free_on_localhost(port)
            return listen(host, port)
    return listen(host, 0)


def _require_free_on_localhost(port: int) -> None:
    """Windows and macOS let us listen on every network while another program has localhost."""
    for family, address in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1")):
        try:
            socket.create_server((address, port), family=family).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def allow_many_sockets() -> None:
    """macOS starts a process with room for 256 open files, and Linux with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (OPEN_FILES, 10_240, hard):
            if soft != resource.RLIM_INFINITY and soft < wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    break
