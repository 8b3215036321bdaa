"""What a deal asks of a group, worked out before anybody plays it."""

from numbers import Real
from typing import Annotated, Literal

from msgspec import Meta, Struct

from bank import solver
from bank.pieces import MOST_CHIPS, Chips, DealtChips, Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.solver import advice, counts, difficulties
from bank.solver.advice import Position
from bank.solver.counts import as_chips, as_count, as_players
from bank.solver.difficulties import SMALLEST_GROUP
from bank.solver.forgiveness import forgiveness
from bank.solver.real_people import Budget, trading_at_once
from survival.engine.wording import Phrase, Plural, Refusal

MOST_PLAYERS = 10_000
PAPER_PACE = 5.0
FASTEST_PACE = 0.001
SLOWEST_PACE = 7200.0
UNFORGIVING = 0.5


class DealChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """The deal that a facilitator asks for, before the number of players is known."""

    level: Literal["easy", "medium", "hard", "brutal", "impossible", "custom", "fit"] = "easy"
    # The deal itself for `custom`. For any other level, which colours are to be the commonest.
    chips: DealtChips | None = None
    pace: Annotated[float, Meta(ge=FASTEST_PACE, le=SLOWEST_PACE)] = PAPER_PACE
    # `fit` allows for real people with this, and without it for perfect play at `pace`.
    budget: Budget | None = None


class Plan(Struct, frozen=True):
    """Work and time are for perfect play, and are None when the deal is unsolvable.

    Unless it is `proven`, they are for the shortest play that the solver found, if it found one.
    """

    chips: Chips
    players: int
    # None if the solver could not tell.
    solvable: bool | None
    fewest_exchanges: int | None
    # The exchanges that take dominoes, and how many dominoes those take.
    rule2_uses: int | None
    sacrifices: int | None
    # How many can survive if nobody gives up a domino.
    rule1_ceiling: int
    forgiveness: float | None
    only_plentiful: float
    d3_exchanges: int | None
    seconds_needed: float | None
    seconds_allowed: int | None
    fits: bool | None
    proven: bool = True
    ceiling_proven: bool = True
    shortest_found: int | None = None
    at_least: int | None = None


def chips_for(
    choice: DealChoice,
    players: int,
    seconds: int | None,
    queue_seconds: int = 0,
    rulebook: Rulebook = CLASSIC,
    real_chips: bool = False,
) -> Chips:
    """The one answer that the forecast, the deal sheet and the start of a round all use.

    Real chips are taken as they were handed out, even if that was not two for everyone.
    """
    players = _as_group(players)
    if choice.level == "custom":
        chips = as_chips(choice.chips, rulebook.colours)
        if not real_chips:
            counts.check_two_each(chips, players, rulebook.colours)
        return chips
    if choice.level != "fit":
        chips = difficulties.choose(players, choice.level, rulebook)
    elif seconds is None:
        raise Refusal("To fit the deal to the time, give the round a time limit.")
    else:
        pace, trading = choice.pace, as_count(seconds)
        if choice.budget:
            pace = choice.budget.pace / trading_at_once(players, real_chips)
            pace = min(max(pace, FASTEST_PACE), SLOWEST_PACE)
            trading = max(0, trading - round(choice.budget.thinking))
        exchanges = _exchanges_within(trading, _at_the_bank(pace, queue_seconds))
        hardest = _hardest_within(rulebook, players, exchanges)
        chips = hardest or difficulties.choose(players, "easy", rulebook)
    # Other rulebooks may treat one colour unlike another, so their deals keep their colours.
    if choice.chips and advice.has_formula(rulebook):
        return difficulties.in_colours_of(chips, as_chips(choice.chips))
    return chips


def plan(
    chips: Chips,
    players: int,
    jokers: bool = False,
    seconds: int | None = None,
    pace: float = PAPER_PACE,
    queue_seconds: int = 0,
    rulebook: Rulebook = CLASSIC,
) -> Plan:
    chips, players = as_chips(chips, rulebook.colours), _as_group(players)
    pace, seconds = (
        _at_the_bank(pace, queue_seconds),
        None if seconds is None else as_count(seconds),
    )
    if max(chips) > MOST_CHIPS:
        raise Refusal("The planner’s limit for chips of one colour is {most}.", most=MOST_CHIPS)
    start, classic = (
        Position(rulebook, Pieces.of_chips(chips), players, jokers),
        rulebook == CLASSIC,
    )
    outlook, ceiling, uses = advice.outlook(start), advice.ceiling(start), advice.uses(start)
    taken = [(n, rule.pays.domino) for n, rule in zip(uses or (), rulebook.rules, strict=False)]
    exchanges, fits = outlook.left, None
    if exchanges is not None and seconds is not None:
        allowed = _exchanges_within(seconds, pace)
        fits = None if outlook.at_least <= allowed < exchanges else exchanges <= allowed
    return Plan(
        chips=chips,
        players=players,
        solvable=outlook.winnable,
        fewest_exchanges=outlook.fewest,
        rule2_uses=sum(count for count, dominoes in taken if dominoes) if taken else None,
        sacrifices=sum(count * dominoes for count, dominoes in taken) if taken else None,
        rule1_ceiling=ceiling.survivors,
        forgiveness=forgiveness(chips, players) if classic and not jokers else None,
        only_plentiful=_only_plentiful(chips, players),
        d3_exchanges=solver.d3_exchanges(chips, players) if classic else None,
        seconds_needed=None if exchanges is None else round(exchanges * pace, 3),
        seconds_allowed=seconds,
        fits=fits,
        proven=outlook.proven,
        ceiling_proven=ceiling.proven,
        shortest_found=exchanges,
        at_least=None if outlook.winnable is False else outlook.at_least,
    )


def remarks(plan: Plan, rulebook: Rulebook = CLASSIC, jokers: bool = False) -> list[Phrase]:
    """What a facilitator should know about a plan, beginning with why it can be won or not."""
    said = [advice.why(Position(rulebook, Pieces.of_chips(plan.chips), plan.players, jokers))]
    if plan.solvable and not plan.proven:
        said.append(_unproven(plan))
    if miscount := counts.miscount(plan.chips, plan.players):
        said.append(miscount)
    elif rulebook == CLASSIC:
        said += _about_small_groups(plan)
    if plan.solvable and plan.forgiveness is not None and plan.forgiveness < UNFORGIVING:
        said.append(
            Phrase(
                "One careless colour choice at the bank can lose this game. "
                "Show everyone what the group holds, or play with jokers."
            )
        )
    if plan.fits is False:
        said.append(Phrase("Even perfect play does not fit the time limit at this pace."))
    return said


def _unproven(plan: Plan) -> Phrase:
    if plan.shortest_found is None:
        return Plural(
            "The solver ran out of time before it found a way. It takes at least {count} "
            "bank trade.",
            "The solver ran out of time before it found a way. It takes at least {count} "
            "bank trades.",
            count=plan.at_least or 0,
        )
    return Plural(
        "The solver found a way in {count} bank trade. There may be a shorter way, but none "
        "under {least}.",
        "The solver found a way in {count} bank trades. There may be a shorter way, but none "
        "under {least}.",
        count=plan.shortest_found,
        least=plan.at_least,
    )


def _hardest_within(rulebook: Rulebook, players: int, exchanges: int) -> Chips | None:
    if advice.has_formula(rulebook):
        return difficulties.hardest_within(players, exchanges)
    for level in ("brutal", "hard", "medium"):
        chips = difficulties.choose(players, level, rulebook)
        left = advice.outlook(Position(rulebook, Pieces.of_chips(chips), players)).left
        if left is not None and left <= exchanges:
            return chips
    return None


def _about_small_groups(plan: Plan) -> list[Phrase]:
    if plan.players < SMALLEST_GROUP:
        return [Phrase("Fewer than four players can never all survive, whatever the deal.")]
    if plan.players <= 7 and plan.solvable:
        return [
            Phrase(
                "With four to seven players the difficulty changes little: every deal that can be "
                "won takes the same number of bank trades."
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
        "The pace, in seconds for each bank trade, must be between {fastest} and {slowest}.",
        fastest=FASTEST_PACE,
        slowest=int(SLOWEST_PACE),
    )
