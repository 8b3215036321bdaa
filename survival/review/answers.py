"""Answers as the log and the archive hold them: each with an event, without giving anyone away.

A named answer goes with its own event. Anonymous ones are sorted and dealt out over their
question's events, so that the time of an event says nothing about who gave which.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from survival.engine import slow_work
from survival.engine.activities import Briefing
from survival.engine.log import Entry
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.rooms.notes.state import NoteTexts
from survival.workshops.questions import anonymity, events, votes
from survival.workshops.questions.question import Answer, Question
from survival.workshops.questions.state import AskedQuestion, Asking, Questions, all_asked


def by_event(
    entries: Iterable[Entry],
    snapshot: Snapshot,
) -> dict[int, tuple[AskedQuestion, Answer]]:
    """For the questions whose `question.answered` are among these entries. All of those must be."""
    seqs: dict[int, list[int]] = defaultdict(list)
    for entry in entries:
        if isinstance(entry.event, events.Answered):
            seqs[entry.event.question].append(entry.seq)
        elif isinstance(entry.event, events.TypedIn):
            seqs.setdefault(entry.event.question, [])
    placed: dict[int, tuple[AskedQuestion, Answer]] = {}
    for asked in slow_work.paced(p for p in all_asked(snapshot.state) if p.id in seqs):
        disclosed = anonymity.disclosed(snapshot, asked)
        known = [*disclosed.answers, *disclosed.typed_in]
        of_seats = (answer for answer in known if not answer.typed_in)
        for seq, answer in zip(seqs[asked.id], of_seats, strict=False):
            placed[answer.seq if asked.named else seq] = asked, answer
        placed |= {answer.seq: (asked, answer) for answer in known if answer.typed_in}
    return placed


def to_same_questions(some: Iterable[Entry], log: Iterable[Entry]) -> list[Entry]:
    """Every answer to the questions that `some` entries answer, which is what `by_event` needs."""
    answering = (events.Answered, events.TypedIn)
    asked = {entry.event.question for entry in some if isinstance(entry.event, answering)}
    return [e for e in log if isinstance(e.event, answering) and e.event.question in asked]


def as_far_as_known(entries: Sequence[Entry]) -> RoomState:
    """The questions of a log that cannot be folded. One that may be open is taken to be."""
    questions: list[AskedQuestion] = []
    showing = 0
    for entry in entries:
        match entry.event:
            case events.Asked() as event:
                questions.append(event.numbered(showing := len(questions) + 1, entry.seq))
            case events.Shown(id) if id <= len(questions):
                showing = id
            case events.Closed(id) if id <= len(questions):
                questions[id - 1] = replace(questions[id - 1], closed=True)
            case event if event.changes_screens:
                showing = 0
    activity = Asking(Briefing(), showing) if showing else Briefing()
    room = RoomState(seq=entries[-1].seq if entries else 0, activity=activity)
    return room.with_part(Questions(tuple(questions)))


def in_words(question: Question, answer: Answer) -> str:
    if answer.value is None:
        return answer.text
    return question.choices[int(answer.value)] if question.choices else f"{answer.value:.10g}"


def typed_text(entries: Iterable[Entry], snapshot: Snapshot) -> Mapping[int, str]:
    """All that the log's sentences can quote, by the seq of its event."""
    listed = snapshot.directory
    typed = {**NoteTexts.of(listed).by_seq, **listed.said}
    typed |= {seq: words.in_a_line() for seq, words in listed.wordings.items()}
    worded: dict[int, Question | None] = {}
    for seq, (asked, answer) in by_event(entries, snapshot).items():
        if asked.id not in worded:
            worded[asked.id] = votes.worded(snapshot, asked)
        if question := worded[asked.id]:
            typed[seq] = in_words(question, answer)
    return typed
