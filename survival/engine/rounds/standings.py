"""The tables of a round side by side. The facilitator also sees their troubles."""

from bisect import bisect_left
from collections.abc import Mapping
from math import inf
from statistics import fmean

from msgspec import Struct

from survival.engine.directory import Directory
from survival.engine.log import Millis, Role
from survival.engine.room_round import RoomRound
from survival.engine.rounds.each_table import as_played
from survival.engine.scoring import Allowance, TableScore
from survival.engine.table_round import Round
from survival.engine.wording import Phrase


class TableRow(Struct, omit_defaults=True):
    number: int
    name: str
    players: int
    progress: float
    figure: Phrase
    # None where standings are turned off.
    place: int | None
    # The play time at which it finished.
    finished: Millis | None
    # Its game was cut short.
    stopped: bool = False
    # Its time decides its place.
    timed: bool = False
    # The rest are the facilitator's alone.
    trouble: Phrase | None = None
    urgent: bool = False
    # The play time since which it has been up to the players, and they have done nothing.
    quiet_since: Millis | None = None


class Standings(Struct):
    # With standings turned off, a shared screen gets no rows and no method.
    rows: list[TableRow]
    method: Phrase | None
    tables: int
    finished: int
    # Of the whole room, with each table counted by its size.
    progress: float
    # What the game shows beside the rows.
    shared: object


def of(round: RoomRound, role: Role, ranked: bool, directory: Directory) -> Standings:
    game = round.game
    tables = {number: as_played(table) for number, table in round.tables.items()}
    scores = {number: game.table_score(table) for number, table in tables.items()}
    # A table that everyone has left comes last.
    ranks = {number: (not tables[number].players, score.rank) for number, score in scores.items()}
    ordered = sorted(ranks.values())
    allowed = _allowed_more_time(scores) if ranked else {}
    method = next((each.method for each in allowed.values()), game.standings_method)

    def row(number: int, table: Round, score: TableScore) -> TableRow:
        place = bisect_left(ordered, ranks[number]) + 1 if ranked else None
        figure = allowed.get(number, score).figure
        found = TableRow(
            number=number,
            name=directory.tables.get(number, ""),
            players=len(table.players),
            progress=round_off(score.progress),
            figure=figure if table.players else Phrase("Nobody is left"),
            place=place,
            finished=table.finish.elapsed if table.finish else None,
            stopped=table.stopped,
            timed=score.allowance is not None,
        )
        if role is Role.FACILITATOR and not table.ended:
            found.trouble, found.urgent = score.trouble, score.urgent
            since = table.active_at if score.stuck_since is None else score.stuck_since
            found.quiet_since = since if score.players_turn else None
        return found

    rows = [row(number, tables[number], score) for number, score in scores.items()]
    sizes = [each.players for each in rows]
    return Standings(
        rows=rows if ranked or role is Role.FACILITATOR else [],
        method=method if ranked else None,
        tables=len(rows),
        finished=sum(each.finished is not None and not each.stopped for each in rows),
        progress=round_off(fmean([each.progress for each in rows], sizes)) if any(sizes) else 0,
        shared=game.shared_view([table.state for table in tables.values()]) if tables else None,
    )


def _allowed_more_time(scores: Mapping[int, TableScore]) -> dict[int, Allowance]:
    """The tables whose place is better than their time alone would explain."""
    timed = {n: (s.rank, s.allowance) for n, s in scores.items() if s.allowance}
    results = {(rank, -allowance.seconds) for rank, allowance in timed.values()}
    surprising, fastest_behind = set(), inf
    for rank, negated in sorted(results, reverse=True):
        if fastest_behind <= -negated:
            surprising.add((rank, -negated))
        fastest_behind = min(fastest_behind, -negated)
    return {n: each for n, (rank, each) in timed.items() if (rank, each.seconds) in surprising}


def round_off(fraction: float) -> float:
    return round(fraction, 3)
