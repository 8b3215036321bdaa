"""Telling a full disk from other failures, and writing a file so that one does no harm."""

import errno
import os
import secrets
import shutil
import sqlite3
import tempfile
from collections.abc import Iterable
from pathlib import Path

# Room for a few commits. A disk with less than this counts as full.
PROBE_BYTES = 128 * 1024
_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
_POSTGRES_DISK_FULL = "53100"
# What SQLite says when it cannot make or grow a -wal or -shm file, for whatever reason.
_SQLITE_CANNOT_WRITE = {sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY}


class DiskFull(OSError):
    def __init__(self, place: Path | str) -> None:
        super().__init__(f"The disk is full at {place}. Free some space there and try again.")


def is_full(folder: Path) -> bool:
    """Tries a write, because a quota or a lack of inodes can refuse one while bytes are free."""
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(os.urandom(PROBE_BYTES))  # Zeros take no room on a disk that compresses.
    except OSError as error:
        return error.errno in _NO_ROOM
    return False


def lacked_room(error: BaseException, folder: Path | None = None) -> bool:
    """Whether a full disk caused the error. SQLite's vague errors are checked against `folder`."""
    cause = error.__cause__ or error  # Django wraps the driver's error.
    if isinstance(cause, sqlite3.Error):
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        unclear = code in _SQLITE_CANNOT_WRITE
        return code == sqlite3.SQLITE_FULL or (unclear and folder is not None and is_full(folder))
    if isinstance(error, OSError):
        return error.errno in _NO_ROOM
    return getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL


def write_whole(target: Path, parts: Iterable[bytes]) -> None:
    """Afterwards the file holds all of `parts`, or is as it was before."""
    is_stream = target.parts[:3] in {("/", "dev", "stdout"), ("/", "dev", "fd")}
    try:
        if is_stream or (target.exists() and not target.is_file()):
            with target.open("wb") as stream:  # A pipe or a device cannot be replaced.
                stream.writelines(parts)
        else:
            _replace(target.resolve(), parts)
    except OSError as error:
        if lacked_room(error):
            raise DiskFull(target.absolute().parent) from None
        raise OSError(f"{target} cannot be written: {error.strerror}.") from None


def _replace(target: Path, parts: Iterable[bytes]) -> None:
    partial = target.with_name(f"{secrets.token_hex(8)}.partial")
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    try:
        with partial.open("xb") as file:
            if target.exists():
                shutil.copymode(target, partial)
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
