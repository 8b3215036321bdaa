"""The SQLite database as a file: where it is, and how to open it when its disk is full."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from django.db import connection

from survival.system import disk, private_files


class Access(NamedTuple):
    """A name for SQLite to open, and a statement to run before any other."""

    uri: str
    first_statement: str = ""

    def connect(self) -> sqlite3.Connection:
        opened = sqlite3.connect(self.uri, uri=True)
        opened.execute(self.first_statement)
        return opened


def path() -> Path | None:
    """None with PostgreSQL, and for a database in memory."""
    if connection.vendor != "sqlite":
        return None
    return private_files.file_named(str(connection.settings_dict["NAME"]))


def has_content(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def is_part_of(database: Path | None, file: Path) -> bool:
    return database is not None and file.resolve() in private_files.with_companions(database)


def uri_of(file: PurePath) -> str:
    """`as_uri` makes the server of a Windows share the URI's host, and SQLite allows no host."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file://{path}" if path.startswith("/") else f"file:///{path}"


def usual_access(database: Path) -> Access:
    return Access(f"{uri_of(database.resolve())}?mode=rw")


def frozen_access(database: Path) -> Access:
    """It makes no file beside the database, takes no lock and ignores the -wal."""
    return Access(f"{uri_of(database.resolve())}?mode=ro&immutable=1")


def access_without_room(database: Path) -> Access | None:
    """How a command can open the database on a full disk, or None if `usual_access` works.

    The first connection has to make the -shm file. While a server runs that file exists, so the
    other modes are used only when there is no running server for them to block.
    """
    usual = usual_access(database)
    if not _needs_room(usual, database.parent):
        return None
    # A connection that is the only one keeps in memory what the -shm file would hold.
    alone = Access(usual.uri, "PRAGMA locking_mode=EXCLUSIVE")
    if not _needs_room(alone, database.parent) or has_content(Path(f"{database}-wal")):
        return alone
    return frozen_access(database)  # Not even an empty -wal file can be made.


def _needs_room(access: Access, folder: Path) -> bool:
    try:
        with closing(access.connect()) as trial:
            trial.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.Error as error:
        return disk.lacked_room(error, folder)
    return False
