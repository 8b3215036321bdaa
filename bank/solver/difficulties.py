"""Which chips a group starts with, at each difficulty."""

from typing import Literal, TypeAlias, get_args

from bank.pieces import COLOURS, Chips
from bank.rulebook import CLASSIC, Rulebook
from bank.solver import advice, levels
from bank.solver.counts import as_count, as_players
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


def in_colours_of(chips: Chips, example: Chips) -> Chips:
    """The same counts, with the largest on the example's commonest colour, and so on down."""
    commonest_first = sorted(range(len(COLOURS)), key=lambda colour: -example[colour])
    counts = dict(zip(commonest_first, sorted(chips, reverse=True), strict=True))
    return counts[0], counts[1], counts[2]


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
