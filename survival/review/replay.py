"""Any moment of a round, as the dashboard showed it then."""

from collections import ChainMap
from collections.abc import Collection, Sequence

from msgspec import Struct

from survival.engine import searches
from survival.engine.directory import Directory
from survival.engine.game import Mark
from survival.engine.log import GameEvent, Millis, Role
from survival.engine.room_round import RoomRound
from survival.engine.rounds import screens as round_screens
from survival.engine.rounds.screens import RoundView
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Phrase
from survival.review import sentences, spoilers
from survival.review.folding import Folded
from survival.rooms.notes.state import NoteTexts
from survival.rooms.seats import screens as seat_screens
from survival.rooms.seats.screens import RosterRow

# A position lists every player, so a large room gets fewer at a time.
_ROWS_AT_ONCE = 4_000
_MOST_AT_ONCE = 40
SOLVING_SECONDS = 4


class Timeline(Struct):
    first: int
    # The play time of each event from `first` on.
    times: list[Millis]
    marks: Sequence[Mark]
    batch: int


class Position(Struct):
    seq: int
    round: RoundView
    # None while it is the same as in the position before, in one batch.
    roster: list[RosterRow] | None
    sentence: Phrase
    verdict: Phrase | None
    # Whether the sentence shows a hand or an answer.
    secret: bool


def seqs(folded: Folded, round: RoomRound) -> range:
    """A round's positions. Nobody saw those before its deal, so they are left out."""
    first = max((table.first_seq for table in round.tables.values()), default=round.first_seq)
    last = round.last_seq or folded.state.seq
    if first < last:
        start, second = folded.log[first - 1].entry, folded.log[first].entry
        together = (start.at, start.actor) == (second.at, second.actor)
        first += together and isinstance(second.event, GameEvent)
    return range(first, last + 1)


def batch_size(folded: Folded) -> int:
    return max(2, min(_MOST_AT_ONCE, _ROWS_AT_ONCE // max(1, len(folded.state.seats))))


def timeline(folded: Folded, round: RoomRound, table: int = 1) -> Timeline:
    span, debrief = seqs(folded, round), folded.debriefs(round).get(table)
    marks = sorted(debrief.marks if debrief else (), key=lambda mark: mark.seq)
    return Timeline(
        span.start,
        [folded.log[seq - 1].elapsed or 0 for seq in span],
        [Mark(min(max(mark.seq, span.start), span[-1]), mark.label) for mark in marks],
        batch_size(folded),
    )


@searches.limited(SOLVING_SECONDS)
def positions(
    folded: Folded, listed: Directory, round: RoomRound, wanted: Collection[int], table: int = 1
) -> list[Position]:
    verdicts = ChainMap(*(dict(debrief.verdicts) for debrief in folded.debriefs(round).values()))
    found: list[Position] = []
    people: object = None
    typed = {**NoteTexts.of(listed).by_seq, **listed.said}
    for state in folded.states(wanted):
        then = state.rounds[round.number - 1]
        before, people = people, (state.seats, then.players)
        found.append(
            Position(
                state.seq,
                round_screens.round_view(Snapshot(state, listed), then, Role.FACILITATOR, table),
                None if people == before else seat_screens.roster(Snapshot(state, listed)),
                sentences.sentence(folded.log[state.seq - 1], typed),
                verdicts.get(state.seq),
                spoilers.gives_away(folded.log[state.seq - 1].entry.event),
            )
        )
    return found
