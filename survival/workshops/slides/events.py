"""A slide goes on the screens, or is put away."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.activities import to_cover
from survival.engine.feature import RoomEvent, quoting
from survival.engine.log import Entry, read
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal
from survival.workshops.slides.state import Comparing, Farewell, Recalling, ShowingWords
from survival.workshops.slides.words import Purpose, Words, clean_words

BreakLength: TypeAlias = Annotated[int, Meta(ge=1, le=limits.LONGEST_STEP_MINUTES * 60)]
RoundNumber: TypeAlias = Annotated[int, Meta(ge=1, le=limits.ROUNDS)]
Percent: TypeAlias = Annotated[float, Meta(ge=0, le=1e300)]


class SlideEvent(RoomEvent, frozen=True, omit_defaults=True):
    changes_screens = True


class Written(SlideEvent, frozen=True):
    kind = "slide.written"
    has_wording = True
    purpose: Purpose
    seconds: BreakLength | None = None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        beneath = to_cover(room.activity)
        if (self.purpose == "break") != (self.seconds is not None):
            raise Refusal("A break needs a length, and no other slide has one.")
        until = entry.at + 1000 * self.seconds if self.seconds else None
        room = replace(room, activity=ShowingWords(beneath, entry.seq, self.purpose, until))
        if self.purpose == "farewell":
            return replace(room, used=True).with_part(Farewell(said=True))
        return room

    def read_wording(self, data: dict[str, Any], after: RoomState) -> Words:
        return clean_words(read(data, Words))

    def sentence(self, text: str | None) -> Phrase:
        shown = {
            "welcome": Phrase("The welcome was shown."),
            "slide": Phrase("A slide of the facilitator’s own was shown."),
            "break": Phrase("A break began."),
            "farewell": Phrase(
                "Everyone was thanked, and those with a seat were offered a page to keep."
            ),
        }
        return quoting(shown[self.purpose], text)


class Uncovered(SlideEvent, frozen=True):
    kind = "slide.uncovered"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return replace(room, activity=to_cover(room.activity))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The screens went back to the game.")


class Compared(SlideEvent, frozen=True):
    """The scores are all that this room learns of the other groups."""

    kind = "slide.compared"
    ours: Percent
    others: Annotated[tuple[Percent, ...], Meta(min_length=1, max_length=limits.EARLIER_GROUPS)]

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        comparing = Comparing(to_cover(room.activity), self.ours, self.others)
        _require_rounds(room, 1)
        return replace(room, activity=comparing)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("This room’s result was shown beside those of earlier rooms.")


class Recalled(SlideEvent, frozen=True):
    kind = "slide.recalled"
    round: RoundNumber

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        recalling = Recalling(to_cover(room.activity), self.round)
        _require_rounds(room, self.round)
        return replace(room, activity=recalling)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The result of round {number} was shown again.", number=self.round)


def _require_rounds(room: RoomState, count: int) -> None:
    if len(room.rounds) < count:
        raise Refusal("The debrief is ready when a round has ended.")
