"""The conductor says what each bot does next. It keeps nothing in mind from look to look."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

import msgspec

from survival.engine import screens
from survival.engine.game import USUAL_BOT, BotMove, BotView, Game, game_named
from survival.engine.lifelike import BEAT, LIFELIKE
from survival.engine.log import Millis, Request, Role
from survival.engine.rounds import screens as round_screens
from survival.engine.rounds.commands import CallTime
from survival.engine.snapshot import Snapshot
from survival.rehearsal.lifelike import answering, chatting, playing
from survival.rooms.seats import screens as seat_screens

Json: TypeAlias = Mapping[str, Any]

# A round that nobody leads is wound up after this many beats with no move, or so many in all.
QUIET_BEATS = 45
MOST_BEATS = 1_800
# The same between the steps of winding it up.
SETTLING_BEATS = 5


def due_moves(snapshot: Snapshot, now: Millis, seed: int) -> list[Request]:
    """What the server's bots do now, in a round or at a question. Ask once in every `BEAT`.

    The same room, time and seed give the same moves. Each bot decides alone, so one move may
    spoil another, which is then refused. None of them ends a round.
    """
    round = snapshot.state.open_round
    if round is None:
        return answering.due_answers(snapshot, now, seed)
    if not round.clock.running or now < (round.clock.running_since or 0):
        return []
    moves = playing.due_moves(snapshot.state, now, seed) + chatting.due_lines(snapshot, now, seed)
    seats = (snapshot.state.seats[seat] for seat in round.players)
    if any(s.hosted and _is_mechanical(s.bot, round.game) for s in seats):
        rng = Random(f"{seed} {round.number} {round.clock.elapsed(now) // BEAT}")
        mechanical = next_moves(*facilitator_views(snapshot), now, True, rng)
        moves += [(view["table"], move) for view, move in mechanical]
    return [
        Request(
            move.seat or "server",
            move.command,
            f"bot {snapshot.state.seq} {now // BEAT} {place}",
            round.number,
            round.table(table).take,
            table=table,
        )
        for place, (table, move) in enumerate(moves)
    ]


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
    roster: Sequence[Json],
    rounds: Sequence[Json],
    now: Millis,
    hosted: bool,
    rng: Random,
    unattended: bool = False,
) -> list[tuple[Json, BotMove]]:
    """Each move with its table's round: of the server's bots if `hosted`, or those on sockets.

    Lifelike bots are not among them. The facilitator's moves, such as rolling and calling time,
    are made only if the round is `unattended`.
    """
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
        if unattended or move.seat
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
    game, ours = game_named(round["game"]), [r for r in players if r.get("hosted", False) == hosted]
    bots = {row["seat"]: row["bot"] for row in ours if _is_mechanical(row.get("bot"), game)}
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
    moves = game.bot_moves(view, rng)
    return [BotMove(None, CallTime())] if moves is None else moves


def winding_up(
    roster: Sequence[Json], rounds: Sequence[Json], now: Millis, hosted: bool
) -> list[tuple[Json, BotMove]]:
    """What an absent facilitator does once lifelike bots have gone quiet: roll, or call time."""
    usual = [{**row, "bot": USUAL_BOT, "hosted": hosted} for row in roster]
    moves = next_moves(usual, rounds, now, hosted, Random(0), unattended=True)
    leading = [(round, move) for round, move in moves if move.seat is None]
    return leading or [(round, BotMove(None, CallTime())) for round in rounds]


def _is_mechanical(kind: str | None, game: Game[Any]) -> bool:
    return kind is not None and not (kind == LIFELIKE and game.lifelike)
