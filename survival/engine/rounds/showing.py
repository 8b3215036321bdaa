"""The events between rounds: the screens show a game's rules, a debrief or a held answer."""

from collections.abc import Collection
from typing import Annotated, Any, TypeAlias

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from survival.engine.activities import Briefing, Debriefing, Overlay
from survival.engine.feature import RoomEvent
from survival.engine.game import game_named
from survival.engine.log import Entry, TableNumber
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal

Slide: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
# The name of a debrief's slide, which unlike its number is the same in every round.
Topic: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z_]{1,24}\Z")]


class Briefed(RoomEvent, frozen=True, omit_defaults=True):
    """The screens go back to the lobby, and show this game's rules."""

    kind = "room.briefed"
    changes_screens = True
    game: str
    # How the round to come differs from the game's usual rules.
    variant: dict[str, Any] | None = None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        room.require_no_open_round()
        return replace(room, activity=Briefing(game_named(self.game).name, self.variant))

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return None if isinstance(before.activity, Overlay) else ()

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The rules of {game} were shown.", game=game_named(self.game).title)


class SlideShown(RoomEvent, frozen=True):
    kind = "slide.shown"
    changes_screens = True
    slide: Slide | None
    # Whose debrief, after a round at tables. With none, the tables are compared.
    table: TableNumber | UnsetType = UNSET
    topic: Topic | UnsetType = UNSET
    # Without it, 0 is the slide after the film, as in logs from before there was one.
    counts_film: bool | UnsetType = UNSET

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if room.round is None or room.open_round:
            raise Refusal("The debrief is ready when a round has ended.")
        if self.table:
            room.round.table(self.table)
        slide = self.slide
        if slide is not None and room.round.game.opens_with_a_film and not self.counts_film:
            slide += 1
        showing = Debriefing(slide, self.table or None, self.topic or None, entry.seq, entry.at)
        return replace(room, activity=showing)

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        """Screens need the debrief with their first slide, and another when the table changes."""
        has_debrief = isinstance(before.activity, Debriefing) and before.activity.slide is not None
        return () if has_debrief and not (after.round and after.round.is_split) else None

    def sentence(self, text: str | None) -> Phrase:
        if self.slide is None:
            return Phrase("The debrief was put away.")
        return Phrase("Slide {number} of the debrief was shown.", number=self.slide + 1)


class Revealed(RoomEvent, frozen=True):
    """No round of this game holds its answer back any longer."""

    kind = "room.revealed"
    game: str

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if self.game not in room.held_games():
            raise Refusal("Nothing is being held back.")
        return room.revealed(self.game)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The answer to {game} was revealed.", game=game_named(self.game).title)
