"""Keeps the answer rows and a room's ballot box in step with its log."""

from collections.abc import Mapping, Sequence

from msgspec.structs import astuple, replace

from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore, RoomCommand, erased_seats
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.seats.events import Moved, Removed
from survival.rooms.store import wordings
from survival.workshops.questions import anonymity, answer_rows, commands, events, written_rows
from survival.workshops.questions.question import Answer, Question
from survival.workshops.questions.state import BallotBox, all_asked, asked_question, open_question


class AnswerStore(FeatureStore):
    def complete(self, room_id: int, command: RoomCommand, room: RoomState) -> RoomCommand:
        if not isinstance(command, commands.ShowQuestion):
            return command
        asked = asked_question(room, command.question)
        could_reopen = not (asked.named or asked.closed or asked is open_question(room))
        if could_reopen and answer_rows.are_final(room_id, asked):
            return commands.ShowForGood(*astuple(command))
        return command

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        match command := request.command:
            case commands.GiveAnswer(id):
                asked = asked_question(room, id)
                if (question := wordings.read_one(room_id, asked.seq, Question)) is None:
                    raise Refusal("That question is closed.")
                said, slate = commands.clean_answer(question, command, asked.slate), asked.slate
                place = int(said[1] or 0)
                if slate and not written_rows.is_on_the_ballot(room_id, room, slate, place):
                    raise Refusal("Please pick one of the choices.")
                answer_rows.keep(room_id, room, asked, request.seat, request.device_key, said)
            case commands.Moderate():
                answer_rows.moderate(room_id, room, command)
        removed = [entry.event.seat for entry in entries if isinstance(entry.event, Removed)]
        if removed and (still_open := open_question(room)):
            answer_rows.withdraw(room_id, still_open, removed)

    def tidy_up(
        self, room_id: int, before: RoomState, entries: Sequence[Entry], after: RoomState
    ) -> None:
        answer_rows.untie(room_id, before, entries, after)

    def load(self, room_id: int, directory: Directory) -> Directory:
        """A question's answers are read only if they are asked for."""
        return directory.with_part(
            BallotBox(answer_rows.Stored(room_id), answer_rows.ballot_key(room_id))
        )

    def load_live(self, room_id: int, directory: Directory) -> Directory:
        empty = directory.with_part(BallotBox(key=answer_rows.ballot_key(room_id)))
        return _with_answers(empty, dict(answer_rows.Stored(room_id)))

    def reload(
        self, room_id: int, directory: Directory, before: RoomState, entries: Sequence[Entry]
    ) -> Directory:
        happened = [entry.event for entry in entries]
        if any(isinstance(event, events.Answered | events.TypedIn) for event in happened):
            added = answer_rows.read(room_id, seq__gte=entries[0].seq)
            merged = {n: _merged(room_id, n, directory, new) for n, new in added.items()}
            directory = _with_answers(directory, merged)
        if any(isinstance(event, events.WrittenEvent) for event in happened):
            directory = _regrouped(
                directory, answer_rows.read(room_id, grouped__gte=entries[0].seq)
            )
        changed = {event.question for event in happened if isinstance(event, events.Moderated)}
        slates = (event.slate for event in happened if isinstance(event, events.Asked))
        changed |= {slate.question for slate in slates if slate and not slate.themes}
        if any(isinstance(event, Removed | Moved) for event in happened):
            changed |= answer_rows.in_use(before, entries)
        if changed:
            found = answer_rows.read(room_id, question__in=changed)
            directory = _with_answers(directory, {n: found.get(n, {}) for n in changed})
        if erased := erased_seats(entries):
            directory = _without(room_id, erased, directory, before)
        return directory

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        answer_rows.erase(room_id, room, seat)


def _without(room_id: int, seats: set[int], directory: Directory, before: RoomState) -> Directory:
    """No answer is read again, because a large room's would hold up the commit."""
    known, left = BallotBox.of(directory), dict[int, Mapping[str, Answer]]()
    for asked in all_asked(before):
        box = known.answers.get(asked.id, {})
        if asked.named:
            gone = {ballot for ballot, answer in box.items() if answer.seat in seats}
        else:
            theirs = {anonymity.ballot(asked, seat, known.key) for seat in seats} & box.keys()
            gone = {b for b in theirs if not answer_rows.is_kept(room_id, asked, b, box[b])}
        if gone:
            left[asked.id] = {ballot: a for ballot, a in box.items() if ballot not in gone}
    return _with_answers(directory, left)


def _regrouped(directory: Directory, rows: Mapping[int, Mapping[str, Answer]]) -> Directory:
    """They are found by id, because their ballots may have gone since they were first read."""
    known, now = BallotBox.of(directory).answers, {}
    for question, box in rows.items():
        new = {answer.id: answer for answer in box.values()}
        now[question] = {
            ballot: replace(was, theme=row.theme, grouped=row.grouped)
            if (row := new.get(was.id))
            else was
            for ballot, was in known.get(question, {}).items()
        }
    return _with_answers(directory, now)


def _merged(
    room_id: int, question: int, directory: Directory, new: Mapping[str, Answer]
) -> dict[str, Answer]:
    """A new answer replaces the one under its ballot, unless the ballots have changed as well."""
    old = BallotBox.of(directory).answers.get(question, {})
    if anonymity.are_untied(new) or any(ballot == was.author for ballot, was in old.items()):
        return answer_rows.read(room_id, question=question).get(question, {})
    return {**old, **new}


def _with_answers(directory: Directory, given: Mapping[int, Mapping[str, Answer]]) -> Directory:
    """These questions now have exactly these answers."""
    box, size, growth = BallotBox.of(directory), wordings.archive_bytes, 0
    for question, now in given.items():
        was = box.answers.get(question, {})
        growth += size(a.text for ballot, a in now.items() if was.get(ballot) is not a)
        growth -= size(a.text for ballot, a in was.items() if now.get(ballot) is not a)
    grown = replace(directory, typed_bytes=directory.typed_bytes + growth)
    return grown.with_part(replace(box, answers={**box.answers, **given}))
