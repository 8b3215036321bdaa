"""The key under which a room or a practice link stores its typed text.

Deleting a row does not take its text off the disk. When SQLite balances a B-tree it
moves rows between pages, and leaves their old bytes where no later delete looks. So text is stored
sealed, and is erased by overwriting its key.

A key itself is never copied like that. Keys have no index, and are rows of one size that are only
ever appended or overwritten in place, so SQLite has no cause to move them. Never delete such a row.
"""

import binascii
import hashlib
import secrets
from functools import lru_cache

from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from django.db import OperationalError, connection

_DESTROYED = bytes(32)


class Erased(OperationalError):
    """The key was overwritten between two statements. Whoever tries again finds what is left."""

    def __str__(self) -> str:
        return "the text has just been erased"


class Sealed(str):
    """Text as it is stored: the label of its key, a colon, and then Base64."""

    __slots__ = ()


class Key:
    """Equal texts are sealed alike, so that an index can still find a name's twin."""

    def __init__(self, id: int, secret: bytes) -> None:
        self.id, self.cipher = id, AESSIV(secret)
        # An id alone would not do for a cache: a row gets new secrets, and a rollback frees its id.
        self.label = f"{id}.{hashlib.sha256(secret).hexdigest()[:8]}"

    def seal(self, plain: str | bytes) -> Sealed:
        if not plain:
            return Sealed()
        hidden = self.cipher.encrypt(plain.encode() if isinstance(plain, str) else plain, None)
        return Sealed(f"{self.label}:{binascii.b2a_base64(hidden, newline=False).decode()}")


def unseal(stored: str) -> bytes:
    if not stored:
        return b""
    label, _, hidden = stored.partition(":")
    return _labelled(label).cipher.decrypt(binascii.a2b_base64(hidden), None)


def of_room(room_id: int) -> Key:
    return of_row("rooms_room", room_id)


def of_row(db_table: str, id: int) -> Key:
    """For sealing, in a transaction. Until that ends, nobody else can overwrite the key."""
    holding = "FOR UPDATE" if connection.features.has_select_for_update else ""
    return _read(
        f"SELECT own.id, own.secret FROM {db_table} holder"
        f" JOIN rooms_key own ON own.id = holder.key_id WHERE holder.id = %s {holding}",
        id,
    )


def create() -> Key:
    secret = secrets.token_bytes(len(_DESTROYED))
    return Key(_append("VALUES (%s)", secret), secret)


def copy(id: int) -> int:
    """The id of a new row with the same secret. An `Erasure` that names it keeps it in use."""
    return _append("SELECT secret FROM rooms_key WHERE id = %s", id)


def old_keys(id: int) -> dict[int, Key]:
    """Every copy that is in use, by its own id, as it was labelled if it came from this row."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT old.id, old.secret FROM rooms_erasure erasure"
            " JOIN rooms_key old ON old.id = erasure.old_key_id"
        )
        return {copy_id: Key(id, secret) for copy_id, secret in cursor.fetchall()}


def renew(id: int) -> Key:
    _overwrite(id, secret := secrets.token_bytes(len(_DESTROYED)))
    return Key(id, secret)


def destroy(id: int) -> None:
    _overwrite(id, _DESTROYED)


def by_id(id: int) -> Key:
    return _read("SELECT id, secret FROM rooms_key WHERE id = %s", id)


def _append(source: str, value: bytes | int) -> int:
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO rooms_key (secret) {source}", [value])
        latest = "lastval" if connection.vendor == "postgresql" else "last_insert_rowid"
        cursor.execute(f"SELECT {latest}()")
        return int(cursor.fetchone()[0])


def _overwrite(id: int, secret: bytes) -> None:
    with connection.cursor() as cursor:
        cursor.execute("UPDATE rooms_key SET secret = %s WHERE id = %s", [secret, id])


@lru_cache(maxsize=4096)
def _labelled(label: str) -> Key:
    if (key := by_id(int(label.partition(".")[0]))).label == label:
        return key
    for old in old_keys(key.id).values():
        if old.label == label:
            return old
    raise Erased


def _read(query: str, id: int) -> Key:
    with connection.cursor() as cursor:
        cursor.execute(query, [id])
        key_id, secret = cursor.fetchone() or (0, _DESTROYED)
    if secret == _DESTROYED:
        raise Erased
    return _prepared(key_id, secret)


_prepared = lru_cache(maxsize=256)(Key)
