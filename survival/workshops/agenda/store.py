"""The agenda that a room follows, for a page that has not folded its log."""

import msgspec
from django.db import connection

from survival.engine.feature import FeatureStore
from survival.rooms.sealing import keys
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.events import AgendaDropped


class AgendaStore(FeatureStore):
    def is_remote(self, room_id: int) -> bool:
        agenda = current_agenda(room_id)
        return agenda is not None and agenda.remote


def current_agenda(room_id: int) -> Agenda | None:
    """Plain SQL, because a whole hall opens the join page at once."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT seq, data FROM rooms_wording WHERE room_id = %s AND kind = 'agenda'"
            " AND seq > (SELECT erased_seq FROM rooms_room WHERE id = room_id)"
            " ORDER BY seq DESC LIMIT 1",
            [room_id],
        )
        if (latest := cursor.fetchone()) is None:
            return None
        cursor.execute(
            "SELECT 1 FROM rooms_event WHERE room_id = %s AND seq > %s AND type = %s LIMIT 1",
            [room_id, latest[0], AgendaDropped.kind],
        )
        dropped = cursor.fetchone()
    return None if dropped else msgspec.json.decode(keys.unseal(latest[1]), type=Agenda)
