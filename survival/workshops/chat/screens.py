"""What each role is shown of a room's talk. The wall and the banker are shown none of it."""

from typing import Literal, Self

from msgspec import Struct

from survival.engine import limits
from survival.engine.log import Role
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.views import ForEveryone, ForFacilitator, ForSeat, Onlooker
from survival.engine.wording import Said, Who
from survival.workshops.chat.lines import Form, Line, Lines
from survival.workshops.chat.state import Talk


class MessageView(Struct):
    # Its place in the chat or the plan, from 0.
    place: int
    who: Who
    words: Said
    form: Form


class ChatView(Struct):
    # The table, and the seq at which its chat began. With another pair, it is another chat.
    table: int
    began: int
    # When this changes, older messages must be looked up again.
    revised: int
    latest: list[MessageView]
    plan: list[MessageView]


class Moderation(Struct):
    seq: int
    what: Literal["removed", "silenced"]


class TalkView(Struct):
    """The words are looked up, so a dashboard has none until its facilitator asks."""

    allowed: bool
    count: int
    revised: int
    silenced: list[Who]


class ChatForTable(ForEveryone):
    chat: ChatView | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        talk = Talk.of(snapshot.state)
        table = onlooker.seated if snapshot.state.tables > 1 else 1
        if not (talk.allowed and table and onlooker.role is Role.PLAYER):
            return cls(chat=None)
        chat = talk.chat(table)
        latest = messages(chat.lines, len(chat.lines) - limits.CHAT_A_SECOND, len(chat.lines))
        plan = [_message(place, point) for place, point in enumerate(chat.plan)]
        return cls(chat=ChatView(table, talk.began, talk.revised, latest, plan))


class TalkForSeat(ForSeat):
    muted: list[Who]
    silenced: bool
    # What the facilitator has done about their words, for the phone to tell them once.
    moderated: list[Moderation]
    # The first place in their table's chat that they can look up.
    chat_from: int

    @classmethod
    def of(cls, snapshot: Snapshot, seat: int, device_key: str) -> Self:
        talk = Talk.of(snapshot.state)
        done = (
            Moderation(talk.removals.get(seat, 0), "removed"),
            Moderation(talk.silenced.get(seat, 0), "silenced"),
        )
        return cls(
            muted=[Who(other) for other in sorted(talk.muted.get(seat, ()))],
            silenced=seat in talk.silenced,
            moderated=[each for each in done if each.seq],
            chat_from=talk.missed.get(seat, 0),
        )


class TalkForFacilitator(ForFacilitator):
    talk: TalkView

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        talk = Talk.of(snapshot.state)
        silenced = [Who(seat) for seat in sorted(talk.silenced)]
        return cls(talk=TalkView(talk.allowed, len(talk.typed), talk.revised, silenced))


def tells_tables_apart(room: RoomState) -> bool:
    return room.tables > 1 and Talk.of(room).allowed


def messages(lines: Lines, first: int, end: int) -> list[MessageView]:
    return [_message(place, lines[place]) for place in range(max(0, first), end)]


def _message(place: int, line: Line) -> MessageView:
    return MessageView(place, Who(line.seat), Said(line.seq), line.form)
