"""An answer's theme and its number on a ballot are kept in its own row, and so go with it."""

from collections.abc import Sequence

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
            case commands.Rename(_, theme, name):
                if _called(room_id, asked, name) not in (None, theme):
                    raise Refusal("Another theme has that name.")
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
    if not (ids := written_rows.to_group(room_id, asked.id, command.answers)):
        raise Refusal("Those answers have just been changed or hidden.")
    if command.name is not None and (theme := _called(room_id, asked, command.name)):
        return commands.GroupInto(asked.id, ids, theme=theme)
    return commands.Group(asked.id, ids, command.name)


def _called(room_id: int, asked: AskedQuestion, typed: str) -> int | None:
    wanted = gathering.gist(clean_name(typed).name)
    for theme, seq in asked.themes.items():
        words = wordings.read_one(room_id, seq, ThemeName)
        if words and gathering.gist(words.name) == wanted:
            return theme
    return None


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
