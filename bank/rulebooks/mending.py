"""Why a group cannot win under a rulebook, and small changes with which the solver finds it can."""

from bisect import bisect_left
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from bank import words
from bank.pieces import HIGHER, NOTHING, Higher
from bank.rulebook import MOST_PIECES, MOST_RULES, Payout, Price, Rule, Rulebook
from bank.solver.advice import Position
from bank.solver.general import solve
from bank.solver.general.positions import usable_rules
from survival.engine import slow_work
from survival.engine.wording import Phrase, Plural

SECONDS = 1.0
_CHANGES_SHOWN = 2


def loose_ends(rulebook: Rulebook) -> dict[int, Phrase]:
    """A remark on each rule that gives a piece which is good for nothing."""
    return {
        number: Phrase(
            "This rule gives {piece}, but no rule that can be used takes one, so it is worth "
            "nothing. Add a rule that takes it, or give something else.",
            piece=words.counted(piece, 1),
        )
        for piece in _never_taken(rulebook)
        for number, rule in _usable(rulebook).items()
        if getattr(rule.gets, piece)
    }


def for_a_lost_game(start: Position) -> list[Phrase]:
    """The causes, and then the changes. It says no more than it can prove in its time."""
    search = _Search(start)
    changes = zip(range(_CHANGES_SHOWN), _changes(search), strict=False)
    return [*_causes(search), *(change for _, change in changes)]


class _Search:
    def __init__(self, start: Position) -> None:
        self.start, self._deadline = start, slow_work.clock() + SECONDS

    def saves(self, players: int, rules: tuple[Rule, ...]) -> bool | None:
        if (seconds := (self._deadline - slow_work.clock()) / 4) <= 0:
            return None
        rulebook = Rulebook(self.start.rulebook.colours, rules)
        return solve(rulebook, self.start.pool, players, False, seconds, True).winnable

    def fewest(self, most: int, changed: Callable[[int], tuple[Rule, ...]]) -> int | None:
        """The smallest count, up to `most`, that is found to save everyone."""

        def wins(count: int) -> bool:
            return bool(self.saves(self.start.players, changed(count)))

        return 1 + bisect_left(range(1, most), True, key=wins) if most and wins(most) else None


def _causes(search: _Search) -> Iterator[Phrase]:
    rulebook, players = search.start.rulebook, search.start.players
    for piece in _never_given(rulebook):
        yield Phrase(
            "No rule that can be used gives {piece}. Let the bank sell one for chips.",
            piece=words.counted(piece, 1),
        )
    for piece in _never_taken(rulebook):
        yield Phrase(
            "No rule that can be used takes {piece}, so whatever is paid for one is lost.",
            piece=words.counted(piece, 1),
        )
    most = bisect_left(
        range(1, players), True, key=lambda count: search.saves(count, rulebook.rules) is False
    )
    if most:
        yield Plural(
            "However they trade, their pieces run out with at most {count} domino for {players} "
            "people.",
            "However they trade, their pieces run out with at most {count} dominoes for {players} "
            "people.",
            count=most,
            players=players,
        )


def _changes(search: _Search) -> Iterator[Phrase]:
    rulebook = search.start.rulebook
    for piece in _never_taken(rulebook) if len(rulebook.rules) < MOST_RULES else ():
        yield from _with_a_new_rule(search, piece)
    kinds: list[str] = [*_never_given(rulebook)] or ["choice"]
    # A rule that takes dominoes comes first, because more from any other makes the puzzle trivial.
    for number in sorted(_usable(rulebook), key=lambda n: not rulebook.takes_dominoes(n)):
        for kind in kinds:
            yield from _with_a_larger_payout(search, number, kind)


def _with_a_new_rule(search: _Search, piece: Higher) -> Iterator[Phrase]:
    def changed(count: int) -> tuple[Rule, ...]:
        return *search.start.rulebook.rules, Rule(Price(**{piece: 1}), Payout(choice=count))

    if count := search.fewest(MOST_PIECES, changed):
        yield Phrase(
            "This group could win if a new rule took {piece} and gave {pieces}.",
            piece=words.counted(piece, 1),
            pieces=_in_words("choice", count),
        )


def _with_a_larger_payout(search: _Search, number: int, kind: str) -> Iterator[Phrase]:
    rules = search.start.rulebook.rules
    rule = rules[number - 1]

    def changed(count: int) -> tuple[Rule, ...]:
        gets = replace(rule.gets, **{kind: getattr(rule.gets, kind) + count})
        return *rules[: number - 1], Rule(rule.pays, gets), *rules[number:]

    if count := search.fewest(MOST_PIECES - rule.gets.chips - sum(rule.gets.named.higher), changed):
        yield Phrase(
            "This group could win if Rule {rule} gave {pieces} on top of what it gives now.",
            rule=number,
            pieces=_in_words(kind, count),
        )


def _in_words(kind: str, count: int) -> Phrase:
    if kind == "choice":
        return Plural("a chip of your choice", "{count} chips of your choice", count=count)
    return words.counted(kind, count)


def _usable(rulebook: Rulebook) -> dict[int, Rule]:
    return {n: rulebook.rules[n - 1] for n in sorted(usable_rules(rulebook, NOTHING))}


def _never_given(rulebook: Rulebook) -> list[Higher]:
    """Of the pieces that a rule or the goal asks for."""
    asked = (p for p in HIGHER if p == "domino" or any(getattr(r.pays, p) for r in rulebook.rules))
    return [p for p in asked if not any(getattr(r.gets, p) for r in _usable(rulebook).values())]


def _never_taken(rulebook: Rulebook) -> list[Higher]:
    """Of the keys and crowns that can be had."""
    rules = _usable(rulebook).values()
    given = (p for p in HIGHER if p != "domino" and any(getattr(r.gets, p) for r in rules))
    return [p for p in given if not any(getattr(rule.pays, p) for rule in rules)]
