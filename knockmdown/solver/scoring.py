"""Every board in a room against the optimum, for the reveal."""

from collections.abc import Iterable, Sequence

import numpy as np

from knockmdown.dice import Dice
from knockmdown.limits import (
    ROUNDING,
    Allocation,
    Board,
    Counts,
    Floats,
    chances_of,
    checked_board,
    checked_tokens,
)
from knockmdown.solver import expected_rolls, simulation
from knockmdown.solver.advice import nearest_optima, percent_above, proportional
from knockmdown.solver.finishing import chance_of_clearing
from knockmdown.solver.quadrature import Timeline
from knockmdown.solver.reasons import Reasons
from knockmdown.solver.score import Luck, Move, Odds, Reveal, Score
from knockmdown.solver.search import optima
from survival.engine.wording import Refusal


def score_room(
    allocations: Iterable[Allocation],
    dice: Dice,
    tokens: int,
    rolls: Sequence[int] = (),
    seed: int = 0,
) -> Reveal:
    """Everything that the reveal shows. `rolls` are the bins that came up, if a game was played."""
    chances = chances_of(dice.weights)
    bins = len(chances)
    tokens = checked_tokens(tokens, bins)
    if tokens == 0:
        raise Refusal("A game needs at least one token.")
    boards = np.array([checked_board(allocation, bins, tokens) for allocation in allocations])
    best = optima(tokens, chances)
    return Reveal(
        optimum=best[0],
        expected_rolls=expected_rolls(best[0], chances),
        ghost_roll=simulation.clearing_roll(best[0], rolls),
        proportional=proportional(tokens, chances),
        average=tuple(boards.mean(axis=0).tolist()) if len(boards) else (0.0,) * bins,
        scores=_scores(boards, best, dice, rolls, seed) if len(boards) else (),
    )


def score_board(allocation: Allocation, dice: Dice) -> Score:
    board = checked_board(allocation, len(dice.weights))
    return score_room([board], dice, sum(board)).scores[0]


def percents_above(allocations: Sequence[Board], dice: Dice, tokens: int) -> list[float]:
    """How far each board is above the optimum, at a fraction of the cost of a whole score."""
    chances = chances_of(dice.weights)
    boards = np.array([optima(tokens, chances)[0], *allocations])
    timeline = Timeline(chances, tokens, boards.max(axis=0))
    fewest, *expected = timeline.expected_rolls(boards).tolist()
    return [0.0 if e <= fewest * (1 + ROUNDING) else percent_above(e, fewest) for e in expected]


def _scores(
    boards: Counts, best: list[Board], dice: Dice, rolls: Sequence[int], seed: int
) -> tuple[Score, ...]:
    chances, tokens = chances_of(dice.weights), sum(best[0])
    nearest = nearest_optima(boards, best, chances)
    timeline = Timeline(chances, tokens, np.vstack([best, boards, nearest]).max(axis=0) + 1)
    fewest, *expected = timeline.expected_rolls(np.vstack([best[:1], boards])).tolist()
    places = _places(np.array(expected))
    odds = timeline.odds(boards, nearest).tolist()
    moves = _best_moves(boards, nearest, timeline, Reasons(tokens, chances, dice.labels), fewest)
    last_rolls, ghost_rolls = (
        simulation.clearing_rolls(boards, rolls),
        simulation.clearing_rolls(nearest, rolls),
    )
    win_shares = simulation.simulate(boards, chances, simulation.GAMES, seed)

    def score(index: int) -> Score:
        optimal = expected[index] <= fewest * (1 + ROUNDING)
        return Score(
            board=tuple(boards[index].tolist()),
            expected_rolls=expected[index],
            place=places[index],
            optimal=optimal,
            percent_above=0.0 if optimal else percent_above(expected[index], fewest),
            nearest_optimum=tuple(nearest[index].tolist()),
            odds=Odds(*odds[index]),
            move=moves[index],
            luck=_luck(boards[index], chances, last_rolls[index]),
            ghost_roll=ghost_rolls[index],
            win_share=win_shares[index],
        )

    return tuple(map(score, range(len(boards))))


def _places(expected: Floats) -> list[int]:
    better = np.searchsorted(np.sort(expected), expected * (1 - ROUNDING))
    places: list[int] = (better + 1).tolist()
    return places


def _best_moves(
    boards: Counts, nearest: Counts, timeline: Timeline, reasons: Reasons, fewest_rolls: float
) -> list[Move | None]:
    """For each board, the best of the moves that lead towards the optimum that it is shown."""

    def best_move(piles: Counts, optimum: Counts, saved: Floats, last: Floats) -> Move | None:
        board = tuple(piles.tolist())
        saved = np.where(np.outer(piles > optimum, piles < optimum), saved, -np.inf)
        most = float(saved.max())
        if most <= fewest_rolls * ROUNDING:
            return None
        # Of moves that tie, the first: rounding must not choose between equal bins.
        source, target = divmod(int((saved >= most * (1 - ROUNDING)).argmax()), len(board))
        reason = reasons.for_move(board, source, target)
        reason = reason or reasons.from_waiting(source, target, float(last[source]), most)
        return Move(source, target, most, reason)

    last = timeline.last_to_clear(boards)
    return list(map(best_move, boards, nearest, timeline.savings(boards), last))


def _luck(board: Counts, chances: Floats, roll: int | None) -> Luck | None:
    if roll is None:
        return None
    sooner = chance_of_clearing(board, chances, roll - 1)
    return Luck(roll, sooner, later=1 - chance_of_clearing(board, chances, roll))
