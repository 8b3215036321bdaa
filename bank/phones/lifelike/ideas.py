"""What a bot thinks could be done at the bank with the pieces that it has heard of."""

import math
from functools import lru_cache

from bank import solver
from bank.phones.lifelike.insight import Insight
from bank.phones.lifelike.mind import Mind
from bank.phones.lifelike.talk import has_means
from bank.pieces import Colour, Pieces
from bank.rulebook import CLASSIC, Price, Rulebook
from bank.rules import MOST_PARTIES
from bank.solver import Move, general
from survival.engine.log import Millis

# How often it asks for a colour without thinking.
_SLIPS = {"eager": 0.35, "hoarding": 0.2, "quiet": 0.2, "cautious": 0.1, "leader": 0.05}
_DEFERRING: Millis = 180_000
_TALKING_IT_OVER: Millis = 60_000
# In the solver's steps and not in seconds, so that a seed plays alike on a busy machine.
_LONGEST_THOUGHT = 500


def best(me: Mind, heard: Pieces, people: int, is_calm: bool) -> Move | None:
    """Whoever knows the trick can work out a way for the few people that it is talking to.

    Unless all of those are free to talk, it has heard too little to begin anything bold.
    """
    if me.rulebook != CLASSIC and "rewind" in (now := me.memories[-1]).sights:
        # The obvious trade has lost the game once, and a rewind leaves nothing to spare.
        if me.insight is not Insight.TRICK:
            is_wary = me.around.since(now.sights["rewind"]) < _TALKING_IT_OVER
            return None if is_wary else obvious(me, heard)
        if now.players <= MOST_PARTIES:
            everyone = heard.domino + now.players - now.survivors
            return _plan(me.rulebook, heard, everyone, me.shared.jokers)
    if me.insight is not Insight.TRICK or any(hint.level == "dead_end" for hint in me.hints):
        return obvious(me, heard)
    if me.rulebook == CLASSIC:
        move = solver.best_move(heard, me.shared.jokers)
        return move if move and (is_calm or not move.pays.domino) else None
    if not (is_calm or (me.owed and has_means(me.hand))):
        return None
    if move := _plan(me.rulebook, heard, people, me.shared.jokers):
        return move
    # A leader has heard from more people, and may know a way.
    return obvious(me, heard) if me.temper == "leader" or me.time > _DEFERRING else None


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
    """The first move of a shortest way, which hands dominoes in as late as it can."""

    def way(pieces: Pieces) -> tuple[Move, ...] | None:
        return general.solve(
            rulebook, pieces, people, jokers, math.inf, steps=_LONGEST_THOUGHT
        ).moves

    if not (moves := way(heard)):
        return None
    harmless = next((m for m in moves if not (m.pays.domino or heard.lacks(m.pays))), moves[0])
    if harmless is moves[0]:
        return harmless
    rest = way(heard - harmless.pays + harmless.gets)
    return harmless if rest is not None and len(rest) < len(moves) else moves[0]
