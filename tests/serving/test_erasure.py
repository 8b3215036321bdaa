"""Names, notes and titles leave the disk while a real server runs and another room plays.

Text is stored sealed, so "gone" means that neither it nor the key that opens it is in any file.
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from survival.review import retention
from survival.rooms.models import Room
from survival.rooms.store.sweeping import erase_deleted_text
from tests.faults.hall import busy_hall, query

# Names and answers that change size make SQLite move rows between pages, leaving stale copies.
CROWD = """
from random import Random
from django.contrib.auth.models import User
from django.db import transaction
from survival.rooms.notes.commands import SendNote
from survival.rooms.seats.commands import AddSeat, Rename
from survival.rooms.live.opening import open_room
from survival.engine.log import Request
from survival.rooms.models import Room
from survival.workshops.chat.commands import Send
from survival.workshops.chat.moderating import AllowChat
from survival.workshops.questions.commands import Ask, GiveAnswer
from survival.rooms.store.ledger import Ledger

random, words = Random(1), ["zqfirst", "zqsecond", "zqkept"]
owner = User.objects.create_user("teacher")
rooms = {word: Ledger(open_room(owner, word).pk) for word in words}
with transaction.atomic():
    for word, room in rooms.items():
        room.commit([Request("server", Ask("text", word + "?", named=True), "ask")])
        room.commit([Request("server", AllowChat(), "chat")])
    for turn in range(900):
        word = words[turn % 3]
        text, seat = f"{word}{turn}{'a' * random.randrange(10)}", random.randint(1, turn // 3 + 1)
        long = text + " and" * random.randrange(30)
        commands = [AddSeat(f"{word}{turn}"), Rename(seat, text), SendNote(long)]
        requests = [Request("server", c, f"{turn}-{n}") for n, c in enumerate(commands)]
        requests[2 + (turn % 40 == 0) :] = [Request(seat, GiveAnswer(1, text=long), str(turn))]
        requests += [Request(turn // 3 + 1, Send(long), "hello")] * (turn < 15)
        assert all(isinstance(seq, int) for seq in rooms[word].commit(requests).outcomes)
        Room.objects.create(title=text.replace("zq", "other"))
"""
ANONYMISE = """
from survival.rooms.admin.commands import Anonymise, Retitle
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.store.sweeping import erase_deleted_text

room = Room.objects.get(pk=1)
hub.perform(room, Retitle("Anonymous"))
hub.perform(room, Anonymise())
print(erase_deleted_text())
"""
PUPILS = """
from django.contrib.auth.models import User
from knockmdown.play.settings import Setup
from knockmdown.practice import rules

practice = rules.create(User.objects.get().pk, Setup(tokens=2), rules.Terms(title="zqhomework"))
for turn in range(200):
    rules.enrol(practice, f"zqpupil {turn}", "d" * 64)
"""
REMOVE_A_PUPIL = """
from knockmdown.models import Practice
from knockmdown.practice import rules
from survival.rooms.store.sweeping import erase_deleted_text

rules.remove(Practice.objects.get(), 101)
practice = Practice.objects.get()
names = {pupil.name for pupil in practice.pupils.all()}
print(erase_deleted_text(), practice.title, {f"zqpupil {n}" for n in range(200)} - names)
"""
ERASE_A_PERSON = """
from survival.people.erasing.commands import EraseSeat
from survival.rooms.live.hub import hub
from survival.rooms.models import Room

hub.perform(Room.objects.get(pk=3), EraseSeat(1))
"""
WHAT_IS_KEPT = """
from survival.rooms.store import directory
from survival.workshops.chat.store import with_messages
from survival.workshops.questions.state import BallotBox

anonymised, kept = (with_messages(id, directory.load(id)) for id in (1, 3))
assert ["zqkept" in text for text in kept.said.values()] == [True] * 4
assert (anonymised.title, anonymised.name(300)) == ("Anonymous", "Player 300")
assert "zq" not in repr(anonymised)
assert len(kept.people) == 300
assert [one.name for one in kept.people.values() if "zqkept" not in one.name] == ["Player 1"]
given = BallotBox.of(kept).answers[1]
assert given and all("zqkept" in each.text for each in given.values())
"""
DELETE = "from survival.review import retention; retention.delete({})"
# It stops where a crash just after the commit would.
BEGIN_TO_DELETE = """
from survival.rooms.models import Room
from survival.rooms.store import erasing

erasing.delete(Room.objects.all())
"""
FIXTURE = Path(__file__).parents[1] / "fixtures" / "workshops-v2.sql"


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.folder.glob("*.sqlite3*"))


def key_of(server, table, id):
    own = f"SELECT secret FROM rooms_key WHERE id = (SELECT key_id FROM {table} WHERE id = {id})"
    ((secret,),) = query(server, own)
    assert any(secret)
    assert secret in on_disk(server)
    return secret


async def run(server, script):
    return await asyncio.to_thread(server.run, "shell", "--no-imports", "--command", script)


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.1)


def set_aside(server, days_ago):
    """As a restore does."""
    date = time.strftime("%Y%m%d-%H%M%S", time.gmtime(time.time() - days_ago * 24 * 60 * 60))
    files = [server.folder / f"replaced-{date}.sqlite3{end}" for end in ("", "-wal", "-shm")]
    for file in files:
        file.write_text("zqreplaced")
    return files


async def test_the_text_of_anonymised_and_deleted_rooms_is_gone_and_the_rest_is_kept(launch):
    server = launch()
    await run(server, CROWD + PUPILS)
    first, second, kept = (key_of(server, "rooms_room", id) for id in (1, 2, 3))
    homework = key_of(server, "knockmdown_practice", 1)
    assert not any(f"zq{word}".encode() in on_disk(server) for word in ("first", "kept", "pupil"))

    assert await run(server, ANONYMISE) == "True\n"
    assert first not in on_disk(server)
    await run(server, DELETE.format(2))
    assert second not in on_disk(server)
    assert await run(server, REMOVE_A_PUPIL) == "True zqhomework {'zqpupil 100'}\n"
    assert homework not in on_disk(server)
    await run(server, ERASE_A_PERSON)
    await until(lambda: not query(server, "SELECT * FROM rooms_erasure"))
    assert kept not in on_disk(server)

    await run(server, WHAT_IS_KEPT)
    assert query(server, "SELECT DISTINCT room_id FROM rooms_answer") == [(3,)]
    # The keys fill many pages, and SQLite has left no second copy of any of them.
    secrets = [secret for (secret,) in query(server, "SELECT secret FROM rooms_key") if any(secret)]
    file = (server.folder / "survival.sqlite3").read_bytes()
    assert (len(secrets), key_of(server, "rooms_room", 3) in secrets) == (903, True)
    assert {file.count(secret) for secret in secrets} == {1}
    with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []


async def test_a_reader_puts_the_erasure_off_and_no_trade_is_refused_meanwhile(launch):
    server = launch()
    async with busy_hall(server) as hall:
        code = hall.site.new_room("zqsecond")
        ((id,),) = query(server, f"SELECT id FROM rooms_room WHERE code = '{code}'")
        key = key_of(server, "rooms_room", id)
        with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM rooms_room").fetchall()
            await run(server, DELETE.format(id))
            assert query(server, "SELECT count(*) FROM rooms_erasure") == [(1,)]
        await until(lambda: not query(server, "SELECT * FROM rooms_erasure"))
        assert key not in on_disk(server)
    assert not any(miner.refusals["Not saved. Try again."] for miner in hall.miners)


async def test_an_upgrade_leaves_no_plain_text_and_a_start_finishes_what_was_cut_short(launch):
    server = launch()
    server.stop()
    for file in server.folder.glob("survival.sqlite3*"):
        file.unlink()
    with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as database:
        database.execute("PRAGMA secure_delete=ON")
        database.executescript(FIXTURE.read_text("utf-8"))
    typed = ["away day", "Dmitri", "dmitri", "Night owls", "quiet table", "Who led?", "Acme Ltd"]
    typed += ["Something unkind", "Homework für", "Malik", "malik", "\rIHDR"]
    assert all(text.encode() in on_disk(server) for text in typed)
    server.run("migrate")
    assert [text for text in typed if text.encode() in on_disk(server)] == []

    replaced, keys = set_aside(server, 0), [key_of(server, "rooms_room", id) for id in (1, 2)]
    await run(server, BEGIN_TO_DELETE)
    assert query(server, "SELECT count(*) FROM rooms_event") == [(87 + 30,)]
    server.start()
    await until(lambda: not query(server, "SELECT * FROM rooms_erasure"))
    assert query(server, "SELECT count(*) FROM rooms_event") == [(0,)]
    assert not any(key in on_disk(server) for key in keys)
    assert not any(file.exists() for file in replaced)


@pytest.mark.parametrize(("retention_days", "kept_for"), [("", 7), ("2", 2)])
async def test_a_start_writes_nothing_and_a_replaced_database_goes_when_its_time_is_up(
    launch, retention_days, kept_for
):
    server = launch({"SURVIVAL_RETENTION_DAYS": retention_days})
    server.site().new_room("Away day")
    server.stop()
    old, young = set_aside(server, kept_for + 0.1), set_aside(server, kept_for - 0.1)
    (other := server.folder / "replaced-by-hand.sqlite3").touch()
    with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as watcher:
        before = watcher.execute("PRAGMA data_version").fetchone()
        server.start()
        await until(lambda: not any(file.exists() for file in old))
        assert watcher.execute("PRAGMA data_version").fetchone() == before
    assert all(file.exists() for file in (*young, other))


@pytest.mark.django_db
def test_inside_a_transaction_it_leaves_the_transaction_usable(room):
    assert retention.delete(room.pk)
    assert not erase_deleted_text()
    assert not Room.objects.exists()
