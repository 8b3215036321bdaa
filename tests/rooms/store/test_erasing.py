"""Typed text is sealed wherever it is stored, and an erasure's work follows what it erases."""

import pytest
from django.apps import apps
from django.core.exceptions import FieldError
from django.db import models, transaction

from survival.review import retention
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.rooms.models import Event, Key, Room, Seat
from survival.rooms.sealing import keys, sealed
from survival.rooms.seats.commands import Rename
from survival.rooms.store import erasing, sweeping
from survival.workshops.questions.models import Answer
from survival.workshops.questions.state import BallotBox
from tests.group import Group

# Each other field that could hold text must be sealed.
NOT_TYPED = {
    "rooms.Room": {"code", "setup", "conductor"},
    "rooms.Event": {"type", "actor", "data", "command_key"},
    "rooms.Seat": {"device"},
    "rooms.Wording": {"kind"},
    "rooms.Answer": {"author", "ballot", "public_id", "verdict"},
    "review.Filing": {"tap"},
    "rooms.SponsorReport": {"logo_digest"},
    "rooms.Link": {"kind", "token"},
    "rooms.Presence": {"worker", "seats"},
    "review.StoredChapter": {"key", "data"},
    "rooms.Key": {"secret"},
    "rooms.Erasure": {"holder"},
    "knockmdown.Practice": {"token", "settings", "optima", "showing"},
    "knockmdown.Pupil": {"device", "spinner", "agreed"},
    "knockmdown.FurtherDevice": {"digest"},
    "knockmdown.Try": {"board"},
}
# These belong to a facilitator, and name no participant.
NOT_ERASED = ("auth.", "sessions.", "contenttypes.", "accounts.", "venue.")
NOT_ERASED += ("workshops.SavedAgenda", "bank.SavedRulebook")
TEXTUAL = (models.CharField, models.TextField, models.JSONField, models.BinaryField)


def test_every_field_that_holds_typed_text_is_sealed():
    for model in apps.get_models():
        if model._meta.label.startswith(NOT_ERASED):
            continue
        hidden = sealed.fields_of(model)
        plain = {f.name for f in model._meta.fields if isinstance(f, TEXTUAL) and f not in hidden}
        assert plain <= NOT_TYPED.get(model._meta.label, set()), model
        if hidden:
            assert issubclass(model, sealed.HasSealed)
            assert issubclass(sealed.holder_of(model)[0], sealed.KeyHolder)


def test_a_statement_that_would_store_or_seek_plain_text_fails(room):
    with pytest.raises(FieldError):
        Seat.objects.filter(name="Ana").exists()
    with pytest.raises(FieldError):
        Seat.objects.filter(name__contains="Ana").exists()
    with pytest.raises(TypeError), transaction.atomic():
        Room.objects.bulk_update([room], ["title"])


def test_one_update_seals_each_rooms_text_under_its_own_key(fran):
    deleted, kept = Group(fran), Group(fran)
    assert Seat.objects.filter(number=2).update(name="Zoë") == 2
    retention.delete(deleted.room.pk)
    keys._labelled.cache_clear()
    assert kept.room.seats.get(number=2).name == "Zoë"


def test_a_refused_or_undone_erasure_loses_nothing(fran):
    group = Group(fran)
    with transaction.atomic():
        erasing.renew_key(Room, group.room.pk)
        assert group.room.seats.get(number=1).name == "Ana"
        transaction.set_rollback(True)
    group.lead(Rename(2, "Ana"))
    keys._labelled.cache_clear()
    assert [group.room.seats.get(number=n).name for n in (1, 2)] == ["Ana", "Ana (2)"]


def test_deleting_an_account_destroys_the_keys_of_its_rooms(fran, room):
    fran.delete()
    assert Key.objects.get(pk=room.key_id).secret == bytes(32)


@pytest.fixture
def large(fran, monkeypatch):
    """A room with many more answers and events than one call removes."""
    monkeypatch.setattr(erasing, "ROWS_IN_A_SLICE", 3)
    monkeypatch.setattr(sweeping, "SLICES_AT_ONCE", 2)
    group = Group(fran, people=10)
    for _ in range(2):
        group.ask("text", "Why?", named=True, answers=["Because"] * 10)
    group.lead(CreateLink("share"))
    return group


def rows_left():
    return Answer._base_manager.count() + Event.objects.count()


def test_a_large_room_is_out_of_reach_at_once_and_is_removed_in_slices(large, fran_client):
    code, share, before = large.room.code, large.room.links.get(kind="share").token, rows_left()
    assert large.phone(1).get(f"/join/{code}/page/").status_code == 200
    fran_client.post(f"/rooms/{code}/delete/")
    assert before - 6 <= rows_left()
    assert code not in fran_client.get("/rooms/").text
    for path in (f"/join/{code}/", f"/join/{code}/page/", f"/shared/{share}/"):
        assert large.phone(1).get(path).status_code == 404
    for _ in range(before):
        sweeping.erase_deleted_text()
    assert (rows_left(), Room._base_manager.count()) == (0, 0)


def test_a_large_rooms_answers_are_hidden_at_once_and_later_ones_are_kept(large):
    large.lead(Anonymise())
    assert Answer._base_manager.count() == 20
    assert BallotBox.of(large.snapshot.directory).answers == large.snapshot.directory.wordings == {}
    large.ask("text", "And now?", named=True, answers=["Later"])
    for _ in range(10):
        sweeping.erase_deleted_text()
    assert [answer.text for answer in Answer._base_manager.all()] == ["Later"]
