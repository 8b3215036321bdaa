"""Sentences that are written in the rules and translated later, for whoever reads them."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Who:
    """Stands for a seat's name, which the rules do not know."""

    seat: int


class Phrase:
    """An English sentence with `{placeholders}`. The literal text is its key in the catalogues."""

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values

    def __str__(self) -> str:
        return self.render()

    def render(
        self,
        translate: Callable[[str], str] = str,
        name: Callable[[int], str] = "Seat {}".format,
    ) -> str:
        def spell(value: object) -> object:
            if isinstance(value, Who):
                return name(value.seat)
            return value.render(translate, name) if isinstance(value, Phrase) else value

        return translate(self.text).format(**{k: spell(v) for k, v in self.values.items()})


class Refusal(Phrase, ValueError):
    """Why something cannot be done, in the words of the person who asked. Nothing has changed."""
