"""Rounds with real chips, and what their banker enters."""

from bank import commands
from survival.engine.rounds import commands as room
from tests.bank.table import pieces
from tests.play import Play

BANKER = "banker"


def real(*chips, players=None, seats=0, seconds=None, **setup):
    deal = {"level": "custom", "chips": chips} if chips else {"level": "easy"}
    play = Play(seats)
    return play.start("bank", seconds, real_chips=True, players=players, deal=deal, **setup)


def record(play, rule, gets, **more):
    return play.do(BANKER, commands.Record(rule, pieces(gets), **more))


def ended(play, survivors=None):
    play.lead(room.CallTime())
    if survivors is not None:
        play.lead(commands.CountSurvivors(survivors))
    return play.debrief().public
