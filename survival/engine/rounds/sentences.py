"""The events of every round, in words for the log."""

from collections.abc import Collection
from typing import TypeAlias, assert_never

from survival.engine import round_events
from survival.engine.game import game_named
from survival.engine.log import Event
from survival.engine.wording import Phrase, Plural, Who

RoundsOwn: TypeAlias = (
    round_events.RoundStarted
    | round_events.TableStarted
    | round_events.TableFinished
    | round_events.Paused
    | round_events.Resumed
    | round_events.TimeAdded
    | round_events.Entered
    | round_events.Left
    | round_events.RoundEnded
)


def sentence(event: RoundsOwn, round: int | None) -> Phrase:
    match event:
        case round_events.RoundStarted():
            return _started(event, round)
        case round_events.TableStarted(seats=seats):
            return Plural(
                "The game began, with {count} player.",
                "The game began, with {count} players.",
                count=len(seats),
            )
        case round_events.TableFinished(reason):
            if reason == "called":
                return Phrase("The game was stopped.")
            return Phrase("The game was played to its end.")
        case round_events.Paused(outage):
            if outage:
                return Phrase("The round was paused, because the server was interrupted.")
            return Phrase("The round was paused.")
        case round_events.Resumed():
            return Phrase("The round was resumed.")
        case round_events.TimeAdded(seconds):
            return Plural(
                "The facilitator added {count} second.",
                "The facilitator added {count} seconds.",
                count=seconds,
            )
        case round_events.Entered(seat):
            return Phrase("{name} entered the round.", name=Who(seat))
        case round_events.Left(seat):
            return Phrase("{name} left the round.", name=Who(seat))
        case round_events.RoundEnded(reason=reason):
            return _ENDED[reason]
    assert_never(event)


def involved(event: Event) -> Collection[int]:
    match event:
        case round_events.RoundStarted(seats=seats) | round_events.TableStarted(seats=seats):
            return seats
        case round_events.Entered(seat) | round_events.Left(seat):
            return [seat]
    return ()


_ENDED = {
    "deadline": Phrase("Time ran out, and the round ended."),
    "called": Phrase("The facilitator ended the round."),
    "finished": Phrase("The round was played to its end."),
}


def _started(event: round_events.RoundStarted, number: int | None) -> Phrase:
    game = game_named(event.game).title
    if not event.seats:
        return Phrase("Round {number} started: {game}, with real chips.", number=number, game=game)
    return Plural(
        "Round {number} started: {game}, with {count} player.",
        "Round {number} started: {game}, with {count} players.",
        number=number,
        game=game,
        count=len(event.seats),
    )
