"""What a workshop showed, for someone who was not there: a claim, its evidence and one chart."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from survival.engine.wording import Phrase

# Bars lie, and suit long labels. Columns stand, and suit categories that have an order.
ChartKind: TypeAlias = Literal["bars", "columns"]
# A percentage is 63, not 0.63.
Unit: TypeAlias = Literal["number", "percent"]


class Series(Struct, frozen=True):
    name: Phrase
    # One for each category, none below zero, and rounded as they are to be shown.
    values: Sequence[float]


class Chart(Struct, frozen=True):
    kind: ChartKind
    title: Phrase
    categories: Sequence[Phrase]
    # What happened comes first. A second is what it is set against.
    series: Sequence[Series]
    unit: Unit = "number"
    # Where the axis ends, if the figures have a limit of their own.
    most: float | None = None


class Finding(Struct, frozen=True, kw_only=True):
    """Only its chart may name a group, because its words are copied into a rewording."""

    # The same however the room goes on, so that the facilitator's choices stay with it.
    key: str
    # How much it matters, from 0 to 100. Under 40, it is proposed only for want of others.
    weight: float
    headline: Phrase
    evidence: Sequence[Phrase]
    # Why it shows less than it seems to. This cannot be reworded.
    caution: Sequence[Phrase] = ()
    chart: Chart
    # Those that it rests on. The report adds their cautions: bots, help, comings and goings.
    rounds: Sequence[int] = ()
