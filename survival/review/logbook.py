"""The log as people read it: filtered by round, person or topic, and in sentences."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from msgspec import Struct

from survival.engine import round_events
from survival.engine.directory import Directory
from survival.engine.feature import DirectoryEvent, ErasingEvent
from survival.engine.game import LogFilters, game_named
from survival.engine.log import Entry
from survival.engine.rounds.showing import Briefed, Revealed, SlideShown
from survival.engine.wording import Phrase
from survival.people.guests.events import GroupsNamed, PeopleListed, Planned
from survival.people.privacy.events import NoticeSet
from survival.review import dates, sentences, spoilers
from survival.review.folding import Folded, Placed
from survival.rooms.notes.events import NoteSent
from survival.rooms.notes.state import NoteTexts
from survival.rooms.seats.events import Joined, SeatEvent, SettingEvent
from survival.rooms.tables.events import SeatedAt, TableRenamed, TablesEvent
from survival.web.catalogues import translate
from survival.workshops.agenda.events import AgendaEvent, HeadsCounted
from survival.workshops.chat.events import Sent, TalkEvent
from survival.workshops.questions.events import Answered, QuestionEvent, TypedIn, WrittenEvent
from survival.workshops.slides.events import SlideEvent

_TOPICS: LogFilters = {
    "people": (
        Phrase("People coming and going"),
        (
            *(SeatEvent, round_events.Entered, round_events.Left, HeadsCounted),
            *(PeopleListed, Planned, GroupsNamed, ErasingEvent),
        ),
    ),
    "clock": (
        Phrase("Rounds and the clock"),
        (
            round_events.RoundStarted,
            round_events.RoundEnded,
            round_events.Paused,
            round_events.Resumed,
            round_events.TimeAdded,
        ),
    ),
    "tables": (
        Phrase("Tables"),
        (TablesEvent, round_events.TableStarted, round_events.TableFinished),
    ),
    "messages": (Phrase("Messages"), (NoteSent,)),
    "chat": (Phrase("Chat and notes"), (TalkEvent,)),
    "questions": (Phrase("Questions and answers"), (QuestionEvent, WrittenEvent)),
    "agenda": (Phrase("The agenda and its slides"), (AgendaEvent, SlideEvent)),
    "room": (
        Phrase("The room, its links and its screens"),
        (
            DirectoryEvent,
            SettingEvent,
            NoticeSet,
            SlideShown,
            Briefed,
            Revealed,
        ),
    ),
}


class Line(Struct):
    seq: int
    at: datetime
    round: int | None
    clock: str
    text: str
    secret: bool
    table: int | None


def topics(folded: Folded) -> LogFilters:
    games = dict.fromkeys(round.started.game for round in folded.state.rounds)
    played = {key: topic for game in games for key, topic in game_named(game).log_filters.items()}
    return {**played, **_TOPICS}


def select(
    folded: Folded, round: int | None, seat: int | None, topic: str, table: int | None = None
) -> Sequence[Placed]:
    chosen = folded.log
    if table is not None:
        chosen = [placed for placed in chosen if _concerns_table(placed.entry, table)]
    if round is not None:
        chosen = [placed for placed in chosen if placed.round == round]
    if seat is not None:
        chosen = _involving(seat, chosen)
    if found := topics(folded).get(topic):
        typed = topic == "chat"  # An offer's note is a game's event.
        chosen = [
            placed
            for placed in chosen
            if isinstance(event := placed.entry.event, found[1]) or (typed and event.speaker())
        ]
    return chosen


def lines(
    folded: Folded, chosen: Sequence[Placed], listed: Directory, typed: Mapping[int, str]
) -> list[Line]:
    undone = _undone(folded, {placed.round for placed in chosen if placed.round})
    return [line(placed, listed, typed, placed.entry.seq in undone) for placed in chosen]


def line(
    placed: Placed, listed: Directory, typed: Mapping[int, str] | None = None, undone: bool = False
) -> Line:
    phrase = sentences.sentence(placed, typed or NoteTexts.of(listed).by_seq)
    if undone:
        phrase = Phrase("{event} This was later undone.", event=phrase)
    return Line(
        placed.entry.seq,
        dates.moment(placed.entry.at),
        placed.round,
        "" if placed.elapsed is None else _clock(placed.elapsed),
        phrase.render(translate, lambda seat: _isolated(listed.name(seat))),
        spoilers.gives_away(placed.entry.event)
        or isinstance(placed.entry.event, Answered | TypedIn),
        placed.entry.table,
    )


def _undone(folded: Folded, rounds: Iterable[int]) -> set[int]:
    found = set[int]()
    for round in (folded.state.rounds[number - 1] for number in rounds):
        found.update(*map(round.game.undone, folded.histories(round).values()))
    return found


def _concerns_table(entry: Entry, table: int) -> bool:
    match entry.event:
        case Joined() | SeatedAt() | TableRenamed() | NoteSent() | SlideShown() | Sent() as event:
            return table in (entry.table, event.table)
    return entry.table == table


def _involving(seat: int, log: Sequence[Placed]) -> list[Placed]:
    found: list[Placed] = []
    followed: set[tuple[int | None, ...]] = set()
    for placed in log:
        game = game_named(placed.started.game) if placed.started else None
        thread = game.thread(placed.entry.event) if game else None
        if (placed.round, placed.entry.table, thread) in followed or seat in sentences.involved(
            placed.entry
        ):
            found.append(placed)
            if thread is not None:
                followed.add((placed.round, placed.entry.table, thread))
    return found


def _clock(elapsed: int) -> str:
    """With tenths, which settle what came just before the deadline."""
    return f"{elapsed // 60_000}:{elapsed // 1000 % 60:02}.{elapsed // 100 % 10}"


def _isolated(name: str) -> str:
    """A name in Arabic or Hebrew must not reorder the words around it."""
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u2068{name}\u2069" if right_to_left else name
