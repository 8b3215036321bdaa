"""An agenda as a file to pass to a colleague."""

import json

import msgspec

from survival.rooms import limits
from survival.rooms.agenda import Agenda
from survival.rooms.log import plain
from survival.rooms.play.agendas import read_agenda
from survival.rooms.wording import Refusal

FORMAT = "survival-agenda"
VERSION = 1
_MARKS = ("format", "version")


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


def checked(data: object) -> Agenda:
    """Whatever can be saved can also be exported and imported again."""
    agenda = read_agenda(data)
    _require_small(write(agenda))
    return agenda


def decode(file: bytes) -> object:
    """In whichever Unicode encoding an editor saved it."""
    _require_small(file)
    try:
        # The standard library says on which line a fault is, and msgspec refuses NaN.
        text = file.decode(json.detect_encoding(file))
        json.loads(text)
        return msgspec.json.decode(text)
    except UnicodeError:
        raise Refusal("This is not UTF-8. Save the file as UTF-8 and try again.") from None
    except RecursionError:
        raise Refusal("This is nested too deeply.") from None
    except json.JSONDecodeError as error:
        raise Refusal("The file is cut off or damaged at line {line}.", line=error.lineno) from None
    except ValueError:
        raise Refusal("The file holds a number or a character that cannot be read.") from None


def _require_small(file: bytes) -> None:
    if len(file) > limits.AGENDA_BYTES:
        raise Refusal("An agenda can be up to {limit} kB.", limit=limits.AGENDA_BYTES // 1024)
