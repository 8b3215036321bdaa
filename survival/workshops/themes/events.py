"""The log says that answers were grouped. Which ones, and under what name, is kept beside it."""

from typing import Any

from msgspec.structs import replace

from survival.engine import limits, typed_text
from survival.engine.directory import Wording
from survival.engine.feature import quoting
from survival.engine.log import Entry, read
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal
from survival.workshops.questions.events import WrittenEvent
from survival.workshops.questions.question import Serial
from survival.workshops.questions.state import AskedQuestion, with_question, written_question


class ThemeName(Wording, frozen=True, forbid_unknown_fields=True):
    name: str

    def in_a_line(self) -> str:
        return self.name


def clean_name(typed: str) -> ThemeName:
    if not (name := typed_text.tidy(typed)):
        raise Refusal("Please give the theme a name.")
    if len(name) > limits.THEME_LENGTH:
        raise Refusal(
            "A theme’s name can have up to {limit} characters.", limit=limits.THEME_LENGTH
        )
    return ThemeName(name)


class Named(WrittenEvent, frozen=True):
    """A new theme's number is the seq of this event."""

    kind = "theme.named"
    has_wording = True
    # The one that is renamed.
    theme: Serial | None = None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        asked = with_theme(room, self.question, self.theme)
        themes = {**asked.themes, self.theme or entry.seq: entry.seq}
        if len(themes) > limits.THEMES:
            raise Refusal("A question can have up to {limit} themes.", limit=limits.THEMES)
        return with_question(room, replace(asked, themes=themes))

    def read_wording(self, data: dict[str, Any], after: RoomState) -> ThemeName:
        return clean_name(read(data, ThemeName).name)

    def sentence(self, text: str | None) -> Phrase:
        named = Phrase("The facilitator named a theme of question {number}.", number=self.question)
        return quoting(named, text)


class Grouped(WrittenEvent, frozen=True):
    kind = "theme.grouped"
    # Without it, some answers were taken out of their themes.
    theme: Serial | None = None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        with_theme(room, self.question, self.theme)
        return room

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The facilitator grouped answers to question {number}.", number=self.question)


class Dissolved(WrittenEvent, frozen=True):
    kind = "theme.dissolved"
    theme: Serial

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        asked = with_theme(room, self.question, self.theme)
        left = {number: seq for number, seq in asked.themes.items() if number != self.theme}
        return with_question(room, replace(asked, themes=left))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase(
            "The facilitator dissolved a theme of question {number}.", number=self.question
        )


def with_theme(room: RoomState, question: int, theme: int | None) -> AskedQuestion:
    asked = written_question(room, question)
    if theme and theme not in asked.themes:
        raise Refusal("That theme is no longer there.")
    return asked
