"""Changes to the sponsor's report. They come from pages, which have checked who is asking."""

from random import Random

from survival.engine.feature import AdminCommand, Decided, DirectoryEvent
from survival.engine.log import Request
from survival.engine.state import RoomState
from survival.engine.wording import Phrase
from survival.review.sponsor.choices import Saved
from survival.review.sponsor.logos import Whose
from survival.web.editing import Change


class ReportEdited(DirectoryEvent, frozen=True):
    """The sponsor's report, or the logo that the projector may wear too."""

    kind = "report.edited"

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The sponsor’s report was edited.")


class ReportCommand(AdminCommand, frozen=True):
    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [ReportEdited()]


class EditReport(ReportCommand, frozen=True):
    changes: dict[str, Change]
    saved: Saved
    # Answers to put in the report or to take out, by their ids.
    ticks: dict[str, bool] = {}
    # Those that started out ticked. They go in unless someone has decided otherwise.
    suggested: tuple[str, ...] = ()


class SetLogo(ReportCommand, frozen=True):
    # A PNG that Survival has encoded itself, or nothing to remove the logo.
    png: bytes
    whose: Whose = "client"
