"""A teacher makes a practice link, changes it and reads its results."""

import csv
import io
from datetime import date, timedelta

import openpyxl
import pytest
from django.utils import timezone

from knockmdown.models import Practice
from knockmdown.practice import retention
from tests.knockmdown.practice.visiting import MIDDLE, TEACHERS, Pupil, change, post
from tests.knockmdown.table import ALL_ON_SEVEN, MIRROR

NEXT_YEAR = date.today().year + 1


def test_the_teacher_sees_who_has_tried_and_each_pupils_first_and_best_board(link, fran_client):
    practice = link(title="7B")
    ana, _ = Pupil(practice, "  =Ana "), Pupil(practice, "Ben")
    for board in (ALL_ON_SEVEN, MIRROR, MIDDLE):
        assert ana.tries(board) is None
    path = f"{TEACHERS}{practice.pk}/results"
    first, second = csv.DictReader(
        io.StringIO(fran_client.get(f"{path}.csv").content.decode("utf-8-sig"))
    )
    assert (first["name"], first["tries"], second["name"], second["tries"]) == (
        "'=Ana",
        "3",
        "Ben",
        "0",
    )
    assert [round(float(first[f"{n}_expected_rolls"]), 4) for n in ("first", "best")] == [
        72,
        31.9219,
    ]
    assert (first["best_board"], first["best_percent_above_optimum"]) == (
        "[0,0,1,1,2,3,2,2,1,0,0]",
        "0.0000",
    )
    sheet = openpyxl.load_workbook(io.BytesIO(fran_client.get(f"{path}.xlsx").content)).active
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=Ana", "s")


def test_a_change_touches_only_its_fields_and_a_stale_one_overwrites_nothing(link, fran_client):
    practice = link(title="7B", due=f"{NEXT_YEAR}-06-01T23:59:59-04:00", tries_allowed=3)
    due = f"{NEXT_YEAR}-06-02T03:59:59+00:00"
    stored = {"title": "7C", "due": due, "tries_allowed": 3, "showing": "later"}
    stored |= {"notice": "", "must_agree": False}
    assert change(fran_client, practice, title=("7B", " 7C "))["stored"] == stored
    stale = change(fran_client, practice, title=("7B", "8A"), tries_allowed=(3, 4))
    assert ("changed elsewhere" in stale["error"], stale["stored"]) == (True, stored)
    for _ in range(2):  # The first answer is lost.
        moved = change(fran_client, practice, due=(due, f"{NEXT_YEAR}-07-01T12:00:00.000Z"))
        assert moved["stored"] == stored | {"due": f"{NEXT_YEAR}-07-01T12:00:00+00:00"}


def test_a_body_that_is_not_utf_8_is_refused_with_the_cause(link, fran_client):
    practice = link()
    for path, text in (
        (f"/games/knockmdown/try/{practice.token}/name/", '{"name": "Zoë", "word": "owl"}'),
        (f"{TEACHERS}new/", '{"terms": {"title": "Zoë"}}'),
        (f"{TEACHERS}{practice.pk}/change/", '{"changes": {"title": {"was": "", "now": "Zoë"}}}'),
    ):
        assert "UTF-8" in post(fran_client, path, text.encode("latin-1"))["error"]


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ({"terms": {"due": "2020-01-01T00:00:00Z"}}, "already passed"),
        ({"terms": {"due": "9999-12-31T23:59:59-12:00"}}, "Check its year"),
        ({"terms": {"due": "0001-01-01T00:00:00+12:00"}}, "Check its year"),
        ({"terms": {"showing": "when_due"}}, "give a due date"),
        ({"terms": {"tries_allowed": 51}}, "50"),
        ({"setup": {"dice": "lots"}}, "Write dice as"),
    ],
)
def test_a_bad_link_is_refused_with_the_reason(fran_client, asked, why):
    assert why in post(fran_client, f"{TEACHERS}new/", asked)["error"]
    assert not Practice.objects.exists()


def test_names_go_with_a_removal_a_deletion_or_the_retention_period(link, fran_client):
    long_ago = timezone.now() - timedelta(days=40)
    practice, unused, still_due = link(), link(), link(due=timezone.now() + timedelta(days=1))
    ana = Pupil(practice)
    assert (
        post(fran_client, f"{TEACHERS}{practice.pk}/remove/{ana.joined['chosen']}/", {})["pupils"]
        == []
    )
    Practice.objects.filter(pk__in=[unused.pk, still_due.pk]).update(used=long_ago)
    assert [retention.delete_oldest(30) for _ in range(2)] == [True, False]
    assert set(Practice.objects.all()) == {practice, still_due}
    fran_client.post(f"{TEACHERS}{practice.pk}/delete/")
    assert ana.client.get(ana.path).status_code == 404
