"""A browser's requests without the browser: its cookies, its forms, and leaving early."""

import asyncio
import re
import zlib
from collections.abc import Mapping
from urllib.parse import urlencode

from survival.rehearsal.client import Refused

# Of a large answer only the start is kept, so that the benchmark's own work stays small.
_KEPT_BYTES = 256 * 1024


class Browser:
    """Cancelling a request closes its connection, as closing the tab does."""

    def __init__(self, port: int) -> None:
        self._port, self.cookies = port, dict[str, str]()
        # The size of the latest answer, unpacked.
        self.received = 0

    async def sign_in(self, name: str, password: str) -> None:
        await self.get("/sign-in/")
        await self.submit("/sign-in/", {"username": name, "password": password})

    async def join(self, code: str, name: str) -> None:
        await self.get(f"/join/{code}/")
        await self.submit(f"/join/{code}/", {"name": name})

    async def get(self, path: str, **query: object) -> bytes:
        return await self._ask(f"GET {path}{'?' * bool(query)}{urlencode(query)}", 200)

    async def submit(self, path: str, form: Mapping[str, str] = {}) -> None:
        """A form that is taken leads to another page."""
        kind = "application/x-www-form-urlencoded"
        await self._ask(f"POST {path}", 302, urlencode(form).encode(), kind)

    async def post(self, path: str, body: bytes = b"") -> bytes:
        return await self._ask(f"POST {path}", 200, body, "application/octet-stream")

    async def _ask(self, request: str, status: int, body: bytes = b"", kind: str = "") -> bytes:
        headers = {
            "Host": f"127.0.0.1:{self._port}",
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
            "Content-Type": kind,
            "Content-Length": len(body),
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        try:
            writer.write(f"{request} HTTP/1.0\r\n{lines}\r\n".encode() + body)
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            if head.split()[1] != str(status):
                raise Refused(f"{request[:60]} was answered with {head.splitlines()[0]}.")
            self.cookies.update(re.findall(r"(?im)^set-cookie: *([^=]+)=([^;]*)", head))
            return await self._read(reader, packed="content-encoding: gzip" in head.lower())
        finally:
            writer.close()

    async def _read(self, reader: asyncio.StreamReader, packed: bool) -> bytes:
        unpacker, kept, size = zlib.decompressobj(wbits=31), b"", 0
        while part := await reader.read(16 * 1024):
            part = unpacker.decompress(part) if packed else part
            kept += part[: max(0, _KEPT_BYTES - size)]
            size += len(part)
            await asyncio.sleep(0)
        if packed and not unpacker.eof:
            raise Refused("The answer was cut off.")
        self.received = size
        return kept
