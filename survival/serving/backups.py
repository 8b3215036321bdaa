"""Copies of the SQLite database: taken while the server runs, and put back while it does not."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from survival.credentials.database import Database
from survival.credentials.restoring import Standing, end_all_but
from survival.credentials.restoring_accounts import who_is_back
from survival.system import disk, private_files, sqlite_file

_NO_WRITE_AHEAD_LOG = bytes([1, 1])
_NOTHING_TO_COMPARE = (
    "No readable database here had these accounts, so nothing shows which access had been ended, "
    "and all of it was. If none was ended after this backup, restore it again with --keep-access."
)


class Restored(NamedTuple):
    # Where the database that was replaced is kept, if there was one.
    kept: Path | None
    # What became of the access that the backup had.
    said: list[str]


def database_file() -> Path:
    if (file := sqlite_file.path()) is None:
        raise ValueError(
            "This command is for SQLite, and DATABASE_URL names no SQLite file. "
            "With PostgreSQL, use pg_dump and pg_restore."
        )
    return file


def dated(name: str) -> str:
    return f"{name}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.sqlite3"


def back_up(database: Path, target: Path) -> None:
    if not database.is_file():
        raise ValueError(f"There is no database at {database} yet.")
    if sqlite_file.is_part_of(database, target):
        raise ValueError("That is the database itself. Choose another file.")
    if not target.parent.is_dir():
        raise ValueError(f"There is no folder {target.parent}.")
    if (target.exists() or target.is_symlink()) and not _is_backup(target):
        raise ValueError(f"{target} exists and is not an earlier backup. Choose another file.")
    with _checked_copy(database, target.parent, "DELETE") as copy:
        copy.replace(target)


def restore(backup: Path, database: Path, keep_access: bool = False) -> Restored:
    if not backup.is_file():
        raise ValueError(f"There is no file {backup}.")
    if _in_use(database):
        raise ValueError("The database is in use. Stop the server first.")
    while (kept := database.with_name(dated("replaced"))).exists():
        time.sleep(0.1)  # A restore in the same second must not replace what the last one kept.
    with _checked_copy(backup, database.parent, "WAL") as copy:
        said = (_keep_access if keep_access else _end_access)(copy, _standing_of(database))
        # A write-ahead log that stayed behind would be played into the wrong database.
        for file, aside in zip(*map(private_files.with_companions, (database, kept)), strict=True):
            if file.exists():
                private_files.restrict(file.replace(aside))
        copy.replace(database)
    return Restored(kept if kept.exists() else None, said)


def _standing_of(replaced: Path) -> Standing:
    with suppress(sqlite3.Error), closing(sqlite_file.usual_access(replaced).connect()) as old:
        return Standing.of(Database.of_file(old))
    return Standing()


def _keep_access(copy: Path, standing: Standing) -> list[str]:
    with closing(sqlite3.connect(copy)) as new:
        return [
            "All access in the backup works.",
            *who_is_back(standing.team, Database.of_file(new)),
        ]


def _end_access(copy: Path, standing: Standing) -> list[str]:
    """Before the copy is put in place, so that no failure leaves the old access working."""
    with closing(sqlite3.connect(copy)) as new, new:
        restored = Database.of_file(new)
        related = standing.shares_an_account(restored)
        return [*([] if related else [_NOTHING_TO_COMPARE]), *end_all_but(standing, restored)]


def _is_backup(file: Path) -> bool:
    """A database in service has a write-ahead log, and says so in its header. A backup has none."""
    if not file.is_file():
        return False
    # An installation that has not started since a restore may still have the backup's header.
    if file.name == "survival.sqlite3" and file.with_name("secret-key").exists():
        return False
    with file.open("rb") as opened:
        if opened.read(20)[18:] != _NO_WRITE_AHEAD_LOG:
            return False
    try:
        with closing(sqlite_file.frozen_access(file).connect()) as earlier:
            earlier.execute("SELECT seq FROM rooms_event LIMIT 1")
    except sqlite3.Error:
        return False
    return True


@contextmanager
def _checked_copy(source: Path, folder: Path, journal_mode: str) -> Iterator[Path]:
    """One consistent moment of `source`, as a single file that only its owner can read.

    It is removed at the end of the block, unless the block has moved it.
    """
    access = sqlite_file.access_without_room(source) or sqlite_file.usual_access(source)
    copy = folder / f"{secrets.token_hex(8)}.partial"
    try:
        private_files.create(copy)
        with closing(access.connect()) as old, closing(sqlite3.connect(copy)) as new:
            old.backup(new)
            new.execute("SELECT seq FROM rooms_event LIMIT 1").fetchall()
            if (verdict := new.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(" ".join(verdict.split()))
            new.execute(f"PRAGMA journal_mode={journal_mode}")
        yield copy
    except (sqlite3.Error, OSError) as error:
        if disk.lacked_room(error, folder):
            raise disk.DiskFull(folder.absolute()) from None
        if isinstance(error, OSError):
            raise OSError(f"The copy cannot be written in {folder}: {error.strerror}.") from None
        raise ValueError(f"{source} cannot be copied as a Survival database: {error}.") from None
    finally:
        for file in private_files.with_companions(copy):
            with suppress(OSError):
                file.unlink()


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
