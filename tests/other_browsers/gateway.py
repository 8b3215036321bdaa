"""A SOCKS proxy that knows one host name. It gives the test server a name that browsers do not
trust as they do localhost, and it refuses whatever else a browser asks for."""

import select
import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.browser.stage import HOST

_NO_PASSWORD, _BY_NAME = b"\5\0", 3
_GRANTED, _REFUSED = (bytes([5, code, 0, 1, *[0] * 6]) for code in (0, 2))


class _Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError, IndexError):
            self.read(self.read(2)[1])
            self.request.sendall(_NO_PASSWORD)
            name = self.read(self.read(1)[0]) if self.read(4)[3] == _BY_NAME else b""
            if name != HOST.encode() or int.from_bytes(self.read(2)) != self.server.target:
                self.request.sendall(_REFUSED)
                return
            with socket.create_connection(("127.0.0.1", self.server.target)) as upstream:
                self.request.sendall(_GRANTED)
                self.copy({self.request: upstream, upstream: self.request})

    def read(self, count):
        return self.request.recv(count, socket.MSG_WAITALL)

    def copy(self, other_end):
        for end in other_end:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while True:
            for end in select.select(list(other_end), [], [])[0]:
                if not (data := end.recv(65536)):
                    return
                other_end[end].sendall(data)


class _Gateway(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


@contextmanager
def gateway(target):
    """The proxy's port. Through it, `HOST:target` is that port on loopback."""
    with _Gateway(("127.0.0.1", 0), _Relay) as proxy:
        proxy.target = target
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()
