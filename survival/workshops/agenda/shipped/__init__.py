"""The agendas that Survival comes with. Each is made anew, in the language of whoever asks.

They name games only as an agenda's file does, and none shows a game's trick before its last round.
Where the words depend on the game, they have a cue, and the game supplies the line.
"""

from collections.abc import Callable

from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.rewording import reworded
from survival.workshops.agenda.shipped import lesson, real_chips, remote, returning, tables, teams


def _worded(outline: Callable[[], Agenda]) -> Callable[[], Agenda]:
    return lambda: reworded(outline())


AGENDAS: dict[str, Callable[[], Agenda]] = {
    "20-minutes": _worded(teams.taster),
    "45-minutes": _worded(teams.workshop),
    "90-minutes": _worded(teams.long_workshop),
    "returning": _worded(returning.another_puzzle),
    "tables-and-silos": _worded(tables.tables_and_silos),
    "90-minutes-at-tables": _worded(tables.three_rounds),
    "remote": _worded(remote.remote_call),
    "real-chips": _worded(real_chips.as_in_the_paper),
    "probability": _worded(lesson.probability),
}
USUAL = "45-minutes"
