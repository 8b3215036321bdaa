"""The bank's two rules. Every movement of pieces is a trade, and is checked here."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from bank.pieces import COLOURS, NOTHING, Piece, Pieces, total
from bank.solver import RULE2_CHIPS, RULE2_DOMINOES
from survival.rooms import limits
from survival.rooms.wording import Phrase, Refusal

# In an open offer, the seat of whoever takes it.
ANYONE = 0
MOST_PARTIES = 12
MOST_OPEN_OFFERS = 5

Rule: TypeAlias = Literal[1, 2] | None
Shares: TypeAlias = dict[Annotated[int, Meta(ge=ANYONE, le=limits.SEAT_NUMBERS)], Pieces]

PIECE_NAMES: dict[Piece, Phrase] = {
    "red": Phrase("red chip"),
    "blue": Phrase("blue chip"),
    "yellow": Phrase("yellow chip"),
    "joker": Phrase("joker"),
    "domino": Phrase("domino"),
}
_ALSO_NEEDED = {
    "red": Phrase("Rule 1 needs a red chip too."),
    "blue": Phrase("Rule 1 needs a blue chip too."),
    "yellow": Phrase("Rule 1 needs a yellow chip too."),
}


class Trade(Struct, frozen=True, forbid_unknown_fields=True):
    """Who gives what, who gets what, and through which rule: with none, a gift or a swap."""

    rule: Rule
    gives: Shares
    gets: Shares

    @property
    def parties(self) -> set[int]:
        return {*self.gives, *self.gets}

    def taken_by(self, seat: int) -> "Trade":
        def filled(shares: Shares) -> Shares:
            return {seat if who == ANYONE else who: pieces for who, pieces in shares.items()}

        return Trade(self.rule, filled(self.gives), filled(self.gets))

    def with_jokers(self, seat: int, hand: Pieces) -> "Trade":
        """The same trade, with this seat's jokers standing in for the colours that it lacks."""
        gives, gets = dict(self.gives), dict(self.gets)
        for colour in COLOURS:
            swap = Pieces(joker=1) - Pieces.of(colour)
            while gives.get(seat, NOTHING).count(colour) > hand.count(colour):
                takers = [s for s in gets if s != seat and gets[s].count(colour)]
                if gives[seat].joker >= hand.joker or not (self.rule or takers):
                    return self
                gives[seat] += swap
                if not self.rule:
                    gets[takers[0]] += swap
        return self if gives == gets else Trade(self.rule, gives, gets)


def check(trade: Trade, jokers: bool) -> None:
    """Refuse a trade that would be illegal whoever held the pieces."""
    if len(trade.parties) > MOST_PARTIES:
        raise Refusal("A trade can have up to {limit} people in it.", limit=MOST_PARTIES)
    given, received = total(trade.gives.values()), total(trade.gets.values())
    if not given:
        raise Refusal("Choose some pieces first.")
    if trade.rule == 1:
        _check_rule1(given, received, jokers)
    elif trade.rule == 2:
        _check_rule2(given, received, jokers)
    elif given != received:
        raise Refusal("Between players, every piece that is given must go to someone.")
    elif trade.gives == trade.gets:
        raise Refusal("That trade would change nothing.")


def _check_rule1(given: Pieces, received: Pieces, jokers: bool) -> None:
    if given.domino:
        raise Refusal("Rule 1 takes chips, not dominoes.")
    absent = [colour for colour in COLOURS if not given.count(colour)]
    if len(absent) > given.joker:
        raise Refusal(_ALSO_NEEDED[absent[-1]].text)
    if given.chips != len(COLOURS):
        raise Refusal("Rule 1 takes exactly three chips, one of each colour.")
    if received.domino == 1 and not received.chips and not jokers:
        raise Refusal("Choose the colour of the chip that the bank gives back.")
    if received.domino != 1 or received.chips != 1:
        raise Refusal("Rule 1 pays one domino and one chip.")
    _check_payout(received, jokers)


def _check_rule2(given: Pieces, received: Pieces, jokers: bool) -> None:
    if given != Pieces(domino=RULE2_DOMINOES):
        raise Refusal("Rule 2 takes exactly three dominoes.")
    if received.domino or received.chips != RULE2_CHIPS:
        raise Refusal("Rule 2 pays exactly seven chips.")
    _check_payout(received, jokers)


def _check_payout(received: Pieces, jokers: bool) -> None:
    if jokers and received.joker != received.chips:
        raise Refusal("In this round the bank pays jokers.")
    if received.joker and not jokers:
        raise Refusal("This round has no jokers. Choose a colour.")
