from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from survival.review import archive, record
from survival.rooms import codes
from survival.rooms.models import Room
from survival.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Write a room to a file."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("code")
        parser.add_argument("--format", choices=["jsonl"], default="jsonl")
        parser.add_argument("--output", type=Path, required=True)

    def handle(self, *args: Any, **options: Any) -> None:
        room = Room.objects.filter(code=codes.tidy(options["code"])).first()
        if room is None:
            raise ValueError(f"No room has the code {options['code']!r}.")
        options["output"].write_bytes(archive.write(record.of(room)))
        self.stdout.write(f"Exported to {options['output']}")
