"""Every movement of pieces is a trade, and is checked here against the round's rulebook."""

from functools import lru_cache
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from bank import words
from bank.pieces import ALL_COLOURS, ALL_PIECES, NOTHING, Piece, Pieces, total
from bank.rulebook import CLASSIC, MOST_RULES, Rulebook
from bank.words import PIECE_NAMES
from survival.engine import limits
from survival.engine.wording import Refusal

# In an open offer, the seat of whoever takes it.
ANYONE = 0
MOST_PARTIES = 12
MOST_OPEN_OFFERS = 5
# From one player in one round.
MOST_PROMISES = 200

Rule: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_RULES)] | None
Shares: TypeAlias = dict[Annotated[int, Meta(ge=ANYONE, le=limits.SEAT_NUMBERS)], Pieces]


class Trade(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Who gives what, who gets what, and through which rule: with none, a gift or a swap."""

    rule: Rule
    gives: Shares
    gets: Shares

    @property
    def parties(self) -> set[int]:
        return {*self.gives, *self.gets}

    def promisees(self, proposer: int) -> list[int]:
        """Whom a promise is for: those who give something, and are not paid with a domino."""
        return [
            seat
            for seat, given in self.gives.items()
            if seat != proposer and self.gets.get(seat, NOTHING).domino < max(1, given.domino)
        ]

    def taken_by(self, seat: int) -> "Trade":
        def filled(shares: Shares) -> Shares:
            return {seat if who == ANYONE else who: pieces for who, pieces in shares.items()}

        return Trade(self.rule, filled(self.gives), filled(self.gets))

    def with_jokers(self, seat: int, hand: Pieces) -> "Trade":
        """The same trade, with this seat's jokers standing in for the colours that it lacks."""
        gives, gets = dict(self.gives), dict(self.gets)
        for colour in ALL_COLOURS:
            swap = Pieces(joker=1) - Pieces.of(colour)
            while gives.get(seat, NOTHING).count(colour) > hand.count(colour):
                takers = [s for s in gets if s != seat and gets[s].count(colour)]
                if gives[seat].joker >= hand.joker or not (self.rule or takers):
                    return self
                gives[seat] += swap
                if not self.rule:
                    gets[takers[0]] += swap
        return self if gives == gets else Trade(self.rule, gives, gets)


def by_anyone(rule: Rule, pays: Pieces, gets: Pieces) -> Trade:
    """An exchange of which the bank does not know who made it."""
    return Trade(rule, {ANYONE: pays}, {ANYONE: gets})


def check(trade: Trade, jokers: bool, rulebook: Rulebook = CLASSIC) -> None:
    """Refuse a trade that would be illegal whoever held the pieces."""
    if len(trade.parties) > MOST_PARTIES:
        raise Refusal("A trade can have up to {limit} people in it.", limit=MOST_PARTIES)
    given, received = total(trade.gives.values()), total(trade.gets.values())
    _check_totals(rulebook, trade.rule, given, received, jokers)
    if not trade.rule and trade.gives == trade.gets:
        raise Refusal("That trade would change nothing.")


@lru_cache(maxsize=1024)
def _check_totals(
    rulebook: Rulebook, rule: Rule, given: Pieces, received: Pieces, jokers: bool
) -> None:
    """A round has few different totals, so those that pass are remembered."""
    if not given:
        raise Refusal("Choose some pieces first.")
    for piece in _not_in(rulebook):
        if given.count(piece) or received.count(piece):
            raise Refusal("This game has no {piece}.", piece=PIECE_NAMES[piece])
    if rule:
        if rule > len(rulebook.rules):
            raise Refusal("This game has no Rule {rule}.", rule=rule)
        _check_price(rulebook, rule, given)
        _check_payout(rulebook, rule, received, jokers)
    elif given != received:
        raise Refusal("Between players, every piece that is given must go to someone.")


def _not_in(rulebook: Rulebook) -> list[Piece]:
    return [piece for piece in ALL_PIECES if piece not in (*rulebook.pieces, "joker")]


def _check_price(rulebook: Rulebook, rule: int, given: Pieces) -> None:
    price = rulebook.rules[rule - 1].pays
    named = price.named
    if given == named and given.chips == price.chips:
        return
    if given.domino and not any(named.higher):
        raise Refusal("Rule {rule} takes chips, not dominoes.", rule=rule)
    absent = [c for c in rulebook.colours for _ in range(named.count(c) - given.count(c))]
    if len(absent) > given.joker:
        piece = words.counted(absent[-1], absent.count(absent[-1]))
        raise Refusal("Rule {rule} needs {pieces} too.", rule=rule, pieces=piece)
    if given.higher != named.higher or given.chips != price.chips or price.stand_ins(given) is None:
        pieces = words.listed(words.parts(rulebook, price))
        raise Refusal("Rule {rule} takes exactly {pieces}.", rule=rule, pieces=pieces)


def _check_payout(rulebook: Rulebook, rule: int, received: Pieces, jokers: bool) -> None:
    payout = rulebook.rules[rule - 1].gets
    chosen = received - payout.named
    if received and not chosen and payout.choice == 1 and not jokers:
        raise Refusal("Choose the colour of the chip that the bank gives back.")
    if chosen.lacks(NOTHING) or any(chosen.higher) or chosen.chips != payout.choice:
        first, *more = parts = words.parts(rulebook, payout)
        if more:
            raise Refusal("Rule {rule} pays {pieces}.", rule=rule, pieces=words.listed(parts))
        raise Refusal("Rule {rule} pays exactly {pieces}.", rule=rule, pieces=first)
    if jokers and chosen.joker != chosen.chips:
        raise Refusal("In this round the bank pays jokers.")
    if chosen.joker and not jokers:
        raise Refusal("This round has no jokers. Choose a colour.")
