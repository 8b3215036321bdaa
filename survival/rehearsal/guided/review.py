"""Looking back on a drill, from the log."""

from collections.abc import Sequence

from msgspec import Struct

from survival.engine.round_events import Left
from survival.engine.wording import Phrase
from survival.help.links import address
from survival.rehearsal.guided.script import Attempt, Choice, Drill
from survival.review import sentences
from survival.review.folding import Placed
from survival.workshops.agenda.events import StepReached

MOST_DEEDS = 6


class Review(Struct, frozen=True):
    happened: Sequence[Phrase]
    did: Sequence[Phrase]
    choices: Sequence[Choice]
    help: str


def looking_back(drill: Drill, attempt: Attempt) -> Review:
    deeds = [_deed(placed) for placed in attempt.log if _is_a_deed(placed)]
    if len(deeds) > MOST_DEEDS:
        deeds[MOST_DEEDS - 1 :] = [Phrase("The room’s log has the rest.")]
    return Review(
        happened=drill.account(attempt),
        did=deeds or [Phrase("You used none of the controls.")],
        choices=drill.choices(attempt),
        help=address(drill.help),
    )


def on_the_clock(millis: int) -> str:
    return "{}:{:02}".format(*divmod(millis // 1000, 60))


def _is_a_deed(placed: Placed) -> bool:
    """Without the events that only go with another."""
    entry = placed.entry
    return entry.actor == "facilitator" and not isinstance(entry.event, StepReached | Left)


def _deed(placed: Placed) -> Phrase:
    words = sentences.sentence(placed, {})
    if placed.elapsed is None:
        return words
    return Phrase("At {time}: {event}", time=on_the_clock(placed.elapsed), event=words)
