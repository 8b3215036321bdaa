"""The commands that lead a round, whichever game it plays."""

from random import Random
from typing import Annotated, Any

from msgspec import UNSET, Meta

from survival.engine import limits, round_events
from survival.engine.feature import Decided, RoomCommand, RoundCommand
from survival.engine.game import game_named
from survival.engine.log import AtTable, Request, TableNumber, plain
from survival.engine.rounds import starting
from survival.engine.rounds.showing import Briefed, Revealed, Slide, SlideShown, Topic
from survival.engine.state import RoomState


class StartRound(starting.Choices, RoundCommand, frozen=True):
    kind = "round.start"
    begins_something = True

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return starting.start(room, self, rng)


class Pause(RoundCommand, frozen=True):
    kind = "round.pause"

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [round_events.Paused()]


class Resume(RoundCommand, frozen=True):
    kind = "round.resume"

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [round_events.Resumed()]


class AddTime(RoundCommand, frozen=True):
    kind = "round.add_time"
    seconds: Annotated[int, Meta(ge=1, le=limits.LONGEST_ROUND)]

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [round_events.TimeAdded(self.seconds)]


class CallTime(RoundCommand, frozen=True):
    kind = "round.call_time"
    winds_up = True

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if (round := room.require_open_round()).is_split and request.table:
            return [AtTable(request.table, round_events.TableFinished("called"))]
        return [round_events.RoundEnded(round.results(), "called")]


class Brief(RoomCommand, frozen=True):
    kind = "room.brief"
    game: str
    variant: dict[str, Any] | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if self.variant is None:
            return [Briefed(self.game)]
        return [Briefed(self.game, plain(game_named(self.game).variant(self.variant)))]


class ShowSlide(RoundCommand, frozen=True):
    kind = "slide.show"
    slide: Slide | None
    table: TableNumber | None = None
    # The slide's name. A screen that knows it goes by that, and not by the number.
    topic: Topic | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        film = self.slide is not None and room.round and room.round.game.opens_with_a_film
        return [SlideShown(self.slide, self.table or UNSET, self.topic or UNSET, film or UNSET)]


class Reveal(RoomCommand, frozen=True):
    """Releases every held round of a game. A game that can hold one gives this a kind."""

    game: str

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        # The screens go back to the result, so that everyone sees what is new.
        shown = room.round and room.round.ended and room.round.started.game == self.game
        return [Revealed(self.game), *([SlideShown(None)] if shown else [])]
