"""What a facilitator chooses for a round, and what the round records."""

from typing import Annotated

from msgspec import Meta, Struct

from bank.pieces import DealtCount
from bank.solver.planner import DealChoice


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


class Settings(Options, frozen=True, kw_only=True):
    chips: tuple[DealtCount, DealtCount, DealtCount]
    difficulty: Annotated[str, Meta(pattern=r"\A[a-z]{1,16}\Z")] = "custom"


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """What a briefing must know of the round to come."""

    jokers: bool = False
