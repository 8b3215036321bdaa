"""Who took part. Every page and file that counts a room's people asks here."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from survival.engine.room_round import RoomRound
from survival.engine.state import RoomState


class Turnout(Struct, frozen=True):
    people: int
    bots: int


def in_round(round: RoomRound) -> int:
    """Those who played it to the end, bots included."""
    return round.size if round.real_chips else len(_seats(round, round.players))


def turnout(
    played: Collection[int] | None,
    present: Collection[int],
    bots: Collection[int],
    unseated: int,
) -> Turnout:
    """`played` is None until a round has ended, and those who are `present` stand in till then.

    `unseated` is the most who have taken part at once without the log saying who they were: with
    real chips, or by answering one question. They may be the same people who played.
    """
    seats = played if played is not None else () if unseated else present
    machines = sum(seat in bots for seat in seats)
    return Turnout(max(len(seats) - machines, unseated), machines)


def in_room(state: RoomState, most_answers: int = 0) -> Turnout:
    """`most_answers` is how many answered the question that most did."""
    return in_rounds(state, state.rounds, most_answers)


def in_rounds(state: RoomState, rounds: Iterable[RoomRound], most_answers: int = 0) -> Turnout:
    rounds = list(rounds)
    ended = [round for round in rounds if round.ended]
    # Bots answer questions too.
    most_answers = min(most_answers, sum(not seat.bot for seat in state.seats.values()))
    return turnout(
        {seat for round in ended for seat in _with_leavers(round)} if ended else None,
        [number for number, seat in state.seats.items() if not seat.removed],
        {number for number, seat in state.seats.items() if seat.bot},
        max([most_answers, *(max(r.size, r.opening_size) for r in rounds if r.real_chips)]),
    )


def _with_leavers(round: RoomRound) -> Collection[int]:
    """One who was removed without having made a move may be a stranger, and does not count."""
    return _seats(round, round.players.union(*(table.acted for table in round.tables.values())))


def _seats(round: RoomRound, dealt_in: Collection[int]) -> Collection[int]:
    results = round.ended.results if round.ended else round.results()
    return round.game.took_part(dealt_in, results)
