"""What the game asks of a solver, for any rulebook: a formula where there is one, or a search.

Searches are `Slow`, so in a live room these raise `NotReady` until another thread has answered.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from bank import solver
from bank.pieces import NOTHING, Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.solver import Move, general
from bank.solver.general import Verdict, margins
from bank.solver.general.margins import Ceiling, Rescue
from bank.solver.general.positions import usable_rules
from survival.engine.searches import Slow
from survival.engine.wording import Phrase


class Outlook(Struct, frozen=True):
    # None if the solver could not tell.
    winnable: bool | None
    # The length of the shortest play that is known, and what no play can be shorter than.
    left: int | None = None
    at_least: int = 0
    # The solver has not answered yet.
    pending: bool = False

    @property
    def proven(self) -> bool:
        return self.winnable is False or self.left == self.at_least

    @property
    def fewest(self) -> int | None:
        return self.left if self.proven else None


PENDING = Outlook(None, pending=True)


class Position(NamedTuple):
    """A group that has pooled its pieces."""

    rulebook: Rulebook
    pool: Pieces
    players: int
    # The bank pays jokers where the player would choose.
    jokers: bool = False

    def after(self, move: Move) -> "Position":
        return self._replace(pool=self.pool - move.pays + move.gets)


def has_formula(rulebook: Rulebook) -> bool:
    return rulebook is CLASSIC or rulebook == CLASSIC


def outlook(at: Position) -> Outlook:
    if has_formula(at.rulebook):
        left = solver.exchanges_left(at.pool, at.players)
        return Outlook(left is not None, left, left or 0)
    verdict = _verdict(at)
    left = None if verdict.moves is None else len(verdict.moves)
    return Outlook(verdict.winnable, left, verdict.at_least)


def moves(at: Position) -> Sequence[Move] | None:
    """The shortest play that is known."""
    if has_formula(at.rulebook):
        return solver.moves(at.pool, at.players, at.jokers)
    return _verdict(at).moves


def uses(at: Position) -> tuple[int, ...] | None:
    """How often that play uses each rule."""
    if has_formula(at.rulebook):
        left, second = (
            solver.exchanges_left(at.pool, at.players),
            solver.rule2_uses(at.pool, at.players),
        )
        return None if left is None or second is None else (left - second, second)
    if (play := _verdict(at).moves) is None:
        return None
    used = Counter(move.rule for move in play)
    return tuple(used[rule] for rule in range(1, len(at.rulebook.rules) + 1))


def best_move(at: Position) -> Move | None:
    """The first move of that play. At a dead end, one that saves one more without sacrifice."""
    if has_formula(at.rulebook):
        return solver.best_move(at.pool, at.jokers)
    if (play := _verdict(at).moves) is None:
        play = _one_more(at)
    return play[0] if play else None


def ceiling(at: Position) -> Ceiling:
    """How many can survive if nobody gives up a domino."""
    if has_formula(at.rulebook):
        return Ceiling(at.pool.domino + solver.rule1_ceiling(at.pool.colours, at.pool.joker), True)
    return _ceiling(at._replace(jokers=False))


def rescue(at: Position) -> Rescue:
    """The fewest chips to add so that everyone can survive."""
    if has_formula(at.rulebook):
        chips = solver.rescue(at.pool.colours, at.players, at.pool.joker, at.pool.domino)
        return Rescue(Pieces(*chips), True)
    return _rescue(at._replace(jokers=False))


def sells_no_domino(at: Position) -> bool:
    usable = usable_rules(at.rulebook, at.pool)
    return not any(at.rulebook.rules[number - 1].gets.domino for number in usable)


def why(at: Position) -> Phrase:
    """Whether everyone can survive from here, as far as is known."""
    if has_formula(at.rulebook) or at.pool.domino >= at.players:
        return solver.why(at.pool, at.players)
    if sells_no_domino(at):
        return Phrase("Under these rules the bank never pays out a domino.")
    if (winnable := outlook(at).winnable) is None:
        return Phrase("The solver ran out of time, and cannot say whether everyone can survive.")
    if not winnable:
        return Phrase("Not everyone can survive: the solver has ruled out every way of playing.")
    if (most := ceiling(at)).survivors >= at.players:
        return Phrase("Everyone can survive, and nobody has to give up a domino.")
    if most.proven:
        return Phrase("Everyone can survive, but only if dominoes go back to the bank.")
    return Phrase("Everyone can survive.")


def _verdict(at: Position) -> Verdict:
    """The rest of a plan is the answer one move on, so a group that follows it needs no search."""
    verdict = _solve(at)
    if verdict.moves:
        rest = Verdict(True, verdict.moves[1:], max(0, verdict.at_least - 1))
        _solve.remember((at.after(verdict.moves[0]),), rest)
    return verdict


@Slow
def _solve(at: Position) -> Verdict:
    return general.solve(*at)


@Slow
def _one_more(at: Position) -> tuple[Move, ...]:
    play = general.solve(at.rulebook, at.pool, at.pool.domino + 1, at.jokers, seconds=0.2).moves
    return () if not play or at.rulebook.takes_dominoes(play[0].rule) else play


@Slow
def _ceiling(at: Position) -> Ceiling:
    return margins.ceiling(at.rulebook, at.pool, at.players, seconds=1)


@Slow
def _rescue(at: Position) -> Rescue:
    return margins.rescue(at.rulebook, at.pool, at.players)


@Slow
def two_more_chips(at: Position) -> Pieces:
    """In colours with which everyone can survive, or nothing if there are none."""
    winnable, chips = general.colours_to_add(at.rulebook, at.pool, 2, at.players)
    return chips if winnable else NOTHING
