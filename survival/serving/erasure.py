"""Removes from SQLite's files the text that a commit has deleted.

`secure_delete` zeroes a deleted row, but two kinds of copy outlive it. The -wal file holds earlier
versions of each page. And when SQLite moves rows between pages to balance a table, it leaves their
old bytes in the unused part of the page, where a later delete does not look.

VACUUM would remove both, but it holds up every room while it rewrites all events ever stored.
Events hold no names, titles or messages, so only the small tables beside them are rewritten, with
those of any other model that sets `holds_typed_text`.
"""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing

from django.apps import apps
from django.db import connection

from survival.rooms.models import Event
from survival.serving import sqlite_file

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2
# No commit can start while a checkpoint waits for a reader, so it waits briefly and tries again.
_CHECKPOINT_WAIT_MS = 100
_CHECKPOINT_TRIES = 6

_turn = threading.Lock()
_steps_left: list[Callable[[sqlite3.Connection], None]] = []


def erase_deleted_text() -> bool:
    """Call it right after the commit, outside any transaction. True if the text is gone.

    If something is in the way, such as a backup that is still reading, this returns False and the
    process keeps trying. Inside a transaction, or on PostgreSQL, it does nothing and returns False.
    """
    if sqlite_file.path() is None or connection.in_atomic_block:
        return False
    with _turn:
        already_retrying = bool(_steps_left)
        _steps_left[:] = [_rewrite_tables, _empty_log]
        if (obstacle := _take_steps()) is None:
            return True
    logger.warning("Deleted text is still on the disk, and will be erased later: %s", obstacle)
    if not already_retrying:
        threading.Thread(target=_retry, name="erasure", daemon=True).start()
    return False


def _retry() -> None:
    while True:
        time.sleep(RETRY_SECONDS)
        with _turn:
            if not _steps_left or _take_steps() is None:
                logger.info("The deleted text has been erased")
                return


def _take_steps() -> sqlite3.Error | None:
    """On a connection of its own, so that the settings made here reach no other query."""
    try:
        with closing(connection.get_new_connection(connection.get_connection_params())) as own:
            while _steps_left:
                _steps_left[0](own)
                del _steps_left[0]
    except sqlite3.Error as error:
        return error
    return None


def _rewrite_tables(own: sqlite3.Connection) -> None:
    """Emptying a table zeroes all of its pages. The same rows then go back, in one transaction."""
    own.execute("PRAGMA foreign_keys=OFF")
    own.execute("PRAGMA temp_store=MEMORY")
    own.execute("BEGIN IMMEDIATE")
    for model in apps.get_models():
        beside_the_log = model._meta.app_label == Event._meta.app_label and model is not Event
        if beside_the_log or getattr(model, "holds_typed_text", False):
            table = connection.ops.quote_name(model._meta.db_table)
            own.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
            own.execute(f"DELETE FROM {table}")
            own.execute(f"INSERT INTO {table} SELECT * FROM temp.kept")
            own.execute("DROP TABLE temp.kept")
    own.commit()


def _empty_log(own: sqlite3.Connection) -> None:
    own.execute(f"PRAGMA busy_timeout={_CHECKPOINT_WAIT_MS}")
    for _ in range(_CHECKPOINT_TRIES):
        busy, *_pages = own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if not busy:
            return
        time.sleep(_CHECKPOINT_WAIT_MS / 1000)
    raise sqlite3.OperationalError("another connection is still using the write-ahead log")
