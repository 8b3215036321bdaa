"""What a facilitator chooses for the sponsor's report. It is kept beside the log."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from survival.engine.rounds.commands import AdminCommand
from survival.rooms.editing import Change

Colour: TypeAlias = Annotated[str, Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")]
Section: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z0-9_.]{1,60}\Z")]


class ReportChoices(Struct, frozen=True, forbid_unknown_fields=True):
    client: str = ""
    led_by: str = ""
    commentary: str = ""
    accent: Colour = "#14523f"
    # Whether the projector wears the logo and the accent colour too.
    on_projector: bool = False
    # None for the usual ones.
    sections: Annotated[tuple[Section, ...], Meta(max_length=100)] | None = None


class Saved(Struct, frozen=True):
    """The room as the report's last save saw it, which is all that its shared link shows."""

    seq: int = 0
    # By question and seat, the named votes that could still be changed afterwards.
    votes: dict[int, dict[int, float]] = {}


# These come from pages, which have checked who is asking.


class EditReport(AdminCommand, frozen=True):
    changes: dict[str, Change]
    saved: Saved
    # Answers to put in the report or to take out, by their ids.
    ticks: dict[str, bool] = {}
    # Those that started out ticked. They go in unless someone has decided otherwise.
    suggested: tuple[str, ...] = ()


class SetLogo(AdminCommand, frozen=True):
    # A PNG that Survival has encoded itself, or nothing to remove the logo.
    png: bytes
