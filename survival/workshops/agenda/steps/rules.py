"""The rules of the next round in the agenda."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta

from survival.engine import limits
from survival.engine.feature import RoomCommand
from survival.engine.game import game_named
from survival.engine.wording import Phrase, Refusal
from survival.workshops.agenda.steps.base import Spot, Step, Visit
from survival.workshops.agenda.steps.round import RoundStep, round_after, split_into

# Fewer people than this stay together, because two tables would each be too small to win.
FEWEST_TO_SPLIT = 8


class RulesStep(Step, frozen=True, kw_only=True, tag="rules"):
    shows_rules = True
    # Seat a room that has no tables yet at tables of about this size.
    table_size: Annotated[int, Meta(ge=2, le=limits.SEATS)] | None = None

    def heading(self, spot: Spot) -> str | Phrase:
        return Phrase("The rules of {game}", game=game_named(_round(spot).game).title)

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        _round(spot)
        return self

    def seats_at_tables_of(self) -> int | None:
        return self.table_size

    def prepare(self, visit: Visit) -> Sequence[RoomCommand]:
        people = len(visit.room.ready_seats())
        if self.table_size is None or visit.room.tables > 1 or people < FEWEST_TO_SPLIT:
            return []
        return [split_into(people, self.table_size)]

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        return _round(visit).briefing()


def _round(spot: Spot) -> RoundStep:
    if (round := round_after(spot)) is None:
        raise Refusal("The rules need a round after them.")
    return round
