"""Names, notes and titles leave the disk while a real server runs and another room plays."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from survival.review import retention
from survival.rooms.models import Room
from survival.serving.erasure import erase_deleted_text
from tests.faults.hall import busy_hall, query

# Names that grow make SQLite move rows between pages, which is what leaves stale copies.
CROWD = """
from random import Random
from django.db import transaction
from survival.rooms.commands import AddSeat, Rename, SendNote
from survival.rooms.store.ledger import Ledger
from survival.rooms.log import Request
from survival.rooms.live.opening import open_room

random, words = Random(1), ["zqfirst", "zqsecond", "zqkept"]
rooms = {word: Ledger(open_room(None, word).pk) for word in words}
with transaction.atomic():
    for turn in range(900):
        word = words[turn % 3]
        text, seats = f"{word}{turn}{'a' * random.randrange(10)}", turn // 3 + 1
        commands = [AddSeat(f"{word}{turn}"), Rename(random.randint(1, seats), text)]
        commands += [SendNote(text + " and" * random.randrange(30))] * (turn % 4 == 0)
        requests = [Request("server", c, f"{turn}-{n}") for n, c in enumerate(commands)]
        rooms[word].commit(requests)
"""
ANONYMISE = """
from survival.rooms.commands import Anonymise, Retitle
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.serving.erasure import erase_deleted_text

room = Room.objects.get(title="zqfirst")
hub.perform(room, Retitle("Anonymous"))
hub.perform(room, Anonymise())
print(erase_deleted_text())
"""
PUPILS = """
from random import Random
from django.contrib.auth.models import User
from django.db import transaction
from knockmdown.models import Practice, Pupil
from survival.serving.erasure import erase_deleted_text

random, owner = Random(1), User.objects.create_user("teacher")
with transaction.atomic():
    practice = Practice.objects.create(
        owner=owner, settings={}, optima=[], fewest_rolls=1, tries_allowed=1
    )
    pupils = []
    for turn in range(900):
        name = "zqpupil" if turn % 5 else "zqstays"
        pupils.append(practice.pupils.create(name=name, likeness=name, device="d" * 64))
        growing = random.choice(pupils)
        growing.name = growing.likeness + "a" * random.randrange(20)
        growing.save()
    Pupil.objects.filter(likeness="zqpupil").delete()
print(erase_deleted_text())
"""
DELETE = """
from survival.review import retention
from survival.rooms.models import Room

retention.delete(Room.objects.get(title="zqsecond").pk)
"""
DELETE_PAST_A_READER = f"""
import sqlite3, threading
from django.db import connection
from survival.serving.erasure import erase_deleted_text

reader = sqlite3.connect(connection.settings_dict["NAME"])
reader.execute("BEGIN")
reader.execute("SELECT * FROM rooms_room").fetchall()
{DELETE}
print(erase_deleted_text())
reader.rollback()
for thread in threading.enumerate():
    if thread.name == "erasure":
        thread.join(60)
"""


def copies(server, word):
    files = server.folder.glob("survival.sqlite3*")
    return sum(file.read_bytes().count(word.encode()) for file in files)


async def run(server, script):
    return await asyncio.to_thread(server.run, "shell", "--no-imports", "--command", script)


async def test_the_text_of_anonymised_and_deleted_rooms_is_gone_and_the_rest_is_kept(launch):
    server = launch()
    await run(server, CROWD)
    others = "SELECT * FROM rooms_seat WHERE name LIKE 'zqkept%'"
    kept = query(server, others)
    assert len(kept) == 300
    assert min(copies(server, "zqfirst"), copies(server, "zqsecond")) > 600

    assert await run(server, ANONYMISE) == "True\n"
    assert copies(server, "zqfirst") == 0
    await run(server, DELETE)
    assert copies(server, "zqsecond") == 0

    assert await run(server, PUPILS) == "True\n"
    assert copies(server, "zqpupil") == 0
    assert len(query(server, "SELECT * FROM knockmdown_pupil")) == 180

    assert query(server, others) == kept
    with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []


async def test_a_reader_puts_the_erasure_off_and_no_trade_is_refused_meanwhile(launch):
    server = launch()
    async with busy_hall(server) as hall:
        hall.site.new_room("zqsecond")
        assert copies(server, "zqsecond")
        assert await run(server, DELETE_PAST_A_READER) == "False\n"
        assert copies(server, "zqsecond") == 0
    assert not any(miner.refusals["Not saved. Try again."] for miner in hall.miners)


@pytest.mark.django_db
def test_inside_a_transaction_it_leaves_the_transaction_usable(room):
    assert not erase_deleted_text()
    assert retention.delete(room.pk)
    assert not Room.objects.exists()
