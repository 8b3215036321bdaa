"""What every `survival` subcommand shares."""

from typing import Any, NoReturn

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError
from rich.console import Console

from survival.serving.preflight import prepare_database


class TerminalCommand(BaseCommand):
    """Turns bad input (any `ValueError` or `OSError`) into one clear line and a non-zero status."""

    requires_system_checks = []
    # A command that sets this finds the database ready, even on a first start.
    needs_database = False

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
                prepare_database()
            return super().execute(*args, **options)
        except (ValueError, OSError) as error:
            raise CommandError(str(error)) from error
        except DatabaseError as error:
            cause = str(error).partition("\n")[0]
            raise CommandError(f"The database cannot be used: {cause}") from error

    @property
    def console(self) -> Console:
        return Console(file=self.stdout._out, markup=False, highlight=False)

    def print_json(self, value: object) -> None:
        self.stdout.write(msgspec.json.encode(value).decode())
