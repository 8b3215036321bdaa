"""What a deal asks of a group, worked out before anybody plays it."""

from numbers import Real
from typing import Annotated, Literal

from msgspec import Meta, Struct

from bank import deals, solver
from bank.pieces import MOST_CHIPS, Chips, DealtCount, Pieces
from bank.solver.counts import as_chips, as_count, as_players
from bank.solver.forgiveness import forgiveness
from survival.rooms.wording import Phrase, Refusal

MOST_PLAYERS = 10_000
PAPER_PACE = 5.0
FASTEST_PACE = 0.001
SLOWEST_PACE = 7200.0
UNFORGIVING = 0.5


class DealChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """The deal that a facilitator asks for, before the number of players is known."""

    level: Literal["easy", "medium", "hard", "brutal", "impossible", "custom", "fit"] = "easy"
    # The deal itself for `custom`. For any other level, which colours are to be the commonest.
    chips: tuple[DealtCount, DealtCount, DealtCount] | None = None
    pace: Annotated[float, Meta(ge=FASTEST_PACE, le=SLOWEST_PACE)] = PAPER_PACE


class Plan(Struct, frozen=True):
    """Work and time are for perfect play, and are None when the deal is unsolvable."""

    chips: Chips
    players: int
    solvable: bool
    fewest_exchanges: int | None
    rule2_uses: int | None
    sacrifices: int | None
    rule1_ceiling: int
    forgiveness: float | None
    only_plentiful: float
    d3_exchanges: int | None
    seconds_needed: float | None
    seconds_allowed: int | None
    fits: bool | None


def chips_for(
    choice: DealChoice, players: int, seconds: int | None, queue_seconds: int = 0
) -> Chips:
    """The one answer that the forecast, the deal sheet and the start of a round all use."""
    players = _as_group(players)
    if choice.level == "custom":
        chips = as_chips(choice.chips)
        deals.check_two_each(chips, players)
        return chips
    if choice.level != "fit":
        chips = deals.choose(players, choice.level)
    elif seconds is None:
        raise Refusal("To fit the deal to the time, give the round a time limit.")
    else:
        exchanges = _exchanges_within(as_count(seconds), _at_the_bank(choice.pace, queue_seconds))
        chips = deals.hardest_within(players, exchanges) or deals.choose(players, "easy")
    return deals.in_colours_of(chips, choice.chips) if choice.chips else chips


def plan(
    chips: Chips,
    players: int,
    jokers: bool = False,
    seconds: int | None = None,
    pace: float = PAPER_PACE,
    queue_seconds: int = 0,
) -> Plan:
    chips, players, pace = as_chips(chips), _as_group(players), _at_the_bank(pace, queue_seconds)
    seconds = None if seconds is None else as_count(seconds)
    if max(chips) > MOST_CHIPS:
        raise Refusal("The planner’s limit for chips of one colour is {most}.", most=MOST_CHIPS)
    exchanges = solver.fewest_exchanges(chips, players)
    uses = solver.rule2_uses(Pieces(*chips), players)
    fits = None
    if exchanges is not None and seconds is not None:
        fits = exchanges <= _exchanges_within(seconds, pace)
    return Plan(
        chips=chips,
        players=players,
        solvable=exchanges is not None,
        fewest_exchanges=exchanges,
        rule2_uses=uses,
        sacrifices=None if uses is None else uses * solver.RULE2_DOMINOES,
        rule1_ceiling=solver.rule1_ceiling(chips),
        forgiveness=None if jokers else forgiveness(chips, players),
        only_plentiful=_only_plentiful(chips, players),
        d3_exchanges=solver.d3_exchanges(chips, players),
        seconds_needed=None if exchanges is None else round(exchanges * pace, 3),
        seconds_allowed=seconds,
        fits=fits,
    )


def remarks(plan: Plan) -> list[Phrase]:
    """What a facilitator should know about a plan, beginning with why it can be won or not."""
    said = [solver.why(Pieces(*plan.chips), plan.players)]
    if sum(plan.chips) == 2 * plan.players:
        said += _about_small_groups(plan)
    if plan.solvable and plan.forgiveness is not None and plan.forgiveness < UNFORGIVING:
        said.append(
            Phrase(
                "One careless colour can end this game. "
                "Show everyone the pooled counts, or play with jokers."
            )
        )
    if plan.fits is False:
        said.append(Phrase("Even perfect play does not fit the time limit at this pace."))
    return said


def _about_small_groups(plan: Plan) -> list[Phrase]:
    if plan.players < deals.SMALLEST_GROUP:
        return [Phrase("Fewer than four players can never all survive, whatever the deal.")]
    if plan.players <= 7 and plan.solvable:
        return [
            Phrase(
                "For four to seven players every solvable deal takes the same number of "
                "exchanges, so levels differ only in forgiveness and may coincide."
            )
        ]
    return []


def _only_plentiful(chips: Chips, players: int) -> float:
    """How many hands of two, on average, hold nothing but the commonest colour."""
    plentiful, dealt = max(chips), sum(chips)
    if dealt < 2:
        return 0.0
    return min(players, dealt // 2) * plentiful * (plentiful - 1) / (dealt * (dealt - 1))


def _exchanges_within(seconds: int, pace: float) -> int:
    # In whole microseconds, because in floating point 33 / 1.1 falls just short of 30.
    return seconds * 1_000_000 // round(pace * 1_000_000)


def _as_group(players: int) -> int:
    if as_players(players) > MOST_PLAYERS:
        raise Refusal("The planner’s limit for players is {most}.", most=MOST_PLAYERS)
    return int(players)


def _at_the_bank(pace: object, queue_seconds: int) -> float:
    """Seconds for each exchange. No group trades faster than the bank serves its queue."""
    return max(_as_pace(pace), float(as_count(queue_seconds)))


def _as_pace(pace: object) -> float:
    if isinstance(pace, Real) and not isinstance(pace, bool):
        seconds = float(pace)
        if FASTEST_PACE <= seconds <= SLOWEST_PACE:
            return seconds
    raise Refusal(
        "The pace, in seconds for each exchange, must be between {fastest} and {slowest}.",
        fastest=FASTEST_PACE,
        slowest=int(SLOWEST_PACE),
    )
