import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from bank import commands as bank
from bank.pieces import Pieces
from knockmdown import commands as knockmdown
from survival.engine.rounds import commands
from survival.people.guests.commands import UseList
from survival.people.lists.listed import Listed
from survival.review.tidy import spool
from survival.review.tidy.schema import Schema
from survival.rooms.tables.commands import RenameTable, Split
from survival.workshops.questions.commands import Close, GiveAnswer, Moderate
from survival.workshops.themes.commands import Vote
from tests.bank.table import Table
from tests.group import Group
from tests.paths import ROOT
from tests.review.groups import filed
from tests.review.groups import played as has_played
from tests.review.tidy.zips import cells, download, sheets
from tests.review.typed import FORMULA
from tests.review.workshop import BEST_BOARD, stored


def at_tables(owner):
    group = Group(owner, 8)
    group.lead(Split(2), RenameTable(1, "Zqtable"), commands.StartRound("bank"))
    group.lead(commands.CallTime(), commands.StartRound("knockmdown"))
    group.do(1, knockmdown.Allocate(BEST_BOARD))
    group.lead(knockmdown.ClosePlacing(), commands.CallTime(), commands.StartRound("bank"))
    return group.room


def with_real_chips(owner):
    group = Group(owner, 0)
    setup = {"real_chips": True, "deal": {"level": "custom", "chips": [4, 3, 3]}}
    group.lead(commands.StartRound("bank", setup=setup, confirmed=True))
    group.lead(bank.Record(1, Pieces(red=1, domino=1)), commands.CallTime())
    return group.room


def test_the_validator_accepts_every_kind_of_room_and_every_column_is_described(
    fran, fran_client, whole, played, tmp_path
):
    import frictionless  # It takes a while, which no other test should pay for.

    rooms = whole.room, played, at_tables(fran), with_real_chips(fran), Group(fran, 0).room
    (path := tmp_path / "all.zip").write_bytes(download(fran_client, *rooms, names=1))
    with frictionless.system.use_context(trusted=True):
        report = frictionless.validate(str(path))
    assert report.flatten(["type", "note"]) == []
    assert [task.stats["rows"] > 0 for task in report.tasks] == [True] * 4
    for resource in json.loads(ZipFile(path).read("datapackage.json"))["resources"]:
        fields = resource["schema"]["fields"]
        assert [field["name"] for field in fields[:2]] == ["room", "round"]
        assert all(len(field["description"].split()) > 2 for field in fields)
    every = [c for rows in sheets(path.read_bytes()).values() for r in rows for c in r.values()]
    assert not [cell for cell in every if cell.startswith(("[", "{", "(", "True", "False"))]


def test_a_round_has_each_setting_under_its_own_name(fran, fran_client):
    on_phones = has_played(fran, 2, open_hands=True).room
    rooms = on_phones, at_tables(fran), with_real_chips(fran)
    found = sheets(download(fran_client, *rooms))
    columns = "round", "open_hands", "jokers", "deal_level", "tokens", "players", "tables", "ending"
    assert cells(found["rounds"], *columns) == [
        ("1", "1", "0", "easy", "", "8", "1", "called"),
        ("1", "0", "0", "easy", "", "8", "2", "called"),
        ("2", "", "", "", "12", "8", "2", "called"),
        ("3", "0", "0", "easy", "", "8", "2", ""),
        ("1", "0", "0", "custom", "", "5", "1", "called"),
    ]
    board = next(row for row in found["players"] if row["allocation_1"])
    assert tuple(int(board[f"allocation_{n}"]) for n in range(1, 12)) == BEST_BOARD
    pool = [row for row in found["transfers"] if row["room"] == rooms[2].code]
    assert cells(pool, "seat", "cause", "piece", "change") == [
        *[("", "deal", "red", "4"), ("", "deal", "blue", "3"), ("", "deal", "yellow", "3")],
        *[("", "rule1", "blue", "-1"), ("", "rule1", "yellow", "-1"), ("", "rule1", "domino", "1")],
    ]


def test_transfers_tell_the_deal_and_each_trade_piece_by_piece(fran, fran_client):
    table = Table("rb yr rb rb")
    table.give(3, "r", to=1)
    table.lead(commands.CallTime())
    found = sheets(download(fran_client, stored(table, fran)))
    assert cells(
        found["transfers"][:2] + found["transfers"][8:], "seat", "piece", "change", "cause"
    ) == [
        *[("1", "red", "1", "deal"), ("1", "blue", "1", "deal")],
        *[("1", "red", "1", "gift"), ("3", "red", "-1", "gift")],
    ]
    assert cells(found["players"], "hand_red", "gifts", "promises_made") == [
        *[("2", "0", "0"), ("1", "0", "0"), ("0", "1", "0"), ("1", "0", "0")]
    ]


def test_names_and_words_that_may_hold_them_come_only_when_asked_for(fran, fran_client, whole):
    whole.lead(UseList([Listed("Ana", "Zqid", "zq@example.org")]))
    rooms, private = (
        (whole.room, at_tables(fran)),
        ("Ana", "Zqid", "zq@", "Zqanswer", "Zqtable", "Away"),
    )
    without, named = (sheets(download(fran_client, *rooms, names=n)) for n in (0, 1))
    assert [word for word in private if word in str(without)] == []
    assert [word for word in private if word not in str(named)] == []
    assert len(without["answers"]) == len(named["answers"])
    assert f"'{FORMULA}" in [row["text"] for row in named["answers"]]


def test_a_vote_among_written_answers_gives_their_words_only_with_the_names(group, fran_client):
    group.ask_and_close("text", "Why?", answers=["Zq Ana is late", "Zq pay", "Zq time"])
    group.lead(Moderate(1), Vote(1, "Which matters most?"))
    for seat in (1, 2, 3):
        group.do(seat, GiveAnswer(2, choice=0))
    group.lead(Close())
    without, named = (sheets(download(fran_client, group.room, names=n)) for n in (0, 1))
    assert "Zq" not in str(without)
    assert cells(named["answers"][3:], "text", "choice") == [("Zq Ana is late", "")] * 3


def test_anonymous_answers_have_no_seat_and_too_few_have_no_row(group, fran_client):
    group.ask_and_close("number", "How many?", answers=[9, 2.5, 4])
    group.ask_and_close("number", "And now?", answers=[1])
    group.ask("number", "Still open?", answers=[1, 2, 3])
    found = sheets(download(fran_client, group.room, names=1))["answers"]
    assert [(r["question"], r["seat"], r["name"], float(r["value"])) for r in found] == [
        *[("1", "", "", 2.5), ("1", "", "", 4), ("1", "", "", 9)]
    ]


def test_a_game_that_declares_nothing_gets_plain_columns_wide_enough_for_its_values():
    schema = Schema(())
    assert schema.cells("bank", {"a": {"b": [1, True]}, "c": None}) == {"a_b_1": 1, "a_b_2": True}
    schema.cells("bank", {"a": {"b": [0.5]}})
    assert [each[:2] for each in schema.columns()] == [("a_b_1", "number"), ("a_b_2", "boolean")]


def test_rows_that_overflow_to_the_disk_come_back_whole(fran_client, played, monkeypatch):
    in_memory = sheets(download(fran_client, played))
    monkeypatch.setattr(spool, "BYTES_IN_MEMORY", 1)
    assert sheets(download(fran_client, played)) == in_memory


def test_unknown_and_damaged_rooms_are_named_and_nothing_is_written(fran, fran_client, tmp_path):
    good, bad, worse = (has_played(fran, 1, people=4).room for _ in range(3))
    for room in (bad, worse):
        room.events.filter(seq=2).update(data="{")
    (target := tmp_path / "all.zip").write_text("as before")
    for codes, status in ((["NOSUCH"], 404), ([bad.code, worse.code], 409)):
        with pytest.raises(CommandError, match=", ".join(codes)):
            call_command("export_rooms", good.code, *codes, output=target)
        page = fran_client.get("/rooms/data.zip", {"room": [good.code, *codes]})
        assert (page.status_code, ", ".join(codes) in page.text) == (status, True)
    assert [file.read_text() for file in tmp_path.glob("*.zip*")] == ["as before"]


def test_the_manuals_example_reads_what_the_command_writes(fran, tmp_path, monkeypatch, capsys):
    for label, survivors in (("Open", 2), ("open", 4), ("Hidden", 1)):
        filed(has_played(fran, survivors).room, "Study", label)
    monkeypatch.chdir(tmp_path)
    call_command("export_rooms", series="STUDY")
    assert len(ZipFile(BytesIO((tmp_path / "survival-data.zip").read_bytes())).namelist()) == 5
    manual = (ROOT / "docs/facilitator/series.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    printed = [line.split()[:3] for line in capsys.readouterr().out.splitlines()[-2:]]
    assert printed == [["Hidden", "1", "12.5"], ["Open", "2", "37.5"]]
