"""Sentences that are written in the rules and translated later, for whoever reads them."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Self, TypeVar

import msgspec

from survival.engine import figures

View = TypeVar("View")


class Who:
    """Stands for a seat's name, which the rules do not know. It is filled in on the way out."""

    __slots__ = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Who) and other.seat == self.seat

    def __hash__(self) -> int:
        return hash(self.seat)

    def __repr__(self) -> str:
        return f"Who({self.seat})"


class _Numbered:
    __slots__ = ("number",)

    def __init__(self, number: int) -> None:
        self.number = number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and other.number == self.number

    def __hash__(self) -> int:
        return hash(self.number)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.number})"


class WhichGroup(_Numbered):
    """Stands for a group's name, as `Who` does for a seat's. An erased name is sent empty."""

    def __str__(self) -> str:
        return f"Group {self.number}"


class Said(_Numbered):
    """Stands for what a player typed with the event of this seq. Words that are gone are null."""


class WhichTable(_Numbered):
    """The same for a table, as it was at the event `seq`."""

    __slots__ = ("seq",)

    def __init__(self, number: int, seq: int) -> None:
        super().__init__(number)
        self.seq = seq


class Counted(str):
    """A sentence in the English form that suits `number`, which knows its other form too."""

    singular: str
    plural: str
    number: float

    @classmethod
    @lru_cache(maxsize=1024, typed=True)  # A debrief says the same few things of every seat.
    def of(cls, singular: str, plural: str, number: float) -> Self:
        text = cls(singular if number == 1 else plural)
        text.singular, text.plural, text.number = singular, plural, number
        return text


class Translator:
    """Puts a sentence into a reader's language. This one leaves it in English."""

    @property
    def language(self) -> str:
        return "en"

    def __call__(self, text: str) -> str:
        return text


_ENGLISH = Translator()


class Phrase:
    """An English sentence with `{placeholders}`. The literal text is its key in the catalogues."""

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values

    @classmethod
    def counting(cls, singular: str, plural: str, /, *, count: float, **values: object) -> Self:
        """A sentence whose words depend on `count`, in whatever forms the reader's language has."""
        return cls(Counted.of(singular, plural, count), count=count, **values)

    def __str__(self) -> str:
        return self.render()

    def as_sent(self) -> dict[str, object]:
        """A plural also carries its singular, under which the catalogues keep all of its forms."""
        sent: dict[str, object] = {"text": str(self.text), "values": self.values}
        return sent | {"singular": self.text.singular} if isinstance(self.text, Counted) else sent

    def render(
        self,
        translate: Translator = _ENGLISH,
        name: Callable[[int], str] = "Seat {}".format,
    ) -> str:
        def spell(value: object) -> object:
            if isinstance(value, Who):
                return name(value.seat)
            if isinstance(value, int | float):
                return figures.number(value, figures.decimals(value), translate.language)
            if isinstance(value, list):
                return ", ".join(str(spell(item)) for item in value)
            return value.render(translate, name) if isinstance(value, Phrase) else value

        return translate(self.text).format(**{k: spell(v) for k, v in self.values.items()})


Plural = Phrase.counting


class Refusal(Phrase, ValueError):
    """Why something cannot be done, in the words of the person who asked. Nothing has changed."""


class NotSaved(Refusal):
    """The command may be fine, but the database did not take it. Sending it again is safe."""


def read_view(sent: Mapping[str, Any], kind: type[View]) -> View:
    """A view's struct, from the JSON that a screen is sent. A `Who` keeps only its seat."""
    return msgspec.convert(sent, kind, str_keys=True, dec_hook=lambda _, value: _decode(value))


def _decode(value: object) -> object:
    """A phrase's values have no declared types, so a `Who` or a `Phrase` is known by its keys."""
    match value:
        case {"seat": int(seat), "name": str()}:
            return Who(seat)
        case {"group": int(number), "name": str()}:
            return WhichGroup(number)
        case {"said": int(seq)}:
            return Said(seq)
        case {"text": str(text), "values": dict(values), "singular": str(singular)}:
            decoded = {key: _decode(each) for key, each in values.items()}
            return Phrase(Counted.of(singular, text, values["count"]), **decoded)
        case {"text": str(text), "values": dict(values)}:
            return Phrase(text, **{key: _decode(each) for key, each in values.items()})
        case list():
            return [_decode(each) for each in value]
    return value
