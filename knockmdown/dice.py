"""What is rolled: dice or a spinner, and the bins that they can land on."""

import re
import zlib
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal, TypeAlias

from msgspec import Struct

from knockmdown.limits import chances_of, check_bins
from knockmdown.parsing import parse_weights
from survival.engine import figures
from survival.engine.wording import Phrase, Refusal

MOST_WAYS = 10_000
Kind: TypeAlias = Literal["total", "difference", "spinner"]
# How odds are written: "17%", "6 in 36", or the latter with a grid of every throw of two dice.
OddsForm: TypeAlias = Literal["percent", "ways", "grid"]


class Dice(Struct, frozen=True, forbid_unknown_fields=True):
    """`count` dice with `sides` faces each, or a spinner, which has neither."""

    name: str
    labels: tuple[str, ...]
    weights: tuple[int | float, ...]
    kind: Kind = "spinner"
    count: int = 0
    sides: int = 0

    def __post_init__(self) -> None:
        if len(self.weights) < 2:
            raise Refusal("A game needs at least two numbers that can come up.")
        if len(self.labels) != len(self.weights):
            raise Refusal("Every bin needs one label and one weight.")
        chances_of(self.weights)
        bins = {"total": self.count * (self.sides - 1) + 1, "difference": self.sides}
        fits = self.count > 0 and bins.get(self.kind) == len(self.weights)
        if not (self.count == self.sides == 0 if self.kind == "spinner" else fits):
            raise Refusal("These dice do not match their bins.")

    @property
    def chances(self) -> tuple[float, ...]:
        return tuple(chances_of(self.weights).tolist())

    @property
    def ways(self) -> tuple[int, ...] | None:
        """The weights, if they are whole numbers that are small enough to read."""
        whole = tuple(map(int, self.weights))
        return whole if whole == self.weights and sum(whole) <= MOST_WAYS else None

    def puzzle(self, tokens: int) -> str:
        """Equal for games with the same odds and tokens, however they were written."""
        odds = " ".join(f"{chance:.9f}" for chance in sorted(self.chances))
        return f"{tokens}:{zlib.crc32(odds.encode()):08x}"

    def roll(self, rng: Random) -> int:
        """A bin, counted from 0."""
        return rng.choices(range(len(self.weights)), self.weights)[0]

    def faces(self, bin: int, rng: Random) -> tuple[int, ...]:
        """One of the throws that land on this bin, all equally likely. A spinner has no faces."""
        if self.kind == "difference":
            lower = rng.randint(1, self.sides - bin)
            return rng.choice([(lower, lower + bin), (lower + bin, lower)])
        faces = []
        for later_dice in reversed(range(self.count)):
            ways = dict(enumerate(_ways(later_dice, self.sides)))
            completions = [ways.get(bin - pips, 0) for pips in range(self.sides)]
            pips = rng.choices(range(self.sides), completions)[0]
            faces.append(pips + 1)
            bin -= pips
        return tuple(faces)

    def bin_of(self, faces: Sequence[int]) -> int | None:
        """Where these faces land, or None if these dice cannot show them."""
        if len(faces) != self.count or not all(1 <= face <= self.sides for face in faces):
            return None
        return abs(faces[0] - faces[1]) if self.kind == "difference" else sum(faces) - self.count

    def read_throw(self, text: str) -> int:
        """The bin for a throw of real dice, typed as its result ("7") or its faces ("3 4")."""
        numbers = self._typed_numbers(text)
        if len(numbers) == 1 and str(numbers[0]) in self.labels:
            return self.labels.index(str(numbers[0]))
        if numbers and (bin := self.bin_of(numbers)) is not None:
            return bin
        first, last = self.labels[0], self.labels[-1]
        if self.count < 2:
            raise Refusal("Type a number from {first} to {last}.", first=first, last=last)
        raise Refusal(
            "Type the result, from {first} to {last}, or the face of each die, from 1 to {sides}.",
            first=first,
            last=last,
            sides=self.sides,
        )

    def read_faces(self, text: str) -> tuple[int, ...]:
        """The faces of a typed throw, or none if only its result was typed."""
        numbers = self._typed_numbers(text)
        return () if self.bin_of(numbers) is None else numbers

    def _typed_numbers(self, text: str) -> tuple[int, ...]:
        between = r"[\s,;+\-−]+" if self.kind == "difference" else r"[\s,;+]+"
        typed = re.split(between, figures.plain(text).strip())
        numbers = tuple(n for n in map(figures.whole_in, typed) if n is not None)
        return numbers if len(numbers) == len(typed) else ()


def total_of(count: int, sides: int) -> Dice:
    if count < 1 or sides < 2:
        raise Refusal("Roll at least one die, with at least two sides.")
    check_bins(count * (sides - 1) + 1)
    labels = tuple(map(str, range(count, count * sides + 1)))
    return Dice(f"{count}d{sides}", labels, _ways(count, sides), "total", count, sides)


def difference_of(sides: int) -> Dice:
    """Two dice, the smaller face taken from the larger."""
    check_bins(sides)
    weights = tuple(2 * (sides - gap) if gap else sides for gap in range(sides))
    labels = tuple(map(str, range(sides)))
    return Dice(f"d{sides}-d{sides}", labels, weights, "difference", 2, sides)


def spinner(weights: tuple[int | float, ...]) -> Dice:
    """The name leaves out the weights, which a facilitator may want to keep from the players."""
    return Dice("spinner", tuple(str(bin + 1) for bin in range(len(weights))), weights)


def parse_dice(text: str) -> Dice:
    """Dice written as "2d6" or "d20", or the difference of two as "d6-d6" or "difference"."""
    typed = figures.plain(text).strip().lower()
    if typed == "difference":
        return difference_of(6)
    if match := re.fullmatch(r"(\d{0,9})\s*d\s*(\d{1,9})", typed):
        return total_of(int(match[1] or 1), int(match[2]))
    if match := re.fullmatch(r"1?d(\d{1,9})\s*[-−–]\s*1?d\1", typed):
        return difference_of(int(match[1]))
    raise Refusal("Write dice as 2d6 or d20, or as d6-d6 for the difference of two.")


def parse_spinner(text: str) -> Dice:
    return spinner(parse_weights(text))


@cache
def _ways(count: int, sides: int) -> tuple[int, ...]:
    """How many throws give each total, from the lowest up."""
    ways: tuple[int, ...] = (1,)
    for _ in range(count):
        totals = range(len(ways) + sides - 1)
        ways = tuple(sum(ways[max(0, total - sides + 1) : total + 1]) for total in totals)
    return ways


class Preset(Struct, frozen=True):
    title: Phrase
    dice: Dice
    tokens: int


CLASSIC = Preset(Phrase("The classic game: the total of two dice"), total_of(2, 6), 12)
PRESETS = {
    "classic": CLASSIC,
    "difference": Preset(Phrase("The difference of two dice"), difference_of(6), 12),
    "two-bins": Preset(Phrase("A spinner with two numbers"), spinner((1, 2)), 9),
    "four-bins": Preset(Phrase("A spinner with four numbers"), spinner((1, 2, 3, 4)), 10),
    "long-run": Preset(
        Phrase("A spinner with two numbers, and 1,200 tokens"), spinner((1, 2)), 1200
    ),
}
