"""What a round with real chips needs in the box, and the solution that its banker keeps."""

from itertools import groupby
from math import ceil

from msgspec import Struct

from bank.pieces import ALL_COLOURS, ALL_PIECES, Piece, Pieces, total
from bank.rulebooks import explaining, puzzles
from bank.solver import Move, advice
from bank.solver.advice import Position
from survival.engine.wording import Phrase

# The margin is the largest of these: a share of what the bank needs, so many of its largest payout,
# and for a colour that people can ask for, so many chips for each player.
SPARE_SHARE = 0.1
SPARE_CHIPS = 0.5
SPARE_PAYOUTS = 2
MOST_LISTED = 40


class Packed(Struct):
    piece: Piece
    dealt: int
    # The most that the bank is ever out of pocket in the solver's play. It reuses what it takes in.
    needed: int
    margin: int


class Run(Struct):
    """One rule used several times running, with all that is paid and got."""

    rule: int
    times: int
    pays: Pieces
    gets: Pieces
    dominoes: int


class Kit(Struct):
    packing: list[Packed]
    # Whether the play saves everyone. Otherwise it goes as far as the group can without sacrifice.
    wins: bool
    solution: list[Run]
    # How many exchanges come after those runs.
    unlisted: int


def kit(start: Position) -> Kit:
    winning = advice.moves(start)
    play = _until_stuck(start) if winning is None else list(winning)
    most, pool = dict.fromkeys(ALL_PIECES, 0), start.pool
    for move in play:
        pool = pool - move.pays + move.gets
        most = {piece: max(most[piece], (pool - start.pool).count(piece)) for piece in most}
    # Nobody may be able to tell that a deal is lost from the size of the pile.
    most["domino"] = max(most["domino"], start.players)
    kinds: list[Piece] = [*start.rulebook.pieces, *(("joker",) if start.jokers else ())]
    packing = [
        Packed(piece, start.pool.count(piece), most[piece], _margin(start, piece, most[piece]))
        for piece in kinds
    ]
    runs = _runs(start, play)[:MOST_LISTED]
    return Kit(packing, winning is not None, runs, len(play) - sum(run.times for run in runs))


def explanation(start: Position) -> tuple[list[Phrase], list[Phrase]]:
    """The lesson and the hints. A puzzle's own take for granted that its trick saves the group."""
    winnable = advice.outlook(start).winnable
    needs_the_trick = winnable and advice.ceiling(start).survivors < start.players
    if puzzles.of(start.rulebook) and not needs_the_trick:
        return [advice.why(start)], []
    return explaining.lesson(start), explaining.crib(start.rulebook).hints


def _until_stuck(at: Position) -> list[Move]:
    play: list[Move] = []
    while len(play) < MOST_LISTED and (move := advice.best_move(at)):
        play.append(move)
        at = at.after(move)
    return play


def _margin(start: Position, piece: Piece, needed: int) -> int:
    can_be_chosen = piece == "joker" if start.jokers else piece in ALL_COLOURS
    payouts = (rule.gets for rule in start.rulebook.rules)
    largest = max(gets.named.count(piece) + can_be_chosen * gets.choice for gets in payouts)
    for_whims = ceil(SPARE_CHIPS * start.players) if can_be_chosen and not start.jokers else 0
    return max(ceil(SPARE_SHARE * needed), SPARE_PAYOUTS * largest, for_whims)


def _runs(start: Position, play: list[Move]) -> list[Run]:
    runs, pool = [], start.pool
    for rule, alike in groupby(play, lambda move: move.rule):
        moves = list(alike)
        pays, gets = total(move.pays for move in moves), total(move.gets for move in moves)
        pool = pool - pays + gets
        runs.append(Run(rule, len(moves), pays, gets, pool.domino))
    return runs
