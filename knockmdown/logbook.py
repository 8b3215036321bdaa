"""How the log's page sorts Knock 'm Down's events, and whom it shows them to."""

from collections.abc import Iterable

from knockmdown import events
from survival.engine.game import LogFilters
from survival.engine.log import Event
from survival.engine.wording import Phrase

_PLACING = (events.PlacingClosed, events.PlacingReopened)
_ROLLING = (events.Rolled, events.ThrowUndone, events.Paced, events.OddsShown)
LOG_FILTERS: LogFilters = {
    "boards": (Phrase("Placing tokens"), (events.Allocated, *_PLACING)),
    "rolls": (Phrase("Rolls and odds"), _ROLLING),
}
PUBLIC = (*_PLACING, *_ROLLING)


def involved(event: Event) -> Iterable[int]:
    return [event.seat] if isinstance(event, events.Allocated) else []
