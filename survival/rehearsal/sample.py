"""A finished workshop to look at in the first minute. Bots play it afresh, by the real rules."""

from random import Random

from msgspec.structs import replace

from survival.rehearsal.dry_run import DryRun
from survival.review.archive.record import Record
from survival.rooms.clock import wall_time
from survival.rooms.commands import AddBots, StartRound
from survival.rooms.events import BotKind
from survival.rooms.game import GAMES
from survival.rooms.log import Millis

PLAYERS = 16
SEED = 3
ROUND_SECONDS = 15 * 60
BREAK: Millis = 3 * 60_000
# A group that learns: the first game three times, and then each other game once.
LEARNING: tuple[BotKind, ...] = ("selfish", "careless", "optimal")


def workshop(title: str) -> Record:
    first, *others = GAMES.values()
    rounds = [(first, kind) for kind in LEARNING] + [(game, LEARNING[-1]) for game in others]
    run = DryRun(wall_time() - len(rounds) * (ROUND_SECONDS * 1000 + BREAK), Random(SEED))
    run.perform("facilitator", AddBots(PLAYERS))
    for game, kind in rounds:
        run.now += BREAK
        setup = game.rehearsal_setup("hard")
        run.perform("facilitator", StartRound(game.name, ROUND_SECONDS, setup))
        run.play_out(kind)
    names = {seat: f"Bot {seat}" for seat in run.draft.state.seats}
    return Record(title, names, {}, [replace(e, command_key="") for e in run.draft.entries])
