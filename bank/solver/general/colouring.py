"""From a plan in jokers to one in colours: each chip is taken in the colour it is spent as."""

from collections import deque
from collections.abc import Sequence

from bank.pieces import Piece, Pieces
from bank.rulebook import Rulebook
from bank.solver import Move
from bank.solver.general.search import Payment


def plan(
    rulebook: Rulebook, payments: Sequence[Payment], jokers: bool, to_colour: int = 0
) -> tuple[Pieces, tuple[Move, ...]]:
    """The colours for `to_colour` chips that are added at the start, and the moves."""
    # Each chip that awaits a colour is known by the list that it will be put in.
    added: list[Piece] = []
    chosen: list[list[Piece]] = []
    undecided = deque([added] * to_colour)
    paid = []
    for payment in payments:
        rule, pays = rulebook.rules[payment.rule - 1], payment.pays
        for colour in rule.pays.stand_ins(pays) or ():
            if undecided:
                undecided.popleft().append(colour)
                pays += Pieces.of(colour) - Pieces(joker=1)
        paid.append(pays)
        chosen.append(["joker"] * rule.gets.choice if jokers else [])
        undecided.extend([] if jokers else [chosen[-1]] * rule.gets.choice)
    # Those that are never spent can be any colour, and go round them all.
    for turn, unspent in enumerate(undecided):
        unspent.append(rulebook.colours[turn % len(rulebook.colours)])
    # A long plan repeats a few moves, which it holds once each.
    alike: dict[Move, Move] = {}
    moves = (
        Move(payment.rule, pays, rulebook.rules[payment.rule - 1].gets.named + Pieces.of(*colours))
        for payment, pays, colours in zip(payments, paid, chosen, strict=True)
    )
    return Pieces.of(*added), tuple(alike.setdefault(move, move) for move in moves)
