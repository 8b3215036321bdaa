"""What a facilitator chooses for a round, and what the round records."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from knockmdown.dice import CLASSIC, Dice, OddsForm, parse_dice, parse_spinner, spinner
from knockmdown.limits import MOST_BINS, checked_tokens
from survival.engine.log import plain
from survival.engine.wording import Refusal


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Dice, or a spinner's weights, as they were typed. With neither, the classic game."""

    dice: str | None = None
    weights: str | None = None
    tokens: int = CLASSIC.tokens
    odds_shown: bool = False
    odds_as: OddsForm | None = None
    # "held" keeps the optimum back until `knockmdown.reveal`, through any further rounds.
    reveal: Literal["held"] | None = None


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    weights: tuple[int | float, ...]
    tokens: int
    dice: str = "spinner"
    odds_shown: bool = False
    odds_as: OddsForm | UnsetType = UNSET


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """What a briefing must know of the round to come. It leaves out a spinner's odds."""

    class Dice(Struct, frozen=True, forbid_unknown_fields=True):
        kind: Literal["total", "difference", "spinner"]
        count: Annotated[int, Meta(ge=0, le=MOST_BINS)]
        sides: Annotated[int, Meta(ge=0, le=MOST_BINS)]
        bins: Annotated[int, Meta(ge=2, le=MOST_BINS)]

    dice: Dice


def settings_for(setup: Setup) -> Settings:
    if setup.weights is None:
        dice = CLASSIC.dice if setup.dice is None else parse_dice(setup.dice)
    elif setup.dice is None:
        dice = parse_spinner(setup.weights)
    else:
        raise Refusal("Choose dice or a spinner, not both.")
    _check_tokens(setup.tokens, dice)
    return Settings(
        weights=dice.weights,
        tokens=setup.tokens,
        dice=dice.name,
        odds_shown=setup.odds_shown,
        odds_as=setup.odds_as or UNSET,
    )


def dice_for(settings: Settings) -> Dice:
    """Settings may come from an archive, so they are checked here again."""
    dice = spinner(settings.weights) if settings.dice == "spinner" else parse_dice(settings.dice)
    if (dice.name, dice.weights) != (settings.dice, settings.weights):
        raise Refusal("These dice do not match their bins.")
    _check_tokens(settings.tokens, dice)
    return dice


def _check_tokens(tokens: int, dice: Dice) -> None:
    if checked_tokens(tokens, len(dice.weights)) == 0:
        raise Refusal("A game needs at least one token.")


def for_log(described: Mapping[str, Any]) -> dict[str, Any]:
    """The log has two parts of a set-up only if they were chosen."""
    optional = ("reveal", "odds_as")
    return {key: value for key, value in described.items() if value or key not in optional}


def variant_for(setup: Setup) -> dict[str, Any] | None:
    dice = dice_for(settings_for(setup))
    shape = Variant.Dice(dice.kind, dice.count, dice.sides, len(dice.labels))
    return None if dice == CLASSIC.dice else plain(Variant(shape))
