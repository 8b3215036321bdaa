"""The report: every finished round, explained."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext
from msgspec import Struct
from msgspec.structs import replace

from survival.engine import screens
from survival.engine.directory import Directory, Person
from survival.engine.game import Debrief, Figure
from survival.engine.log import Millis, Role
from survival.engine.room_round import RoomRound
from survival.engine.rounds import participants, standings
from survival.engine.rounds.history import History
from survival.engine.rounds.standings import Standings, TableRow
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.table_names import as_at
from survival.engine.wording import Phrase, Plural, Who
from survival.review.folding import Folded
from survival.rooms.tables.screens import TableView


class Named(Struct):
    """The facilitator's alone, because it says who did what."""

    debrief: object
    headings: list[Phrase]
    results: list[tuple[Who, list[Figure]]]


class TableChapter(Struct):
    table: TableView
    headline: Phrase
    # Both are None if the round could not be explained.
    debrief: object
    named: Named | None


class Chapter(Struct):
    number: int
    game: str
    title: Phrase
    players: int
    elapsed: Millis
    headline: Phrase
    # Both are None if the round could not be explained, or was played at tables.
    debrief: object
    named: Named | None
    standings: Standings | None = None
    tables: list[TableChapter] = []
    # Who won, if the tables were ranked. Its `table` is a `TableView`, whose name can be hidden.
    first_place: Phrase | None = None


def build(folded: Folded, listed: Directory, full: bool = True, explained: bool = True) -> bytes:
    """The report's chapters as JSON. Without `full` it holds only what may go on a wall.

    Without `explained` it holds only each round's headline.
    """
    chapters = [
        chapter(folded.state, listed, round, folded.histories(round), folded.debriefs(round), full)
        for round in folded.state.rounds
        if round.ended
    ]
    if not explained:
        chapters = [
            replace(each, debrief=None, standings=None, tables=[], first_place=None)
            for each in chapters
        ]
    return screens.encode(chapters, Snapshot(folded.state, listed))


def nameless(folded: Folded) -> Directory:
    """Stands in for the room's own directory, so that no name or title can reach the page."""
    name = gettext("Player {number}")
    return Directory(people={n: Person(name.format(number=n)) for n in folded.state.seats})


def chapter(
    room: RoomState,
    listed: Directory,
    round: RoomRound,
    played: Mapping[int, History],
    debriefs: Mapping[int, Debrief],
    full: bool = True,
) -> Chapter:
    """Of a round that has ended. Whatever it takes from `room` must be in a stored `Outline`."""
    assert round.ended
    listed, players = as_at(room, listed, round.first_seq), participants.in_round(round)
    tables = [_table(listed, n, history, debriefs.get(n), full) for n, history in played.items()]
    headline = round.game.headline(round.ended.results, round.size)
    facts = round.number, round.started.game, round.game.title, players, round.clock.spent, headline
    if not round.is_split:
        return Chapter(*facts, tables[0].debrief, tables[0].named)
    ranked = standings.of(round, Role.PROJECTOR, room.standings, listed)
    return Chapter(*facts, None, None, ranked, tables, first_place(ranked.rows))


def first_place(rows: Sequence[TableRow]) -> Phrase | None:
    first = [row for row in rows if row.place == 1]
    if not first:
        return None
    if len(first) == len(rows):
        return Phrase("No table was ahead of another.")
    if not any(row.progress for row in first) and len(first) == sum(r.players > 0 for r in rows):
        return None  # They are ahead only of tables that everyone left.
    if any(row.stopped for row in first) and not all(row.stopped for row in rows):
        return None  # Its figure is that of a shorter game than the others played.
    if len(first) == 1:
        return Phrase("{table} came first.", table=TableView(first[0].number, first[0].name))
    return Plural(
        "{count} table came first.", "{count} tables share first place.", count=len(first)
    )


def _table(
    listed: Directory, number: int, history: History, debrief: Debrief | None, full: bool
) -> TableChapter:
    return TableChapter(
        TableView(number, listed.tables.get(number, "")),
        history.round.game.headline(history.round.results(), history.round.size),
        debrief.public if debrief else None,
        _named(history, debrief) if full and debrief else None,
    )


def _named(history: History, debrief: Debrief) -> Named:
    game = history.round.game
    rows = [
        (Who(seat), [figures[column] for column in game.result_columns])
        for seat, figures in game.seat_results(history, debrief).items()
    ]
    return Named(debrief.full, list(game.result_columns.values()), rows)
