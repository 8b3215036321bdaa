"""What a facilitator chooses for the sponsor's report. It is kept outside the log."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from survival.engine import limits, typed_text
from survival.engine.parts import Part
from survival.engine.wording import Refusal

Colour: TypeAlias = Annotated[str, Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")]
Section: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z0-9_.]{1,60}\Z")]
# A finding's.
Key: TypeAlias = Section
# A room has no more findings than this: one for each question, and a few for each game.
_ONE_EACH = Meta(max_length=limits.QUESTIONS + 50)


class Rewording(Struct, frozen=True, forbid_unknown_fields=True):
    # The digest of the figures that these words were written for, or last reviewed beside.
    figures: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    # Either is empty if it is left as proposed.
    headline: str = ""
    evidence: str = ""


class ReportChoices(Struct, frozen=True, forbid_unknown_fields=True):
    client: str = ""
    led_by: str = ""
    # The recommendations, in Markdown.
    commentary: str = ""
    accent: Colour = "#14523f"
    # Whether the projector wears the logo and the accent colour too.
    on_projector: bool = False
    # None for the usual ones.
    sections: Annotated[tuple[Section, ...], Meta(max_length=100)] | None = None
    # Only the findings about which the facilitator has decided.
    kept: Annotated[dict[Key, bool], _ONE_EACH] = {}
    order: Annotated[tuple[Key, ...], _ONE_EACH] = ()
    rewordings: Annotated[dict[Key, Rewording], _ONE_EACH] = {}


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
    if len(commentary := _with_indents(choices.commentary)) > limits.COMMENTARY_LENGTH:
        raise Refusal(
            "The recommendations can have up to {limit} characters.", limit=limits.COMMENTARY_LENGTH
        )
    client, led_by = typed_text.clean_title(choices.client), typed_text.clean_title(choices.led_by)
    tidied = {key: _clean_rewording(words) for key, words in choices.rewordings.items()}
    rewordings = {key: words for key, words in tidied.items() if words.headline or words.evidence}
    if len(rewordings) > limits.REWORDINGS:
        raise Refusal("Up to {limit} findings can be reworded.", limit=limits.REWORDINGS)
    return replace(
        choices, client=client, led_by=led_by, commentary=commentary, rewordings=rewordings
    )


def _with_indents(typed: str) -> str:
    """A passage whose lines keep their indents, which put one list inside another."""
    lines = (line.expandtabs(4) for line in typed.splitlines())
    indents = (len(line) - len(line.lstrip(" ")) for line in lines if typed_text.tidy(line))
    tidied = typed_text.passage(typed).split("\n")
    return "\n".join(line and " " * next(indents) + line for line in tidied)


def _clean_rewording(words: Rewording) -> Rewording:
    headline, evidence = typed_text.tidy(words.headline), typed_text.tidy(words.evidence)
    if len(headline) > limits.HEADLINE_LENGTH:
        raise Refusal("A headline can have up to {limit} characters.", limit=limits.HEADLINE_LENGTH)
    if len(evidence) > limits.EVIDENCE_LENGTH:
        raise Refusal(
            "A finding’s evidence can have up to {limit} characters.", limit=limits.EVIDENCE_LENGTH
        )
    return Rewording(words.figures, headline, evidence)
