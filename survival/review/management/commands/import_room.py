from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from survival.accounts.identity import named
from survival.engine import limits
from survival.review.archive.importing import import_archive
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Check a room's archive against the rules, and store it as a room closed to play."
    creates_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an archive (.jsonl)")
        parser.add_argument("--owner", help="a username (default: the first facilitator)")

    def handle(self, *args: Any, **options: Any) -> None:
        owner = None if options["owner"] is None else named(options["owner"])
        with options["file"].expanduser().open("rb") as file:
            room = import_archive(file.read(limits.UPLOAD_BYTES + 1), owner)
        whose = room.owner.username if room.owner else "the first facilitator"
        self.stdout.write(f"Imported for {whose} as room {room.code}")
