"""The report: every finished round, explained."""

from collections.abc import Mapping

from django.utils.translation import gettext
from msgspec import Struct

from survival.review import reporting
from survival.review.folding import Folded
from survival.review.reporting import Figure
from survival.rooms.game import Debrief
from survival.rooms.log import Millis
from survival.rooms.play import screens
from survival.rooms.play.directory import Directory, Person
from survival.rooms.play.snapshot import Snapshot
from survival.rooms.rounds import Round
from survival.rooms.wording import Phrase, Who


class Named(Struct):
    """The facilitator's alone, because it says who did what."""

    debrief: object
    headings: list[Phrase]
    results: list[tuple[Who, list[Figure]]]


class Chapter(Struct):
    number: int
    game: str
    title: Phrase
    players: int
    elapsed: Millis
    headline: Phrase
    # Both are None if the round could not be explained.
    debrief: object
    named: Named | None


def build(folded: Folded, listed: Directory, full: bool = True) -> bytes:
    """The report's chapters as JSON. Without `full` it holds only what may go on a wall."""
    chapters = [
        _chapter(folded, round, round.ended.results, folded.debrief(round), full)
        for round in folded.state.rounds
        if round.ended
    ]
    return screens.encode(chapters, Snapshot(folded.state, listed))


def nameless(folded: Folded) -> Directory:
    """Stands in for the room's own directory, so that nothing typed can reach the page."""
    name = gettext("Player {number}")
    return Directory(people={n: Person(name.format(number=n)) for n in folded.state.seats})


def _chapter(
    folded: Folded, round: Round, results: Mapping[str, object], debrief: Debrief | None, full: bool
) -> Chapter:
    players = len(round.players)
    return Chapter(
        round.number,
        round.started.game,
        round.game.title,
        players,
        round.clock.spent,
        reporting.of(round.started.game).headline(results, players),
        debrief.public if debrief else None,
        _named(folded, round, debrief) if full and debrief else None,
    )


def _named(folded: Folded, round: Round, debrief: Debrief) -> Named:
    game = reporting.of(round.started.game)
    rows = [
        (Who(seat), [figures[column] for column in game.RESULT_COLUMNS])
        for seat, figures in game.results(folded.history(round), debrief).items()
    ]
    return Named(debrief.full, list(game.RESULT_COLUMNS.values()), rows)
