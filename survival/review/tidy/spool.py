"""Rows that wait for their sheet's turn in the zip. Only so many of them stay in memory."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import Any

import msgspec
from cryptography.fernet import Fernet

from survival.engine import slow_work

BYTES_IN_MEMORY = 4 * 2**20
_ROWS_IN_A_BLOCK = 500


class Spool:
    """The rest go to a file with no name, under a key that is never stored.

    So nothing is left on the disk that erasing a room would miss.
    """

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(BYTES_IN_MEMORY)  # noqa: SIM115
        self._cipher = Fernet(Fernet.generate_key())

    def add(self, rows: Iterable[Mapping[str, object]]) -> None:
        waiting = slow_work.paced(rows)
        while block := list(islice(waiting, _ROWS_IN_A_BLOCK)):
            packed = zlib.compress(msgspec.msgpack.encode(block), 1)
            self._file.write(self._cipher.encrypt(packed) + b"\n")

    def rows(self) -> Iterator[dict[str, Any]]:
        self._file.seek(0)
        for line in self._file:
            yield from msgspec.msgpack.decode(zlib.decompress(self._cipher.decrypt(line.strip())))

    def close(self) -> None:
        self._file.close()
