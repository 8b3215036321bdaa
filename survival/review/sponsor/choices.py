"""What a facilitator chooses for the sponsor's report. It is kept outside the log."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from survival.engine import limits, typed_text
from survival.engine.parts import Part
from survival.engine.wording import Refusal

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


class Report(Part, frozen=True):
    """In the directory."""

    choices: ReportChoices = ReportChoices()
    # A digest of the logo, or empty if there is none.
    logo: str = ""


def clean_report(choices: ReportChoices) -> ReportChoices:
    if len(commentary := typed_text.passage(choices.commentary)) > limits.COMMENTARY_LENGTH:
        raise Refusal(
            "The commentary can have up to {limit} characters.", limit=limits.COMMENTARY_LENGTH
        )
    client, led_by = typed_text.clean_title(choices.client), typed_text.clean_title(choices.led_by)
    return replace(choices, client=client, led_by=led_by, commentary=commentary)
