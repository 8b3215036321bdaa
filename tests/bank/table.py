"""Rounds of Survival with the hands that a story needs."""

from unittest.mock import patch

from bank import commands
from bank.phones import coach
from bank.pieces import Pieces, total
from bank.rulebooks.puzzles import rulebook_for
from tests.play import Play

_LETTERS = {"r": "red", "b": "blue", "y": "yellow", "j": "joker", "D": "domino"}
_LETTERS |= {"g": "green", "w": "white", "K": "key", "C": "crown"}


def pieces(letters):
    """`rryD` is two red chips, a yellow chip and a domino."""
    return Pieces.of(*(_LETTERS[letter] for letter in letters))


def shares(hands):
    return {seat: pieces(letters) for seat, letters in hands.items()}


def trade(gives, gets, rule=None):
    return commands.Propose(shares(gives), shares(gets), rule)


class Table(Play):
    """`Table("rb yy")` deals red and blue to seat 1, and two yellows to seat 2."""

    def __init__(self, hands, seconds=None, **options):
        dealt = shares(dict(enumerate(hands.split(), 1)))
        super().__init__(len(dealt))
        colours = rulebook_for(options.get("rules")).colours
        deal = {"level": "custom", "chips": total(dealt.values()).in_colours(colours)}
        with patch("bank.deals.hands", return_value=dealt):
            self.start("bank", seconds, deal=deal, **options)

    def hand(self, seat):
        hand = self.state.players[seat].hand
        return "".join(letter * hand.count(piece) for letter, piece in _LETTERS.items())

    def give(self, seat, letters, to):
        return self.do(seat, trade({seat: letters}, {to: letters}))

    def offer(self, seat, gives, gets, rule=None):
        self.do(seat, trade(gives, gets, rule))
        return self.state.last_offer

    def agree(self, gives, gets, rule=None):
        """The first giver proposes, and the others accept."""
        first, *others = gives
        offer = self.offer(first, gives, gets, rule)
        for seat in others:
            self.do(seat, commands.Accept(offer))

    def grant(self, seat, letters):
        self.lead(commands.Grant(seat, pieces(letters)))


def three_safe(**options):
    """Seats 1 to 3 hold a domino each, and seat 5 a yellow chip beside its two reds."""
    table = Table("rb rb rb yr rr", **options)
    table.agree({1: "rb", 4: "y"}, {1: "D", 4: "y"}, 1)
    table.agree({2: "rb", 4: "y"}, {2: "D", 4: "y"}, 1)
    table.agree({3: "rb", 4: "y"}, {3: "D", 5: "y"}, 1)
    return table


def killed(**options):
    """The only yellow chip has been spent, and a red one taken back."""
    table = Table("rb yr rb rb", **options)
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    return table


def play_best(table, exchanges=999):
    while not table.round.ended and table.state.exchanges < exchanges:
        best = coach.next_trade(table.state)
        first, *others = best.gives
        table.do(first, commands.Propose(best.gives, best.gets, best.rule))
        for seat in others:
            table.do(seat, commands.Accept(table.state.last_offer))
