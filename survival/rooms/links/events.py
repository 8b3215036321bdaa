"""Links and co-facilitators in the log, which holds no secret and no account."""

from collections.abc import Collection, Mapping
from typing import Literal, TypeAlias

from survival.engine.feature import DirectoryEvent
from survival.engine.log import Entry
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.engine.wording import Phrase

LinkKind: TypeAlias = Literal["projector", "share", "seat", "cohost", "banker"]


class EndedLinks(Part, frozen=True):
    """The screens' links that ended with someone's access and are not made again, with when."""

    seqs: Mapping[str, int] = {}


class LinkEvent(DirectoryEvent, frozen=True):
    link: LinkKind

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return ()


class LinkCreated(LinkEvent, frozen=True):
    kind = "link.created"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        ended = dict(EndedLinks.of(room).seqs)
        return room.with_part(EndedLinks(ended)) if ended.pop(self.link, None) else room

    def sentence(self, text: str | None) -> Phrase:
        return {
            "projector": Phrase("A projector link was made."),
            "share": Phrase("A read-only link to the report was made."),
            "seat": Phrase("A link for moving a seat was made."),
            "cohost": Phrase("A co-facilitator was invited."),
            "banker": Phrase("A link to the banker’s screen was made."),
        }[self.link]


class LinkRevoked(LinkEvent, frozen=True):
    kind = "link.revoked"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if entry.actor != "server" or self.link not in ("projector", "banker"):
            return room
        return room.with_part(EndedLinks({**EndedLinks.of(room).seqs, self.link: entry.seq}))

    def sentence(self, text: str | None) -> Phrase:
        return {
            "projector": Phrase("The projector link was revoked."),
            "share": Phrase("The read-only link to the report was revoked."),
            "seat": Phrase("The links for moving seats were revoked."),
            "cohost": Phrase("The invitation to a co-facilitator was revoked."),
            "banker": Phrase("The link to the banker’s screen was revoked."),
        }[self.link]


class CohostAdded(DirectoryEvent, frozen=True):
    kind = "cohost.added"

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("A co-facilitator joined.")


class CohostRemoved(DirectoryEvent, frozen=True):
    kind = "cohost.removed"

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("A co-facilitator was removed.")


class HandedOver(DirectoryEvent, frozen=True):
    kind = "room.handed_over"

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The room was handed to a new owner.")
