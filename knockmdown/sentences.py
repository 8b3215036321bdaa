"""Knock 'm Down's events in plain words."""

from knockmdown import events
from knockmdown.play.settings import Settings, dice_for
from survival.rooms.events import RoundStarted
from survival.rooms.log import Event, read
from survival.rooms.wording import Phrase, Who


def sentence(event: Event, started: RoundStarted) -> Phrase:
    match event:
        case events.Allocated(seat, allocation):
            piles = [
                Phrase("{count} on {bin}", count=count, bin=label)
                for label, count in zip(_labels(started), allocation, strict=True)
                if count
            ]
            return Phrase("{name} placed their tokens: {piles}.", name=Who(seat), piles=piles)
        case events.PlacingClosed():
            return Phrase("Placing was closed.")
        case events.PlacingReopened():
            return Phrase("Placing was reopened.")
        case events.ThrowUndone():
            return Phrase("The latest throw was taken back.")
        case events.Rolled(bin, real_dice=True):
            return Phrase("Real dice showed {result}.", result=_labels(started)[bin])
        case events.Rolled(bin):
            return Phrase("The roll was {result}.", result=_labels(started)[bin])
        case events.Paced(None):
            return Phrase("Automatic rolling was stopped.")
        case events.Paced(events.AT_ONCE):
            return Phrase("The facilitator chose to roll to the end.")
        case events.Paced(int(every)):
            seconds = every / 1000 if every % 1000 else every // 1000
            return Phrase("From here there was a roll every {seconds} s.", seconds=seconds)
        case events.OddsShown(shown=True):
            return Phrase("The odds were shown.")
        case events.OddsShown():
            return Phrase("The odds were hidden.")
    raise NotImplementedError(event)


def _labels(started: RoundStarted) -> tuple[str, ...]:
    return dice_for(read(started.settings, Settings)).labels
