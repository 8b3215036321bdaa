"""The fold that live play, recovery, replay and import all share."""

from collections.abc import Iterable

from msgspec.structs import replace

from survival.engine import room_round, round_events
from survival.engine.activities import Debriefing, Playing
from survival.engine.feature import FEATURES, RoomEvent
from survival.engine.game import uses_real_chips
from survival.engine.log import Entry, GameEvent
from survival.engine.state import RoomState
from survival.engine.wording import Refusal

_PLAYING = Playing()


def fold(entries: Iterable[Entry], state: RoomState | None = None) -> RoomState:
    state = state or RoomState()
    for entry in entries:
        state = apply(state, entry)
    return state


def apply(state: RoomState, entry: Entry) -> RoomState:
    """The next state. An entry that could not have happened raises a `Refusal`."""
    if entry.seq != state.seq + 1:
        raise Refusal("Event {seq} should come next.", seq=state.seq + 1)
    if entry.at < state.at:
        raise Refusal("This event is dated before the one above it.")
    if isinstance(entry.actor, int):
        state.seat(entry.actor)
    if entry.table not in (None, 1) and not isinstance(entry.event, room_round.AT_ONE_TABLE):
        raise Refusal("This event belongs to the whole room, and not to one table.")
    after = _changed(state, entry)
    if not isinstance(event := entry.event, GameEvent) or event.speaker() or event.muting():
        for feature in FEATURES:
            if feature.follow:
                after = feature.follow(state, after, entry)
    return replace(after, seq=entry.seq, at=entry.at)


def _changed(state: RoomState, entry: Entry) -> RoomState:
    match event := entry.event:
        case GameEvent():
            pass  # Nearly every entry is one, so it is tried first.
        case RoomEvent():
            return event.apply(state, entry)
        case round_events.RoundStarted():
            return _round_started(state, entry, event)
        case round_events.Entered(seat) if not state.require_present(seat).bot:
            state = replace(state, used=True)
    round = room_round.apply(state.round_for(event), entry)
    if event.may_follow_round:
        return replace(state, round=round)
    if round.ended:
        return replace(state, round=round.with_groups(_groups(state)), activity=Debriefing())
    return replace(state, round=round, activity=_PLAYING)


def _groups(state: RoomState) -> dict[int, int | None]:
    groups = {n: seat.group for n, seat in state.seats.items() if seat.group or not seat.bot}
    return groups if any(groups.values()) else {}


def _round_started(state: RoomState, entry: Entry, started: round_events.RoundStarted) -> RoomState:
    state.require_no_open_round()
    real_chips = uses_real_chips(started.game, started.settings) and not started.tables
    if real_chips == bool(started.seats) or len(set(started.seats)) < len(started.seats):
        raise Refusal("A round needs at least one player, and each plays once.")
    people = [seat for seat in started.seats if not state.require_present(seat).bot]
    return replace(
        state,
        round=room_round.begin(len(state.rounds) + 1, entry, started),
        earlier=state.rounds,
        activity=_PLAYING,
        used=state.used or real_chips or bool(people),
    )
