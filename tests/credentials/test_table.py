"""Every credential against every event that may end it, on a real server."""

import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from tests.credentials.holders import LINKS, PASSWORD, Browser, Holders, is_open
from tests.faults.fixtures import wait_for

# An x ends the credential. The columns are the functions below, in their order.
TABLE = """
                     nothing used replaced revoked later weeks password reset django helpers removal anonymised deleted deactivated sql left handed
password             .       .    .        .       .     .     x        x     x      .       .       .          .       x           x   .    .
sign-in              .       .    .        x       .     x     x        x     x      .       .       .          .       x           x   .    .
token                .       .    x        .       .     .     x        x     x      .       .       .          .       x           x   .    .
invitation           .       x    .        .       .     x     x        x     x      .       .       .          .       x           x   .    .
venue check          .       .    .        .       x     x     x        x     x      .       .       .          .       x           x   .    .
co-facilitator       .       .    .        .       .     .     .        .     .      .       x       .          x       .           .   x    .
room code            .       .    .        x       .     .     .        .     .      .       .       .          x       .           .   .    .
seat                 .       x    .        x       .     .     .        .     .      .       .       x          x       .           .   .    .
personal code        .       .    x        x       .     .     .        .     .      .       .       x          x       .           .   .    .
projector link       .       .    x        x       .     .     x        x     x      x       x       .          x       x           x   x    x
banker link          .       .    x        x       .     .     x        x     x      x       x       .          x       x           x   x    x
shared link          .       .    x        x       .     .     x        x     x      x       x       .          x       x           x   x    x
co-facilitator link  .       x    x        x       .     x     x        x     x      x       x       .          x       x           x   x    x
new-phone link       .       x    x        x       x     x     x        x     x      x       x       x          x       x           x   x    x
practice link        .       .    .        .       .     .     .        .     .      .       .       .          x       .           .   .    .
pupil                .       .    .        x       .     .     .        .     .      .       .       .          x       .           .   .    .
pupil's phone        .       .    .        x       .     .     .        .     .      .       .       .          x       .           .   .    .
pupil's code         .       .    .        x       .     .     .        .     .      .       .       .          x       .           .   .    .
"""  # noqa: E501
EVENTS, *_ROWS = (line.split() for line in TABLE.strip().splitlines())
_CELLS = {" ".join(row[: -len(EVENTS)]): row[-len(EVENTS) :] for row in _ROWS}
SURVIVORS = {
    event: {name for name, cells in _CELLS.items() if cells[column] == "."}
    for column, event in enumerate(EVENTS)
}
NEW = "tall ladder"
ACCOUNTS = f"""from django.contrib.auth.models import User
from survival.accounts.administrators import allow_inviting
for name in {EVENTS}:
    for each in (name, name + "-helper"):
        allow_inviting(User.objects.create_user(each, password={PASSWORD!r}), True)
"""
QUICK_HASHES = """from survival.settings import *
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
"""


def nothing(server, holders):
    """A room beside all the others, which none of their events may touch."""


def used(server, holders):
    newcomer = Browser(holders.url)
    newcomer.post(holders.invitation, username="newcomer", password1=NEW, password2=NEW)
    newcomer.post(holders.links["co-facilitator link"])
    newcomer.post(holders.links["new-phone link"])


def replaced(server, holders):
    holders.make_links(LINKS)
    holders.owner.post("/account/", token="")
    holders.owner.post(f"/rooms/{holders.code}/cards/replace/", whose="seat-1")


def revoked(server, holders):
    for kind, _ in LINKS.values():
        holders.command("link.revoke", link=kind)
    holders.command("room.lock")
    holders.command("seat.remove", seat=1)
    holders.elsewhere.post("/sign-out/")
    holders.owner.post(f"{holders.results}remove/{holders.pupil_id}/")


def later(server, holders, by="61 minutes"):
    """Time passes, for the credentials of these holders alone."""
    user = f"(SELECT id FROM auth_user WHERE username = '{holders.name}')"
    key = holders.elsewhere.cookies()["sessionid"]
    with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as database, database:
        for table, column, whose in (
            (
                "rooms_link",
                "expires",
                f"room_id IN (SELECT id FROM rooms_room WHERE owner_id = {user})",
            ),
            ("accounts_invitation", "expires", f"inviter_id = {user}"),
            ("venue_venuecheck", "expires", f"owner_id = {user}"),
            ("django_session", "expire_date", f"session_key = '{key}'"),
        ):
            database.execute(
                f"UPDATE {table} SET {column} = datetime({column}, '-{by}') WHERE {whose}"
            )


def weeks(server, holders):
    later(server, holders, "15 days")


def password(server, holders, browser=None):
    fields = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    changed = (browser or holders.owner).post("/account/", password="", **fields)
    assert "has been changed" in changed.text


def reset(server, holders, command="reset_password"):
    subprocess.run(
        [sys.executable, "-m", "survival", command, holders.name],
        env=server.environment,
        input=f"{NEW}\n{NEW}\n".encode(),
        capture_output=True,
        start_new_session=True,  # Without a terminal, Django reads the password from the pipe.
        check=True,
    )


def django(server, holders):
    reset(server, holders, "changepassword")


def helpers(server, holders):
    """The co-facilitator changes their password, in the browser that stays signed in."""
    password(server, holders, holders.helper)


def removal(server, holders):
    (user,) = holders.command("look")["cohosts"]
    holders.command("cohost.remove", user=int(user))


def anonymised(server, holders):
    holders.owner.post(f"/rooms/{holders.code}/anonymise/")


def deleted(server, holders):
    holders.owner.post(f"/rooms/{holders.code}/delete/")
    holders.owner.post(f"{holders.results}delete/")


def deactivated(server, holders):
    server.run("deactivate", holders.name)


def sql(server, holders):
    """The account is only marked as inactive, which no signal tells of."""
    with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as database, database:
        database.execute("UPDATE auth_user SET is_active = 0 WHERE username = ?", [holders.name])
    wait_for(lambda: Browser(holders.url).get(holders.links["projector link"]).status == 404)


def left(server, holders):
    """The co-facilitator is deactivated, by the first account."""
    (user,), administrator = holders.command("look")["cohosts"], Browser(holders.url)
    assert administrator.signs_in(EVENTS[0])
    administrator.post(f"/team/{user}/change/", action="deactivate", heir=1)


def handed(server, holders):
    """The owner gives the room to its co-facilitator, and does not stay."""
    (user,) = holders.command("look")["cohosts"]
    holders.owner.post(f"/rooms/{holders.code}/hand-over/", heir=user)


@pytest.fixture
def own_server(serving, tmp_path):
    (tmp_path / "quick_hashes.py").write_text(QUICK_HASHES)
    settings = {"PYTHONPATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "quick_hashes"}
    with serving(settings) as server:
        yield server


def working(everyone):
    return {event: holders.working() for event, holders in everyone.items()}


def test_each_event_ends_what_it_should_and_no_restore_brings_that_back(own_server, tmp_path):
    server, backup = own_server, str(tmp_path / "monday.sqlite3")
    server.run("shell", "--no-imports", "-c", ACCOUNTS)
    everyone = {event: Holders(server.url, event) for event in EVENTS}
    assert working(everyone) == {event: set(_CELLS) for event in EVENTS}
    server.run("backup", backup)

    with ExitStack() as stack:
        screens = {
            (event, name): stack.enter_context(socket)
            for event, holders in everyone.items()
            for name, socket in holders.open_sockets().items()
        }
        assert all(map(is_open, screens.values()))
        for event, holders in everyone.items():
            globals()[event](server, holders)
        assert working(everyone) == SURVIVORS
        staying = {(event, name) for event, name in screens if name in SURVIVORS[event]}
        # These are dashboards of a room that is gone, and one under a sign-in that was renewed.
        staying -= {("deleted", "sign-in"), ("deleted", "token"), ("helpers", "co-facilitator")}
        staying -= {("handed", "sign-in"), ("handed", "token")}
        wait_for(lambda: not any(is_open(screens[each]) for each in screens.keys() - staying))
        assert {each for each, socket in screens.items() if is_open(socket)} == staying

    server.stop()
    said = server.run("restore", backup)
    assert everyone["deleted"].code in said
    assert everyone["anonymised"].code in said
    assert everyone["nothing"].code not in said
    assert "These stay deactivated: deactivated, sql, left-helper." in said
    server.start()
    expected = {
        **SURVIVORS,
        # The report in the backup may show what was since withdrawn from a room that has changed.
        "used": SURVIVORS["used"] - {"shared link"},
        "anonymised": SURVIVORS["anonymised"] - {"shared link"},
        # A sign-in that is newer than the backup is not in it.
        "helpers": SURVIVORS["helpers"] - {"co-facilitator"},
    }
    # Time passed only in the database that was replaced, and not in the backup.
    timeless = {
        event: holders for event, holders in everyone.items() if event not in ("later", "weeks")
    }
    assert working(timeless) == {event: expected[event] for event in timeless}
    assert Browser(server.url).signs_in("reset", NEW)
    for asker, event in (("handed", "handed"), ("nothing", "deactivated")):
        dashboard = everyone[asker].owner.get(f"/rooms/{everyone[event].code}/")
        assert dashboard.status == (404 if event == "handed" else 200)
    assert "Benedikta" in everyone["deleted"].owner.get(everyone["deleted"].results).text

    server.stop()
    (server.folder / "survival.sqlite3").write_bytes(b"damaged" * 1000)
    assert "reset_password NAME` for each of: nothing, " in server.run("restore", backup)
    server.start()
    assert everyone["nothing"].working() == set()
