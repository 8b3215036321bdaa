"""An answer's theme and its number on a ballot are kept in its own row, and so go with it."""

from collections.abc import Sequence

from msgspec import UNSET

from survival.engine import limits
from survival.engine.feature import FeatureStore, RoomCommand
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.store import wordings
from survival.workshops.questions import gathering, written_rows
from survival.workshops.questions.question import Answer, Question, Slate
from survival.workshops.questions.state import AskedQuestion, all_asked, written_question
from survival.workshops.themes import commands
from survival.workshops.themes.events import Grouped, ThemeName, clean_name


class ThemeStore(FeatureStore):
    def complete(self, room_id: int, command: RoomCommand, room: RoomState) -> RoomCommand:
        """Every refusal is here, because a name is written before any store's `keep`."""
        if not isinstance(command, commands.WrittenCommand | commands.Vote):
            return command
        asked = written_question(room, command.question)
        if wordings.read_one(room_id, asked.seq, Question) is None:
            raise Refusal("This room was anonymised, so its answers are gone.")
        match command:
            case commands.Group():
                return _grouping(room_id, asked, command)
            case commands.Rename():
                _check_renaming(room_id, asked, command)
            case commands.Dissolve(_, theme, int(was)):
                answers = written_rows.disclosed(room_id, room, asked)
                if gathering.last_changes(asked, answers).get(theme, 0) > was:
                    raise Refusal("Not saved, because it was changed elsewhere in the meantime.")
            case commands.Vote():
                return _voting(room_id, room, asked, command)
        return command

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        match command := request.command:
            case commands.Group(question, ids) if isinstance(event := entries[-1].event, Grouped):
                written_rows.group(room_id, question, ids, event.theme, room.seq)
            case commands.Rename(question, theme):
                written_rows.regroup(room_id, question, theme, theme, room.seq)
            case commands.Dissolve(question, theme):
                written_rows.regroup(room_id, question, theme, None, room.seq)
            case commands.TypeIn(question):
                seqs = (entry.seq for entry in entries)
                written_rows.type_in(room_id, question, zip(seqs, command.lines(), strict=True))
            case commands.TakeBack(question, ids):
                written_rows.take_back(room_id, question, ids)
            case commands.VoteAmong(question):
                written_rows.number(room_id, question, command.numbered)


def _grouping(room_id: int, asked: AskedQuestion, command: commands.Group) -> commands.Group:
    if not (present := written_rows.themes_of(room_id, asked.id, command.answers)):
        raise Refusal("Those answers have just been changed or hidden.")
    theme = command.theme
    if theme is None and command.name is not None:
        theme = _called(room_id, asked, command.name)
    for other in present.values():
        if other and command.was is not UNSET and other not in (command.was, theme):
            raise Refusal(
                "Not saved, because one of those answers is already in “{theme}”.",
                theme=_name(room_id, asked, other),
            )
    return commands.Group(asked.id, tuple(present), None if theme else command.name, theme)


def _check_renaming(room_id: int, asked: AskedQuestion, command: commands.Rename) -> None:
    if _called(room_id, asked, command.name) not in (None, command.theme):
        raise Refusal("Another theme has that name.")
    name = _name(room_id, asked, command.theme)
    if name and command.was is not None and name not in (command.was, command.wording().name):
        raise Refusal(
            "Not saved, because the theme was renamed “{theme}” in the meantime.", theme=name
        )


def _name(room_id: int, asked: AskedQuestion, theme: int) -> str:
    """Empty once it is dissolved."""
    words = wordings.read_one(room_id, asked.themes.get(theme, 0), ThemeName)
    return words.name if words else ""


def _called(room_id: int, asked: AskedQuestion, typed: str) -> int | None:
    wanted = gathering.gist(clean_name(typed).name)
    named = (n for n in asked.themes if gathering.gist(_name(room_id, asked, n)) == wanted)
    return next(named, None)


def _voting(
    room_id: int, room: RoomState, asked: AskedQuestion, command: commands.Vote
) -> commands.Vote:
    shown = [a for a in written_rows.disclosed(room_id, room, asked) if a.verdict == "shown"]
    if themes := tuple(n for n in asked.themes if any(answer.theme == n for answer in shown)):
        options, numbered = themes, dict[str, int]()
    else:
        options, numbered = _among_answers(room, asked, shown)
    if len(options) < 2:
        return command
    slate = Slate(asked.id, bool(themes), options)
    return commands.VoteAmong(asked.id, command.text, slate, numbered)


def _among_answers(
    room: RoomState, asked: AskedQuestion, shown: Sequence[Answer]
) -> tuple[tuple[int, ...], dict[str, int]]:
    """No number is given twice, or an earlier vote would seem to have been for other words."""
    sets: dict[str, list[Answer]] = {}
    for answer in shown:
        sets.setdefault(gathering.gist(answer.text), []).append(answer)
    if len(sets) > limits.OPTIONS:
        raise Refusal(
            "A vote can be among up to {limit} answers. Group them into themes first.",
            limit=limits.OPTIONS,
        )
    slates = (v.slate for v in all_asked(room) if v.slate and v.slate.question == asked.id)
    last = max((max(slate.options) for slate in slates if not slate.themes), default=0)
    options, numbered = list[int](), dict[str, int]()
    for same in sets.values():
        if not (option := next((answer.option for answer in same if answer.option), None)):
            option = last = last + 1
        options.append(option)
        numbered |= {answer.id: option for answer in same if not answer.option}
    return tuple(dict.fromkeys(options)), numbered
