"""A rulebook's hints and its explanation: a puzzle's own, or else made from the solver's plan."""

from collections.abc import Sequence

from msgspec import Struct

from bank import words
from bank.pieces import HIGHER
from bank.rulebook import Rulebook
from bank.rulebooks import puzzles
from bank.solver import advice
from bank.solver.advice import Position
from bank.solver.general import structure
from survival.engine.wording import Phrase

_NOBODY_ALONE = Phrase("Nobody can do this alone. What does the whole group hold?")
_FOR_ANY_RULEBOOK = {
    "pool": Phrase("What does the whole group hold, and what could that buy?"),
    "move": Phrase("Try this next:"),
    "dead_end": Phrase("This is a dead end: with these pieces, not everyone can survive."),
}


class Crib(Struct):
    """What a facilitator needs to hand under rules that they may not know."""

    title: Phrase
    # From gentle to exact, without those that depend on the position.
    hints: list[Phrase]


def title(rulebook: Rulebook) -> Phrase:
    puzzle = puzzles.of(rulebook)
    return puzzle.title if puzzle else Phrase("Own rules")


def crib(rulebook: Rulebook) -> Crib:
    levels = (level for level in ("pool", "rule2", "mining") if not needs_a_plan(rulebook, level))
    return Crib(title(rulebook), [hint(rulebook, level, ()) for level in levels])


def needs_a_plan(rulebook: Rulebook, level: str) -> bool:
    return level not in _FOR_ANY_RULEBOOK and puzzles.of(rulebook) is None


def hint(rulebook: Rulebook, level: str, uses: Sequence[int]) -> Phrase:
    """`uses` says how often the plan used each rule when the hint was given."""
    if level in ("move", "dead_end"):
        return _FOR_ANY_RULEBOOK[level]
    if puzzle := puzzles.of(rulebook):
        return {"rule2": puzzle.nudge, "mining": puzzle.trick}.get(level, _NOBODY_ALONE)
    used = [rule for rule, count in enumerate(uses, 1) if count]
    if level == "pool" or not used:
        return _FOR_ANY_RULEBOOK["pool"]
    if level == "mining":
        return Phrase("One way to save everyone from here is {uses}.", uses=words.uses(uses))
    # The rule that people are likeliest to overlook.
    rule = min(used, key=lambda rule: (not rulebook.takes_dominoes(rule), uses[rule - 1]))
    return Phrase("Look again at Rule {rule}. How could it help the whole group?", rule=rule)


def lesson(start: Position) -> list[Phrase]:
    if puzzle := puzzles.of(start.rulebook):
        return list(puzzle.lesson)
    has_cycle = structure.cycle(start.rulebook) is not None
    return [advice.why(start), *([value(start.rulebook)] if has_cycle else [])]


def in_words(rulebook: Rulebook) -> list[Phrase]:
    """Its name and its rules, for a reader who never saw the cards."""
    rules = [
        Phrase(
            "Rule {rule} takes {pays}, and gives {gets}.",
            rule=number,
            pays=words.listed(words.parts(rulebook, rule.pays)),
            gets=words.listed(words.parts(rulebook, rule.gets)),
        )
        for number, rule in enumerate(rulebook.rules, 1)
    ]
    return [Phrase("The puzzle “{title}” has these rules.", title=title(rulebook)), *rules]


def value(rulebook: Rulebook) -> Phrase:
    """Which cycle of rules creates value."""
    if (found := structure.cycle(rulebook)) is None:
        return Phrase(
            "No series of trades gives the group back all that it paid and something extra. "
            "The search tried each rule up to {limit} times.",
            limit=structure.most_uses(rulebook),
        )
    more = [("choice", found.gain.joker), *zip(HIGHER, found.gain.higher, strict=True)]
    return Phrase(
        "The group gains each time that it makes {uses}. It gets back all that it paid, and "
        "{gain} as well.",
        uses=words.uses(found.uses),
        gain=words.listed([words.counted(kind, count) for kind, count in more if count]),
    )


def idle_rules(rulebook: Rulebook) -> dict[int, Phrase]:
    """Why each rule that is never useful is not."""
    reasons = {
        "unreachable": Phrase("This rule can never be used: nobody can get what it asks for."),
        "no gain": Phrase("This rule is never useful: it gives back only what it takes, or less."),
    }
    return {
        idle.rule: reasons.get(idle.why)
        or Phrase(
            "This rule is never useful: Rule {rule} asks no more and gives no less.",
            rule=idle.other,
        )
        for idle in structure.idle_rules(rulebook)
    }
