"""What a facilitator chooses for a round, and what the round records."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from bank.pieces import Chips, DealtChips
from bank.rulebook import CLASSIC, Rulebook
from bank.rulebooks import puzzles
from bank.solver.counts import as_chips
from bank.solver.planner import DealChoice
from survival.engine.log import Headcount, plain, read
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


def read_setup(described: Mapping[str, Any]) -> tuple[Setup, Rulebook]:
    setup = read(described, Setup)
    rulebook = puzzles.rulebook_for(setup.rules)
    if setup.players and not setup.real_chips:
        raise Refusal("Only a round with real chips is given a number of players.")
    return setup, rulebook


def settings_for(setup: Setup, rulebook: Rulebook, chips: Chips) -> Settings:
    return Settings(
        jokers=setup.jokers,
        pooled_counts=setup.pooled_counts,
        queue_seconds=setup.queue_seconds,
        offer_board=setup.offer_board,
        open_hands=setup.open_hands,
        chips=chips,
        difficulty=setup.deal.level,
        rules=unless_classic(rulebook),
    )


def read_settings(recorded: Mapping[str, Any]) -> Settings:
    """They may come from an archive, so their rulebook is checked again."""
    settings = read(recorded, Settings)
    as_chips(settings.chips, puzzles.rulebook_for(recorded.get("rules")).colours)
    return settings


def for_log(described: Mapping[str, Any]) -> dict[str, Any]:
    """Without a rulebook's typed title, and without what does not apply."""
    setup, rulebook = read_setup(described)
    unsaid = ("rules",) if setup.real_chips else ("rules", "real_chips", "players")
    rest = {key: value for key, value in described.items() if key not in unsaid}
    if rulebook == CLASSIC:
        return rest
    return {**rest, "rules": setup.rules if isinstance(setup.rules, str) else plain(rulebook)}


def read_variant(described: Mapping[str, Any]) -> Variant:
    rulebook = puzzles.rulebook_for(described.get("rules"))
    others = {name: value for name, value in described.items() if name != "rules"}
    return replace(read(others, Variant), rules=unless_classic(rulebook))


def variant_for(described: Mapping[str, Any]) -> dict[str, Any] | None:
    setup, rulebook = read_setup(described)
    variant = Variant(
        jokers=setup.jokers, rules=unless_classic(rulebook), real_chips=setup.real_chips or UNSET
    )
    return None if variant == Variant() else plain(variant)
