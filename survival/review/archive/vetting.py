"""The fold, and what only an import can get wrong: a live room never writes such entries."""

import logging
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from survival.engine import fold, limits, round_events, searches
from survival.engine.feature import DirectoryEvent, RoomEvent
from survival.engine.log import Entry, GameEvent
from survival.engine.room_round import RoomRound
from survival.engine.rounds.showing import Briefed
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.review import sentences

logger = logging.getLogger(__name__)


def apply(before: RoomState, entry: Entry) -> RoomState:
    try:
        return _apply(before, entry)
    except Refusal:
        raise
    except Exception:
        # The games trust the shape of their own events, which a damaged one need not have.
        logger.debug("Could not fold an imported %s", entry.event.kind, exc_info=True)
        raise Refusal("This event could not have happened.") from None


def require_ended_if_over(room: RoomState) -> None:
    round = room.open_round
    if round and (round.is_over or any(round.tables[n].is_over for n in round.open_tables)):
        raise Refusal("The round should have ended by now.")


def _apply(before: RoomState, entry: Entry) -> RoomState:
    event = entry.event
    if isinstance(event, round_events.RoundStarted):
        _require_plain({"settings": event.settings, "setup": event.setup}, limits.MESSAGE_NESTING)
    elif isinstance(event, round_events.TableStarted):
        _require_plain({"settings": event.settings}, limits.MESSAGE_NESTING)
    elif isinstance(event, Briefed):
        _require_plain(event.variant, limits.MESSAGE_NESTING)
    after = fold.apply(before, entry)
    if isinstance(event, RoomEvent):
        event.vet(before, entry)
    elif isinstance(entry.actor, int) and not isinstance(event, GameEvent):
        raise Refusal("A player cannot have done this.")
    if entry.actor == "banker" and not (event.may_follow_round and isinstance(event, GameEvent)):
        raise Refusal("This event names the wrong actor.")
    for seat in sentences.involved(entry):
        after.seat(seat)
    if round := before.open_round:
        _vet_timing(before, round, entry)
        table = round.tables.get(entry.table or 1)
        if table and (entry.table or not round.is_split or isinstance(event, GameEvent)):
            # A game knows only its own players' moves, and would take this for a forged one.
            own_seat = isinstance(event, RoomEvent) and isinstance(entry.actor, int)
            as_seen = replace(entry, actor="facilitator") if own_seat else entry
            round.game.vet(table, as_seen)
    elif round := after.open_round:
        with searches.limited(), suppress(searches.NotReady):
            _vet_start(round)
    return after


def _vet_start(round: RoomRound) -> None:
    if round.number > limits.ROUNDS:
        raise Refusal("An archive can hold up to {limit} rounds.", limit=limits.ROUNDS)
    started = round.started
    # A new room can start from the set-up, so it must be one that the game takes.
    if started.silos:
        silos = {
            table: [s for s in started.silos if started.silos[s] == table]
            for table in set(started.silos.values())
        }
        round.game.start_silos(started.setup, list(silos.values()), Random(0))
    elif started.setup:
        setup = (
            round.game.setup_for(started.setup, len(started.seats))
            if round.is_split
            else started.setup
        )
        round.game.start(setup, started.seats, started.seconds, Random(0))


def _vet_timing(before: RoomState, round: RoomRound, entry: Entry) -> None:
    match entry.event:
        case DirectoryEvent():
            return  # An imported room takes these long after its unfinished round fell due.
        case round_events.RoundEnded(reason="deadline") if entry.at != round.deadline:
            raise Refusal("The time had not run out yet.")
        case round_events.RoundEnded(reason="finished") if not round.is_over:
            raise Refusal("The round had not been played to its end.")
        case round_events.TableFinished(reason="finished") if not round.table(entry.table).is_over:
            raise Refusal("The round had not been played to its end.")
        case round_events.RoundEnded() | round_events.TableFinished():
            pass
        case _ if (entry.actor, entry.at) != ("server", before.at):
            require_ended_if_over(before)
    if round.next_due is not None and entry.at > max(round.next_due, before.at):
        raise Refusal("An event that fell due before this one is missing.")


def _require_plain(value: object, depth: int) -> None:
    """A round's settings and a briefing's variant are the only free-form data in a log."""
    if isinstance(value, str) and "\0" in value:
        raise Refusal("This holds a character that cannot be stored.")
    if isinstance(value, dict | list):
        if depth < 0:
            raise Refusal("This is nested too deeply.")
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _require_plain(item, depth - 1)
