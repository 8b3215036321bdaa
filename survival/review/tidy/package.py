"""The zip. Rooms are read one at a time, and each once, so that its sheets agree."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from typing import Any

import msgspec

from survival.engine import slow_work
from survival.engine.directory import Directory
from survival.engine.tidy import Column
from survival.engine.wording import Refusal
from survival.review import people
from survival.review.exports import spreadsheets, zips
from survival.review.exports.sheets import Cell, Sheet
from survival.review.folding import Folded
from survival.review.series import filing
from survival.review.tidy import rows
from survival.review.tidy.columns import PERSONAL, SHEETS
from survival.review.tidy.schema import Schema
from survival.review.tidy.spool import Spool
from survival.rooms.models import Room
from survival.rooms.store import directory, event_rows
from survival.rooms.store.damage import Damaged, reading_log

FILE_NAME = "survival-data.zip"


def parts(rooms: Sequence[Room], names: bool = False) -> Iterator[bytes]:
    """Every room is read before this returns, so a `Refusal` comes before any part is sent."""
    schemas = {sheet: Schema(layout.columns) for sheet, layout in SHEETS.items()}
    schemas["rounds"] = Schema(SHEETS["rounds"].columns, lambda game: game.tidy.round_columns)
    schemas["players"] = Schema(SHEETS["players"].columns, lambda game: game.tidy.player_columns)
    filed, damaged = filing.of(rooms), []
    with ExitStack() as opened:
        spools = {sheet: opened.enter_context(closing(Spool())) for sheet in SHEETS}
        for room in slow_work.paced(rooms):
            try:
                folded, listed = _read(room)
            except Damaged:
                damaged.append(room.code)
            if damaged:  # The others are still read, so that all such rooms are named at once.
                continue
            own = {"room": room.code, **msgspec.structs.asdict(filed[room.pk])}
            for sheet, make in rows.BY_SHEET.items():
                spools[sheet].add({**own, **row} for row in make(folded, listed, schemas[sheet]))
        if damaged:
            raise Refusal(
                "Nothing was exported. Leave out the rooms whose record is damaged: {codes}.",
                codes=", ".join(damaged),
            )
        columns = {
            sheet: [column for column in schema.columns() if names or column.name not in PERSONAL]
            for sheet, schema in schemas.items()
        }
        return zips.parts(_members(columns, spools, opened.pop_all()))


def _read(room: Room) -> tuple[Folded, Directory]:
    """Not through `folding.of`, whose few places are for rooms that someone is looking at."""
    with reading_log(room.pk):
        folded = Folded(event_rows.entries(room.pk))
    try:
        return folded, people.with_list(room.pk, directory.load(room.pk))
    except Room.DoesNotExist:
        raise Refusal("No room has the code {codes}.", codes=room.code) from None


def _members(
    columns: Mapping[str, Sequence[Column]], spools: Mapping[str, Spool], opened: ExitStack
) -> Iterator[tuple[str, Iterable[bytes]]]:
    with opened:
        resources = [_resource(sheet, own) for sheet, own in columns.items()]
        described = {"name": "survival", "profile": "tabular-data-package", "resources": resources}
        yield "datapackage.json", [msgspec.json.format(msgspec.json.encode(described))]
        for sheet, own in columns.items():
            headings = [column.name for column in own]
            cells = ([_cell(row.get(name)) for name in headings] for row in spools[sheet].rows())
            yield f"{sheet}.csv", spreadsheets.csv_parts(Sheet(headings, cells))


def _resource(sheet: str, columns: Sequence[Column]) -> dict[str, object]:
    layout = SHEETS[sheet]
    schema: dict[str, object] = {"fields": list(map(_field, columns)), "primaryKey": layout.key}
    if sheet in ("players", "transfers"):
        key = SHEETS["rounds"].key
        schema["foreignKeys"] = [
            {"fields": key, "reference": {"resource": "rounds", "fields": key}}
        ]
    return {
        "name": sheet,
        "path": f"{sheet}.csv",
        "profile": "tabular-data-resource",
        "description": layout.description,
        "format": "csv",
        "mediatype": "text/csv",
        "encoding": "utf-8",
        # A reader that guesses could be misled by what people typed.
        "dialect": {"delimiter": ",", "quoteChar": '"', "doubleQuote": True},
        "schema": schema,
    }


def _field(column: Column) -> dict[str, object]:
    spelling = {"trueValues": ["1"], "falseValues": ["0"]} if column.type == "boolean" else {}
    return {"name": column.name, "type": column.type, "description": column.description, **spelling}


def _cell(value: Any) -> Cell:
    cell: Cell = int(value) if isinstance(value, bool) else value
    return cell
