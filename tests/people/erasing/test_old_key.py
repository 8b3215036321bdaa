"""A room's answers are sealed anew in slices, and then the key that opened the erased ones goes."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from survival.people.erasing.commands import EraseSeat
from survival.review import retention
from survival.review.exports.files import export
from survival.rooms.admin.commands import Anonymise
from survival.rooms.models import Key
from survival.rooms.sealing import keys
from survival.rooms.store import erasing, sweeping
from survival.workshops.questions.commands import Close
from tests.group import Group


@pytest.fixture
def large(fran, monkeypatch):
    """A room with many more answers than one call seals anew. The last question is still open."""
    monkeypatch.setattr(erasing, "ROWS_IN_A_SLICE", 3)
    monkeypatch.setattr(sweeping, "SLICES_AT_ONCE", 2)
    group = Group(fran, people=10)
    for named in (True, False):
        group.ask("text", "Why?", named=named, answers=[f"Words {n}" for n in range(1, 11)])
    return group


def secrets():
    return {bytes(secret) for secret in Key.objects.values_list("secret", flat=True) if any(secret)}


def words(group):
    """As a worker that has just started reads them."""
    keys._labelled.cache_clear()
    rows = export(group.room, "csv", "answers").decode().splitlines()[1:]
    return sorted(int(row.split(",")[10].split()[1]) for row in rows)


def test_the_commit_reads_and_rewrites_no_answer(large):
    request = large.request("facilitator", EraseSeat(2))
    with CaptureQueriesContext(connection) as queries:
        assert large.ledger.commit([request]).wrote
    about_answers = [query["sql"] for query in queries if "rooms_answer" in query["sql"]]
    assert about_answers
    assert [sql for sql in about_answers if "text" in sql] == []


def test_all_stays_readable_through_two_erasures_and_then_both_old_keys_are_gone(large):
    old = secrets()
    large.lead(EraseSeat(2))
    sweeping.erase_deleted_text()
    old |= secrets()
    large.lead(EraseSeat(3), Close())
    assert old < secrets()
    for _ in range(6):
        assert words(large) == sorted([1, 4, 5, 6, 7, 8, 9, 10] * 2)
        sweeping.erase_deleted_text()
    assert old.isdisjoint(secrets())
    assert words(large) == sorted([1, 4, 5, 6, 7, 8, 9, 10] * 2)


def test_anonymising_does_not_wait_for_the_slices(large):
    old = secrets()
    large.lead(EraseSeat(2), Anonymise())
    assert old.isdisjoint(secrets())


def test_deleting_does_not_wait_for_the_slices(large, monkeypatch):
    large.lead(EraseSeat(2))
    monkeypatch.setattr(sweeping, "SLICES_AT_ONCE", 0)
    retention.delete(large.room.pk)
    assert secrets() == set()
