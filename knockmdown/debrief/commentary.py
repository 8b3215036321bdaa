"""For the replay: the turning points, and the solver's word on each board and each roll."""

from knockmdown import events
from knockmdown.play.state import Race
from knockmdown.solver.limits import Board
from knockmdown.solver.scoring import percents_above
from survival.rooms import figures
from survival.rooms.game import Mark
from survival.rooms.history import History
from survival.rooms.log import Entry, Event
from survival.rooms.wording import Phrase, Plural


def intervention(event: Event) -> Phrase | None:
    match event:
        case events.OddsShown(shown=True):
            return Phrase("The odds were shown.")
        case events.PlacingReopened():
            return Phrase("People could change their boards again.")
        case events.ThrowUndone():
            return Phrase("The latest throw was taken back.")
    return None


def marks(history: History, ghost_roll: int | None) -> list[Mark]:
    race: Race = history.round.state
    finishes = sorted(finish.roll for finish in race.cleared.values())
    rolls = [entry.seq for entry in _rolls_that_stood(history)]
    found = [
        Mark(entry.seq, Phrase("The boards are locked"))
        for entry in history.entries
        if isinstance(entry.event, events.PlacingClosed)
    ]
    if finishes:
        found.append(Mark(rolls[finishes[0] - 1], Phrase("The first board clears")))
    if ghost_roll:
        found.append(Mark(rolls[ghost_roll - 1], Phrase("The best board would clear")))
    if finishes and not race.racing and finishes[-1] > finishes[0]:
        found.append(Mark(rolls[finishes[-1] - 1], Phrase("The last board clears")))
    return sorted(found, key=lambda mark: mark.seq)


def verdicts(history: History, optimum: Board, fewest_rolls: float) -> dict[int, Phrase]:
    return {**_on_boards(history, fewest_rolls), **_on_rolls(history, optimum)}


def _on_boards(history: History, fewest_rolls: float) -> dict[int, Phrase]:
    race: Race = history.round.state
    boards = {
        entry.seq: entry.event.allocation
        for entry in history.entries
        if isinstance(entry.event, events.Allocated)
    }
    percents = percents_above(list(boards.values()), race.dice, race.settings.tokens)
    return {
        seq: _on_board(percent, fewest_rolls) for seq, percent in zip(boards, percents, strict=True)
    }


def _on_board(percent: float, fewest_rolls: float) -> Phrase:
    if not percent:
        return Phrase("This is a best board: none needs fewer rolls on average.")
    own, best = figures.rounded(fewest_rolls * (1 + percent / 100)), figures.rounded(fewest_rolls)
    if own == best:
        return Phrase("On average this board is less than one roll behind the best.")
    return Plural(
        "This board needs about {count} roll. The best needs {best}.",
        "This board needs about {count} rolls. The best needs {best}.",
        count=own,
        best=best,
    )


def _on_rolls(history: History, optimum: Board) -> dict[int, Phrase]:
    ghost, said = list(optimum), {}
    race: Race = history.round.state
    for entry, bin in zip(_rolls_that_stood(history), race.rolls, strict=True):
        if not any(ghost):
            said[entry.seq] = Phrase("The best board would already have cleared.")
        elif ghost[bin]:
            ghost[bin] -= 1
            said[entry.seq] = Plural(
                "This roll takes a token off the best board, which has {count} token left.",
                "This roll takes a token off the best board, which has {count} tokens left.",
                count=sum(ghost),
            )
        else:
            said[entry.seq] = Plural(
                "This roll takes nothing off the best board, which has {count} token left.",
                "This roll takes nothing off the best board, which has {count} tokens left.",
                count=sum(ghost),
            )
    return said


def _rolls_that_stood(history: History) -> list[Entry]:
    rolls: list[Entry] = []
    for entry in history.entries:
        if isinstance(entry.event, events.Rolled):
            rolls.append(entry)
        elif isinstance(entry.event, events.ThrowUndone):
            rolls.pop()
    return rolls
