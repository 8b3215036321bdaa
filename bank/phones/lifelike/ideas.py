"""What a bot thinks could be done at the bank with the pieces that it has heard of."""

from functools import lru_cache

from bank import solver
from bank.phones.lifelike.insight import Insight
from bank.phones.lifelike.mind import Mind
from bank.pieces import Colour, Pieces
from bank.rulebook import CLASSIC, Price, Rulebook
from bank.solver import Move, general

# How often it asks for a colour without thinking.
_SLIPS = {"eager": 0.35, "hoarding": 0.2, "quiet": 0.2, "cautious": 0.1, "leader": 0.05}
_LONGEST_THOUGHT_SECONDS = 0.5


def best(me: Mind, heard: Pieces, people: int, may_sacrifice: bool) -> Move | None:
    """Whoever knows the trick can work out a way for the few people that it is talking to."""
    if me.insight is Insight.TRICK and (
        move := _plan(me.rulebook, heard, people, me.shared.jokers)
    ):
        return move if may_sacrifice or not move.pays.domino else None
    return obvious(me, heard)


def obvious(me: Mind, heard: Pieces) -> Move | None:
    """Any rule that sells a domino, and takes none."""
    payable = [
        (number, rule, pays)
        for number, rule in enumerate(me.rulebook.rules, 1)
        if rule.gets.domino and not rule.pays.domino
        if (pays := payment(rule.pays, heard, me.rulebook))
    ]
    if not payable:
        return None
    number, rule, pays = payable[0] if me.insight else me.dice.choice(payable)
    return Move(number, pays, rule.gets.named + _chosen(me, rule.gets.choice, heard, pays))


def payment(price: Price, pieces: Pieces, rulebook: Rulebook) -> Pieces | None:
    """Jokers stand in for what is missing, and the commonest colour for what is left open."""

    def commonest(left: Pieces) -> Colour:
        return max(rulebook.colours, key=left.count)

    wanted = price.named
    wanted += Pieces.of(*[commonest(pieces - wanted)] * price.same)
    for _ in range(price.any):
        wanted += Pieces.of(commonest(pieces - wanted))
    for colour in rulebook.colours:
        if (short := wanted.count(colour) - pieces.count(colour)) > 0:
            wanted += Pieces(joker=short) - Pieces.of(*[colour] * short)
    return None if pieces.lacks(wanted) else wanted


def _chosen(me: Mind, count: int, heard: Pieces, paid: Pieces) -> Pieces:
    if me.shared.jokers:
        return Pieces(joker=count)
    left, chosen = (me.shared.counts or heard) - paid, Pieces()
    for _ in range(count):
        colours = me.dice.sample(me.rulebook.colours, len(me.rulebook.colours))
        slips = not me.insight and me.chance(_SLIPS[me.temper])
        chosen += Pieces.of(colours[0] if slips else min(colours, key=(left + chosen).count))
    return chosen


@lru_cache(maxsize=4096)
def _plan(rulebook: Rulebook, heard: Pieces, people: int, jokers: bool) -> Move | None:
    if rulebook == CLASSIC:
        return solver.best_move(heard, jokers)
    moves = general.solve(rulebook, heard, people, jokers, _LONGEST_THOUGHT_SECONDS).moves
    return moves[0] if moves else None
