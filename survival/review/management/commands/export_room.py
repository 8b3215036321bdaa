from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import translation

from survival.review.exports import sheets
from survival.review.exports.files import MEDIA_TYPES, file_name, parts
from survival.review.exports.spreadsheets import SEPARATORS
from survival.rooms import codes
from survival.rooms.models import Room
from survival.system import disk, sqlite_file
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Write a room to a file: its archive, a sheet as CSV, all as XLSX, or a deck as PPTX."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("code", help="the room's code")
        parser.add_argument(
            "--format",
            type=str.lower,
            choices=MEDIA_TYPES,
            help="default: as --output ends, or csv for --table answers, people or chat, or jsonl",
        )
        parser.add_argument(
            "--output", type=Path, default=Path(), help="a file, or a folder to write one in"
        )
        parser.add_argument(
            "--table", dest="sheet", choices=sheets.available(), default="events", help="for csv"
        )
        parser.add_argument("--separator", choices=SEPARATORS, default="comma", help="for csv")
        parser.add_argument(
            "--language",
            type=str.lower,
            choices=dict(settings.LANGUAGES),
            default="en",
            help="for pptx",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        room = Room.objects.filter(code=codes.tidy(options["code"])).first()
        if room is None:
            raise ValueError(f"No room has the code {options['code']!r}.")
        target: Path = options["output"].expanduser()
        ending = target.suffix.lower().removeprefix(".")
        usual = "csv" if options["sheet"] in ("answers", "people", "chat") else "jsonl"
        format = options["format"] or (ending if ending in MEDIA_TYPES else usual)
        with translation.override(options["language"]):
            if target.is_dir():
                target /= file_name(room, format, options["sheet"])
            if sqlite_file.is_part_of(sqlite_file.path(), target):
                raise ValueError("That is the database itself. Choose another file.")
            disk.write_whole(target, parts(room, format, options["sheet"], options["separator"]))
        self.stdout.write(f"Exported to {target}")
