"""Chips, jokers, dominoes and the other higher pieces, counted."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import astuple

Colour: TypeAlias = Literal["red", "blue", "yellow", "green", "white"]
Higher: TypeAlias = Literal["domino", "key", "crown"]
Piece: TypeAlias = Literal[
    "red", "blue", "yellow", "joker", "domino", "green", "white", "key", "crown"
]
# A count for each of a rulebook's colours, in their order.
Chips: TypeAlias = tuple[int, ...]
# The most chips of one colour that a deal or a grant brings in.
MOST_CHIPS = 1_000_000
DealtCount: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_CHIPS)]
DealtChips: TypeAlias = Annotated[tuple[DealtCount, ...], Meta(min_length=2, max_length=5)]
# Grants add up, and a hand of any size must be readable from the log.
Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**15)]

# Those of the classic game.
COLOURS: tuple[Colour, ...] = ("red", "blue", "yellow")
PIECES: tuple[Piece, ...] = (*COLOURS, "joker", "domino")

ALL_COLOURS: tuple[Colour, ...] = (*COLOURS, "green", "white")
HIGHER: tuple[Higher, ...] = ("domino", "key", "crown")
ALL_PIECES: tuple[Piece, ...] = (*PIECES, "green", "white", "key", "crown")


class Pieces(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A hand, a pool, or one side of a trade."""

    red: Count = 0
    blue: Count = 0
    yellow: Count = 0
    joker: Count = 0
    domino: Count = 0
    green: Count = 0
    white: Count = 0
    key: Count = 0
    crown: Count = 0

    @classmethod
    def of(cls, *pieces: Piece) -> "Pieces":
        return cls(*(pieces.count(piece) for piece in ALL_PIECES))

    @classmethod
    def of_chips(cls, chips: Sequence[int]) -> "Pieces":
        return cls(**dict(zip(ALL_COLOURS, chips, strict=False)))

    @classmethod
    def of_changes(cls, changes: Mapping[Piece, int]) -> tuple["Pieces", "Pieces"]:
        """Those that come, and those that go."""
        signed = [changes.get(piece, 0) for piece in ALL_PIECES]
        return cls(*(max(0, n) for n in signed)), cls(*(max(0, -n) for n in signed))

    # Field by field, which takes half the time of a loop. Every trade and every plan needs these.
    def __add__(self, other: "Pieces") -> "Pieces":
        return Pieces(
            self.red + other.red,
            self.blue + other.blue,
            self.yellow + other.yellow,
            self.joker + other.joker,
            self.domino + other.domino,
            self.green + other.green,
            self.white + other.white,
            self.key + other.key,
            self.crown + other.crown,
        )

    def __sub__(self, other: "Pieces") -> "Pieces":
        return Pieces(
            self.red - other.red,
            self.blue - other.blue,
            self.yellow - other.yellow,
            self.joker - other.joker,
            self.domino - other.domino,
            self.green - other.green,
            self.white - other.white,
            self.key - other.key,
            self.crown - other.crown,
        )

    def __bool__(self) -> bool:
        return self != NOTHING

    def count(self, piece: Piece) -> int:
        number: int = getattr(self, piece)
        return number

    def each(self) -> list[Piece]:
        return [piece for piece in ALL_PIECES for _ in range(self.count(piece))]

    def lacks(self, wanted: "Pieces") -> Piece | None:
        """The first kind of piece of which there are too few here."""
        for piece, owned, needed in zip(ALL_PIECES, astuple(self), astuple(wanted), strict=True):
            if owned < needed:
                return piece
        return None

    def in_colours(self, colours: Sequence[Colour]) -> Chips:
        return tuple(map(self.count, colours))

    @property
    def colours(self) -> tuple[int, int, int]:
        """The classic three."""
        return self.red, self.blue, self.yellow

    @property
    def chips(self) -> int:
        """How many chips there are, jokers included."""
        return self.red + self.blue + self.yellow + self.green + self.white + self.joker

    @property
    def higher(self) -> tuple[int, int, int]:
        return self.domino, self.key, self.crown


NOTHING = Pieces()

Hands: TypeAlias = Mapping[int, Pieces]


def total(many: Iterable[Pieces]) -> Pieces:
    others = iter(many)
    first = next(others, NOTHING)
    return sum(others, first)
