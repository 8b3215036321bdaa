"""The conductor reads the facilitator's view and says what each bot does next."""

from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec

from survival.rooms.commands import CallTime
from survival.rooms.game import BotMove, BotView, game_named
from survival.rooms.log import Millis, Role
from survival.rooms.play import screens
from survival.rooms.play.snapshot import Snapshot


def facilitator_view(snapshot: Snapshot) -> dict[str, Any]:
    """For a conductor inside the server: exactly what one on a socket would be sent."""
    view = screens.encode(screens.room_view(snapshot, Role.FACILITATOR), snapshot)
    return msgspec.json.decode(view, type=dict[str, Any])


def next_moves(room: Mapping[str, Any], now: Millis, hosted: bool, rng: Random) -> list[BotMove]:
    """For the server's own bots if `hosted`, and otherwise for those on sockets."""
    round = room["round"]
    if round is None or round["phase"] != "running":
        return []
    players = [row for row in room["roster"] if row.get("playing")]
    bots = {r["seat"]: r["bot"] for r in players if "bot" in r and r.get("hosted", False) == hosted}
    if not bots:
        return []
    clock = round["clock"]
    table = BotView(
        view=round["view"],
        bots=bots,
        people=[row["seat"] for row in players if row["seat"] not in bots],
        elapsed=clock["spent"] + now - clock["running_since"],
        patient=hosted,
    )
    moves = game_named(round["game"]).bot_moves(table, rng)
    return [BotMove(None, CallTime())] if moves is None else moves
