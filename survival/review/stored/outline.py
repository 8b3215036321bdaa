"""All that a stored report needs to know of its room, from a few kinds of event and with no fold.

The random rooms hold it to the fold at every event.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from survival.engine.log import EVENTS, Entry
from survival.engine.room_round import DebriefKey
from survival.engine.round_events import RoundEnded, RoundStarted
from survival.engine.rounds.showing import Revealed
from survival.engine.state import RoomState, Seat
from survival.engine.table_names import NamedAnew
from survival.rooms.seats.events import Joined, Moved
from survival.rooms.tables.events import TablesConfigured, TablesSet

_READ = (RoundStarted, RoundEnded, Revealed, Joined, Moved, TablesSet, TablesConfigured)


@dataclass
class Sketch:
    """Each member is as in a `RoomRound`."""

    number: int
    started: RoundStarted
    held: bool
    last_seq: int | None = None
    late_entries: int = 0

    @property
    def debrief_key(self) -> DebriefKey | None:
        return (self.last_seq, self.late_entries, self.held) if self.last_seq else None


class Outline(NamedTuple):
    rounds: list[Sketch]
    # It knows only who is a bot, whether tables are ranked, and when they were named anew.
    room: RoomState


def kinds() -> list[str]:
    return [k for k, e in EVENTS.items() if e in _READ or e.reopens_round or e.may_follow_round]


def of(entries: Iterable[Entry]) -> Outline:
    rounds, seats, named, ranked = list[Sketch](), dict[int, Seat](), dict[int, int](), True
    for entry in entries:
        match event := entry.event:
            case Joined():
                seats[event.seat] = Seat(event.bot)
            case Moved():
                seats[event.seat] = Seat()
            case TablesSet():
                named |= dict.fromkeys(event.renamed, entry.seq)
            case TablesConfigured():
                ranked = event.standings
            case RoundStarted():
                rounds.append(Sketch(len(rounds) + 1, event, bool(event.held)))
            case RoundEnded():
                rounds[-1].last_seq = entry.seq
            case Revealed():
                for round in rounds:
                    round.held &= round.started.game != event.game
            case _ if event.may_follow_round and rounds[-1].last_seq:
                rounds[-1].late_entries += 1
            case _ if event.reopens_round:
                rounds[-1].last_seq = None
    return Outline(rounds, RoomState(seats=seats, standings=ranked).with_part(NamedAnew(named)))
