"""What every `survival` subcommand shares."""

import sqlite3
from pathlib import Path
from typing import Any, NoReturn

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError
from rich.console import Console

from survival.engine import json_files, limits
from survival.system import disk, sqlite_file
from survival.system.logs import first_line
from survival.system.preflight import prepare_database, require_database


class TerminalCommand(BaseCommand):
    """Turns bad input (any `ValueError` or `OSError`) into one clear line and a non-zero status."""

    requires_system_checks = []
    # The command works on existing data: an older database is upgraded, and none is an error.
    needs_database = False
    # The command can be the first that is run, so a missing database is made.
    creates_database = False

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **options)

        def one_line(message: str) -> NoReturn:
            if parser.called_from_command_line:
                parser.exit(2, f"{parser.prog}: {message}\n")
            raise CommandError(message)

        parser.error = one_line  # type: ignore[method-assign]
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            if self.needs_database:
                require_database()
            if self.needs_database or self.creates_database:
                prepare_database()
            return super().execute(*args, **options)
        except (ValueError, OSError, DatabaseError, sqlite3.Error) as error:
            raise CommandError(explain(error)) from error

    @property
    def console(self) -> Console:
        return Console(file=self.stdout._out, markup=False, highlight=False)

    def print_json(self, value: object) -> None:
        self.stdout.write(msgspec.json.encode(value).decode())


def file_or_name(typed: str, most_bytes: int = limits.MESSAGE_BYTES) -> object:
    """The JSON in a file, if that is what was typed, and otherwise the name itself."""
    path = Path(typed).expanduser()
    if not path.is_file() and not (path.suffix or len(path.parts) > 1):
        return typed
    if path.is_dir():
        raise ValueError(f"{path} is a folder. Name a file in it.")
    with path.open("rb") as file:
        if len(content := file.read(most_bytes + 1)) > most_bytes:
            raise ValueError(f"{path} is too large. The limit is {most_bytes // 1024} kB.")
    return json_files.decode(content)


def explain(error: Exception) -> str:
    """One line about a failure, for someone at a terminal."""
    if isinstance(error, OSError) and disk.lacked_room(error):
        folder = Path(error.filename).absolute().parent if error.filename else None
        return str(disk.DiskFull(folder or "the place that the output goes to"))
    if isinstance(error, ValueError | OSError):
        return str(error)
    file = sqlite_file.path()
    if disk.lacked_room(error, file.parent if file else None):
        return str(disk.DiskFull(file.parent if file else "the PostgreSQL server"))
    return f"The database cannot be used: {first_line(error)}"
