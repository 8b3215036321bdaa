import asyncio
import threading
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from survival.engine.clock import wall_time
from survival.review import retention
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.models import Event, Link, Note, Presence, Room, Seat
from survival.rooms.seats.commands import Join
from tests.play import Play
from tests.review.workshop import stored

DAY = 24 * 60 * 60 * 1000


def age(room, days):
    created = timezone.now() - timedelta(days=days)
    Room.objects.filter(pk=room.pk).update(created=created, active_at=wall_time() - days * DAY)


def test_deleting_a_room_leaves_nothing_of_it(fran_client, played):
    hub.perform(played, CreateLink("share"))
    fran_client.get(f"/rooms/{played.code}/review/")
    assert fran_client.post(f"/rooms/{played.code}/delete/").url == "/rooms/"
    assert not any(model.objects.exists() for model in (Room, Event, Seat, Note, Link))
    assert fran_client.get(f"/rooms/{played.code}/review/").status_code == 404


def test_only_rooms_unused_for_the_whole_period_are_deleted(room, played):
    age(room, 29)
    age(played, 31)
    assert [retention.delete_oldest(30) for _ in range(2)] == [True, False]
    assert list(Room.objects.all()) == [room]


def test_any_event_starts_the_period_again(room):
    age(room, 31)
    expired = retention.expired(30)
    hub.perform(room, Join("Ana", "device"))
    assert not retention.delete(room.pk, among=expired)


def test_an_old_archive_is_kept_for_the_period_from_its_import(fran):
    play = Play(0)
    play.now = 1_000_000_000_000
    play.join()
    stored(play, fran)
    assert not retention.expired(1).exists()


def test_a_room_that_someone_is_connected_to_is_kept(room):
    age(room, 31)
    assert not retention.expired(30, watched=[room.pk]).exists()
    Presence.objects.create(room=room, worker="other", seats=[], until=wall_time() + 8000)
    assert not retention.expired(30).exists()


def test_a_round_left_running_keeps_a_room_only_while_a_player_is_there(room):
    age(room, 31)
    Room.objects.update(heartbeat=wall_time())
    Presence.objects.create(room=room, worker="other", seats=[1], until=wall_time() + 8000)
    assert not retention.expired(30).exists()
    Presence.objects.update(seats=[])
    assert retention.expired(30).exists()


@pytest.mark.parametrize(("days", "calls"), [(None, 0), (30, 3)])
async def test_the_hub_sweeps_until_nothing_is_left_and_then_rests(
    settings, monkeypatch, days, calls
):
    settings.RETENTION_DAYS, swept = days, []

    def delete_oldest(*arguments):
        swept.append(arguments)
        assert threading.current_thread().name.startswith("chores")
        return len(swept) < 3

    monkeypatch.setattr(retention, "delete_oldest", delete_oldest)
    monkeypatch.setattr(retention.sweeping, "erase_deleted_text", lambda: True)
    monkeypatch.setattr(retention, "GRACE_SECONDS", 0)
    rooms = {n: SimpleNamespace(id=n, audience=seen) for n, seen in ((1, ["a phone"]), (2, []))}
    sweep = retention.Sweeper()
    for _ in range(10):
        await sweep(SimpleNamespace(rooms=rooms))
        await asyncio.wrap_future(sweep._under_way)
    assert swept == [(30, [1])] * calls
    assert any(isinstance(chore, retention.Sweeper) for chore in hub.chores)
