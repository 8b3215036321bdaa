"""Which boards are in the race: locking in, closing, and players who come and go."""

from collections.abc import Mapping

from msgspec.structs import replace

from knockmdown.events import Allocated
from knockmdown.limits import Board, checked_board
from knockmdown.play.state import Finish, Race
from knockmdown.solver.simulation import clearing_roll
from survival.engine.wording import Refusal


def allocate(race: Race, event: Allocated) -> Race:
    _require_placing(race)
    board = checked_board(event.allocation, len(race.hits), race.settings.tokens)
    return replace(race, boards={**race.boards, event.seat: board})


def close(race: Race) -> Race:
    _require_placing(race)
    return replace(race, placing=False, racing=race.boards)


def reopen(race: Race) -> Race:
    if race.placing:
        raise Refusal("Placing is already open.")
    if race.rolls:
        raise Refusal("It is too late to reopen placing, because the rolls have begun.")
    return replace(race, placing=True, racing={}, pace=None, roll_at=None)


def enter(race: Race, seat: int) -> Race:
    """A board that was set aside returns as if it had seen every roll."""
    race = replace(race, players=race.players | {seat})
    if (board := race.set_aside.get(seat)) is None:
        return race
    race = replace(
        race, boards={**race.boards, seat: board}, set_aside=_without(race.set_aside, seat)
    )
    if race.placing:
        return race
    if roll := clearing_roll(board, race.rolls):
        return replace(race, cleared=_ranked({**race.cleared, seat: Finish(roll, 0)}))
    return replace(race, racing={**race.racing, seat: board})


def leave(race: Race, seat: int) -> Race:
    race = replace(race, players=race.players - {seat})
    if seat not in race.boards:
        return race
    return replace(
        race,
        boards=_without(race.boards, seat),
        set_aside={**race.set_aside, seat: race.boards[seat]},
        racing=_without(race.racing, seat),
        cleared=_ranked({other: at for other, at in race.cleared.items() if other != seat}),
    )


def _require_placing(race: Race) -> None:
    if not race.placing:
        raise Refusal("The time for placing tokens is over.")


def _without(boards: Mapping[int, Board], seat: int) -> dict[int, Board]:
    return {other: board for other, board in boards.items() if other != seat}


def _ranked(cleared: Mapping[int, Finish]) -> dict[int, Finish]:
    places: dict[int, int] = {}
    in_order = sorted((finish.roll, seat) for seat, finish in cleared.items())
    return {
        seat: Finish(roll, places.setdefault(roll, place))
        for place, (roll, seat) in enumerate(in_order, 1)
    }
