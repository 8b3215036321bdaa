"""What a facilitator chooses for a round, and what the round records."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from bank.pieces import DealtChips
from bank.rulebook import CLASSIC, Rulebook
from bank.solver.planner import DealChoice
from survival.engine.log import Headcount
from survival.engine.wording import Refusal


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    # The bank pays jokers, and not chips of a chosen colour.
    jokers: bool = False
    # Everyone sees how many chips of each colour the whole group holds.
    pooled_counts: bool = False
    # The bank serves one exchange in this many seconds. With 0 there is no queue.
    queue_seconds: Annotated[int, Meta(ge=0, le=600)] = 0
    offer_board: bool = False
    open_hands: bool = False


class Setup(Options, frozen=True, kw_only=True):
    deal: DealChoice = DealChoice()
    # A puzzle's name, or a rulebook as in its file.
    rules: str | dict[str, Any] | None = None
    # So many `players` hold real chips, and a banker records their exchanges. Nobody joins.
    real_chips: bool = False
    players: Headcount | None = None

    @property
    def only_for_phones(self) -> Refusal | None:
        """The first of these choices that a round with real chips has no use for."""
        if self.queue_seconds:
            return Refusal("With real chips, people queue at the banker, so leave the queue out.")
        if self.offer_board:
            return Refusal("With real chips, no phone can show a board of offers, so leave it out.")
        if self.open_hands:
            return Refusal("With real chips, no phone can show open hands, so leave them out.")
        return None


class Settings(Options, frozen=True, kw_only=True):
    chips: DealtChips
    difficulty: Annotated[str, Meta(pattern=r"\A[a-z]{1,16}\Z")] = "custom"
    # The round's own copy, unless it is the classic one.
    rules: Rulebook | UnsetType = UNSET
    real_chips: bool | UnsetType = UNSET
    players: Headcount | UnsetType = UNSET

    @property
    def rulebook(self) -> Rulebook:
        return self.rules or CLASSIC


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """What a briefing must know of the round to come."""

    jokers: bool = False
    rules: Rulebook | UnsetType = UNSET
    real_chips: bool | UnsetType = UNSET


def unless_classic(rulebook: Rulebook) -> Rulebook | UnsetType:
    return UNSET if rulebook == CLASSIC else rulebook
