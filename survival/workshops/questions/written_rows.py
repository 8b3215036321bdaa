"""What a facilitator adds to the rows of written answers: themes, ballots' numbers and typing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.db.models import QuerySet

from survival.engine.directory import Directory
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.workshops.questions import anonymity, answer_rows, gathering, models
from survival.workshops.questions.question import Answer, Slate
from survival.workshops.questions.state import AskedQuestion, asked_question


def disclosed(room_id: int, room: RoomState, asked: AskedQuestion) -> Sequence[Answer]:
    listed = anonymity.with_answers(Directory(), answer_rows.Stored(room_id))
    return anonymity.disclosed(Snapshot(room, listed), asked).answers


def type_in(room_id: int, question: int, lines: Iterable[tuple[int, str]]) -> None:
    """Each is under the seq of its event, and shown, since whoever typed it has read it."""
    typed = (
        Answer(answer_rows.new_id(), seq, None, None, text, None, "shown", typed_in=True)
        for seq, text in lines
    )
    answer_rows.keep_unchanging(room_id, ((question, answer) for answer in typed))


def take_back(room_id: int, question: int, ids: Iterable[str]) -> None:
    typed = _of(room_id, question).filter(typed_in=True)
    typed.filter(public_id__in=themes_of(room_id, question, ids)).update(**answer_rows.HIDDEN)


def themes_of(room_id: int, question: int, ids: Iterable[str]) -> dict[str, int | None]:
    """By id, with the identical ones, and without any that are hidden or gone."""
    given = answer_rows.read(room_id, question=question).get(question, {}).values()
    wanted = set(gathering.with_identical([a for a in given if a.verdict != "held"], set(ids)))
    return {answer.id: answer.theme for answer in given if answer.id in wanted}


def group(room_id: int, question: int, ids: Sequence[str], theme: int | None, seq: int) -> None:
    _of(room_id, question).filter(public_id__in=ids).update(theme=theme, grouped=seq)


def regroup(room_id: int, question: int, theme: int, now: int | None, seq: int) -> None:
    """The new seq takes a renamed theme off the shared link until the next save."""
    _of(room_id, question).filter(theme=theme).update(theme=now, grouped=seq)


def number(room_id: int, question: int, options: Mapping[str, int]) -> None:
    sharing = defaultdict(list)
    for id, option in options.items():
        sharing[option].append(id)
    for option, ids in sharing.items():
        _of(room_id, question).filter(public_id__in=ids).update(option_number=option)


def is_on_the_ballot(room_id: int, room: RoomState, slate: Slate, place: int) -> bool:
    option = slate.options[place]
    if slate.themes:
        return option in asked_question(room, slate.question).themes
    return _of(room_id, slate.question).filter(option_number=option).exists()


def _of(room_id: int, question: int) -> QuerySet[models.Answer]:
    return models.Answer.objects.filter(room_id=room_id, question=question)
