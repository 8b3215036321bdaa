"""Results and improvement: of one room from try to try, and of several rooms side by side."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from survival.review import archive
from survival.review.exports.sheets import Cell, Sheet
from survival.rooms import slow_work
from survival.rooms.game import GAMES
from survival.rooms.models import Room
from survival.rooms.optional import KeepsScore
from survival.rooms.play import scores
from survival.rooms.play.scores import Attempt
from survival.rooms.play.state import RoomState, fold
from survival.rooms.store import event_rows
from survival.rooms.store.damage import reading_log
from survival.rooms.wording import Phrase

MOST_ROOMS = 12
_COLUMNS = (
    *("room", "title", "started", "game", "try", "round", "players", "tables", "bots"),
    *("setup", "result", "measure", "percent", "improvement", "same_conditions"),
)


class Try(Struct):
    round: int
    players: int
    tables: int
    has_bots: bool
    setup: Phrase
    result: Phrase
    percent: float
    # In percentage points since the first try. More is better, whichever way the score runs.
    improvement: float
    like_the_first: bool
    # What `percent` stands for, if `result` does not say so.
    explained: Phrase | None


class Progress(Struct):
    """One room's tries at one game."""

    game: str
    title: Phrase
    meaning: Phrase
    higher_is_better: bool
    tries: list[Try]


class Compared(Struct):
    room: Room
    started: datetime
    progress: Progress
    first: Attempt


def progress(state: RoomState) -> list[Progress]:
    return [each for each, _ in _with_first_attempts(state)]


def side_by_side(rooms: Sequence[Room]) -> dict[str, list[Compared]]:
    """By game, with the earliest room first. Raises `Damaged`."""
    found: dict[str, list[Compared]] = {name: [] for name in GAMES}
    for room in rooms:
        with reading_log(room.pk):
            entries = list(event_rows.entries(room.pk))
            state = fold(slow_work.paced(entries))
        for each, first in _with_first_attempts(state):
            started = archive.moment(entries[first.round.first_seq - 1].at)
            found[each.game].append(Compared(room, started, each, first))
    return {game: sorted(rows, key=lambda r: r.started) for game, rows in found.items() if rows}


def sheet(compared: dict[str, list[Compared]]) -> Sheet:
    def row(each: Compared, number: int, played: Try) -> list[Cell]:
        return [
            *(each.room.code, each.room.title, each.started, each.progress.game),
            *(number, played.round, played.players, played.tables, int(played.has_bots)),
            *(str(played.setup), str(played.result), str(each.progress.meaning), played.percent),
            *((played.improvement, int(played.like_the_first)) if number > 1 else (None, None)),
        ]

    rooms = [each for rows in compared.values() for each in rows]
    return Sheet(
        _COLUMNS, [row(r, *each) for r in rooms for each in enumerate(r.progress.tries, 1)]
    )


def _with_first_attempts(state: RoomState) -> list[tuple[Progress, Attempt]]:
    attempts, found = scores.attempts(state), []
    for name in dict.fromkeys(attempt.round.started.game for attempt in attempts):
        own = [attempt for attempt in attempts if attempt.round.started.game == name]
        if isinstance(game := GAMES[name], KeepsScore):
            tries = [_try(game, attempt, own[0]) for attempt in own]
            measure = game.score_meaning, game.higher_is_better
            found.append((Progress(name, game.title, *measure, tries), own[0]))
    return found


def _try(game: KeepsScore, attempt: Attempt, first: Attempt) -> Try:
    round, percent = attempt.round, attempt.score.percent
    before = first.score.percent
    return Try(
        round.number,
        round.size,
        len(round.tables),
        attempt.has_bots,
        attempt.score.setup,
        game.outcome([table.state for table in round.tables.values()]).words,
        percent,
        percent - before if game.higher_is_better else before - percent,
        attempt.is_like(first),
        attempt.score.words,
    )
