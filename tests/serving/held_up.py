"""`survival`, with debriefs and plans held up until a file named `go` exists, and CSV failing.

Each notes in the file `work` that it has begun, and whether it was stopped or finished.
"""

import os
import time
from pathlib import Path

import django

from survival import cli
from survival.engine import slow_work

FOLDER = Path(os.environ["SURVIVAL_DATA_DIR"])


def held(name, function):
    def note(what):
        with (FOLDER / "work").open("a") as notes:
            notes.write(f"{name} {what}\n")

    def when_let_go(*arguments, **options):
        note("begun")
        try:
            while not (FOLDER / "go").exists():
                slow_work.checkpoint()
                time.sleep(0.002)
        except slow_work.Unwanted:
            note("stopped")
            raise
        note("finished")
        return function(*arguments, **options)

    return when_let_go


def half_a_file(*arguments):
    yield b"seq,at\r\n"
    raise OSError("The rest cannot be made.")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "survival.settings"
    django.setup()
    from bank.game import Survival
    from bank.real_chips.game import WithRealChips
    from bank.solver import planner
    from survival.review.exports import spreadsheets

    for game in (Survival, WithRealChips):
        game.debrief = held("debrief", game.debrief)
    planner.remarks = held("plan", planner.remarks)
    spreadsheets.csv_parts = half_a_file
    cli.main()
