"""A room as a file, for the browser and the command line alike."""

from django.utils.text import slugify

from survival.review import archive, folding, record, spreadsheets
from survival.review.tables import TABLES
from survival.rooms import directory
from survival.rooms.models import Room

MEDIA_TYPES = {
    "jsonl": "application/jsonl; charset=utf-8",
    "csv": "text/csv",  # Its byte-order mark gives the encoding.
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_LONGEST_TITLE = 40


def export(room: Room, format: str, table: str = "events", separator: str = "comma") -> bytes:
    """`table` and `separator` are for CSV. A workbook holds every table."""
    if format == "jsonl":
        return archive.write(record.of(room))
    folded, listed = folding.of(room), directory.load(room.pk)
    if format == "csv":
        return spreadsheets.as_csv(TABLES[table](folded, listed), separator)
    return spreadsheets.as_xlsx({name: make(folded, listed) for name, make in TABLES.items()})


def file_name(room: Room, format: str, table: str = "events") -> str:
    title = slugify(room.title, allow_unicode=True)[:_LONGEST_TITLE] or "survival"
    return (
        f"{title}-{room.code}-{table}.csv" if format == "csv" else f"{title}-{room.code}.{format}"
    )
