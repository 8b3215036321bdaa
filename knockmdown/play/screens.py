"""What each screen may know of a round of Knock 'm Down. Only the facilitator's has every board,
and none has the optimum: that waits for the debrief."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import assert_never

from msgspec import Struct
from msgspec.structs import asdict

from knockmdown import events
from knockmdown.dice import Dice, Kind, OddsForm
from knockmdown.limits import Board
from knockmdown.play.state import Finish, Race, Standing
from survival.engine.log import Event, Millis, Role
from survival.engine.naming import nameable
from survival.engine.wording import Who

RECENT_ROLLS = 8
LISTED_ROLLS = 100
NAMED = 5


class DiceView(Struct):
    name: str
    kind: Kind
    count: int
    sides: int
    labels: Sequence[str]
    chances: Sequence[float] | None
    # In how many equally likely ways each bin can come up, where that can be said.
    ways: Sequence[int] | None
    odds_as: OddsForm


class PublicView(Struct):
    """A phone works out what is left of its own board from `hits`."""

    dice: DiceView
    tokens: int
    placing: bool
    boards: int
    cleared: int
    rolls: int
    hits: Sequence[int]
    # The latest comes last.
    recent: list[int]
    faces: Sequence[int]
    pace: Millis | None


class Runner(Struct):
    who: Who
    place: int
    roll: int | None
    left: int


class ProjectorView(PublicView):
    leaders: list[Runner]
    # How many more share the place of the last leader.
    tied: int
    winning_roll: int | None
    # Tokens left, and how many boards have that many.
    pack: list[tuple[int, int]]


class FacilitatorView(ProjectorView):
    weights: Sequence[float]
    unplaced: list[int]
    standings: list[Standing]
    allocations: dict[int, Board]
    # The latest rolls, with the very latest last, and whether that one can be taken back.
    throws: list[int]
    can_undo: bool


class SeatView(Struct):
    board: Board | None
    finish: Finish | None


def for_role(race: Race, role: Role) -> PublicView:
    match role:
        case Role.FACILITATOR:
            return for_facilitator(race)
        case Role.PROJECTOR:
            return for_projector(race)
        case Role.PLAYER | Role.BANKER:
            return for_players(race)
    assert_never(role)


def for_players(race: Race) -> PublicView:
    return PublicView(
        dice=dice_view(race.dice, race.settings.odds_shown, race.settings.odds_as or "percent"),
        tokens=race.settings.tokens,
        placing=race.placing,
        boards=len(race.boards),
        cleared=len(race.cleared),
        rolls=len(race.rolls),
        hits=race.hits,
        recent=list(race.rolls[-RECENT_ROLLS:]),
        faces=race.latest.faces if race.latest else (),
        pace=race.pace,
    )


def for_projector(race: Race) -> ProjectorView:
    return _for_projector(race, race.standings())


def for_facilitator(race: Race) -> FacilitatorView:
    standings = race.standings()
    return FacilitatorView(
        **asdict(_for_projector(race, standings)),
        weights=race.dice.weights,
        unplaced=sorted(race.players - race.boards.keys()),
        standings=standings,
        allocations=dict(race.boards),
        throws=list(race.rolls[-LISTED_ROLLS:]),
        can_undo=bool(race.before_typed),
    )


def for_seat(race: Race, seat: int) -> SeatView:
    return SeatView(board=race.boards.get(seat), finish=race.cleared.get(seat))


def concerned(before: Race, after: Race, event: Event) -> Collection[int]:
    """The seats for which an event changes `for_seat`. Most rolls change nobody's."""
    if isinstance(event, events.Allocated):
        return [event.seat]
    return [] if after.cleared is before.cleared else after.cleared.keys() ^ before.cleared.keys()


def dice_view(dice: Dice, odds_shown: bool = True, odds_as: OddsForm = "percent") -> DiceView:
    chances = [round(chance, 6) for chance in dice.chances] if odds_shown else None
    ways = dice.ways if odds_shown else None
    return DiceView(
        name=dice.name,
        kind=dice.kind,
        count=dice.count,
        sides=dice.sides,
        labels=dice.labels,
        chances=chances,
        ways=ways,
        odds_as=odds_as,
    )


def leaders(standings: Sequence[Standing]) -> list[Runner]:
    """Those at the front of the race who may be named."""
    named = set(nameable({each.seat: each.place for each in standings}, NAMED))
    front = (each for each in standings if each.seat in named)
    return [Runner(who=Who(s.seat), place=s.place, roll=s.roll, left=s.left) for s in front]


def _for_projector(race: Race, standings: Sequence[Standing]) -> ProjectorView:
    front = leaders(standings)
    behind = standings[len(front) :]
    return ProjectorView(
        **asdict(for_players(race)),
        leaders=front,
        tied=sum(each.place == front[-1].place for each in behind) if front else 0,
        winning_roll=standings[0].roll if standings else None,
        pack=sorted(Counter(each.left for each in standings).items()),
    )
