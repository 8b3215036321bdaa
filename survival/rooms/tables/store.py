"""The names that tables have been given."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from survival.engine import typed_text
from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.rooms.models import TableName
from survival.rooms.seats import names
from survival.rooms.tables.commands import RenameTable
from survival.rooms.tables.events import TableRenamed, TablesSet


class TableStore(FeatureStore):
    changed_by = (TableRenamed, TablesSet)

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        if isinstance(command := request.command, RenameTable):
            name = names.clean_name(command.name) if typed_text.tidy(command.name) else ""
            rename(room_id, [command.table], {command.table: name})

    def load(self, room_id: int, directory: Directory) -> Directory:
        return replace(directory, tables=table_names(room_id))

    def erase(self, room_id: int) -> None:
        TableName.objects.filter(room_id=room_id).delete()


def table_names(room_id: int) -> dict[int, str]:
    return dict(TableName.objects.filter(room_id=room_id).values_list("number", "name"))


def rename(room_id: int, tables: Collection[int], new: Mapping[int, str]) -> None:
    """Those of these tables that get no new name are left with none."""
    TableName.objects.filter(room_id=room_id, number__in=tables).delete()
    TableName.objects.bulk_create(
        TableName(room_id=room_id, number=n, name=new[n]) for n in tables if new.get(n)
    )
