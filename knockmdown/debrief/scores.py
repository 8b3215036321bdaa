"""A round of Knock 'm Down as one figure, to predict and to set beside other groups'."""

from collections.abc import Sequence
from statistics import median

from knockmdown.debrief import progress
from knockmdown.play.state import Race
from knockmdown.solver import expected_rolls, optimum
from knockmdown.solver.scoring import percents_above
from survival.engine import figures
from survival.engine.scoring import Condition, Outcome, Score
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, Plural

FORECAST = Phrase("How many rolls will the winner need?")
MEANING = Phrase("How many more rolls a typical board needs than the best board")


def outcome(races: Sequence[Race]) -> Outcome:
    rolls = [finish.roll for race in races for finish in race.cleared.values()]
    if not rolls:
        return Outcome(Phrase("No board was cleared."), None)
    return Outcome(Phrase("The first board cleared on roll {roll}.", roll=min(rolls)), min(rolls))


def score(tables: Sequence[Round]) -> Score | None:
    """It is about the boards alone, so neither the rolls nor the time limit matter."""
    races: list[Race] = [table.state for table in tables if progress.played(table).raced]
    if not races:
        return None
    dice, settings = races[0].dice, races[0].settings
    boards = [board for race in races for board in race.boards.values()]
    rolled = Phrase("A spinner") if dice.kind == "spinner" else dice.name
    typical = median(percents_above(boards, dice, settings.tokens))
    fewest = expected_rolls(optimum(settings.tokens, dice.weights), dice.weights)
    odds = Phrase("The odds shown") if settings.odds_shown else Phrase("The odds hidden")
    named = Phrase("Dice: {dice}", dice=dice.name)
    if dice.kind == "spinner":
        named = Phrase("Spinner {odds}", odds=" : ".join(f"{w:g}" for w in dice.weights))
    tokens = Plural("{count} token", "{count} tokens", count=settings.tokens)
    return Score(
        typical,
        (
            # The same odds, however they were written.
            Condition(dice.puzzle(0), named),
            Condition(settings.tokens, tokens),
            Condition(settings.odds_shown, odds),
        ),
        Plural(
            "{dice}, with {count} token",
            "{dice}, with {count} tokens",
            count=settings.tokens,
            dice=rolled,
        ),
        Plural(
            "A typical board needs about {count} roll. The best needs {best}.",
            "A typical board needs about {count} rolls. The best needs {best}.",
            count=figures.rounded(fewest * (1 + typical / 100)),
            best=figures.rounded(fewest),
        ),
    )
