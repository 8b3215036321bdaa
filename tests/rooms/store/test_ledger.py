from unittest.mock import patch

import pytest
from django.db import OperationalError

from survival.engine.fold import fold
from survival.engine.log import Request
from survival.rooms.admin.commands import Retitle
from survival.rooms.models import Event, Room
from survival.rooms.notes.commands import SendNote
from survival.rooms.notes.state import NoteTexts
from survival.rooms.seats.commands import AddSeat, Lock, Rename
from survival.rooms.store import event_rows
from survival.rooms.store.ledger import Ledger


def request(command, id, actor="facilitator"):
    return Request(actor, command, id, round=0)


def test_a_resent_command_applies_once_even_in_a_new_process(room):
    add = request(AddSeat("Ana"), "a")
    first = Ledger(room.pk).commit([add, add]).outcomes
    assert first == [2, 2] == [*Ledger(room.pk).commit([add, add]).outcomes]
    assert room.seats.count() == 1


def test_an_expired_command_is_refused_unless_it_was_applied_in_time(room):
    ledger, add = Ledger(room.pk), AddSeat("Ana")
    ledger.commit([request(add, "in time")])
    resent, stale = (Request("facilitator", add, id, expires=1) for id in ("in time", "late"))
    applied, refused = ledger.commit([resent, stale]).outcomes
    assert (applied, "took too long" in str(refused), room.seats.count()) == (2, True, 1)


def test_one_refusal_does_not_disturb_the_rest_of_its_batch(room):
    batch = [request(AddSeat(name), name or "blank") for name in ("Ana", "", "Ben")]
    news = Ledger(room.pk).commit(batch)
    assert [str(outcome) for outcome in news.outcomes] == ["2", "Please type a name.", "3"]
    assert [person.name for person in news.snapshot.directory.people.values()] == ["Ana", "Ben"]


def test_two_workers_take_turns_on_one_log(room):
    one, other = Ledger(room.pk), Ledger(room.pk)
    for number, ledger in enumerate((one, other, one)):
        ledger.commit([request(AddSeat(f"P{number}"), str(number))])
    assert other.catch_up().snapshot == one.snapshot
    assert fold(event_rows.entries(room.pk)) == one.snapshot.state


def test_a_failed_commit_changes_nothing_and_can_be_sent_again(room):
    ledger, add = Ledger(room.pk), request(AddSeat("Ana"), "a")
    before = ledger.catch_up().snapshot
    with (
        patch.object(event_rows, "append", side_effect=OperationalError),
        pytest.raises(OperationalError),
    ):
        ledger.commit([add])
    assert (ledger.snapshot, room.seats.count()) == (before, 0)
    assert ledger.commit([add]).outcomes == [2]


def test_the_log_holds_no_name_and_no_typed_text(room):
    typed = [
        AddSeat("Zebedee"),
        Rename(1, "Quentin"),
        SendNote("Xylophone"),
    ]
    news = Ledger(room.pk).commit([request(command, str(n)) for n, command in enumerate(typed)])
    assert (
        news.snapshot.directory.name(1),
        [*NoteTexts.of(news.snapshot.directory).by_seq.values()],
    ) == (
        "Quentin",
        ["Xylophone"],
    )
    logged = str(list(Event.objects.values()))
    assert [word for word in ("Zebedee", "Quentin", "Xylophone") if word in logged] == []


def test_a_closed_room_takes_admin_commands_but_no_play(room):
    Room.objects.update(closed=True)
    batch = [request(AddSeat("Ana"), "a"), request(Retitle("Kept"), "b")]
    assert [str(o) for o in Ledger(room.pk).commit(batch).outcomes] == [
        "This room is closed to play.",
        "2",
    ]


def test_a_log_that_was_restored_under_a_running_worker_gets_no_gap(room):
    ledger = Ledger(room.pk)
    ledger.commit([Request("facilitator", Lock(n % 2 == 0), str(n)) for n in range(3)])
    room.events.filter(seq__gt=1).delete()
    Room.objects.filter(pk=room.pk).update(seq=1)
    ledger.commit([Request("facilitator", Lock(), "later")])
    assert list(room.events.order_by("seq").values_list("seq", flat=True)) == [1, 2]
