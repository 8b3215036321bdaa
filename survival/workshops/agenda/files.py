"""An agenda as a file to pass to a colleague."""

import msgspec

from survival.engine import json_files, limits
from survival.engine.log import plain
from survival.engine.wording import Refusal
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.checking import clean_agenda, read_agenda, require_playable
from survival.workshops.agenda.rewording import reworded

FORMAT = "survival-agenda"
VERSION = 1
_MARKS = ("format", "version")
_SOLVER_SECONDS = 5


def write(agenda: Agenda) -> bytes:
    whole = {"format": FORMAT, "version": VERSION, **plain(agenda)}
    return msgspec.json.format(msgspec.json.encode(whole), indent=1) + b"\n"


def read(file: bytes) -> Agenda:
    # A room's archive is JSON on every line, and would otherwise be called damaged.
    data = None if b'"survival-room"' in file[:40] else decode(file)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("This is not an agenda. Choose the .json file that Survival exported.")
    if (version := data.get("version")) != VERSION:
        if isinstance(version, int) and version > VERSION:
            raise Refusal("This agenda is from a newer Survival. Upgrade to import it.")
        raise Refusal("This agenda does not say which version of the format it is in.")
    return checked({key: value for key, value in data.items() if key not in _MARKS})


def checked(data: object, solver_seconds: float = _SOLVER_SECONDS) -> Agenda:
    """Whatever can be saved can also be exported and imported again."""
    agenda = clean_agenda(reworded(read_agenda(data)))
    require_playable(agenda, solver_seconds)
    _require_small(write(agenda))
    return agenda


def decode(file: bytes) -> object:
    _require_small(file)
    return json_files.decode(file)


def _require_small(file: bytes) -> None:
    if len(file) > limits.AGENDA_BYTES:
        raise Refusal("An agenda can be up to {limit} kB.", limit=limits.AGENDA_BYTES // 1024)
