"""What a room has done besides playing: the questions that it asked, and its place in an agenda."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.activities import Asking, Step
from survival.engine.game import game_named
from survival.engine.log import Entry, Millis
from survival.engine.rounds import events
from survival.engine.wording import Refusal
from survival.workshops.agenda import agenda
from survival.workshops.questions import events as questions
from survival.workshops.slides import events as slides

if TYPE_CHECKING:
    from survival.engine.state import RoomState

CHANGE_THE_SCREENS = (
    events.Briefed,
    events.SlideShown,
    events.RoundStarted,
    questions.Asked,
    questions.Shown,
    slides.SlideEvent,
)


class Poll(Struct, frozen=True):
    """A question that has been asked."""

    id: int
    seq: int
    asked: questions.Asked
    # How many people it has been put to. Bots do not answer.
    people: int = 0
    # How many seats the room had at the latest answer, or 0 if there has been none.
    seats: int = 0
    closed: bool = False
    # The round that it predicts, once that has started.
    round: int | None = None


class Removal(Struct, frozen=True):
    # How many questions had been asked by then, and the one that was open.
    asked: int
    during: int | None


class Place(Struct, frozen=True):
    """Where a room is in its agenda."""

    # The agenda is kept under this seq.
    agenda: int
    # The seq and the time of the latest move.
    at: int
    since: Millis
    # None until the first move.
    step: int | None = None
    topic: str | None = None
    # People arrive early, so the plan is timed from the move that left the first step.
    timed_from: tuple[int, Millis] | None = None
    # The number of the round or of the question that each step led to.
    made: Mapping[int, int] = {}
    # The facilitator has put something else on the screens since.
    improvising: bool = False


class Workshop(Struct, frozen=True):
    polls: tuple[Poll, ...] = ()
    place: Place | None = None
    # The facilitator has said farewell, so a participant's page may explain the games.
    wrapped_up: bool = False
    # Each person's latest, by seat.
    removals: Mapping[int, Removal] = {}
    # How many rounds had been played when the head count for real pieces was last given.
    rounds_before_headcount: int = 0

    def poll(self, id: int) -> Poll:
        if not 1 <= id <= len(self.polls):
            raise Refusal("There is no question {number}.", number=id)
        return self.polls[id - 1]

    def open_poll(self, step: Step) -> Poll | None:
        """A question takes answers while it is on the screens, until it is closed."""
        poll = self.poll(step.question) if isinstance(step, Asking) else None
        return poll if poll and not poll.closed else None

    def with_poll(self, poll: Poll) -> "Workshop":
        return replace(self, polls=(*self.polls[: poll.id - 1], poll, *self.polls[poll.id :]))

    def require_open(self, step: Step, id: int) -> Poll:
        if (poll := self.poll(id)) is not self.open_poll(step):
            raise Refusal("That question is closed.")
        return poll


def apply(room: "RoomState", entry: Entry) -> Workshop:
    """`room` is as it was just before this entry."""
    rounds = room.round.number if room.round else 0
    after = _with_polls(room, entry, rounds)
    place = _place_after(after, entry, room.step, rounds)
    return after if place is after.place else replace(after, place=place)


def _with_polls(room: "RoomState", entry: Entry, rounds: int) -> Workshop:
    workshop, step, people = room.workshop, room.step, room.people
    match entry.event:
        case questions.Asked() as asked:
            _require_askable(workshop, asked)
            return workshop.with_poll(Poll(len(workshop.polls) + 1, entry.seq, asked, people()))
        case questions.Answered(id, seat):
            poll = workshop.require_open(step, id)
            if (seat is not None) != poll.asked.named or entry.actor != (seat or "server"):
                raise Refusal("This event names the wrong actor.")
            seats = len(room.seats)
            return (
                workshop if poll.seats == seats else workshop.with_poll(replace(poll, seats=seats))
            )
        case questions.Closed(id):
            return workshop.with_poll(replace(workshop.require_open(step, id), closed=True))
        case questions.Shown(id) if not (poll := workshop.poll(id)).closed:
            return workshop.with_poll(replace(poll, people=max(poll.people, people())))
        case questions.Moderated(id):
            workshop.poll(id)
        case events.Joined(bot=None) if asking := workshop.open_poll(step):
            return workshop.with_poll(replace(asking, people=asking.people + 1))
        case events.Readmitted(seat) if (asking := room.open_poll) and not room.seats[seat].bot:
            return workshop.with_poll(replace(asking, people=asking.people + 1))
        case events.Removed(seat) if not room.seats[seat].bot:
            return _without(workshop, seat, room.open_poll)
        case agenda.StepReached() | events.Briefed():
            return replace(workshop, wrapped_up=False)
        case events.HeadsCounted():
            return replace(workshop, rounds_before_headcount=rounds)
        case slides.Written("farewell"):
            return replace(workshop, wrapped_up=True)
        case events.RoundStarted(game):
            polls = tuple(
                replace(poll, closed=True, round=rounds + 1)
                if poll.asked.predicts == game and poll.round is None
                else poll
                for poll in workshop.polls
            )
            return replace(workshop, polls=polls, wrapped_up=False)
    return workshop


def _without(workshop: Workshop, seat: int, asking: Poll | None) -> Workshop:
    """Their answer to the open question goes. Any other stays, because its result may be known."""
    removal = Removal(len(workshop.polls), asking.id if asking else None)
    workshop = replace(workshop, removals={**workshop.removals, seat: removal})
    return workshop.with_poll(replace(asking, people=asking.people - 1)) if asking else workshop


def _require_askable(workshop: Workshop, asked: questions.Asked) -> None:
    if len(workshop.polls) >= limits.QUESTIONS:
        raise Refusal("A room can ask up to {limit} questions.", limit=limits.QUESTIONS)
    require_fitting(asked)


def require_fitting(question: questions.Asked | questions.Question) -> None:
    if question.commitment and question.form != "text":
        raise Refusal("A commitment is answered in free text.")
    if question.predicts is not None:
        if question.form != "number":
            raise Refusal("A prediction is answered with a number.")
        if not game_named(question.predicts).scoring:
            raise Refusal("This game has no result to predict.")


def _place_after(workshop: Workshop, entry: Entry, step: Step, rounds: int) -> Place | None:
    place, event = workshop.place, entry.event
    if isinstance(event, agenda.AgendaSet):
        return Place(entry.seq, entry.seq, entry.at)
    if isinstance(event, agenda.StepReached | agenda.AgendaDropped) and place is None:
        raise Refusal("This room follows no agenda.")
    if place is None or isinstance(event, agenda.AgendaDropped | events.Anonymised):
        return None
    if isinstance(event, agenda.StepReached):
        return replace(
            place,
            at=entry.seq,
            since=place.since if event.step == place.step else entry.at,
            step=event.step,
            topic=event.topic,
            timed_from=(place.timed_from or (event.step, entry.at)) if event.step else None,
            improvising=False,
        )
    if place.step is None or not isinstance(event, CHANGE_THE_SCREENS):
        return place
    if entry.seq != place.at + 1:
        on_show = step.question if isinstance(step, Asking) else None
        turns_page = isinstance(event, questions.Shown) and event.question == on_show
        return place if turns_page else replace(place, improvising=True)
    if isinstance(event, events.RoundStarted | questions.Asked):
        made = len(workshop.polls) if isinstance(event, questions.Asked) else rounds + 1
        return replace(place, made={**place.made, place.step: made})
    return place
