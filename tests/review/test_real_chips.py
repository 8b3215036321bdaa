"""A round with real chips in reports, archives and comparisons."""

import csv
import io

import openpyxl

from bank import commands as bank
from bank.pieces import Pieces
from survival.engine.rounds import commands
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.links.commands import CreateLink
from tests.group import Group, save_report
from tests.review.workshop import page_data

A_DOMINO = bank.Record(1, Pieces(red=1, domino=1))


def played(owner, players=20, survivors=2, latecomer=True):
    group = Group(owner, people=0)
    group.lead(CreateLink("banker"), CreateLink("share"))
    group.lead(commands.StartRound("bank", 600, {"real_chips": True, "players": players}))
    for command in (A_DOMINO, A_DOMINO, bank.Undo()):
        group.do("banker", command)
    if latecomer:
        group.do("banker", bank.Correct(Pieces(blue=2), people=1))
    group.lead(commands.CallTime(), commands.ShowSlide(0))
    group.do("banker", A_DOMINO)
    group.lead(bank.CountSurvivors(survivors))
    return group


def test_every_page_of_the_review_has_the_count_and_the_late_entry(fran, fran_client):
    room = played(fran).room
    save_report(fran_client, room)
    shared = f"/shared/{room.links.get(kind='share').token}/"
    for path in (f"/rooms/{room.code}/review/", shared):
        (chapter,) = page_data(fran_client.get(path))["chapters"]
        assert chapter["headline"]["values"] == {"survivors": 2, "players": 21}
        assert sum(chapter["debrief"]["grades"].values()) == 2
    assert fran_client.get(shared).context["page"]["document"]["people"] == 21
    assert "2 of 21 survived." in fran_client.get("/rooms/").text
    log = fran_client.get(f"/rooms/{room.code}/log/", {"round": 1}).text
    assert "A correction to the counts" in log
    assert "counted 2 survivors" in log
    assert fran_client.get(f"/rooms/{room.code}/replay/1/", {"at": 999}).status_code == 200
    rows = csv.DictReader(io.StringIO(export(room, "csv", "exchanges").decode("utf-8-sig")))
    assert [row["undone"] for row in rows] == ["0", "1", "0"]
    workbook = openpyxl.load_workbook(io.BytesIO(export(room, "xlsx")))
    assert workbook["exchanges"].max_row == 1 + 3


def test_its_archive_opens_as_it_was(fran):
    archived = export(played(fran).room, "jsonl")
    assert b'"actor":"banker"' in archived
    assert (
        export(import_archive(archived, fran), "jsonl").splitlines()[1:]
        == archived.splitlines()[1:]
    )


def test_it_is_compared_only_with_real_chips_in_a_group_of_its_size(fran):
    played(fran, players=20, survivors=1, latecomer=False)
    played(fran, players=40, latecomer=False)
    played(fran)
    Group(fran, people=21).play(3)
    assert played(fran, players=21, latecomer=False).scores() == (100 * 2 / 21, 5)


def test_a_trade_that_a_recount_included_is_in_the_log_replay_exports_and_archive(
    fran, fran_client
):
    group = Group(fran, people=0)
    group.lead(commands.StartRound("bank", 600, {"real_chips": True, "players": 8}))
    group.lead(bank.Correct(counts={"domino": 1}, made=2000))
    group.do("banker", bank.Record(1, Pieces(red=1, domino=1), made=1000))
    group.lead(commands.CallTime())
    room = import_archive(export(group.room, "jsonl"), fran)
    log = fran_client.get(f"/rooms/{room.code}/log/", {"round": 1}).text
    assert "That was before a recount, which includes it." in log
    replayed = fran_client.get(f"/rooms/{room.code}/replay/1/positions/", {"at": 4}).text
    assert '"dominoes":1' in replayed
    rows = csv.DictReader(io.StringIO(export(room, "csv", "exchanges").decode("utf-8-sig")))
    assert [(row["grade"], row["undone"]) for row in rows] == [("best", "0")]
