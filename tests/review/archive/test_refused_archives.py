import io
import json
import re
from base64 import b64encode
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bank import commands as bank
from survival.engine import limits
from survival.engine.directory import Directory
from survival.engine.log import EVENTS
from survival.engine.wording import Refusal
from survival.review import archive, replay, report
from survival.review.archive.reading import read_archive
from survival.review.exports import sheets, spreadsheets
from survival.review.folding import Folded
from survival.review.sponsor import logos
from survival.rooms.models import Room
from tests.review.workshop import Watched, record_of, win


def parsed(data):
    return [json.loads(line) for line in data.splitlines()]


def written(lines):
    return "\n".join(map(json.dumps, lines)).encode()


def refusal(data):
    with pytest.raises(Refusal) as refused:
        read_archive(data if isinstance(data, bytes) else written(data))
    return str(refused.value)


@pytest.fixture
def lines(archived):
    return parsed(archived)


def first(lines, kind):
    return next(line for line in lines[1:] if line["type"] == kind)


def test_an_archive_cut_off_between_lines_says_where(lines):
    count = len(lines) - 1
    assert refusal(lines[:21]) == f"Line 21: The archive is cut off here, at event 20 of {count}."


def test_an_archive_cut_off_within_a_line_says_where(archived, lines):
    assert refusal(archived[:-9]).startswith(f"Line {len(lines)}: This line is cut off")


def test_lines_are_numbered_as_an_editor_shows_them(lines):
    lines[1]["seq"] = 2
    assert refusal(b"\r\n\r\n" + written(lines)) == "Line 4: Event 1 should come next."


@pytest.mark.parametrize("data", [b"", b"seq,at\n1,2", b"PK\x03\x04\xff", b"[]", b'{"seq": 1}'])
def test_another_kind_of_file_is_called_that(data):
    assert refusal(data).startswith("Line 1: This is not a room’s archive.")


def test_a_file_over_the_limit_is_not_read(archived, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 2**20)
    assert refusal(archived + b"\n" * 2**20) == "An archive can be up to 1 MB."


def test_a_windows_code_page_is_refused_and_not_garbled(archived):
    assert "Line 1: This is not UTF-8" in refusal(archived.decode().encode("cp1252", "replace"))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda head: head.update(version=4, seats="changed"), "version 4, from a newer"),
        (lambda head: head["seats"].pop(), "Seat 8 needs a name"),
        (lambda head: head["seats"][0].update(name="\0 "), "Seat 1 needs a name"),
        (lambda head: head["seats"][0].update(name="x" * 81), "Seat 1 needs a name"),
        (lambda head: head["seats"][0].update(name="\ud800"), "damaged"),
        (lambda head: head["seats"].append({"seat": 1, "name": "Twin"}), "seat 1 twice"),
        (lambda head: head["seats"].append({"seat": 9, "name": "Ghost"}), "never joins"),
        (lambda head: head["notes"].append({"seq": 1, "text": "Hi"}), "a message too many"),
        (lambda head: head["room"].update(title="x" * 81), "A title can have up to"),
    ],
)
def test_a_header_must_match_its_events(lines, change, words):
    change(lines[0])
    assert re.match(f"Line 1: .*{words}", refusal(lines))


DEEP = json.loads("[" * 50 + "]" * 50)


@pytest.mark.parametrize(
    ("kind", "field", "value", "words"),
    [
        ("seat.joined", "type", "seat.teleported", "no event called “seat.teleported”"),
        ("seat.joined", "at", "9999-01-01T00:00:00Z", "date cannot be right"),
        ("seat.joined", "at", "2021-01-15T08:00:00", "timezone"),
        ("round.started", "data.game", "chess", "no game called “chess”"),
        ("round.started", "data.setup", {"deal": "\0"}, "cannot be stored"),
        ("round.started", "data.setup", {"deal": DEEP}, "nested too deeply"),
        ("round.started", "data.setup", {"deal": 7}, "not well formed"),
        ("bank.dealt", "data.why", "grant", "begins with a deal"),
        ("bank.exchanged", "data.gets", {"2": {"domino": 9}}, "must go to someone"),
        ("bank.exchanged", "actor", 3, "must agree first"),
        ("bank.exchanged", "actor", 99, "no seat 99"),
        ("bank.offered", "actor", 4, "wrong actor"),
        ("bank.accepted", "actor", "facilitator", "wrong actor"),
        ("bank.queued", "actor", 4, "wrong actor"),
        ("bank.rewound", "actor", 1, "wrong actor"),
        ("bank.hinted", "data.trade", {"rule": 1, "gives": {"99": {}}, "gets": {}}, "no seat 99"),
        ("bank.hinted", "data.padding", "x" * 2**20, "longer than any event"),
        ("round.paused", "actor", 1, "A player cannot"),
        ("round.ended", "data.results", {"survivors": [1]}, "do not match the play"),
        ("round.ended", "data.reason", "deadline", "had not run out"),
        ("knockmdown.allocated", "data.allocation", [13] + [0] * 10, "12"),
        ("knockmdown.rolled", "data.bin", 11, "bin from 0 to 10"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_event_that_could_not_have_happened_is_refused_on_its_line(
    lines, kind, field, value, words
):
    line = first(lines, kind)
    (line["data"] if "." in field else line)[field.removeprefix("data.")] = value
    assert re.match(f"Line {line['seq'] + 1}: .*{words}", refusal(lines))


def test_nesting_that_would_overflow_the_stack_is_refused(lines):
    assert (
        refusal(written(lines[:1]) + b'\n{"data":{"x":' + b"[" * 200_000)
        == "Line 2: This is nested too deeply."
    )


def test_play_cannot_go_on_once_everyone_is_safe():
    play = Watched(4).start("bank")
    win(play)
    lines = parsed(archive.write(record_of(play)))
    lines[-1].update(type="round.paused", actor="facilitator", data={})
    assert refusal(lines) == f"Line {len(lines)}: The round should have ended by now."
    lines[0]["events"] -= 1
    assert refusal(lines[:-1]) == f"Line {len(lines) - 1}: The round should have ended by now."


def test_a_round_cannot_outlive_its_deadline():
    play = Watched(4).start("bank", 30)
    play.lead(bank.Hint("pool"))
    play.join()
    lines = parsed(archive.write(record_of(play)))
    lines[-1]["at"] = "2021-01-16T00:00:00Z"
    assert refusal(lines).endswith("An event that fell due before this one is missing.")


def test_the_browser_shows_the_line_and_stores_nothing(fran_client, lines):
    upload = SimpleUploadedFile("room.jsonl", written(lines[:-1]))
    response = fran_client.post("/rooms/import/", {"archive": upload})
    assert response.status_code == 400
    assert f"Line {len(lines) - 1}: The archive is cut off" in response.text
    assert "Choose a file first." in fran_client.post("/rooms/import/").text
    assert not Room.objects.exists()


JUNK = st.sampled_from(
    [None, True, -1, 0, 1, 2, 7, 10**6, 10**30, 0.5, "", "\0", "\udc00", "server", [], {}, DEEP]
) | st.sampled_from(sorted(EVENTS))


@settings(max_examples=250)
@given(st.data())
def test_a_damaged_archive_is_refused_by_line_or_else_opens_whole(archived, data):
    lines = parsed(archived)
    holder, key = lines, data.draw(st.integers(0, 80) | st.integers(0, len(lines) - 1))
    while isinstance(inner := holder[key], dict | list) and inner and data.draw(st.integers(0, 7)):
        keys = list(inner) if isinstance(inner, dict) else range(len(inner))
        holder, key = inner, data.draw(st.sampled_from(keys[::-1]))
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(JUNK)
    else:
        del holder[key]
    outcome = opened_or_refused(written(lines))
    assert outcome is None or re.match(r"Line \d+: ", outcome)


@given(st.integers(0), st.binary(max_size=3), st.integers(0, 40))
def test_damaged_bytes_never_end_in_a_traceback(archived, place, noise, lost):
    place %= len(archived)
    outcome = opened_or_refused(archived[:place] + noise + archived[place + lost :])
    assert outcome is None or re.match(r"Line \d+: ", outcome)


def opened_or_refused(data):
    try:
        folded = Folded(read_archive(data).entries)
    except Refusal as refused:
        return str(refused)
    report.build(folded, Directory())
    for _, make in sheets.available().values():
        spreadsheets.as_csv(make(folded, Directory()))
    for round in folded.state.rounds:
        replay.positions(folded, Directory(), round, replay.seqs(folded, round)[::10])
    return None


def test_nobody_joins_a_locked_room(lines):
    locked = {**lines[1], "type": "room.locked", "actor": "facilitator", "data": {}}
    assert "while it is locked" in refusal([lines[0], locked, {**lines[1], "seq": 2}])


def test_the_fullest_header_with_two_logos_of_pure_noise_is_not_too_long():
    emoji, around = 4, 30
    noise = io.BytesIO()
    Image.frombytes("RGBA", logos.LARGEST, Random(1).randbytes(720 * 360 * 4)).save(noise, "PNG")
    longest = (
        limits.SEAT_NUMBERS * (80 * emoji + around)
        + limits.NOTES * (limits.NOTE_LENGTH * emoji + around)
        + (3 * limits.SEATS + 2 * limits.TABLES) * (limits.LISTED_LENGTH * emoji + around)
        + 2 * len(b64encode(logos.reencoded(noise.getvalue())))
        + 2**20  # The report's own words.
    )
    start = b'{"format":"survival-room","version":3,"seats":[],"x":"'
    assert read_archive(start + b"x" * longest + b'"}').entries == []


def test_a_huge_header_is_refused_unread():
    header = (
        b'{"format":"survival-room","version":1,"seats":[],"x":[' + b"{}," * 7_000_000 + b"{}]}"
    )
    with pytest.raises(Refusal, match="Line 1: This line is longer than any header"):
        read_archive(header)
