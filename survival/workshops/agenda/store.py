"""The agenda that a room follows, for a page that has not folded its log."""

import msgspec

from survival.engine.feature import FeatureStore
from survival.rooms import models
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.events import AgendaDropped


class AgendaStore(FeatureStore):
    def is_remote(self, room_id: int) -> bool:
        agenda = current_agenda(room_id)
        return agenda is not None and agenda.remote


def current_agenda(room_id: int) -> Agenda | None:
    rows = models.Wording.objects.filter(room_id=room_id, kind="agenda").order_by("seq")
    if (latest := rows.last()) is None:
        return None
    dropped = models.Event.objects.filter(
        room_id=room_id, seq__gt=latest.seq, type=AgendaDropped.kind
    )
    return None if dropped.exists() else msgspec.json.decode(latest.data, type=Agenda)
