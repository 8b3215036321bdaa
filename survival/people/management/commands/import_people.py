from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from survival.engine.typed_text import tidy
from survival.engine.wording import Plural
from survival.people.guests.commands import UseList
from survival.people.lists import reading
from survival.people.lists.doubts import doubts
from survival.people.lists.headings import Role
from survival.people.lists.models import ListUse
from survival.rooms import codes
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Give a room a list of people. A corrected list takes the place of the one before."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("code", help="the room's code")
        parser.add_argument("file", type=Path, help="CSV, XLSX, or text with a person on each line")
        parser.add_argument("--sheet", help="a sheet's name (default: the first with a list)")
        parser.add_argument(
            "--columns", help=f"what each column holds, with commas between: {', '.join(Role)}"
        )
        parser.add_argument("--header", type=int, help="the row with the headings, or 0 for none")
        parser.add_argument(
            "--leave-out", action="store_true", help="import without the rows that cannot be used"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        room = Room.objects.filter(code=codes.tidy(options["code"])).first()
        if room is None:
            raise ValueError(f"No room has the code {options['code']!r}.")
        with options["file"].expanduser().open("rb") as file:
            content = reading.content_of(file)
        choices = reading.Choices(options["sheet"], options["header"], _roles(options["columns"]))
        read = reading.read(content, choices)
        if unsure := list(doubts(read, choices)):
            raise ValueError("\n".join(["Nothing was imported.", *unsure]))
        problems = [f"Row {row}: {problem}" for row, problem in read.problems.items()]
        if read.obstacle or (problems and not options["leave_out"]):
            why = read.obstacle or "Correct these rows, or add --leave-out."
            raise ValueError("\n".join([f"Nothing was imported. {why}", *problems]))
        hub.perform(room, UseList(list(read.people.values())))
        ListUse.objects.filter(room=room).delete()
        count = len(read.people)
        people = Plural("{count} person", "{count} people", count=count)
        self.stdout.write(f"Room {room.code} now has a list of {people}.")
        for line in (*_how_it_was_read(read), *(f"Left out: {each}" for each in problems)):
            self.stdout.write(line)


def _roles(typed: str | None) -> list[Role] | None:
    try:
        return [Role(w.strip().lower() or "none") for w in typed.split(",")] if typed else None
    except ValueError:
        raise ValueError(f"--columns takes only these: {', '.join(Role)}.") from None


def _how_it_was_read(read: reading.Reading) -> list[str]:
    """There is no preview here, so a wrong guess must show."""
    sheet, header = read.sheet, read.layout.header
    lines = [f"Sheet: {tidy(sheet.names[sheet.index])}"] if len(sheet.names) > 1 else []
    for column, role in enumerate(read.layout.roles):
        if role is not Role.NONE:
            heading = tidy(header.cell(column))
            lines.append(f"Column {column + 1}{heading and f' ({heading})'}: {role}")
    if not read.layout.has_headings:
        row, first = next(iter(read.people.items()))
        lines.append(f"There are no headings. The first person is {first.name}, in row {row}.")
    if read.passed_over:
        lines.append(
            f"Rows that are not people: {', '.join(str(r.number) for r in read.passed_over)}"
        )
    return lines
