"""What a broadcast leaves out, or does not work out again, no screen misses for long."""

import asyncio
import json

import pytest
from msgspec import Raw
from msgspec.structs import replace

from bank.commands import Grant, Propose, ShowCounts
from bank.pieces import Pieces
from survival.engine import screens
from survival.engine.directory import Directory, Person
from survival.engine.log import Role
from survival.engine.snapshot import Snapshot
from survival.engine.views import Latest, Live
from survival.rooms.live import running_figures
from survival.rooms.live.broadcasting import Audience
from survival.rooms.live.viewers import Viewer
from survival.rooms.live.watchers import Watcher
from survival.rooms.seats.commands import Practise, SitOut
from survival.rooms.tables.commands import Split
from survival.rooms.transport import rereading
from tests.play import Play

SEATS = 7


class Hall:
    """Seven phones, of which a broadcast tells three of a running figure."""

    def __init__(self):
        self.play, self.shown = Play(SEATS).start("bank"), {}
        self.audience = Audience(self.snapshot)

    @property
    def snapshot(self):
        return Snapshot(self.play.room, Directory(owner=1))

    async def admit(self, seat):
        async def send(text):
            self.shown[seat] = json.loads(text).get("room") or self.shown[seat]

        await self.audience.admit(Watcher(Viewer(Role.PLAYER, seat, user=1), send, None))

    def save(self, seat):
        self.play.lead(Grant(seat, Pieces(1, 1, 1)))
        self.play.do(seat, Propose({seat: Pieces(1, 1, 1)}, {seat: Pieces(1, domino=1)}, 1))

    async def broadcast(self):
        await self.audience.update(self.snapshot, ())
        await self.audience._broadcast(everything=False)

    def sees(self, field):
        return [self.shown[seat]["round"]["view"][field] for seat in range(1, SEATS + 1)]


@pytest.fixture
async def hall(monkeypatch):
    monkeypatch.setattr(running_figures, "PHONES_AT_ONCE", 3)
    hall = Hall()
    for seat in range(1, SEATS + 1):
        await hall.admit(seat)
    return hall


async def test_a_running_figure_goes_round_however_often_it_changes(hall):
    seen = []
    for seat in (1, 2, 3):
        hall.save(seat)
        await hall.broadcast()
        seen.append(hall.sees("safe"))
    assert seen == [[1, 1, 1, 0, 0, 0, 0], [1, 1, 1, 2, 2, 2, 0], [3, 3, 1, 2, 2, 2, 3]]


async def test_the_last_change_reaches_everyone_by_itself(hall):
    hall.save(1)
    await hall.audience.update(hall.snapshot, ())
    broadcasting = asyncio.create_task(hall.audience.broadcast_forever())
    async with asyncio.timeout(30):
        while hall.sees("safe") != [1] * SEATS:
            await asyncio.sleep(0.05)
    broadcasting.cancel()


async def test_other_news_reaches_everyone_at_once(hall):
    hall.save(1)
    hall.play.lead(ShowCounts(True))
    await hall.broadcast()
    assert hall.sees("safe") == [1] * SEATS
    assert all(hall.sees("counts"))


def test_a_remembered_roster_follows_all_that_it_shows():
    play, latest = Play(6), Latest()
    directory, live = Directory(), Live()

    def roster(**more):
        snapshot = Snapshot(play.room, directory)
        return screens.room_view(snapshot, Role.FACILITATOR, replace(live, **more)).roster

    def has_followed():
        return before != roster(latest=latest) == roster()

    for change in (
        lambda: play.do(1, Practise("bank")),
        lambda: play.lead(SitOut(2)),
        lambda: play.lead(Split(2)),
        lambda: play.start("bank"),
    ):
        before = roster(latest=latest)
        change()
        assert has_followed()
    before, directory = roster(latest=latest), Directory(people={1: Person("Ana")})
    assert has_followed()
    before, live = roster(latest=latest), Live(connected=[3])
    assert has_followed()
    before = roster(latest=latest)
    play.lead(Grant(1, Pieces(red=1)))
    assert roster(latest=latest) is before


def test_a_view_that_is_read_again_is_the_one_that_was_sent():
    rows = [{"seat": seat, "name": f"Player {seat}"} for seat in range(400)]
    renamed = [*rows[:7], {"seat": 7, "name": "Ana"}, *rows[8:]]
    decoded, values = rereading.NOTHING, []
    for hands in (rows, renamed, rows[1:], [*rows, {}], [], "x" * 5000, {"all": rows}, rows):
        view = {"roster": rows, "round": {"hands": hands}}
        decoded = rereading.reread(Raw(json.dumps(view).encode()), decoded)
        assert decoded.value == view
        values.append(decoded.value)
    assert values[-1]["roster"] is values[0]["roster"]
    assert values[1]["round"]["hands"][8] is values[0]["round"]["hands"][8]
