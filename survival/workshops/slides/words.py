"""The words of a slide of the facilitator's own."""

from typing import Literal, TypeAlias

from survival.engine import limits, typed_text
from survival.engine.directory import Wording
from survival.engine.wording import Refusal

Purpose: TypeAlias = Literal["welcome", "slide", "break", "farewell"]


class Words(Wording, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str = ""
    text: str = ""

    def in_a_line(self) -> str:
        return " ".join(": ".join(filter(None, (self.title, self.text))).split())


def clean_words(words: Words) -> Words:
    text = typed_text.passage(words.text)
    if len(text) > limits.SLIDE_LENGTH or text.count("\n") >= limits.SLIDE_LINES:
        raise Refusal(
            "A slide can have up to {limit} characters, on up to {lines} lines.",
            limit=limits.SLIDE_LENGTH,
            lines=limits.SLIDE_LINES,
        )
    return Words(typed_text.clean_title(words.title), text)


def require_some(words: Words) -> None:
    if words == Words():
        raise Refusal("Please give the slide a heading or some text.")
