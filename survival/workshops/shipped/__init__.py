"""The agendas that Survival comes with. Each is made anew, in the language of whoever asks.

They name games only as an agenda's file does, and none shows a game's trick before its last round.
"""

from collections.abc import Callable

from survival.rooms.agenda import Agenda
from survival.workshops.shipped import lesson, real_chips, teams

AGENDAS: dict[str, Callable[[], Agenda]] = {
    "20-minutes": teams.taster,
    "45-minutes": teams.workshop,
    "90-minutes": teams.long_workshop,
    "tables-and-silos": teams.tables_and_silos,
    "remote": teams.remote_call,
    "real-chips": real_chips.as_in_the_paper,
    "probability": lesson.probability,
}
USUAL = "45-minutes"
