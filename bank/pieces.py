"""Chips, jokers and dominoes, counted."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Colour: TypeAlias = Literal["red", "blue", "yellow"]
Piece: TypeAlias = Literal["red", "blue", "yellow", "joker", "domino"]
Chips: TypeAlias = tuple[int, int, int]
# The most chips of one colour that a deal or a grant brings in.
MOST_CHIPS = 1_000_000
DealtCount: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_CHIPS)]
# Grants add up, and a hand of any size must be readable from the log.
Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**15)]

COLOURS: tuple[Colour, ...] = ("red", "blue", "yellow")
PIECES: tuple[Piece, ...] = (*COLOURS, "joker", "domino")


class Pieces(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A hand, a pool, or one side of a trade."""

    red: Count = 0
    blue: Count = 0
    yellow: Count = 0
    joker: Count = 0
    domino: Count = 0

    @classmethod
    def of(cls, *pieces: Piece) -> "Pieces":
        return cls(*(pieces.count(piece) for piece in PIECES))

    def __add__(self, other: "Pieces") -> "Pieces":
        return Pieces(
            self.red + other.red,
            self.blue + other.blue,
            self.yellow + other.yellow,
            self.joker + other.joker,
            self.domino + other.domino,
        )

    def __sub__(self, other: "Pieces") -> "Pieces":
        return Pieces(
            self.red - other.red,
            self.blue - other.blue,
            self.yellow - other.yellow,
            self.joker - other.joker,
            self.domino - other.domino,
        )

    def __bool__(self) -> bool:
        return self != NOTHING

    def count(self, piece: Piece) -> int:
        number: int = getattr(self, piece)
        return number

    def each(self) -> list[Piece]:
        return [piece for piece in PIECES for _ in range(self.count(piece))]

    def lacks(self, wanted: "Pieces") -> Piece | None:
        """The first kind of piece of which there are too few here."""
        return next((piece for piece in PIECES if self.count(piece) < wanted.count(piece)), None)

    @property
    def colours(self) -> Chips:
        return self.red, self.blue, self.yellow

    @property
    def chips(self) -> int:
        """How many chips there are, jokers included."""
        return self.red + self.blue + self.yellow + self.joker


NOTHING = Pieces()

Hands: TypeAlias = Mapping[int, Pieces]


def total(many: Iterable[Pieces]) -> Pieces:
    return sum(many, NOTHING)
