"""What a facilitator chooses for the sponsor's report. It is kept beside the log."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from survival.rooms.commands import AdminCommand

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


# These come from pages, which have checked who is asking.


class EditReport(AdminCommand, frozen=True):
    choices: ReportChoices
    # Answers to put in the report or to take out, by their ids.
    quoted: dict[str, bool] = {}


class SetLogo(AdminCommand, frozen=True):
    # A PNG that Survival has encoded itself, or nothing to remove the logo.
    png: bytes
