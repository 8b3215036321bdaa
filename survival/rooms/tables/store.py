"""The names that tables have been given."""

from collections.abc import Sequence

from msgspec.structs import replace

from survival.engine import typed_text
from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.rooms.models import TableName
from survival.rooms.seats import names
from survival.rooms.tables.commands import RenameTable
from survival.rooms.tables.events import TableRenamed


class TableStore(FeatureStore):
    changed_by = (TableRenamed,)

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        if isinstance(command := request.command, RenameTable):
            name = names.clean_name(command.name) if typed_text.tidy(command.name) else ""
            TableName.objects.filter(room_id=room_id, number=command.table).delete()
            if name:
                TableName.objects.create(room_id=room_id, number=command.table, name=name)

    def load(self, room_id: int, directory: Directory) -> Directory:
        rows = TableName.objects.filter(room_id=room_id)
        return replace(directory, tables=dict(rows.values_list("number", "name")))

    def erase(self, room_id: int) -> None:
        TableName.objects.filter(room_id=room_id).delete()
