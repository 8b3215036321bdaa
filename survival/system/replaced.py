"""The databases that restores have set aside. Nothing can be erased from one, so it goes whole."""

import time
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings

from survival.system import private_files, sqlite_file

MOST_DAYS = 7
_DAY = 24 * 60 * 60


def delete_all() -> None:
    _delete(set_aside_before=float("inf"))


def delete_expired() -> None:
    _delete(time.time() - min(MOST_DAYS, settings.RETENTION_DAYS or MOST_DAYS) * _DAY)


def _delete(set_aside_before: float) -> None:
    if (database := sqlite_file.path()) is None:
        return
    for file in database.parent.glob("replaced-*.sqlite3*"):
        # Somebody may be serving from such a file, to see what is in it.
        if _set_aside(file) < set_aside_before and not sqlite_file.is_part_of(database, file):
            file.unlink(missing_ok=True)
    # A backup or a restore that was killed leaves its copy. One that is running keeps it fresh.
    for file in database.parent.glob("[0-9a-f]" * 16 + ".partial"):
        if file.stat().st_mtime < time.time() - 60 * 60:
            for each in reversed(private_files.with_companions(file)):
                each.unlink(missing_ok=True)


def _set_aside(file: Path) -> float:
    """By its name, because renaming a file does not date it. Never, if Survival did not name it."""
    try:
        named = datetime.strptime(file.stem, "replaced-%Y%m%d-%H%M%S")
    except ValueError:
        return float("inf")
    return named.replace(tzinfo=UTC).timestamp()
