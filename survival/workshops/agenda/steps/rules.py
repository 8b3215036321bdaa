"""The rules of the next round in the agenda."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta

from survival.engine import limits
from survival.engine.feature import RoomCommand
from survival.engine.game import game_named
from survival.engine.wording import Phrase, Refusal
from survival.rooms.seats.state import Arrangement
from survival.rooms.tables.commands import Split
from survival.rooms.tables.splitting import By
from survival.workshops.agenda.steps.base import Spot, Step, Visit
from survival.workshops.agenda.steps.round import (
    USUAL_TABLE,
    RoundStep,
    round_after,
    rounds_in,
    split_into,
)

# Fewer people than this stay together, because two tables would each be too small to win.
FEWEST_TO_SPLIT = 8


class RulesStep(Step, frozen=True, kw_only=True, tag="rules"):
    shows_rules = True
    # Seat a room that has no tables yet at tables of about this size.
    table_size: Annotated[int, Meta(ge=2, le=limits.SEATS)] | None = None
    # How. By default any groups are mixed. By group and with no size, each gets one table.
    by: By | None = None

    def heading(self, spot: Spot) -> str | Phrase:
        return Phrase("The rules of {game}", game=game_named(_round(spot).game).title)

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        _round(spot)
        return self

    def seats_at_tables_of(self) -> int | None:
        return self.table_size or (USUAL_TABLE if self.by else None)

    def prepare(self, visit: Visit) -> Sequence[RoomCommand]:
        room = visit.room
        if not self.seats_at_tables_of() or len(room.ready_seats()) < FEWEST_TO_SPLIT:
            return []
        split = split_into(room, self.table_size, self.by)
        return [split] if room.tables == 1 or self._seats_anew(visit, split) else []

    def _seats_anew(self, visit: Visit, split: Split) -> bool:
        """Tables that are there stay, unless the agenda asks for a change between its rounds."""
        played = [index for index in rounds_in(visit.steps) if index in visit.place.made]
        return (
            self.by == split.by != Arrangement.of(visit.room).by
            and any(step.seats_at_tables_of() for step in visit.earlier)
            and 0 < max(played, default=0) < visit.index
            # Going back to the step must not undo what the facilitator has done since.
            and (visit.place.step or 0) < visit.index
        )

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        return _round(visit).briefing()


def _round(spot: Spot) -> RoundStep:
    if (round := round_after(spot)) is None:
        raise Refusal("The rules need a round after them.")
    return round
