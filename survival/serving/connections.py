"""Limits on the memory that one client can make the server use.

Daphne reads a whole request before the application sees any of it, and buffers a socket without
limit in both directions. So ASGI middleware cannot enforce these limits: `daphne_internals` does.
"""

import asyncio
import gc
import re
from itertools import count

from survival.engine import limits
from survival.people.lists import uploads

UPLOAD_PATH = b"/rooms/import/"
_SPONSOR_PATHS = re.compile(rb"/rooms/\w+/sponsor/(logo|save)/")
# A message over MESSAGE_BYTES is read and refused with a reason. One over this is not read.
BODY_BYTES = 8 * limits.MESSAGE_BYTES
# A socket is dropped if more than this waits to be sent to it, or waits for the application.
UNREAD_BYTES = 4 * 1024 * 1024
UNANSWERED_MESSAGES = 1_000
# How long a refused request's connection stays open. Closing it while the client is still
# sending would reset it, and the client would never read the refusal.
LINGER_SECONDS = 10
SOCKETS_PER_COLLECTION = 1_000
# Daphne removes closed sockets from its list of connections once a second.
_COLLECTION_DELAY_SECONDS = 1.5
_closed_sockets = count(1)


def upload_allowance(path: bytes) -> int:
    """How many bytes a request's body may have in addition to BODY_BYTES."""
    route = path.partition(b"?")[0]
    if _SPONSOR_PATHS.fullmatch(route):
        return limits.LOGO_BYTES
    if uploads.is_permitted(path):
        return limits.LIST_BYTES
    return limits.UPLOAD_BYTES if route == UPLOAD_PATH else 0


def too_large_response(allowance: int) -> bytes:
    most = f"{allowance // 2**20} MB" if allowance else f"{BODY_BYTES // 2**10} kB"
    return _last_response("413 Content Too Large", f"That is too large. The limit is {most}.\n")


def no_websocket_response() -> bytes:
    text = "This server can hold no more websockets. Poll, or try again later.\n"
    return _last_response("503 Service Unavailable", text)


def _last_response(status: str, text: str) -> bytes:
    return (
        f"HTTP/1.1 {status}\r\nConnection: close\r\nContent-Type: text/plain\r\n"
        f"Content-Length: {len(text)}\r\n\r\n{text}"
    ).encode()


def count_closed_socket() -> None:
    """Schedule a full garbage collection after every SOCKETS_PER_COLLECTION closed sockets.

    A socket's objects refer to each other, so reference counting does not free them. By the time
    it closes they are usually in the oldest generation, which only a full collection examines.
    """
    if next(_closed_sockets) % SOCKETS_PER_COLLECTION == 0:
        asyncio.get_running_loop().call_later(_COLLECTION_DELAY_SECONDS, gc.collect)
