"""Which chips a group starts with, and who gets which."""

import random
import re
from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Literal, TypeAlias, get_args

from bank.pieces import COLOURS, Chips, Colour, Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.solver import advice, exchanges_left, levels
from bank.solver.advice import Position
from bank.solver.counts import as_chips, as_count, as_players
from survival.engine import figures
from survival.engine.wording import Refusal

Level: TypeAlias = Literal["easy", "medium", "hard", "brutal", "impossible"]

LEVELS: tuple[Level, ...] = get_args(Level)
SMALLEST_GROUP = 4


def choose(players: int, difficulty: str, rulebook: Rulebook = CLASSIC) -> Chips:
    """The deal for a level. Under the classic rules the largest count is first."""
    players = as_players(players)
    level = difficulty.strip().lower() if isinstance(difficulty, str) else None
    if level not in LEVELS:
        raise Refusal(
            "There is no difficulty called {difficulty}. Choose one of: {levels}.",
            difficulty=repr(difficulty),
            levels=", ".join(LEVELS),
        )
    if level == "easy":
        return levels.even(len(rulebook.colours), players)
    if not advice.has_formula(rulebook):
        found: Chips | None = getattr(levels.levels(rulebook, players), level)
        if found is None:
            raise Refusal("The solver found no deal that is impossible under these rules.")
        return found
    if players < SMALLEST_GROUP:
        return _even(players)
    if level == "brutal":
        return 2 * players - 4, 3, 1
    if level == "impossible":
        # One chip short of brutal: play starts, and stalls one domino before Rule 2.
        return 2 * players - 3, 2, 1
    thirds = 1 if level == "medium" else 2
    uses = 1 + round((_most_rule2_uses(players) - 1) * thirds / 3)
    mixes = _lopsided(players, uses)
    return mixes[len(mixes) * thirds // 3]


def hardest_within(players: int, exchanges: int) -> Chips | None:
    """The deal with the most work that can be won in so many exchanges, if any can."""
    players = as_players(players)
    uses = (as_count(exchanges) - players) // 4
    if players < SMALLEST_GROUP or uses < 1:
        return None
    if uses >= _most_rule2_uses(players):
        return choose(players, "brutal")
    return _lopsided(players, uses)[-1]


def shuffle_colours(chips: Chips, rng: random.Random) -> Chips:
    red, blue, yellow = rng.sample(as_chips(chips), 3)
    return red, blue, yellow


def in_colours_of(chips: Chips, example: Chips) -> Chips:
    """The same counts, with the largest on the example's commonest colour, and so on down."""
    commonest_first = sorted(range(len(COLOURS)), key=lambda colour: -example[colour])
    counts = dict(zip(commonest_first, sorted(chips, reverse=True), strict=True))
    return counts[0], counts[1], counts[2]


def hands(
    chips: Chips, seats: Sequence[int], rng: random.Random, colours: Sequence[Colour] = COLOURS
) -> dict[int, Pieces]:
    """Two chips for each seat, drawn blind."""
    check_two_each(chips, len(set(seats)), colours)
    bag = Pieces.of_chips(as_chips(chips, colours)).each()
    rng.shuffle(bag)
    return {seat: Pieces.of(bag.pop(), bag.pop()) for seat in dict.fromkeys(seats)}


def latecomer(pool: Pieces, players: int, rulebook: Rulebook = CLASSIC) -> Pieces:
    """Two chips for someone who joins `players` others: winnable first, then as hard as it was."""
    if not advice.has_formula(rulebook):
        scarcest = sorted(rulebook.colours, key=pool.count)[:2]
        return advice.two_more_chips(Position(rulebook, pool, players + 1)) or Pieces.of(*scarcest)
    one_more_domino = (exchanges_left(pool, players) or 0) + 1

    def disturbance(hand: Pieces) -> tuple[bool, int, int]:
        joined = pool + hand
        left = exchanges_left(joined, players + 1)
        unevenness = sum(count * count for count in joined.colours)
        return left is None, abs((left or 0) - one_more_domino), unevenness

    pairs = combinations_with_replacement(COLOURS, 2)
    return min((Pieces.of(*pair) for pair in pairs), key=disturbance)


def parse_chips(text: str, colours: Sequence[Colour] = COLOURS) -> Chips:
    """Reads the counts as people type them: `92,3,1`, `92 3 1`, `92+3+1` or `92/3/1`."""
    plain = figures.plain(text).strip() if isinstance(text, str) else ""
    words = re.split(r" ?[,;+/] ?| ", " ".join(plain.split()).rstrip(" ,;+/"))
    counts = [word if (count := figures.whole_in(word)) is None else count for word in words]
    return as_chips(counts, colours)


def check_two_each(chips: Chips, players: int, colours: Sequence[Colour] = COLOURS) -> None:
    if refusal := miscount(as_chips(chips, colours), players):
        raise refusal


def miscount(chips: Chips, players: int) -> Refusal | None:
    if sum(chips) == 2 * players:
        return None
    return Refusal(
        "The counts add up to {dealt}, but two chips for each player make {needed}.",
        dealt=sum(chips),
        needed=2 * players,
    )


def _even(players: int) -> Chips:
    return levels.even(len(COLOURS), players)


def _most_rule2_uses(players: int) -> int:
    return players // 4


def _lopsided(players: int, uses: int) -> list[Chips]:
    """Deals with two equal scarce colours that need Rule 2 `uses` times, most forgiving first."""
    fewest = max(2, (players + 2 - 4 * uses) // 2)
    short_of_even = (2 * players - max(_even(players)) - 1) // 2
    most = (players + 4 - 4 * uses) // 2 if uses > 1 else short_of_even
    return [(2 * (players - scarce), scarce, scarce) for scarce in range(most, fewest - 1, -1)]
