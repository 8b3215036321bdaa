"""The findings as the facilitator has kept, ordered and reworded them.

static/review/sponsor/findings.js does the same to the editor's preview, while they are unsaved.
"""

import hashlib
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.findings import Finding
from survival.engine.wording import Phrase
from survival.review.sponsor.choices import ReportChoices
from survival.review.sponsor.findings import shown
from survival.review.sponsor.findings.proposing import Candidate
from survival.review.sponsor.findings.shown import ShownFinding


class Offer(Struct, frozen=True):
    """A finding in its proposed words, for the editor."""

    finding: ShownFinding
    # Unless the facilitator has decided, it is kept if it is proposed and its section is chosen.
    proposed: bool
    section: str
    # A digest of its figures. A rewording that was made for others awaits review.
    figures: str


def offers(candidates: Sequence[Candidate], listed: Directory) -> list[Offer]:
    return [
        Offer(shown.of(each.finding, listed), each.proposed, each.section, _digest(each.finding))
        for each in candidates
    ]


def kept(offered: Sequence[Offer], choices: ReportChoices) -> list[ShownFinding]:
    """Those that have not been put in order come last, by weight."""
    places = {key: place for place, key in enumerate(choices.order)}
    ordered = sorted(offered, key=lambda offer: places.get(offer.finding.key, len(places)))
    return [_worded(offer, choices) for offer in ordered if _is_kept(offer, choices)]


def _is_kept(offer: Offer, choices: ReportChoices) -> bool:
    usually = offer.proposed and offer.section in (choices.sections or ())
    return choices.kept.get(offer.finding.key, usually)


def _worded(offer: Offer, choices: ReportChoices) -> ShownFinding:
    """Words that were written for other figures give way to the proposed ones."""
    proposed, own = offer.finding, choices.rewordings.get(offer.finding.key)
    if own is None or own.figures != offer.figures:
        return proposed
    return replace(
        proposed,
        headline=own.headline or proposed.headline,
        evidence=own.evidence or proposed.evidence,
    )


def _digest(finding: Finding) -> str:
    """Of its numbers alone, which are the same in every language, with or without names."""
    values = [series.values for series in finding.chart.series]
    numbers = _numbers([finding.headline, finding.evidence, values, finding.rounds])
    return hashlib.sha256(repr(list(numbers)).encode()).hexdigest()[:16]


def _numbers(anything: object) -> Iterator[float]:
    if isinstance(anything, int | float):
        yield float(anything)
    elif isinstance(anything, Phrase):
        yield from _numbers(list(anything.values.values()))
    elif isinstance(anything, list | tuple):
        for each in anything:
            yield from _numbers(each)
