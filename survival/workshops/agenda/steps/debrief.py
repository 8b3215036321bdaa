"""Slides about the round before it in the agenda. Those that do not apply are passed over."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Self

from msgspec.structs import replace

from survival.engine.activities import Debriefing, uncovered
from survival.engine.directory import Directory
from survival.engine.feature import RoomCommand
from survival.engine.game import game_named
from survival.engine.log import Role
from survival.engine.room_round import RoomRound
from survival.engine.rounds import each_table, standings
from survival.engine.rounds.commands import ShowSlide
from survival.engine.rounds.showing import Topic
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal
from survival.workshops.agenda.steps.base import Spot, Step, Visit
from survival.workshops.agenda.steps.round import (
    RoundStep,
    is_held,
    is_played_after,
    round_before,
    rounds_in,
)
from survival.workshops.questions.commands import ShowQuestion
from survival.workshops.questions.state import all_asked
from survival.workshops.slides.commands import Compare, Recall

# A debrief can show these two besides its game's own slides.
FORECAST = "forecast"
EARLIER_GROUPS = "earlier_groups"


class DebriefStep(Step, frozen=True, kw_only=True, tag="debrief"):
    slides: tuple[Topic, ...]
    # Reaching it reveals the answer that the game's rounds have held back.
    reveal: bool = False

    def heading(self, spot: Spot) -> str | Phrase:
        return Phrase("Debrief")

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        game = _round(spot)[1].game
        if not self.slides:
            raise Refusal("Choose at least one slide.")
        if unknown := [topic for topic in self.slides if topic not in slide_titles(game)]:
            raise Refusal(
                "The round before this debrief is of {game}, which has no slide called “{name}”. "
                "Choose the slides again.",
                game=game_named(game).title,
                name=unknown[0],
            )
        return replace(self, slides=tuple(dict.fromkeys(self.slides)))

    def warnings(self, spot: Spot) -> Iterator[Phrase]:
        game = game_named(_round(spot)[1].game)
        if self.reveal and not is_held(spot.at(spot.index - 1), game.name):
            yield Phrase(
                "This step reveals nothing, because no answer of {game} is held back here.",
                game=game.title,
            )
        if set(self.slides) <= set(lacking(spot)):
            yield Phrase("That round has none of these slides, so this step will be passed over.")
        if not set(self.slides).isdisjoint(game.spoilers) and is_played_after(spot, game.name):
            yield Phrase(
                "One of these slides gives the game’s trick away, and the group plays it again "
                "later."
            )

    def ends_hold(self) -> bool:
        return self.reveal

    def slide_title(self, spot: Spot, topic: str) -> Phrase | None:
        return slide_titles(_round(spot)[1].game).get(topic)

    def order_of(self, topic: str | None) -> int:
        return self.slides.index(topic) if topic in self.slides else 0

    def topics(self, visit: Visit) -> Sequence[str | None]:
        room = visit.room
        if (round := _debriefed(visit)) is None:
            return []
        own = _own_topics(room, round) if round is room.round else []
        if round.is_split and is_played_after(visit, round.game.name):
            own = [topic for topic in own if topic not in round.game.spoilers_at_tables]
        found = [
            topic
            for topic in self.slides
            if topic in own
            or (topic == FORECAST and _forecast(room, round))
            or (topic == EARLIER_GROUPS and own and visit.has_earlier_groups)
        ]
        # Only the latest round has its slides at hand, so an earlier one is recalled in a sentence.
        return found if found or round is room.round else [None]

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        room, round = visit.room, _debriefed(visit)
        assert round is not None
        if topic is None:
            return Recall(round.number)
        if topic == FORECAST:
            return ShowQuestion(_forecast(room, round))
        if topic == EARLIER_GROUPS:
            return Compare()
        table = _table(room, round) if round.is_split else None
        return ShowSlide(_own_topics(room, round).index(topic), table, topic)


def slide_titles(name: str) -> Mapping[str, Phrase]:
    """All that a debrief of this game can show, by topic."""
    game = game_named(name)
    if not game.scoring:
        return game.slide_titles
    return {
        FORECAST: Phrase("What we predicted, and what happened"),
        **game.slide_titles,
        EARLIER_GROUPS: Phrase("This room and earlier rooms"),
    }


def lacking(spot: Spot) -> Collection[str]:
    """The slides that a debrief at this spot cannot have, however its round is played."""
    with suppress(Refusal):  # The round's own step says what is wrong with it.
        index, round = _round(spot)
        return game_named(round.game).guide.lacks(round.scene(spot.at(index), spot.index))
    return ()


def _round(spot: Spot) -> tuple[int, RoundStep]:
    if (before := round_before(spot)) is None:
        raise Refusal("A debrief needs a round before it.")
    return before


def _debriefed(visit: Visit) -> RoomRound | None:
    """The round of the step before, or the same game if the facilitator has played it again."""
    latest, before, made = visit.room.round, round_before(visit), visit.place.made
    if latest is None or before is None:
        return None
    own = made.get(before[0])
    others = {made.get(index) for index in rounds_in(visit.steps)} - {own}
    if latest.started.game == before[1].game and not (own and latest.number in others):
        return latest
    return visit.room.rounds[own - 1] if own else None


def _own_topics(room: RoomState, round: RoomRound) -> Sequence[str]:
    table = round.tables[_table(room, round)]
    return round.game.topics(table, each_table.same_group(round, table, room.earlier))


def _table(room: RoomState, round: RoomRound) -> int:
    """Whose debrief: the table that the facilitator picked, or else the one that led."""
    showing = uncovered(room.activity)
    if isinstance(showing, Debriefing) and showing.table:
        return showing.table
    if not (round.is_split and round.ended and room.standings):
        return min(round.tables)
    rows = standings.of(round, Role.PROJECTOR, True, Directory()).rows
    return min(rows, key=lambda row: row.place or 0).number


def _forecast(room: RoomState, round: RoomRound) -> int:
    answered = (each for each in all_asked(room) if each.round == round.number and each.seats)
    return max((each.id for each in answered), default=0)
