"""A facilitator is shown the room's notice, to edit it."""

from typing import Self

from survival.engine.snapshot import Snapshot
from survival.engine.views import ForFacilitator, Onlooker
from survival.people.privacy.events import RoomNotice
from survival.people.privacy.notices import Notice


class NoticeForFacilitator(ForFacilitator):
    notice: Notice

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        seq = RoomNotice.of(snapshot.state).seq
        return cls(notice=snapshot.directory.wording(seq, Notice) or Notice())
