"""Knock 'm Down's settings and figures in the tidy data. No piece changes hands in it."""

from collections.abc import Mapping, Sequence

from knockmdown.play.settings import Settings
from knockmdown.play.state import Race
from survival.engine.log import read
from survival.engine.round_events import RoundStarted
from survival.engine.tidy import Column, Tidy


class TidyRace(Tidy):
    round_columns = (
        Column("dice", "string", "The dice, such as 2d6, or spinner."),
        Column("weights", "number", "The weight of each bin, from the first.", numbered=True),
        Column("tokens", "integer", "How many tokens a board has."),
        Column("odds_shown", "boolean", "The odds were shown from the start."),
        Column("odds_as", "string", "The form in which they were shown, if one was chosen."),
        Column("reveal", "string", "held, if the best board was kept back after the round."),
        Column("boards", "integer", "How many boards were placed."),
        Column("cleared", "integer", "How many of them were cleared."),
        Column("rolls", "integer", "How often the dice were rolled."),
        Column("winning_roll", "integer", "The first roll that cleared a board."),
    )
    player_columns = (
        Column("allocation", "integer", "Their tokens on each bin, from the first.", numbered=True),
        Column("place", "integer", "Their place at their table. Equals share one."),
        Column("rolls", "integer", "The roll that cleared their board, if one did."),
        Column("tokens_left", "integer", "Their tokens at the end."),
        Column("expected_rolls", "number", "The rolls that their board needs on average."),
        Column("percent_above_optimum", "number", "How many percent more than the best board."),
    )

    def settings(self, started: RoundStarted) -> Mapping[str, object]:
        settings = read(started.settings, Settings)
        return {
            "dice": settings.dice,
            "weights": settings.weights,
            "tokens": settings.tokens,
            "odds_shown": settings.odds_shown,
            "odds_as": settings.odds_as or None,
            "reveal": "held" if started.held else None,
        }

    def figures(self, states: Sequence[Race]) -> Mapping[str, object]:
        clearing = [finish.roll for race in states for finish in race.cleared.values()]
        return {
            "boards": sum(len(race.boards) for race in states),
            "cleared": len(clearing),
            "rolls": max(len(race.rolls) for race in states),
            "winning_roll": min(clearing, default=None),
        }
