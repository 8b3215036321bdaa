"""Showing a slide, and putting it away."""

from random import Random

from survival.engine.feature import Decided, RoomCommand, RoundCommand
from survival.engine.log import Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.seats.events import Locked
from survival.workshops.slides import events
from survival.workshops.slides.words import Purpose, Words, clean_words, require_some


class WriteSlide(Words, RoomCommand, frozen=True):
    """The facilitator's own words. A break has `seconds`, and a farewell offers the keepsakes."""

    kind = "slide.write"
    purpose: Purpose = "slide"
    seconds: events.BreakLength | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        written = events.Written(self.purpose, self.seconds)
        # The code is on photos of the projector, and a seat can look everyone's name up.
        return [written, Locked()] if self.purpose == "farewell" and not room.locked else [written]

    def wording(self) -> Words:
        words = clean_words(self)
        if self.purpose == "slide":
            require_some(words)
        return words


class PutAway(RoomCommand, frozen=True):
    """Back to the rules or the debrief that a slide or a question has covered."""

    kind = "slide.put_away"

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Uncovered()]


class Compare(RoundCommand, frozen=True):
    """Sets the latest round against the earlier groups of the room's owner."""

    kind = "slide.compare"

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if not request.scores:
            raise Refusal("No earlier room of a similar size played this set-up without bots.")
        return [events.Compared(request.scores[0], request.scores[1:])]


class Recall(RoomCommand, frozen=True):
    """An agenda has gone back to a round that is no longer the latest."""

    round: int

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Recalled(self.round)]
