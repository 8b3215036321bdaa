"""A database that may be a file from any release, and that is read with plain SQL."""

import sqlite3
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, Self, TypeAlias

from django.db import connection

Row: TypeAlias = tuple[Any, ...]


class Database(NamedTuple):
    run: Callable[[str, Sequence[object]], list[Row]]
    db_tables: Collection[str]

    @classmethod
    def of_file(cls, file: sqlite3.Connection) -> Self:
        db_tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
        return cls(lambda sql, values: file.execute(sql, values).fetchall(), db_tables)

    @classmethod
    def in_service(cls) -> Self:
        def run(sql: str, values: Sequence[Any]) -> list[Row]:
            with connection.cursor() as cursor:
                cursor.execute(sql.replace("?", "%s"), values)
                return cursor.fetchall() if cursor.description else []

        return cls(run, connection.introspection.table_names())

    def rows(self, db_table: str, query: str) -> list[Row]:
        return self.run(query, []) if db_table in self.db_tables else []
