"""Pieces, and the sides of a rule, as parts of sentences."""

from collections.abc import Sequence

from bank.pieces import ALL_PIECES, Piece
from bank.rulebook import Payout, Price, Rulebook
from survival.engine.wording import Phrase, Plural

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


def counted(kind: str, count: int) -> Phrase:
    if kind == "same" and count == 1:
        kind = "any"
    return {
        "red": Plural("a red chip", "{count} red chips", count=count),
        "blue": Plural("a blue chip", "{count} blue chips", count=count),
        "yellow": Plural("a yellow chip", "{count} yellow chips", count=count),
        "green": Plural("a green chip", "{count} green chips", count=count),
        "white": Plural("a white chip", "{count} white chips", count=count),
        "joker": Plural("a joker", "{count} jokers", count=count),
        "domino": Plural("a domino", "{count} dominoes", count=count),
        "key": Plural("a key", "{count} keys", count=count),
        "crown": Plural("a crown", "{count} crowns", count=count),
        "any": Plural("a chip of any colour", "{count} chips of any colours", count=count),
        "same": Plural("{count} chip of one colour", "{count} chips of one colour", count=count),
        "choice": Plural("one chip", "{count} chips", count=count),
    }[kind]


def parts(rulebook: Rulebook, side: Price | Payout) -> list[Phrase]:
    colours, kinds = rulebook.colours, (*ALL_PIECES, "same", "any", "choice")
    counts = {kind: count for kind in kinds if (count := getattr(side, kind, 0))}
    if any(counts.get(colour) != 1 for colour in colours):
        return [counted(kind, count) for kind, count in counts.items()]
    a_set = Phrase("one chip of each colour")
    return [*(counted(kind, n) for kind, n in counts.items() if kind not in colours), a_set]


def listed(items: Sequence[Phrase]) -> Phrase:
    *others, last = items
    if len(others) > 1:
        return Phrase("{first}, {rest}", first=others[0], rest=listed(items[1:]))
    return Phrase("{first} and {last}", first=others[0], last=last) if others else last


def uses(counts: Sequence[int]) -> Phrase:
    """How often each rule is used, such as "15 trades with Rule 1 and one trade with Rule 2"."""
    return listed([_trades(rule, count) for rule, count in enumerate(counts, 1) if count])


def _trades(rule: int, count: int) -> Phrase:
    return Plural(
        "one trade with Rule {rule}", "{count} trades with Rule {rule}", count=count, rule=rule
    )
