"""Knock 'm Down when a room is split: every table gets the same rolls, and is ranked on average."""

from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace

from knockmdown import commands
from knockmdown.play import screens
from knockmdown.play.state import Race
from survival.engine import figures
from survival.engine.log import GameCommand
from survival.engine.scoring import TableScore
from survival.engine.wording import Phrase, Plural, Refusal

METHOD = Phrase(
    "The table whose boards need the fewest rolls on average wins. A board that is not empty yet "
    "counts as the rolls so far, plus one for each token left."
)


class CloseEveryTable(commands.ClosePlacing, frozen=True):
    """Closes a table with no boards too, which would otherwise miss the first rolls."""


def for_all_tables(command: GameCommand, races: Sequence[Race]) -> GameCommand:
    rolls = max(len(race.rolls) for race in races)
    match command:
        case commands.ClosePlacing() if any(race.boards for race in races):
            return CloseEveryTable()
        case commands.ReopenPlacing() if rolls:
            raise Refusal("It is too late to reopen placing, because the rolls have begun.")
        case commands.UndoThrow(roll):
            # A table that finished on an earlier roll refuses this, and stays as it is.
            if roll not in (None, rolls):
                raise Refusal("That is no longer the latest throw. Look at the list again.")
            return commands.UndoThrow(rolls)
    return command


def score(race: Race) -> TableScore:
    boards, players = len(race.boards), len(race.players)
    if race.placing:
        figure = Plural(
            "{boards} of {count} board locked in",
            "{boards} of {count} boards locked in",
            boards=boards,
            count=players,
        )
        # A table that is stopped before its first roll is behind all that raced.
        last = (float("inf"),)
        return TableScore(boards / max(1, players), figure, last, players_turn=boards < players)
    if not boards:
        return TableScore(0, Phrase("No boards"), (float("inf"),), players_turn=False)
    standings = race.standings()
    rolls = figures.rounded(
        fmean(each.roll or len(race.rolls) + each.left for each in standings), 1
    )
    figure = Plural(
        "{cleared} of {count} board cleared",
        "{cleared} of {count} boards cleared",
        cleared=len(race.cleared),
        count=boards,
    )
    if not race.racing:
        figure = Phrase("Cleared in {rolls} rolls on average", rolls=rolls)
    progress = 1 - fmean(each.left for each in standings) / race.settings.tokens
    return TableScore(progress, figure, (rolls,), players_turn=False)


def shared_view(races: Sequence[Race]) -> screens.PublicView:
    longest = max(races, key=lambda race: (len(race.rolls), not race.over))
    return replace(
        screens.for_players(longest),
        boards=sum(len(race.boards) for race in races),
        cleared=sum(len(race.cleared) for race in races),
    )
