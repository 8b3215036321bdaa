"""Files that only their owner can read, whatever the umask and the folder's mode."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit
from urllib.request import url2pathname

PRIVATE = 0o600


def create(file: Path) -> None:
    # An existing file is never opened: closing it would drop this process's SQLite locks on it.
    with suppress(FileExistsError):
        os.close(os.open(file, os.O_CREAT | os.O_EXCL | os.O_WRONLY, PRIVATE))
        with suppress(OSError):  # Some file systems have no modes.
            file.chmod(PRIVATE)


def restrict(file: Path) -> None:
    """Does nothing if the file is missing, or is someone else's."""
    with suppress(OSError):
        if file.is_file() and (mode := file.stat().st_mode) & 0o077:
            file.chmod(mode & PRIVATE)


def with_companions(database: Path) -> list[Path]:
    return [Path(f"{database}{ending}") for ending in ("", "-wal", "-shm", "-journal")]


def file_named(name: str) -> Path | None:
    """The file that SQLite opens for this name, or None for a database in memory."""
    if name.startswith("file:"):
        uri = urlsplit(name)
        name = "" if parse_qs(uri.query).get("mode") == ["memory"] else url2pathname(uri.path)
    return None if name in ("", ":memory:") else Path(name).resolve()


class PrivateConnection(sqlite3.Connection):
    """SQLite would make a database that all can read. It gives -wal and -shm the same mode."""

    def __init__(self, database: str | Path, *args: Any, **options: Any) -> None:
        if file := file_named(str(database)):
            with suppress(OSError):  # SQLite fails next, with an error that its callers expect.
                create(file)
            for each in with_companions(file):
                restrict(each)
        super().__init__(database, *args, **options)
