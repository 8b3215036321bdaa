"""The order of the drills. The first two share a round, and the next four a second one."""

from bank.rehearsal.agenda import agenda
from bank.rehearsal.dead_end import DeadEnd
from bank.rehearsal.dead_phone import DeadPhone
from bank.rehearsal.latecomer import Latecomer
from bank.rehearsal.leaver import Leaver
from bank.rehearsal.loss import Loss
from bank.rehearsal.stall import Stall
from bank.rehearsal.unkind_answer import UnkindAnswer
from survival.rehearsal.guided.script import Script

SCRIPT = Script(
    agenda=agenda,
    bots=8,
    drills=(Latecomer(), Stall(), DeadEnd(), Leaver(), DeadPhone(), Loss(), UnkindAnswer()),
)
