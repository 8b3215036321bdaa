"""The questions that a room has asked, and how they follow who comes and goes."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.activities import Overlay
from survival.engine.lifelike import LIFELIKE
from survival.engine.log import Entry, Millis
from survival.engine.parts import Part
from survival.engine.round_events import RoundStarted
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.seats.events import Joined, Readmitted, Removed
from survival.rooms.seats.state import Awaited
from survival.workshops.questions.question import Answer, Form, Slate


class Asking(Overlay, frozen=True):
    question: int
    by_table: bool = False
    page: int = 0
    by_group: bool = False


class AskedQuestion(Struct, frozen=True):
    id: int
    # Its wording is kept under this.
    seq: int
    form: Form
    named: bool
    predicts: str | None
    commitment: bool
    # How many it has been put to, with its `bots`.
    people: int = 0
    # How many seats the room had at the latest answer, or 0 if there has been none.
    seats: int = 0
    closed: bool = False
    # The round that it predicts, once that has started.
    round: int | None = None
    # It is anonymous, and its answers have a group in place of a table.
    by_group: bool = False
    # The bots that it has been put to.
    bots: frozenset[int] = frozenset()
    # When it was asked.
    at: Millis = 0
    on_paper: bool = False
    # How many answers the facilitator has typed in.
    typed_in: int = 0
    # By each theme's number, the seq under which its name is kept.
    themes: Mapping[int, int] = {}
    # What it is among, if it is a vote.
    slate: Slate | None = None


class Removal(Struct, frozen=True):
    # How many questions had been asked by then, and the one that was open.
    asked: int
    during: int | None


class Questions(Part, frozen=True):
    asked: tuple[AskedQuestion, ...] = ()
    # Each person's latest, by seat.
    removals: Mapping[int, Removal] = {}


class BallotBox(Part, frozen=True):
    """In the directory. Only `anonymity` may look inside."""

    # By question and then by ballot.
    answers: Mapping[int, Mapping[str, Answer]] = {}
    key: str = ""


def all_asked(room: RoomState) -> Sequence[AskedQuestion]:
    return Questions.of(room).asked


def asked_question(room: RoomState, id: int) -> AskedQuestion:
    if not 1 <= id <= len(asked := all_asked(room)):
        raise Refusal("There is no question {number}.", number=id)
    return asked[id - 1]


def written_question(room: RoomState, id: int) -> AskedQuestion:
    if (asked := asked_question(room, id)).form != "text":
        raise Refusal("Question {number} is not answered in free text.", number=id)
    return asked


def has_groups(room: RoomState) -> bool:
    """Two at least, among those who are here or on the list."""
    here = {seat.group for seat in room.seats.values() if not seat.removed}
    return len(here.union(plan.group for plan in Awaited.of(room).people.values()) - {None}) > 1


def is_a_try_out(room: RoomState) -> bool:
    """At most one person has joined on a phone, who is taken to be the facilitator."""
    return sum(not (seat.bot or seat.hosted or seat.removed) for seat in room.seats.values()) < 2


def bots_to_ask(room: RoomState) -> frozenset[int]:
    """None beside a group of people: bots would blur its results, and thin out its anonymity."""
    seats = room.seats.items() if is_a_try_out(room) else ()
    return frozenset(n for n, s in seats if s.bot == LIFELIKE and s.hosted and not s.removed)


def place_of(room: RoomState, asked: AskedQuestion, seat: int) -> tuple[int | None, int | None]:
    """The table and the group that are kept with this seat's answer."""
    table, group = room.seats[seat].table if room.tables > 1 else None, room.seats[seat].group
    if asked.named:
        return table, group
    if asked.form == "text":  # Words can be recognised, and either would narrow down whose.
        return None, None
    return (None, group) if asked.by_group else (table, None)


def on_show(room: RoomState) -> AskedQuestion | None:
    showing = room.activity
    return asked_question(room, showing.question) if isinstance(showing, Asking) else None


def open_question(room: RoomState) -> AskedQuestion | None:
    """A question takes answers while it is on the screens, until it is closed."""
    asked = on_show(room)
    return asked if asked and not asked.closed else None


def require_open(room: RoomState, id: int) -> AskedQuestion:
    if (asked := asked_question(room, id)) is not open_question(room):
        raise Refusal("That question is closed.")
    return asked


def with_question(room: RoomState, asked: AskedQuestion) -> RoomState:
    before = Questions.of(room)
    now = (*before.asked[: asked.id - 1], asked, *before.asked[asked.id :])
    return room.with_part(replace(before, asked=now))


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    match entry.event:
        case Joined(seat) | Readmitted(seat) if not after.seats[seat].bot:
            return _put_to(after, +1)
        case Removed(seat) if not after.seats[seat].bot:
            return _put_to(_without(after, seat), -1)
        case Removed(seat) | Readmitted(seat) if asked := open_question(after):
            if seat in asked.bots:
                return _put_to(after, -1 if after.seats[seat].removed else +1)
        case RoundStarted(game):
            for asked in all_asked(after):
                if asked.predicts == game and asked.round is None:
                    after = with_question(
                        after, replace(asked, closed=True, round=len(after.rounds))
                    )
    return after


def _put_to(room: RoomState, more: int) -> RoomState:
    asked = open_question(room)
    return with_question(room, replace(asked, people=asked.people + more)) if asked else room


def _without(room: RoomState, seat: int) -> RoomState:
    """Their answer to the open question goes. Any other stays, because its result may be known."""
    questions, asked = Questions.of(room), open_question(room)
    removal = Removal(len(questions.asked), asked.id if asked else None)
    return room.with_part(replace(questions, removals={**questions.removals, seat: removal}))
