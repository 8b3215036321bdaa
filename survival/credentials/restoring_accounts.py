"""After a restore, accounts keep their latest standing, and things their latest owner.

Like the rest of a restore, this is plain SQL on columns that each model has had from its start.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self, TypeAlias

from survival.accounts import belongings
from survival.credentials.database import Database

# A name and when it joined, because an id can mean someone else in the other database.
Account: TypeAlias = tuple[Any, ...]

_ACCOUNTS = "SELECT id, username, date_joined, is_active, is_superuser FROM auth_user ORDER BY id"
_ROOMS = "rooms_room"


class Team(NamedTuple):
    """With no arguments, nothing is known of it."""

    # Whether each is active, and whether it is an administrator.
    flags: Mapping[Account, tuple[bool, bool]] = {}
    # For each table, the owner of each row.
    owners: Mapping[str, Mapping[object, Account]] = {}

    @classmethod
    def of(cls, database: Database) -> Self:
        flags = {
            (name, joined): (bool(active), bool(administers))
            for _, name, joined, active, administers in database.rows("auth_user", _ACCOUNTS)
        }
        db_tables = (kind.model._meta.db_table for kind in belongings.KINDS)
        return cls(flags, {db_table: _owners(database, db_table) for db_table in db_tables})

    def names(self, active: bool) -> dict[Account, str]:
        return {each: each[0] for each, flags in self.flags.items() if flags[0] == active}


def carry_over(latest: Team, restored: Database) -> list[str]:
    """Returns sentences for someone at a terminal."""
    before = Team.of(restored)
    ids = {tuple(row[1:3]): row[0] for row in restored.rows("auth_user", _ACCOUNTS)}
    for account in ids.keys() & latest.flags.keys():
        statement = "UPDATE auth_user SET is_active = ?, is_superuser = ? WHERE id = ?"
        restored.run(statement, [*latest.flags[account], ids[account]])
    left = _left_since(before, latest)
    for db_table, owners in before.owners.items():
        for row, owner in owners.items():
            heir = latest.owners.get(db_table, {}).get(row, owner)
            # Only a room is handed over by itself, and only its code is sure to mean the same row.
            if heir != owner and heir in ids and (db_table == _ROOMS or owner in left):
                statement = f"UPDATE {db_table} SET owner_id = ? WHERE {_key(db_table)} = ?"
                restored.run(statement, [ids[heir], row])
    return _what_changed(before, latest, Team.of(restored))


def who_is_back(latest: Team, restored: Database) -> list[str]:
    """For a restore that keeps all the access in its backup."""
    names = ", ".join(_left_since(Team.of(restored), latest).values())
    said = f"These had been deactivated, and are back: {names}. Run `survival deactivate NAME`."
    return [said] if names else []


def _what_changed(before: Team, latest: Team, after: Team) -> list[str]:
    said = []
    if left := _left_since(before, latest):
        said.append(f"These stay deactivated: {', '.join(left.values())}.")
        if any(left.keys() & set(owners.values()) for owners in after.owners.values()):
            said.append("What they still own goes to an administrator when the server starts.")
    if left and not after.names(active=True):
        said.append("No account is active. Run `survival reactivate NAME` for one of them.")
    elif (True, True) in before.flags.values() and (True, True) not in after.flags.values():
        first = next(iter(after.names(active=True).values()))
        said.append(f"No administrator is left in this backup, so {first} becomes one.")
    if unknown := [name for each, name in after.names(True).items() if each not in latest.flags]:
        said.append(
            f"Nothing shows whether these had been deactivated since: {', '.join(unknown)}. "
            "Run `survival deactivate NAME` for any that had."
        )
    return said


def _left_since(before: Team, latest: Team) -> dict[Account, str]:
    inactive = latest.names(active=False)
    return {each: name for each, name in before.names(active=True).items() if each in inactive}


def _key(db_table: str) -> str:
    return "code" if db_table == _ROOMS else "id"


def _owners(database: Database, db_table: str) -> dict[object, Account]:
    query = f"""SELECT owned.{_key(db_table)}, username, date_joined
        FROM {db_table} owned JOIN auth_user ON auth_user.id = owner_id"""
    return {row[0]: tuple(row[1:]) for row in database.rows(db_table, query)}
