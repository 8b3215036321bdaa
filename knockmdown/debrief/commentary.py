"""For the replay: the turning points, and the solver's word on each board and each roll."""

from knockmdown import events
from knockmdown.play.state import Race
from knockmdown.solver.limits import Board
from knockmdown.solver.scoring import percents_above
from survival.rooms.game import Mark
from survival.rooms.history import History
from survival.rooms.log import Entry, Event
from survival.rooms.wording import Phrase


def intervention(event: Event) -> Phrase | None:
    match event:
        case events.OddsShown(shown=True):
            return Phrase("The odds were shown.")
        case events.PlacingReopened():
            return Phrase("Placing was reopened.")
        case events.ThrowUndone():
            return Phrase("The latest throw was taken back.")
    return None


def marks(history: History, ghost_roll: int | None) -> list[Mark]:
    race: Race = history.round.state
    finishes = sorted(finish.roll for finish in race.cleared.values())
    rolls = [entry.seq for entry in _rolls_that_stood(history)]
    found = [
        Mark(entry.seq, Phrase("Placing closes"))
        for entry in history.entries
        if isinstance(entry.event, events.PlacingClosed)
    ]
    if finishes:
        found.append(Mark(rolls[finishes[0] - 1], Phrase("The first board clears")))
    if ghost_roll:
        found.append(Mark(rolls[ghost_roll - 1], Phrase("The optimum clears")))
    if finishes and not race.racing and finishes[-1] > finishes[0]:
        found.append(Mark(rolls[finishes[-1] - 1], Phrase("The last board clears")))
    return sorted(found, key=lambda mark: mark.seq)


def verdicts(history: History, optimum: Board) -> dict[int, Phrase]:
    return {**_on_boards(history), **_on_rolls(history, optimum)}


def _on_boards(history: History) -> dict[int, Phrase]:
    race: Race = history.round.state
    boards = {
        entry.seq: entry.event.allocation
        for entry in history.entries
        if isinstance(entry.event, events.Allocated)
    }
    percents = percents_above(list(boards.values()), race.dice, race.settings.tokens)
    return {seq: _on_board(percent) for seq, percent in zip(boards, percents, strict=True)}


def _on_board(percent: float) -> Phrase:
    if not percent:
        return Phrase("This board is optimal: none takes fewer rolls on average.")
    return Phrase(
        "On average this board takes {percent}% more rolls than the optimum.",
        percent=max(0.1, round(percent, 1)),
    )


def _on_rolls(history: History, optimum: Board) -> dict[int, Phrase]:
    ghost, said = list(optimum), {}
    race: Race = history.round.state
    for entry, bin in zip(_rolls_that_stood(history), race.rolls, strict=True):
        if not any(ghost):
            said[entry.seq] = Phrase("The optimum has already cleared.")
        elif ghost[bin]:
            ghost[bin] -= 1
            said[entry.seq] = Phrase(
                "This roll takes a token from the optimum. Tokens left on it: {left}.",
                left=sum(ghost),
            )
        else:
            said[entry.seq] = Phrase(
                "This roll misses the optimum. Tokens left on it: {left}.", left=sum(ghost)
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
