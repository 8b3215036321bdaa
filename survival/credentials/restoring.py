"""After a restore, a credential stands only if it also stood in the database that was replaced.

Either database may be from an earlier release, and a restore migrates neither, because it is what
undoes an upgrade. So this is plain SQL, on columns that each model has had from its start.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, Self

from django.contrib.auth.hashers import make_password

from survival.accounts.credential_kinds import RESTORE, Kind, ended_by
from survival.credentials.database import Database, Row
from survival.credentials.restoring_accounts import Team, carry_over
from survival.rooms import codes


class _Stored(NamedTuple):
    plural: str
    db_table: str
    # Selects each one's id, and then whatever must be the same in both databases.
    query: str
    # They take that id, after a new secret if `secret` makes one.
    endings: Sequence[str]
    secret: Callable[[], str] | None = None


def _row(plural: str, db_table: str, same: str, where: str = "", id: str = "id") -> _Stored:
    query = f"SELECT {id}, {same} FROM {db_table} {where}"
    return _Stored(plural, db_table, query, [f"DELETE FROM {db_table} WHERE {id} = ?"])


def _link(plural: str, kind: Kind, same: str = "token") -> _Stored:
    return _row(plural, "rooms_link", same, f"WHERE kind = '{kind}'")


# What a shared report shows can be withdrawn, so its link stands only if the room is as it was.
_LAST_CHANGE = """(SELECT max(seq) FROM rooms_event WHERE room_id = rooms_link.room_id
    AND type NOT IN ('link.created', 'link.revoked', 'cohost.added', 'room.locked',
        'room.handed_over'))"""
_COHOST = """(SELECT code FROM rooms_room WHERE id = room_id),
    (SELECT username FROM auth_user WHERE id = user_id)"""
_PERMITTED = """(SELECT codename FROM auth_permission WHERE id = permission_id),
    (SELECT username FROM auth_user WHERE id = user_id)"""
# Being removed from a room, and locking one, are recorded only in its log.
_REMOVAL = """LEFT JOIN (SELECT room_id, data, max(seq) AS seq FROM rooms_event
        WHERE type = 'seat.removed' GROUP BY room_id, data) removal
    ON removal.room_id = room.id AND removal.data = '{"seat":' || %s || '}'"""
_SEATS = f"""SELECT seat.id, code, number, device, removal.seq
    FROM rooms_seat seat JOIN rooms_room room ON room.id = seat.room_id {_REMOVAL % "number"}
    WHERE device <> ''"""
_PERSONAL_CODES = f"""SELECT guest.id, room.code, guest.code, removal.seq
    FROM people_guest guest JOIN rooms_room room ON room.id = guest.room_id {_REMOVAL % "seat"}
    WHERE guest.code <> ''"""
_OPEN_ROOMS = """SELECT id, code FROM rooms_room room WHERE NOT closed AND 'room.unlocked' =
    coalesce((SELECT type FROM rooms_event WHERE room_id = room.id
        AND type IN ('room.locked', 'room.unlocked') ORDER BY seq DESC LIMIT 1), 'room.unlocked')"""
_LOCK_ROOM = (
    """INSERT INTO rooms_event (room_id, seq, at, type, actor, data, command_key)
    SELECT id, seq + 1, coalesce((SELECT max(at) FROM rooms_event WHERE room_id = room.id), 0),
        'room.locked', 'server', '{}', '' FROM rooms_room room WHERE id = ?""",
    "UPDATE rooms_room SET seq = seq + 1 WHERE id = ?",
)

_STORED = {
    Kind.PASSWORD: _Stored(
        "passwords",
        "auth_user",
        "SELECT id, username, date_joined, password FROM auth_user",
        ["UPDATE auth_user SET password = ? WHERE id = ?"],
        lambda: make_password(None),
    ),
    Kind.SIGN_IN: _row("sign-ins", "django_session", "session_key", id="session_key"),
    Kind.TOKEN: _row("tokens", "accounts_apitoken", "digest"),
    Kind.INVITATION: _row("invitations", "accounts_invitation", "digest"),
    Kind.VENUE_CHECK: _row("venue checks", "venue_venuecheck", "token"),
    Kind.PERMISSION: _row("permissions to invite", "auth_user_user_permissions", _PERMITTED),
    Kind.CO_FACILITATOR: _row("co-facilitators", "rooms_room_cohosts", _COHOST),
    Kind.ROOM_CODE: _Stored("open rooms (now locked)", "rooms_room", _OPEN_ROOMS, _LOCK_ROOM),
    Kind.SEAT: _Stored(
        "phones' seats", "rooms_seat", _SEATS, ["UPDATE rooms_seat SET device = '' WHERE id = ?"]
    ),
    Kind.PERSONAL_CODE: _Stored(
        "personal codes",
        "people_guest",
        _PERSONAL_CODES,
        ["UPDATE people_guest SET code = '' WHERE id = ?"],
    ),
    Kind.PROJECTOR_LINK: _link("projector links", Kind.PROJECTOR_LINK),
    Kind.BANKER_LINK: _link("banker links", Kind.BANKER_LINK),
    Kind.SHARED_LINK: _link("shared links", Kind.SHARED_LINK, f"token, {_LAST_CHANGE}"),
    Kind.CO_FACILITATOR_LINK: _link("co-facilitator links", Kind.CO_FACILITATOR_LINK),
    Kind.NEW_PHONE_LINK: _link("links to move a seat", Kind.NEW_PHONE_LINK),
    Kind.PRACTICE_LINK: _Stored(
        "practice links (now at new addresses)",
        "knockmdown_practice",
        "SELECT id, token FROM knockmdown_practice",
        ["UPDATE knockmdown_practice SET token = ? WHERE id = ?"],
        codes.new_link_token,
    ),
    Kind.PUPIL: _Stored(
        "pupils' devices",
        "knockmdown_pupil",
        "SELECT id, id, device FROM knockmdown_pupil WHERE device <> ''",
        ["UPDATE knockmdown_pupil SET device = '' WHERE id = ?"],
    ),
    Kind.PUPILS_FURTHER_DEVICE: _row(
        "pupils' further devices", "knockmdown_furtherdevice", "pupil_id, digest"
    ),
    Kind.PUPILS_CODE: _row("pupils' codes", "knockmdown_pupilcode", "pupil_id, made"),
}
# A deleted practice link keeps its rows until they are swept away, in schemas that have erasures.
_ERASURES = "rooms_erasure"
_DELETED = {
    Kind.PRACTICE_LINK: "SELECT token FROM knockmdown_practice WHERE deleted",
    Kind.PUPIL: """SELECT id, device FROM knockmdown_pupil
        WHERE practice_id IN (SELECT id FROM knockmdown_practice WHERE deleted)""",
}
_ANONYMISED = """SELECT code, EXISTS (SELECT 1 FROM rooms_event
    WHERE room_id = room.id AND type = 'room.anonymised') FROM rooms_room room"""
_PEOPLE_ERASED = """SELECT code, (SELECT count(*) FROM rooms_event WHERE room_id = room.id
    AND type IN ('seat.erased', 'people.erased')) FROM rooms_room room"""
# Neither has a log, so all that shows is that a row has gone.
_PEOPLE = {"saved lists": "people_member", "practice links": "knockmdown_pupil"}


class Standing(NamedTuple):
    """What a database lets in. With no arguments, nothing."""

    credentials: Mapping[Kind, Collection[Row]] = {}
    # Whether each room is anonymised, by its code.
    rooms: Mapping[str, bool] = {}
    # How many people have been erased from each.
    erased: Mapping[str, int] = {}
    team: Team = Team()
    # The ids of the people in each of `_PEOPLE`.
    people: Mapping[str, set[Row]] = {}

    @classmethod
    def of(cls, database: Database) -> Self:
        credentials = {
            kind: {row[1:] for row in database.rows(stored.db_table, stored.query)}
            for kind, stored in _STORED.items()
        }
        for kind, query in _DELETED.items():
            credentials[kind] -= set(database.rows(_ERASURES, query))
        rooms: dict[str, bool] = dict(database.rows("rooms_room", _ANONYMISED))
        erased: dict[str, int] = dict(database.rows("rooms_room", _PEOPLE_ERASED))
        return cls(credentials, rooms, erased, Team.of(database), _people(database))

    def shares_an_account(self, database: Database) -> bool:
        accounts = {row[:2] for row in self.credentials.get(Kind.PASSWORD, ())}
        stored = _STORED[Kind.PASSWORD]
        return any(row[1:3] in accounts for row in database.rows(stored.db_table, stored.query))


def end_all_but(standing: Standing, restored: Database) -> list[str]:
    """Returns sentences that say what was done, for someone at a terminal."""
    said = _carry_passwords(standing, restored)
    ended = []
    for kind in ended_by(RESTORE):
        stored, stands = _STORED[kind], standing.credentials.get(kind, ())
        lapsed = [
            row for row in restored.rows(stored.db_table, stored.query) if row[1:] not in stands
        ]
        for id, *_ in lapsed:
            for statement in stored.endings:
                restored.run(statement, [stored.secret(), id] if stored.secret else [id])
        if lapsed:
            ended.append(f"  {stored.plural}: {len(lapsed)}")
        if lapsed and kind is Kind.PASSWORD:
            names = ", ".join(row[1] for row in lapsed)
            said.append(f"Run `survival reset_password NAME` for each of: {names}.")
    said += carry_over(standing.team, restored)
    if standing.rooms and (back := _erased_since(standing, restored)):
        said.append(f"These rooms had been deleted or anonymised, and are back: {', '.join(back)}.")
    erased = restored.rows("rooms_room", _PEOPLE_ERASED)
    if back := [code for code, people in erased if standing.erased.get(code, 0) > people]:
        said.append(f"People who had been erased are back in these rooms: {', '.join(back)}.")
    for where, people in _people(restored).items():
        if people - standing.people.get(where, people):
            said.append(f"People who had been changed or erased in {where} are back as they were.")
    return ["Ended:", *ended, *said] if ended else said or ["No access had to be ended."]


def _people(database: Database) -> dict[str, set[Row]]:
    return {
        where: set(database.rows(db_table, f"SELECT id FROM {db_table}"))
        for where, db_table in _PEOPLE.items()
    }


def _carry_passwords(standing: Standing, restored: Database) -> list[str]:
    """Someone whose password has changed since the backup keeps the new one."""
    stored, carried = _STORED[Kind.PASSWORD], []
    latest = {row[:2]: row[2] for row in standing.credentials.get(Kind.PASSWORD, ())}
    for id, name, joined, password in restored.rows(stored.db_table, stored.query):
        if latest.get((name, joined), password) != password:
            restored.run(stored.endings[0], [latest[name, joined], id])
            carried.append(name)
    return [f"These keep their latest password: {', '.join(carried)}."] if carried else []


def _erased_since(standing: Standing, restored: Database) -> list[str]:
    rooms = restored.rows("rooms_room", _ANONYMISED)
    return [code for code, anonymised in rooms if standing.rooms.get(code, True) and not anonymised]
