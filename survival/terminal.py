"""What every `survival` subcommand shares."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError
from rich.console import Console


class TerminalCommand(BaseCommand):
    """Turns bad input (any `ValueError` or `OSError`) into one clear line and a non-zero status."""

    requires_system_checks: Sequence[str] = ()  # type: ignore[assignment]

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (ValueError, OSError) as error:
            raise CommandError(str(error)) from error

    @property
    def console(self) -> Console:
        return Console(file=self.stdout._out, markup=False, highlight=False)

    def print_json(self, value: object) -> None:
        self.stdout.write(msgspec.json.encode(value).decode())
