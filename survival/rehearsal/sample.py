"""A finished workshop to look at in the first minute. Bots play it afresh, by the real rules."""

from random import Random

from msgspec.structs import replace

from survival.engine.clock import wall_time
from survival.engine.game import GAMES, USUAL_BOT
from survival.engine.log import Millis
from survival.engine.rounds.commands import StartRound
from survival.rehearsal.dry_run import DryRun
from survival.review.archive.record import Record
from survival.rooms.seats.commands import AddBots
from survival.rooms.tables.commands import Split

PLAYERS = 16
SEED = 3
ROUND_SECONDS = 15 * 60
BREAK: Millis = 3 * 60_000
TABLES = 3


def workshop(title: str) -> Record:
    """A group that learns the first game, tries each other game, and ends at tables."""
    first, *others = GAMES.values()
    rounds = [(first, kind, 1) for kind in reversed(first.bot_kinds)]
    rounds += [(game, USUAL_BOT, 1) for game in others] + [(first, USUAL_BOT, TABLES)]
    run = DryRun(wall_time() - len(rounds) * (ROUND_SECONDS * 1000 + BREAK), Random(SEED))
    run.perform("facilitator", AddBots(PLAYERS))
    for game, kind, tables in rounds:
        run.now += BREAK
        if tables > 1:
            run.perform("facilitator", Split(tables))
        setup = game.rehearsal_setup("hard")
        run.perform("facilitator", StartRound(game.name, ROUND_SECONDS, setup))
        run.play_out(kind)
    names = {seat: f"Bot {seat}" for seat in run.draft.state.seats}
    return Record(title, names, {}, [replace(e, command_key="") for e in run.draft.entries])
