"""Bots for Knock 'm Down. They place as people do, and roll only in a round that nobody leads."""

from random import Random

from knockmdown import commands
from knockmdown.events import AT_ONCE
from knockmdown.play.habits import popular_boards
from knockmdown.play.screens import FacilitatorView
from survival.engine.game import BotMove, BotView
from survival.engine.log import Command
from survival.engine.wording import read_view

# For someone who is watching: the share of bots that lock in at each look, and the pace.
DECISIVENESS = 0.4
WATCHABLE_SECONDS = 1.5
PODIUM = 3


def moves(table: BotView, rng: Random) -> list[BotMove]:
    view = read_view(table.view, FacilitatorView)
    if view.placing and (waiting := [seat for seat in view.unplaced if seat in table.bots]):
        boards = popular_boards(view.tokens, view.weights, rng)
        ready = [seat for seat in waiting if not table.patient or rng.random() < DECISIVENESS]
        return [BotMove(seat, commands.Allocate(next(boards))) for seat in ready]
    command = None if table.people else _lead(view, table.patient)
    return [BotMove(None, command)] if command else []


def _lead(view: FacilitatorView, watched: bool) -> Command | None:
    """Once a facilitator has stopped the rolls, they stay stopped."""
    if view.placing:
        return commands.ClosePlacing()
    if view.pace is None and not view.rolls:
        return commands.RollEvery(WATCHABLE_SECONDS) if watched else commands.RollToTheEnd()
    if view.pace not in (None, AT_ONCE) and view.cleared >= PODIUM:
        return commands.RollToTheEnd()
    return None
