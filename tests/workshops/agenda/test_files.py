"""An agenda as a file."""

import codecs
import json

import pytest

from survival.engine.wording import Refusal
from survival.workshops.agenda import files, shipped
from survival.workshops.agenda.checking import clean_agenda

ROUND = {"step": "round", "minutes": 5, "game": "bank"}
REAL_CHIPS = {**ROUND, "setup": {"real_chips": True, "players": 20}}
_A_CHIP_FOR_A_DOMINO = {"pays": {"any": 1}, "gets": {"domino": 1}}
ONE_RULE = {
    **ROUND,
    "setup": {"rules": {"colours": ["red", "blue"], "rules": [_A_CHIP_FOR_A_DOMINO]}},
}


def file_of(*steps, **more):
    whole = {"format": "survival-agenda", "version": 1, "title": "Plan", "steps": steps, **more}
    return json.dumps(whole).encode()


@pytest.mark.parametrize(
    "resave",
    [
        lambda file: codecs.BOM_UTF8 + file,
        lambda file: file.replace(b"\n", b"\r\n"),
        lambda file: file.decode().encode("utf-16"),
        lambda file: json.dumps(json.loads(file), sort_keys=True).encode(),
    ],
)
def test_a_file_is_read_however_an_editor_saved_it(resave):
    agenda = clean_agenda(shipped.AGENDAS["90-minutes"]())
    assert files.read(resave(files.write(agenda))) == agenda


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (b"", "damaged at line 1"),
        (files.write(shipped.AGENDAS["remote"]())[:300], "cut off or damaged at line"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (b'{"format":"survival-room","version":2}\n{"seq":1}', "not an agenda"),
        (b"[" * 50_000, "nested too deeply"),
        (b" " * 200_000, "up to 100 kB"),
        (file_of(ROUND, version=2), "newer Survival"),
        (file_of(ROUND, version=None), "which version"),
        (file_of(ROUND, title=" "), "give the agenda a title"),
        (file_of(ROUND, colour="red"), "“colour” does not belong there"),
        (file_of(), "from 1 to 60 steps"),
        (file_of(*[ROUND] * 61), "from 1 to 60 steps"),
        (file_of({**ROUND, "minutes": float("nan")}), "cannot be read"),
        (file_of(ROUND, {"step": "dance", "minutes": 1}), "Step 2: That is not well formed"),
        (file_of({"step": "slide"}), "Step 1: That is not well formed: “minutes” is missing"),
        (file_of({"step": "slide", "minutes": 1}), "Step 1: Please give the slide a heading"),
        (file_of({"step": "break", "minutes": 0}), "Step 1: A break lasts at least a minute"),
        (file_of({**ROUND, "game": "chess"}), "Step 1: There is no game called “chess”"),
        (file_of({**ROUND, "setup": {"deal": {"level": "silly"}}}), "Step 1: That is not well"),
        (file_of({**ROUND, "game": "knockmdown", "silos": True}), "cannot be played in silos"),
        (
            file_of({**REAL_CHIPS, "silos": True}),
            "Step 1: A round with real chips cannot be played in",
        ),
        (file_of({**ROUND, "setup": {"real_chips": True}}), "Step 1: Say how many people play"),
        (file_of({**ONE_RULE, "silos": True}), "Step 1: Under these rules, no chips were found"),
        (file_of({**ROUND, "notes": "x" * 2001}), "Step 1: The notes can have up to 2,000"),
        (file_of(ROUND, {"step": "rules", "minutes": 1}), "Step 2: The rules need a round"),
        (file_of({"step": "debrief", "minutes": 1, "slides": ["time"]}), "needs a round before"),
        (file_of(ROUND, {"step": "debrief", "minutes": 1, "slides": ["luck"]}), "called “luck”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_the_reason(file, why):
    with pytest.raises(Refusal, match=why):
        files.read(file)


def test_silos_are_tried_out_at_the_size_of_table_that_the_agenda_gives():
    def at_tables_of(size):
        rules = {"step": "rules", "minutes": 1, "table_size": size}
        return files.read(file_of(rules, {**ROUND, "silos": True, "setup": {"rules": "shortcut"}}))

    assert at_tables_of(4).steps[1].silos
    with pytest.raises(Refusal, match="Step 2: Under these rules, no chips were found"):
        at_tables_of(6)


def test_whole_numbers_may_be_written_with_a_decimal_point():
    rules = {"step": "rules", "minutes": 2.0, "table_size": 6.0}
    dice = {**ROUND, "game": "knockmdown", "seconds": 90.0, "setup": {"tokens": 9.0}}
    agenda = files.read(file_of(rules, dice, version=1.0))
    assert json.dumps([agenda.steps[0].minutes, agenda.steps[1].seconds]) == "[2, 90]"
    with pytest.raises(Refusal, match=r"Step 1: .*minutes"):
        files.read(file_of({**rules, "minutes": 2.5}, dice))
