"""The slide on trust. It has no names, nor any moment by which another slide could supply one."""

from collections.abc import Collection
from typing import get_args

from msgspec import Struct

from bank.debrief.account import Ending, Wait
from bank.debrief.captions import Tally
from bank.debrief.trust import sentences
from bank.debrief.trust.figures import Trust
from survival.engine.wording import Phrase

MOST_BARS = 48


class TrustSlide(Struct):
    # Longest first, within each ending. In a large room they are an even sample.
    bars: list[Wait]
    sampled: bool
    endings: list[Tally]
    how_long: Phrase | None
    promises: Phrase | None
    fates: list[Tally]
    # Set for a banker's record, which has none of the above.
    caution: Phrase | None
    question: Phrase
    # At tables the slide is about the whole room, and this is the share of the debrief's own table.
    own_table: list[Phrase] | None = None


def of(trust: Trust, waits: Collection[Wait]) -> TrustSlide:
    without, promises = trust.without, trust.promises
    ordered = sorted(waits, key=lambda wait: (get_args(Ending).index(wait.ending), -wait.length))
    shown = min(len(ordered), MOST_BARS)
    return TrustSlide(
        bars=[ordered[place * len(ordered) // shown] for place in range(shown)],
        sampled=shown < len(ordered),
        endings=sentences.endings(without) if without else [],
        how_long=sentences.how_long(without) if without else None,
        promises=sentences.made(promises) if promises else None,
        fates=sentences.fates(promises) if promises else [],
        caution=None if without else sentences.BEYOND_THE_RECORD,
        question=sentences.question(trust),
    )
