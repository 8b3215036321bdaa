"""What the screens are shown of a slide."""

from typing import Self

from msgspec import Struct

from survival.engine.activities import Debriefing
from survival.engine.log import Millis
from survival.engine.room_round import RoomRound
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.views import ForEveryone, ForLargeScreens, Onlooker
from survival.engine.wording import Phrase
from survival.workshops.slides.state import Comparing, Farewell, Recalling, ShowingWords
from survival.workshops.slides.words import Purpose, Words


class WordsView(Struct):
    seq: int
    purpose: Purpose
    title: str
    text: str
    until: Millis | None
    # The result of a round with real chips, which is often counted only under the next slide.
    outcome: Phrase | None


class RecallView(Struct):
    round: int
    game: Phrase
    outcome: Phrase | None


class ComparisonView(Struct):
    meaning: Phrase
    higher_is_better: bool
    ours: float
    others: tuple[float, ...]


class SlidesForEveryone(ForEveryone):
    words: WordsView | None
    # Each participant's page is ready to keep.
    wrapped_up: bool

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(words=_words(snapshot), wrapped_up=Farewell.of(snapshot.state).said)


class SlidesForLargeScreens(ForLargeScreens):
    recalled: RecallView | None
    comparison: ComparisonView | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(recalled=_recalled(snapshot.state), comparison=_comparison(snapshot.state))


def _words(snapshot: Snapshot) -> WordsView | None:
    if not isinstance(showing := snapshot.state.activity, ShowingWords):
        return None
    typed = snapshot.directory.wording(showing.seq, Words) or Words()
    return WordsView(
        seq=showing.seq,
        purpose=showing.purpose,
        title=typed.title,
        text=typed.text,
        until=showing.until,
        outcome=_counted(snapshot.state.round, showing),
    )


def _counted(round: RoomRound | None, showing: ShowingWords) -> Phrase | None:
    undebriefed = isinstance(showing.beneath, Debriefing) and showing.beneath.slide is None
    outcome = round.outcome() if round and round.real_chips and undebriefed else None
    return outcome.words if outcome and outcome.figure is not None else None


def _recalled(room: RoomState) -> RecallView | None:
    if not isinstance(room.activity, Recalling):
        return None
    round = room.rounds[room.activity.round - 1]
    outcome = round.outcome()
    return RecallView(
        round=round.number, game=round.game.title, outcome=outcome.words if outcome else None
    )


def _comparison(room: RoomState) -> ComparisonView | None:
    showing, scoring = room.activity, room.round.game.scoring if room.round else None
    if not (isinstance(showing, Comparing) and scoring):
        return None
    return ComparisonView(
        meaning=scoring.meaning,
        higher_is_better=scoring.higher_is_better,
        ours=showing.ours,
        others=showing.others,
    )
