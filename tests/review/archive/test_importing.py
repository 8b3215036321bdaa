"""An import is stored a slice at a time, and nobody finds half a room."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import OperationalError
from django.utils import timezone

from survival.review.archive import importing
from survival.rooms.models import Room, Seat
from survival.rooms.store import event_rows, sweeping
from survival.workshops.questions.models import Answer
from tests.paths import FIXTURES

ARCHIVE = (FIXTURES / "workshop-v2.jsonl").read_bytes()


def left():
    sweeping.erase_deleted_text()
    return [model._base_manager.count() for model in (Room, Seat, Answer)]


def test_an_import_that_fails_half_way_is_never_listed_and_leaves_nothing(fran):
    def fail(*rows):
        assert (Room.objects.count(), Seat.objects.count()) == (0, 8)
        raise OperationalError("disk I/O error")

    with patch.object(event_rows, "append", fail), pytest.raises(OperationalError):
        importing.import_archive(ARCHIVE, fran)
    assert left() == [0, 0, 0]


def test_what_a_crash_left_of_an_import_is_erased_an_hour_later(fran):
    crash = patch.object(event_rows, "append", side_effect=SystemExit)
    with crash, patch.object(importing, "_give_up"), pytest.raises(SystemExit):
        importing.import_archive(ARCHIVE, fran)
    importing.give_up_unfinished()
    assert left()[:2] == [1, 8]
    Room._base_manager.update(created=timezone.now() - timedelta(hours=2))
    importing.give_up_unfinished()
    assert left() == [0, 0, 0]
