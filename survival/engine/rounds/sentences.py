"""The events of every round, in words for the log."""

from collections.abc import Collection
from typing import TypeAlias, assert_never

from survival.engine.game import game_named
from survival.engine.log import (
    Event,
)
from survival.engine.rounds import events
from survival.engine.wording import Phrase, Plural, Who

RoundsOwn: TypeAlias = (
    events.RoundStarted
    | events.TableStarted
    | events.TableFinished
    | events.Paused
    | events.Resumed
    | events.TimeAdded
    | events.Entered
    | events.Left
    | events.RoundEnded
)


def sentence(event: RoundsOwn, round: int | None) -> Phrase:
    match event:
        case events.RoundStarted():
            return _started(event, round)
        case events.TableStarted(seats=seats):
            return Plural(
                "The game began, with {count} player.",
                "The game began, with {count} players.",
                count=len(seats),
            )
        case events.TableFinished(reason):
            if reason == "called":
                return Phrase("The game was stopped.")
            return Phrase("The game was played to its end.")
        case events.Paused(outage):
            if outage:
                return Phrase("The round was paused, because the server was interrupted.")
            return Phrase("The round was paused.")
        case events.Resumed():
            return Phrase("The round was resumed.")
        case events.TimeAdded(seconds):
            return Plural(
                "The facilitator added {count} second.",
                "The facilitator added {count} seconds.",
                count=seconds,
            )
        case events.Entered(seat):
            return Phrase("{name} entered the round.", name=Who(seat))
        case events.Left(seat):
            return Phrase("{name} left the round.", name=Who(seat))
        case events.RoundEnded(reason=reason):
            return _ENDED[reason]
    assert_never(event)


def involved(event: Event) -> Collection[int]:
    match event:
        case events.RoundStarted(seats=seats) | events.TableStarted(seats=seats):
            return seats
        case events.Entered(seat) | events.Left(seat):
            return [seat]
    return ()


_ENDED = {
    "deadline": Phrase("Time ran out, and the round ended."),
    "called": Phrase("The facilitator ended the round."),
    "finished": Phrase("The round was played to its end."),
}


def _started(event: events.RoundStarted, number: int | None) -> Phrase:
    game = game_named(event.game).title
    if not event.seats:
        return Phrase("Round {number} started: {game}, with real pieces.", number=number, game=game)
    return Plural(
        "Round {number} started: {game}, with {count} player.",
        "Round {number} started: {game}, with {count} players.",
        number=number,
        game=game,
        count=len(event.seats),
    )
