"""Results and improvement: of one room from try to try, and of several rooms side by side."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec import Struct

from survival.engine import figures, slow_work
from survival.engine.fold import apply
from survival.engine.game import GAMES
from survival.engine.round_events import RoundStarted
from survival.engine.rounds import participants, scores
from survival.engine.rounds.participants import Turnout
from survival.engine.rounds.scores import Attempt, Played
from survival.engine.scoring import Scoring
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural
from survival.review import dates
from survival.review.series import filing
from survival.review.series.filing import Filed
from survival.rooms.models import Room
from survival.rooms.store import event_rows
from survival.rooms.store.damage import Damaged, reading_log

MOST_ROOMS = 200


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
    # From the first try to the last, if there were several.
    change: Phrase | None
    # How the last try differed from the first in its set-up or its group, if it did.
    changed: Phrase | None


class Compared(Struct):
    """It keeps none of the room's log or state, so that many can be held at once."""

    room: Room
    filed: Filed
    started: datetime
    progress: Progress
    attempts: list[Played]
    turnout: Turnout


class Comparison(Struct):
    # With the earliest room first.
    by_game: dict[str, list[Compared]]
    damaged: list[Room]


def progress(state: RoomState) -> list[Progress]:
    return [each for each, _ in _with_attempts(state)]


def side_by_side(rooms: Sequence[Room]) -> Comparison:
    found: dict[str, list[Compared]] = {name: [] for name in GAMES}
    filed, damaged = filing.of(rooms), []
    for room in slow_work.paced(rooms):
        try:
            for each in _compared(room, filed[room.pk]):
                found[each.progress.game].append(each)
        except Damaged:
            damaged.append(room)
    by_game = {game: sorted(rows, key=lambda r: r.started) for game, rows in found.items() if rows}
    return Comparison(by_game, damaged)


def _compared(room: Room, filed: Filed) -> Iterator[Compared]:
    state, began = RoomState(), {}
    with reading_log(room.pk):
        for entry in event_rows.entries(room.pk):
            state = apply(state, entry)
            if isinstance(entry.event, RoundStarted):
                began[entry.seq] = dates.moment(entry.at)
    for each, own in _with_attempts(state):
        turnout = participants.in_rounds(state, (attempt.round for attempt in own))
        played = [Played(attempt.score, attempt.players, attempt.tables) for attempt in own]
        yield Compared(room, filed, began[own[0].round.first_seq], each, played, turnout)


def _with_attempts(state: RoomState) -> list[tuple[Progress, list[Attempt]]]:
    attempts, found = scores.attempts(state), []
    for name in dict.fromkeys(attempt.round.started.game for attempt in attempts):
        own = [attempt for attempt in attempts if attempt.round.started.game == name]
        if scoring := GAMES[name].scoring:
            tries = [_try(scoring, attempt, own[0]) for attempt in own]
            measure = scoring.meaning, scoring.higher_is_better
            words = _change(tries), _changed(own)
            found.append((Progress(name, GAMES[name].title, *measure, tries, *words), own))
    return found


def _change(tries: Sequence[Try]) -> Phrase | None:
    if len(tries) < 2:
        return None
    # Between the figures as they are shown, so that the words agree with the row.
    first, last = figures.rounded(tries[0].percent), figures.rounded(tries[-1].percent)
    if first == last:
        return Phrase("No change")
    if tries[-1].improvement > 0:
        return Phrase("Better: from {first}% to {last}%", first=first, last=last)
    return Phrase("Worse: from {first}% to {last}%", first=first, last=last)


def _changed(attempts: Sequence[Attempt]) -> Phrase | None:
    if len(attempts) < 2:
        return None
    ends = attempts[0], attempts[-1]
    first, last = scores.differences(ends)
    if first:
        return Phrase(
            "The two were set up differently. First: {first}. Last: {last}.",
            first=first + ends[0].changes,
            last=last + ends[1].changes,
        )
    if changed := [attempt.round.number for attempt in ends if attempt.changes]:
        return Plural(
            "In round {rounds}, people or chips came or went after the deal.",
            "In rounds {rounds}, people or chips came or went after the deal.",
            count=len(changed),
            rounds=changed,
        )
    return None


def _try(scoring: Scoring, attempt: Attempt, first: Attempt) -> Try:
    round, percent = attempt.round, attempt.score.percent
    before = first.score.percent
    return Try(
        round.number,
        participants.in_round(round),
        len(round.tables),
        attempt.has_bots,
        attempt.score.setup,
        scoring.outcome([table.state for table in round.tables.values()]).words,
        percent,
        percent - before if scoring.higher_is_better else before - percent,
        attempt.is_like(first),
        attempt.score.words,
    )
