"""From one moment of a round to the next. An event that breaks the rules is refused here."""

from typing import TypeAlias, assert_never

from msgspec.structs import replace

from knockmdown import events
from knockmdown.play import placing, rolling
from knockmdown.play.state import Race
from survival.engine.game import Moment
from survival.engine.round_events import Entered, Left
from survival.engine.wording import Refusal

Folded: TypeAlias = events.Own | Entered | Left


def apply(race: Race, event: Folded, at: Moment) -> Race:
    if isinstance(event, events.Allocated):
        if at.actor != event.seat:
            raise Refusal("Players place only their own tokens.")
        return placing.allocate(race, event)
    if isinstance(at.actor, int):
        raise Refusal("You may not do that in this room.")
    match event:
        case events.PlacingClosed():
            return placing.close(race)
        case events.PlacingReopened():
            return placing.reopen(race)
        case events.ThrowUndone():
            return rolling.undo(race)
        case events.Rolled():
            return rolling.roll(race, event, at.elapsed)
        case events.Paced(every):
            return rolling.set_pace(race, every, at.elapsed)
        case events.OddsShown(shown, odds_as):
            odds_as = odds_as or race.settings.odds_as
            return replace(race, settings=replace(race.settings, odds_shown=shown, odds_as=odds_as))
        case Entered(seat):
            return placing.enter(race, seat)
        case Left(seat):
            return placing.leave(race, seat)
    assert_never(event)
