"""When a pupil is shown the best board, and which of their boards then count as their own."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from knockmdown.models import Practice
from knockmdown.practice import rules
from tests.knockmdown.practice.visiting import MIDDLE, TEACHERS, Pupil, change
from tests.knockmdown.table import ALL_ON_SEVEN, MIRROR, OPTIMUM


def test_a_pupil_is_sent_nothing_of_the_optimum_until_the_teacher_allows(link, fran_client):
    practice = link()
    ana = Pupil(practice)
    ana.tries(MIDDLE)
    assert ana.sees()["best"] is None
    assert "31.9" not in ana.client.get(ana.path).text
    change(fran_client, practice, showing=("later", "now"))
    assert tuple(ana.sees()["best"]["board"]) in (OPTIMUM, MIRROR)


def test_a_board_that_was_copied_from_the_optimum_is_not_a_pupils_best(link, fran_client):
    practice = link(showing="after_tries")
    ana = Pupil(practice)
    for board in (ALL_ON_SEVEN, MIDDLE, ALL_ON_SEVEN):
        assert ana.sees()["best"] is None
        ana.tries(board)
    ana.tries(ana.sees()["best"]["board"])
    (row,) = fran_client.get(f"{TEACHERS}{practice.pk}/", {"json": ""}).json()["pupils"]
    assert (row["tries"], tuple(row["best"]["board"])) == (4, MIDDLE)


def test_after_the_due_date_no_board_is_taken_and_the_optimum_can_be_shown(link):
    practice = link(due=timezone.now() + timedelta(days=1), showing="when_due")
    ana = Pupil(practice)
    assert (ana.tries(MIDDLE), ana.sees()["best"]) == (None, None)
    Practice.objects.update(due=timezone.now() - timedelta(seconds=1))
    assert "due date has passed" in ana.tries(OPTIMUM)
    assert "due date has passed" in Pupil(practice, "Ben").joined["error"]
    assert ana.sees()["best"]["fewest_rolls"] == pytest.approx(31.921907547)


def best_of(client, practice):
    (row,) = client.get(f"{TEACHERS}{practice.pk}/", {"json": ""}).json()["pupils"]
    return tuple(row["best"]["board"]), row["after_optimum"]


@pytest.mark.parametrize("undoing", ["more tries", "more time", "hiding it"])
def test_a_pupil_who_has_been_shown_the_optimum_has_seen_it_for_good(link, fran_client, undoing):
    tomorrow = timezone.now() + timedelta(days=1)
    terms, shown, undone = {
        "more tries": ({"showing": "after_tries", "tries_allowed": 1}, {}, {"tries_allowed": 9}),
        "more time": (
            {"showing": "when_due", "due": tomorrow},
            {"due": tomorrow - timedelta(days=2)},
            {"due": tomorrow},
        ),
        "hiding it": ({}, {"showing": "now"}, {"showing": "later"}),
    }[undoing]
    practice = link(**terms)
    ana = Pupil(practice)
    ana.tries(ALL_ON_SEVEN)
    Practice.objects.update(**shown)
    copied = ana.sees()["best"]["board"]
    Practice.objects.update(**undone)
    assert (ana.sees()["best"], ana.tries(copied)) == (None, None)
    assert best_of(fran_client, practice) == (ALL_ON_SEVEN, False)


def test_a_board_is_a_pupils_own_until_the_optimum_has_been_sent_to_them(link, fran_client):
    practice = link(showing="now")
    ana = Pupil(practice)
    assert (ana.sees()["best"], ana.tries(MIDDLE)) == (None, None)
    assert best_of(fran_client, practice) == (MIDDLE, False)

    practice = link()
    ben = Pupil(practice, "Ben")
    ben.tries(MIDDLE)
    change(fran_client, practice, showing=("later", "now"))
    ben.tries(OPTIMUM, number=2)
    assert best_of(fran_client, practice) == (OPTIMUM, False)


@pytest.mark.parametrize(
    ("showing", "stored", "marked", "shown"),
    [
        ("later", [0, 0], [0, 0], False),
        ("now", [], [], False),
        ("now", [1, 1], [0, 1], True),
        ("later", [1, 0], [0, 1], True),
        ("later", [0, 1, 0], [0, 1, 1], True),
        ("after_tries", [0, 0], [0, 0], False),
        ("after_tries", [0, 0, 0], [0, 0, 0], True),
    ],
)
def test_the_upgrade_works_out_who_had_seen_the_optimum(link, showing, stored, marked, shown):
    pupil = rules.enrol(link(showing=showing), "Ana", "device")
    for number, after in enumerate(stored, 1):
        at = timezone.now() - timedelta(minutes=10 - number)
        figures = {"board": MIDDLE, "expected_rolls": 40, "after_optimum": after}
        pupil.tries.create(number=number, at=at, **figures)
    migration = import_module("knockmdown.migrations.0003_shown_the_optimum")
    migration.work_out_from_the_tries(apps, SimpleNamespace(connection=connection))
    pupil.refresh_from_db()
    assert [each.after_optimum for each in pupil.tries.order_by("number")] == marked
    assert (pupil.shown_optimum is not None) == shown
