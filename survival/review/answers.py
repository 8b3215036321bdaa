"""Answers as the log and the archive hold them: each beside an event, without giving anyone away.

A named answer stands beside its own event. Anonymous ones are sorted and dealt out over their
question's events, so that the time of an event says nothing about who gave which.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from survival.engine import slow_work
from survival.engine.activities import Asking, Briefing
from survival.engine.log import Entry
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.questions import anonymity, events
from survival.workshops.questions.events import Answer, Question
from survival.workshops.questions.state import CHANGE_THE_SCREENS, Poll, Workshop
from survival.workshops.slides.events import Words


def by_event(entries: Iterable[Entry], snapshot: Snapshot) -> dict[int, tuple[Poll, Answer]]:
    """For the questions whose `question.answered` are among these entries. All of those must be."""
    seqs: dict[int, list[int]] = defaultdict(list)
    for entry in entries:
        if isinstance(entry.event, events.Answered):
            seqs[entry.event.question].append(entry.seq)
    placed = {}
    for poll in slow_work.paced(p for p in snapshot.state.workshop.polls if p.id in seqs):
        known = anonymity.disclosed(snapshot, poll).answers
        for seq, answer in zip(seqs[poll.id], known, strict=False):
            placed[answer.seq if poll.asked.named else seq] = poll, answer
    return placed


def as_far_as_known(entries: Sequence[Entry]) -> RoomState:
    """The questions of a log that cannot be folded. One that may be open is taken to be."""
    polls: list[Poll] = []
    showing = 0
    for entry in entries:
        match entry.event:
            case events.Asked() as asked:
                polls.append(Poll(showing := len(polls) + 1, entry.seq, asked))
            case events.Shown(id) if id <= len(polls):
                showing = id
            case events.Closed(id) if id <= len(polls):
                polls[id - 1] = replace(polls[id - 1], closed=True)
            case event if isinstance(event, CHANGE_THE_SCREENS):
                showing = 0
    step = Asking(Briefing(), showing) if showing else Briefing()
    return RoomState(entries[-1].seq if entries else 0, step=step, workshop=Workshop(tuple(polls)))


def in_words(question: Question, answer: Answer) -> str:
    if answer.value is None:
        return answer.text
    return question.choices[int(answer.value)] if question.choices else f"{answer.value:.10g}"


def typed_text(entries: Iterable[Entry], snapshot: Snapshot) -> Mapping[int, str]:
    """All that the log's sentences can quote, by the seq of its event."""
    listed = snapshot.directory
    typed = dict(listed.notes)
    for seq, worded in listed.wordings.items():
        match worded:
            case Question(text=text) | Agenda(title=text):
                typed[seq] = text
            case Words(title, text) if title or text:
                typed[seq] = " ".join(f"{title}{': ' if title and text else ''}{text}".split())
    for seq, (poll, answer) in by_event(entries, snapshot).items():
        if question := listed.wording(poll.seq, Question):
            typed[seq] = in_words(question, answer)
    return typed
