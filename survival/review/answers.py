"""Answers as the log and the archive hold them: each beside an event, without giving anyone away.

A named answer stands beside its own event. Anonymous ones are sorted and dealt out over their
question's events, so that the time of an event says nothing about who gave which.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from survival.rooms import questions
from survival.rooms.agenda import Agenda
from survival.rooms.log import Entry
from survival.rooms.play import anonymity
from survival.rooms.play.directory import Directory
from survival.rooms.play.workshop import Poll
from survival.rooms.questions import Answer, Question
from survival.rooms.slides import Words


def by_event(entries: Iterable[Entry], listed: Directory) -> dict[int, tuple[Poll, Answer]]:
    polls: list[Poll] = []
    seqs: dict[int, list[int]] = defaultdict(list)
    for entry in entries:
        if isinstance(entry.event, questions.Asked):
            polls.append(Poll(len(polls) + 1, entry.seq, entry.event))
        elif isinstance(entry.event, questions.Closed) and entry.event.question <= len(polls):
            polls[entry.event.question - 1] = replace(polls[entry.event.question - 1], closed=True)
        elif isinstance(entry.event, questions.Answered):
            seqs[entry.event.question].append(entry.seq)
    placed = {}
    for poll in polls:
        events = set(seqs[poll.id])
        given = [a for a in listed.answers.get(poll.id, {}).values() if a.seq in events]
        for seq, answer in zip(seqs[poll.id], anonymity.discreet(poll, given), strict=False):
            placed[answer.seq if poll.asked.named else seq] = poll, answer
    return placed


def in_words(question: Question, answer: Answer) -> str:
    if answer.value is None:
        return answer.text
    return question.choices[int(answer.value)] if question.choices else f"{answer.value:.10g}"


def typed_text(entries: Iterable[Entry], listed: Directory) -> Mapping[int, str]:
    """All that the log's sentences can quote, by the seq of its event."""
    typed = dict(listed.notes)
    for seq, worded in listed.wordings.items():
        match worded:
            case Question(text=text) | Agenda(title=text):
                typed[seq] = text
            case Words(title, text) if title or text:
                typed[seq] = " ".join(f"{title}{': ' if title and text else ''}{text}".split())
    for seq, (poll, answer) in by_event(entries, listed).items():
        if question := listed.wording(poll.seq, Question):
            typed[seq] = in_words(question, answer)
    return typed
