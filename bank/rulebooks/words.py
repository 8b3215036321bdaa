"""Pieces, and the sides of a rule, as parts of sentences."""

from collections.abc import Sequence

from bank.pieces import ALL_PIECES, Piece
from bank.rulebooks import Payout, Price, Rulebook
from survival.rooms.wording import Phrase

PIECE_NAMES: dict[Piece, Phrase] = {
    "red": Phrase("red chip"),
    "blue": Phrase("blue chip"),
    "yellow": Phrase("yellow chip"),
    "green": Phrase("green chip"),
    "white": Phrase("white chip"),
    "joker": Phrase("joker"),
    "domino": Phrase("domino"),
    "key": Phrase("key"),
    "crown": Phrase("crown"),
}
_ONE_AND_SEVERAL = {
    "red": (Phrase("a red chip"), Phrase("{count} red chips")),
    "blue": (Phrase("a blue chip"), Phrase("{count} blue chips")),
    "yellow": (Phrase("a yellow chip"), Phrase("{count} yellow chips")),
    "green": (Phrase("a green chip"), Phrase("{count} green chips")),
    "white": (Phrase("a white chip"), Phrase("{count} white chips")),
    "joker": (Phrase("a joker"), Phrase("{count} jokers")),
    "domino": (Phrase("one domino"), Phrase("{count} dominoes")),
    "key": (Phrase("a key"), Phrase("{count} keys")),
    "crown": (Phrase("a crown"), Phrase("{count} crowns")),
    "any": (Phrase("a chip of any colour"), Phrase("{count} chips of any colours")),
    "same": (Phrase("a chip of any colour"), Phrase("{count} chips of one colour")),
    "choice": (Phrase("one chip"), Phrase("{count} chips")),
}
_NUMBERS = {
    2: Phrase("two"),
    3: Phrase("three"),
    4: Phrase("four"),
    5: Phrase("five"),
    6: Phrase("six"),
    7: Phrase("seven"),
}


def counted(kind: str, count: int) -> Phrase:
    one, several = _ONE_AND_SEVERAL[kind]
    return one if count == 1 else Phrase(several.text, count=_NUMBERS.get(count, count))


def parts(rulebook: Rulebook, side: Price | Payout) -> list[Phrase]:
    colours, kinds = rulebook.colours, (*ALL_PIECES, "same", "any", "choice")
    counts = {kind: count for kind in kinds if (count := getattr(side, kind, 0))}
    if any(counts.get(colour) != 1 for colour in colours):
        return [counted(kind, count) for kind, count in counts.items()]
    a_set = Phrase("{count} chips, one of each colour", count=_NUMBERS[len(colours)])
    return [*(counted(kind, n) for kind, n in counts.items() if kind not in colours), a_set]


def listed(items: Sequence[Phrase]) -> Phrase:
    *others, last = items
    if len(others) > 1:
        return Phrase("{first}, {rest}", first=others[0], rest=listed(items[1:]))
    return Phrase("{first} and {last}", first=others[0], last=last) if others else last


def uses(counts: Sequence[int]) -> Phrase:
    """How often each rule is used, such as "Rule 1 × 15 and Rule 2 × 1"."""
    used = [(rule, count) for rule, count in enumerate(counts, 1) if count]
    return listed([Phrase("Rule {rule} × {count}", rule=rule, count=count) for rule, count in used])
