import csv

from django.urls import reverse

from survival.engine.fold import fold
from survival.engine.rounds.participants import Turnout
from survival.review import room_list
from survival.review.archive.importing import import_archive
from survival.rooms.models import Room
from survival.rooms.store import event_rows


def test_the_sample_has_a_lost_first_try_a_hint_promises_a_win_and_answers(fran_client):
    assert fran_client.post("/rehearsal/sample/", follow=True).status_code == 200
    room = Room.objects.get()
    first, second, dice, at_tables = fold(event_rows.entries(room.pk)).rounds
    assert [len(round.ended.results["survivors"]) == 16 for round in (first, second)] == [
        False,
        True,
    ]
    won = second.tables[1].state
    assert (bool(won.hints), bool(won.promises())) == (True, True)
    assert (dice.started.game, dice.ended.reason, len(at_tables.tables)) == (
        "knockmdown",
        "finished",
        3,
    )
    sheet = (
        fran_client.get(f"/rooms/{room.code}/export.csv?table=answers")
        .getvalue()
        .decode("utf-8-sig")
    )
    rows = list(csv.DictReader(sheet.splitlines()))
    assert {row["kind"] for row in rows} == {"scale", "number", "choice", "text"}
    assert {row["bots_asked"] for row in rows} == {"16"}


def test_the_sample_is_made_once_and_is_a_lawful_archive(fran, fran_client):
    for _ in range(2):
        fran_client.post("/rehearsal/sample/")
    sample = Room.objects.get()
    report = fran_client.get(reverse("review", args=[sample.code]))
    assert report.context["turnout"] == room_list.summaries([sample])[0].turnout == Turnout(0, 16)
    archive = fran_client.get(f"/rooms/{sample.code}/export.jsonl").getvalue()
    assert import_archive(archive, fran).seq == sample.seq
