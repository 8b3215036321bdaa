"""Each table's chat and plan, who has typed what, and who is not heard."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.amending import amended
from survival.engine.log import Entry, Millis, Muting
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.workshops.chat.lines import Form, Line, Lines


class Chat(Struct, frozen=True):
    lines: Lines = Lines()
    plan: tuple[Line, ...] = ()


class Talk(Part, frozen=True):
    allowed: bool = False
    # By table. A room without tables is table 1.
    chats: Mapping[int, Chat] = {}
    # The seq at which these chats began. New tables get new ones.
    began: int = 0
    # For whoever came to a chat late, how many messages it had by then.
    missed: Mapping[int, int] = {}
    # All that was ever typed here, offers' notes included.
    typed: Lines = Lines()
    # When each seat typed its latest few.
    lately: Mapping[int, tuple[Millis, ...]] = {}
    # The seq of the latest event after which a screen may hold words or names that are gone.
    revised: int = 0
    # Whom each seat has muted.
    muted: Mapping[int, frozenset[int]] = {}
    # By seat, the seq at which it was silenced, and at which words of its were last removed.
    silenced: Mapping[int, int] = {}
    removals: Mapping[int, int] = {}

    def chat(self, table: int) -> Chat:
        return self.chats.get(table) or Chat()

    def with_chat(self, table: int, chat: Chat) -> "Talk":
        return replace(self, chats={**self.chats, table: chat})

    def without_points(self, seat: int, seq: int | None = None) -> "Talk":
        """That point of this seat's, or else all of them, is in no plan any more."""

        def tidied(chat: Chat) -> Chat:
            plan = (p for p in chat.plan if p.seat != seat or seq not in (None, p.seq))
            return Chat(chat.lines, tuple(plan))

        return replace(self, chats={table: tidied(chat) for table, chat in self.chats.items()})

    def with_muting(self, muting: Muting) -> "Talk":
        seat, other, muted = muting
        own = self.muted.get(seat, frozenset())
        return replace(self, muted={**self.muted, seat: own | {other} if muted else own - {other}})

    def require_chat(self) -> None:
        if not self.allowed:
            raise Refusal("The chat is off.")

    def require_heard(self, seat: int) -> None:
        if seat in self.silenced:
            raise Refusal("The facilitator has silenced you. You can play, but not type.")


def table_of(room: RoomState, seat: int) -> int | None:
    return room.seat(seat).table if room.tables > 1 else None


def with_typed(room: RoomState, entry: Entry, seat: int, form: Form) -> tuple[Talk, Line]:
    talk = Talk.of(room)
    talk.require_heard(seat)
    line = Line(entry.seq, entry.at, seat, table_of(room, seat), form)
    times = (*talk.lately.get(seat, ()), entry.at)[-limits.MESSAGES_IN_A_ROW :]
    lately = amended(talk.lately, {seat: times})
    return replace(talk, typed=talk.typed.plus(line), lately=lately), line
