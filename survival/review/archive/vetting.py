"""The fold, and what only an import can get wrong: a live room never writes such entries."""

import logging
from random import Random

from survival.review import reporting, sentences
from survival.rooms import events, limits
from survival.rooms.log import Entry, GameEvent
from survival.rooms.play import state
from survival.rooms.play.state import RoomState
from survival.rooms.rounds import Round
from survival.rooms.wording import Refusal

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
    if room.open_round and _is_over(room.open_round):
        raise Refusal("The round should have ended by now.")


def _apply(before: RoomState, entry: Entry) -> RoomState:
    event = entry.event
    if isinstance(event, events.RoundStarted):
        _require_plain({"settings": event.settings, "setup": event.setup}, limits.MESSAGE_NESTING)
    elif isinstance(event, events.Briefed):
        _require_plain(event.variant, limits.MESSAGE_NESTING)
    elif isinstance(event, events.Joined) and before.locked and not event.hosted:
        raise Refusal("Nobody can join a room while it is locked.")
    after = state.apply(before, entry)
    if isinstance(entry.actor, int) and not isinstance(event, GameEvent):
        raise Refusal("A player cannot have done this.")
    for seat in sentences.involved(entry):
        after.seat(seat)
    if round := before.open_round:
        _vet_timing(before, round, entry)
        reporting.of(round.started.game).vet(round, entry)
    elif round := after.open_round:
        _vet_start(round)
    return after


def _vet_start(round: Round) -> None:
    if round.number > limits.ROUNDS:
        raise Refusal("An archive can hold up to {limit} rounds.", limit=limits.ROUNDS)
    started = round.started
    if started.setup:  # A new room can start from it, so it must be one that the game takes.
        round.game.start(started.setup, started.seats, started.seconds, Random(0))


def _vet_timing(before: RoomState, round: Round, entry: Entry) -> None:
    match entry.event:
        case events.DirectoryEvent():
            return  # An imported room takes these long after its unfinished round fell due.
        case events.RoundEnded(reason="deadline") if entry.at != round.deadline:
            raise Refusal("The time had not run out yet.")
        case events.RoundEnded(reason="finished") if not _is_over(round):
            raise Refusal("The round had not been played to its end.")
        case events.RoundEnded():
            pass
        case _ if (entry.actor, entry.at) != ("server", before.at):
            require_ended_if_over(before)
    if round.next_due is not None and entry.at > max(round.next_due, before.at):
        raise Refusal("An event that fell due before this one is missing.")


def _is_over(round: Round) -> bool:
    return not round.players or round.game.is_over(round.state)


def _require_plain(value: object, depth: int) -> None:
    """A round's settings and a briefing's variant are the only free-form data in a log."""
    if isinstance(value, str) and "\0" in value:
        raise Refusal("This holds a character that cannot be stored.")
    if isinstance(value, dict | list):
        if depth < 0:
            raise Refusal("This is nested too deeply.")
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _require_plain(item, depth - 1)
