"""A rulebook: which colours there are, and what the bank takes and pays under each rule."""

from typing import Annotated

from msgspec import Meta, Struct

from bank.pieces import ALL_COLOURS, COLOURS, HIGHER, Colour, Piece, Pieces

MOST_RULES = 6
MOST_PIECES = 12

_Count = Annotated[int, Meta(ge=0, le=MOST_PIECES)]


class _Side(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    red: _Count = 0
    blue: _Count = 0
    yellow: _Count = 0
    green: _Count = 0
    white: _Count = 0
    domino: _Count = 0
    key: _Count = 0
    crown: _Count = 0

    @property
    def named(self) -> Pieces:
        """The pieces that leave nothing to choose."""
        r, b, y, g, w = self.red, self.blue, self.yellow, self.green, self.white
        return Pieces(r, b, y, 0, self.domino, g, w, self.key, self.crown)


class Price(_Side, frozen=True, kw_only=True):
    # So many chips of any colours, and so many of one colour.
    any: _Count = 0
    same: _Count = 0

    @property
    def chips(self) -> int:
        return self.named.chips + self.any + self.same

    def stand_ins(self, paid: Pieces) -> list[Colour] | None:
        """The colours that the jokers among these chips stand for. None if the chips do not fit."""
        left = {colour: paid.count(colour) - getattr(self, colour) for colour in ALL_COLOURS}
        lacking = [colour for colour, count in left.items() for _ in range(-count)]
        commonest = max(left, key=lambda colour: max(0, left[colour]))
        lacking += [commonest] * (self.same - max(0, left[commonest]))
        if paid.chips != self.chips or len(lacking) > paid.joker:
            return None
        return lacking + [ALL_COLOURS[0]] * (paid.joker - len(lacking))


class Payout(_Side, frozen=True, kw_only=True):
    # So many chips of the player's choice, or jokers in that variant.
    choice: _Count = 0

    @property
    def chips(self) -> int:
        return self.named.chips + self.choice


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    pays: Price
    gets: Payout


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Rules are numbered from 1. `bank.rulebooks.files` checks one that comes from outside."""

    colours: tuple[Colour, ...]
    rules: tuple[Rule, ...]

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """Every kind that can be in play, other than jokers."""
        sides = [side for rule in self.rules for side in (rule.pays, rule.gets)]
        used = (p for p in HIGHER if p == "domino" or any(getattr(side, p) for side in sides))
        return *self.colours, *used

    def takes_dominoes(self, number: int | None) -> bool:
        return bool(number and self.rules[number - 1].pays.domino)


A_SET_FOR_A_DOMINO = Rule(Price(red=1, blue=1, yellow=1), Payout(domino=1, choice=1))
CLASSIC = Rulebook(COLOURS, (A_SET_FOR_A_DOMINO, Rule(Price(domino=3), Payout(choice=7))))
