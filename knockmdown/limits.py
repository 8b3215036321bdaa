"""The games that the solver accepts, and the refusals for everything else."""

import math
from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from itertools import islice, pairwise
from numbers import Rational, Real
from typing import Any, SupportsFloat, SupportsInt, TypeAlias

import numpy as np
from numpy.typing import NDArray

from survival.engine.wording import Refusal

Weights: TypeAlias = Iterable[SupportsFloat]
Allocation: TypeAlias = Iterable[SupportsInt]
Board: TypeAlias = tuple[int, ...]
Floats: TypeAlias = NDArray[np.float64]
Counts: TypeAlias = NDArray[np.int64]

MOST_BINS = 64
MOST_TOKENS = 200
MOST_TOKENS_ON_TWO_BINS = 2_000
WIDEST_RATIO = 10_000

# Numbers this close, relative to their size, differ only by rounding: 0.1 + 0.2 is 0.3.
ROUNDING = 1e-12


def most_tokens(bins: int) -> int:
    return MOST_TOKENS_ON_TWO_BINS if bins == 2 else MOST_TOKENS


def check_bins(bins: int) -> None:
    if bins > MOST_BINS:
        raise Refusal(
            "Too many different numbers can come up: the limit is {limit}.", limit=MOST_BINS
        )


def chances_of(weights: Weights) -> Floats:
    """Each bin's probability. Weights that differ only by rounding come out exactly equal."""
    exact = [_weight(weight) for weight in _one_per_bin(weights)]
    heaviest = max(exact)
    shares = np.array([float(weight / heaviest) for weight in exact])
    if shares.min() * WIDEST_RATIO < 1 - ROUNDING:
        raise Refusal(
            "One number is too much likelier than another: the limit is {limit} times as likely.",
            limit=f"{WIDEST_RATIO:,}",
        )
    for rarer, likelier in pairwise(np.argsort(shares)):
        if shares[likelier] <= shares[rarer] * (1 + ROUNDING):
            shares[likelier] = shares[rarer]
    shares /= math.fsum(shares)
    return shares


def checked_count(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Rational) or value.denominator != 1:
        raise Refusal("Tokens and rolls are counted in whole numbers.")
    if value < 0:
        raise Refusal("Tokens and rolls cannot be negative.")
    return int(value.numerator)


def checked_tokens(tokens: object, bins: int) -> int:
    count = checked_count(tokens)
    if count > most_tokens(bins):
        raise Refusal(
            "There are too many tokens: the limit is {limit}, or {two_bins} if only two numbers "
            "can come up.",
            limit=MOST_TOKENS,
            two_bins=f"{MOST_TOKENS_ON_TWO_BINS:,}",
        )
    return count


def checked_board(allocation: Allocation, bins: int, tokens: int | None = None) -> Board:
    """One count for each bin, adding up to `tokens` if that is given."""
    board = tuple(
        count if type(count) is int and count >= 0 else checked_count(count)
        for count in _one_per_bin(allocation)
    )
    if len(board) != bins:
        raise Refusal(
            "A board needs a count of tokens for each number: {bins} in all, not {given}.",
            bins=bins,
            given=len(board),
        )
    placed = checked_tokens(sum(board), bins)
    if tokens is not None and placed != tokens:
        raise Refusal(
            "The tokens on a board must add up to {tokens}, not {placed}.",
            tokens=tokens,
            placed=placed,
        )
    return board


def _one_per_bin(values: Iterable[Any]) -> list[Any]:
    try:
        listed = list(islice(values, MOST_BINS + 1))
    except TypeError:
        listed = []
    if not listed or isinstance(values, str | bytes | Mapping | Set):
        raise Refusal("Give a list of numbers, one for each bin.")
    check_bins(len(listed))
    return listed


def _weight(value: object) -> Fraction:
    """As a fraction, so that huge and tiny weights neither overflow nor vanish."""
    weight = Fraction(0)
    if isinstance(value, Rational):
        weight = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, Real) and math.isfinite(value):
        weight = Fraction(float(value))
    if weight <= 0 or isinstance(value, bool):
        raise Refusal("Every weight must be a finite number greater than zero.")
    return weight
