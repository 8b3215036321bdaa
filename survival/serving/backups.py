"""Copies of the SQLite database: taken while the server runs, and put back while it does not."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from django.db import connection


def database_file() -> Path:
    if connection.vendor != "sqlite":
        raise ValueError("This command is for SQLite. With PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"]).resolve()


def dated(name: str) -> str:
    return f"{name}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.sqlite3"


def back_up(database: Path, target: Path) -> None:
    if not database.is_file():
        raise ValueError(f"There is no database at {database} yet.")
    if str(target.resolve()) in {f"{database}{ending}" for ending in ("", "-wal", "-shm")}:
        raise ValueError("That is the database itself. Choose another file.")
    if not target.parent.is_dir():
        raise ValueError(f"There is no folder {target.parent}.")
    _checked_copy(database, target.parent).replace(target)


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the database that was replaced is kept, if there was one."""
    if not backup.is_file():
        raise ValueError(f"There is no file {backup}.")
    if _in_use(database):
        raise ValueError("The database is in use. Stop the server first.")
    copy = _checked_copy(backup, database.parent)
    kept = database.with_name(dated("replaced"))
    # A write-ahead log that stayed behind would be played into the wrong database.
    for ending in ("", "-wal", "-shm"):
        if (file := Path(f"{database}{ending}")).exists():
            file.replace(f"{kept}{ending}")
    copy.replace(database)
    return kept if kept.exists() else None


def _checked_copy(source: Path, folder: Path) -> Path:
    """One consistent moment of `source`, as a single file that only its owner can read."""
    descriptor, name = tempfile.mkstemp(dir=folder, suffix=".partial")
    os.close(descriptor)
    try:
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(name)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")
            new.execute("SELECT seq FROM rooms_event LIMIT 1")
            if (verdict := new.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(" ".join(verdict.split()))
    except sqlite3.Error as error:
        Path(name).unlink()
        raise ValueError(f"{source} cannot be copied as a Survival database: {error}.") from None
    return Path(name)


def _in_use(database: Path) -> bool:
    """A running server keeps a connection open, which rules out an exclusive lock."""
    if not database.exists():
        return False
    with closing(sqlite3.connect(database, timeout=0)) as probe:
        try:
            probe.execute("PRAGMA locking_mode=EXCLUSIVE")
            probe.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
