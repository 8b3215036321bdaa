"""The conductor reads the facilitator's view of each table, and says what each bot does next."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

import msgspec

from survival.engine import screens
from survival.engine.game import BotMove, BotView, game_named
from survival.engine.log import Millis, Role
from survival.engine.rounds import screens as round_screens
from survival.engine.rounds.commands import CallTime
from survival.engine.snapshot import Snapshot
from survival.rooms.seats import screens as seat_screens

Json: TypeAlias = Mapping[str, Any]


def facilitator_views(snapshot: Snapshot) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """The roster and each open table's round, as a conductor on a socket would be sent them."""
    round = snapshot.state.open_round
    tables = round.open_tables if round else []
    views = [round_screens.table_view(round, Role.FACILITATOR, table) for table in tables if round]
    roster, rounds = msgspec.json.decode(
        screens.encode([seat_screens.roster(snapshot), views], snapshot)
    )
    return roster, rounds


def next_moves(
    roster: Sequence[Json], rounds: Sequence[Json], now: Millis, hosted: bool, rng: Random
) -> list[tuple[Json, BotMove]]:
    """Each move with its table's round: of the server's bots if `hosted`, or those on sockets."""
    seated: dict[int | None, list[Json]] = {}
    for row in roster:
        if row.get("playing"):
            seated.setdefault(row["table"] if rounds and rounds[0]["table"] else None, []).append(
                row
            )
    moves = [
        (round, move)
        for round in rounds
        for move in _at_table(seated.get(round["table"], []), round, now, hosted, rng)
    ]
    if len(rounds) < 2 or not game_named(rounds[0]["game"]).tables_share_commands:
        return moves
    # A facilitator's command would reach every table, so it waits until all of them call for it.
    leading = [(round, move) for round, move in moves if move.seat is None]
    agreed = len(leading) == len(rounds) and all(move == leading[0][1] for _, move in leading)
    return [(round, move) for round, move in moves if move.seat] + leading[: int(agreed)]


def _at_table(
    players: Sequence[Json], round: Json, now: Millis, hosted: bool, rng: Random
) -> list[BotMove]:
    bots = {r["seat"]: r["bot"] for r in players if "bot" in r and r.get("hosted", False) == hosted}
    if round["phase"] != "running" or round["finished"] is not None or not bots:
        return []
    clock = round["clock"]
    if now < clock["running_since"]:  # The round is being counted in.
        return []
    view = BotView(
        view=round["view"],
        bots=bots,
        people=[row["seat"] for row in players if row["seat"] not in bots],
        elapsed=clock["spent"] + now - clock["running_since"],
        patient=hosted,
        other_bots=[row["seat"] for row in players if "bot" in row and row["seat"] not in bots],
    )
    moves = game_named(round["game"]).bot_moves(view, rng)
    return [BotMove(None, CallTime())] if moves is None else moves
