"""Knock 'm Down's events in plain words."""

from typing import assert_never

from knockmdown import events
from knockmdown.play.settings import Settings, dice_for
from survival.engine.log import Millis, read
from survival.engine.round_events import RoundStarted
from survival.engine.wording import Phrase, Plural, Who


def sentence(event: events.Own, started: RoundStarted) -> Phrase:
    match event:
        case events.Allocated(seat, allocation):
            piles = [
                Plural("{count} token on {bin}", "{count} tokens on {bin}", count=count, bin=label)
                for label, count in zip(_labels(started), allocation, strict=True)
                if count
            ]
            return Phrase("{name} placed {piles}.", name=Who(seat), piles=piles)
        case events.PlacingClosed():
            return Phrase("The time for placing tokens ended.")
        case events.PlacingReopened():
            return Phrase("People could place their tokens again.")
        case events.ThrowUndone():
            return Phrase("The latest throw was taken back.")
        case events.Rolled(bin, real_dice=True):
            return Phrase("The result {result} was typed in.", result=_labels(started)[bin])
        case events.Rolled(bin):
            return Phrase("The roll was {result}.", result=_labels(started)[bin])
        case events.Paced(every):
            return _paced(every)
        case events.OddsShown(shown=True):
            return Phrase("The odds were shown.")
        case events.OddsShown():
            return Phrase("The odds were hidden.")
    assert_never(event)


def _paced(every: Millis | None) -> Phrase:
    if every is None:
        return Phrase("Automatic rolling was stopped.")
    if every == events.AT_ONCE:
        return Phrase("The facilitator chose to roll to the end.")
    if every % 1000:
        return Phrase(
            "Automatic rolls were set to come {seconds} seconds apart.", seconds=every / 1000
        )
    return Plural(
        "Automatic rolls were set to come {count} second apart.",
        "Automatic rolls were set to come {count} seconds apart.",
        count=every // 1000,
    )


def _labels(started: RoundStarted) -> tuple[str, ...]:
    return dice_for(read(started.settings, Settings)).labels
