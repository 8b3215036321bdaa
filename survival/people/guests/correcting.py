"""What a new or corrected list does to a room."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from survival.engine.log import Event
from survival.engine.state import RoomState
from survival.people.guests import finding, numbering, table_column
from survival.people.guests.events import GroupsNamed, PeopleListed, require_short
from survival.people.guests.records import Placed, Records
from survival.people.guests.state import GuestList
from survival.people.lists.listed import Listed
from survival.rooms.seats.names import likeness
from survival.rooms.seats.placing import Newcomers
from survival.rooms.seats.state import Arrangement, Groups, Plan
from survival.rooms.tables.events import TablesSet


class Correction(Struct, frozen=True):
    events: Sequence[Event]
    placed: Sequence[Placed]
    # All the names of groups that the room keeps, and the new names of tables.
    groups: Mapping[int, str]
    tables: Mapping[int, str]


class _Moves(Struct, frozen=True):
    """What the list's table column asks for."""

    # By their number on the list.
    to: Mapping[int, int] = {}
    tables: int = 1
    names: Mapping[int, str] = {}


def correct(
    room: RoomState, records: Records, people: Sequence[Listed], all_tables: bool = False
) -> Correction:
    """Only a cell that has changed moves someone, unless `all_tables` is set."""
    require_short(len(people))
    placed = finding.found(room, records, people)
    groups_before = [each.group for each in placed]
    groups = numbering.regroup(room, records.groups, placed)
    for each, was in zip(placed, groups_before, strict=True):
        if Arrangement.of(room).by == "group" and each.group != was and not each.seat:
            each.table = None
    whole = all_tables or room.tables == 1 or GuestList.of(room).tables_waiting
    moves = _moves(room, records, placed, whole)
    for each in placed:
        each.table = _for_now(room, each, moves)
    seats = {each.seat: each for each in placed if each.seat}
    unmet = any(moves.to.get(each.listed, each.table) != each.table for each in placed)
    # Someone new who is awaited at a table that is there already needs no new split.
    splits = unmet or bool(moves.names) or (bool(moves.to) and moves.tables != room.tables)
    split = _split(room, placed, moves) if splits and not room.open_round else None
    if room.tables > 1 and not split:
        _place_the_rest(room, placed, Arrangement.of(room), room.tables)
    listed = PeopleListed(
        {p.listed: Plan(p.group, None if split else p.table) for p in placed if not p.seat},
        {n: each.group for n, each in seats.items() if each.group != room.seats[n].group},
        {n: each.listed for n, each in seats.items()},
        has_tables=len(numbering.distinct(person.table for person in people)) > 1,
        tables_waiting=splits and not split,
    )
    events: list[Event] = [listed, split] if split else [listed]
    if (named := Groups.of(room)).asked and any(p.group and not p.seat for p in placed):
        events.append(GroupsNamed(named.named, ask=False))
    return Correction(events, placed, groups, moves.names if split else {})


def _moves(room: RoomState, records: Records, placed: Sequence[Placed], whole: bool) -> _Moves:
    cells = {cell: likeness(cell) for cell in dict.fromkeys(p.person.table for p in placed)}
    moving, staying = list[Placed](), list[Placed]()
    for each in (each for each in placed if cells[each.person.table]):
        was = each.before.table if each.before else ""
        same = was == each.person.table or likeness(was) == cells[each.person.table]
        (staying if same and not whole else moving).append(each)
    usual = numbering.usual((each.person.table, each.table) for each in staying)
    # Names that are left from a split that has ended must not make gaps in a new one.
    column = table_column.read(cells, {} if whole else records.tables, usual)
    to = {each.listed: column.numbers[cells[each.person.table]] for each in moving}
    others = room.tables if len(moving) + len(staying) < len(placed) else 1
    tables = max([others, *to.values(), *(each.table or 1 for each in staying)])
    if tables == 1:
        return _Moves()
    used = set(to.values())
    names = {n: name for n, name in column.names.items() if n in used}
    if to and not staying:  # The tables no longer belong to their groups.
        names = dict.fromkeys(Arrangement.of(room).homes, "") | names
    new = {n: name for n, name in names.items() if name != records.tables.get(n, "")}
    return _Moves(to, tables, new)


def _for_now(room: RoomState, placed: Placed, moves: _Moves) -> int | None:
    """Their table without a new split, which only someone awaited can change."""
    table = moves.to.get(placed.listed)
    stands = table and 1 < room.tables >= table and table not in moves.names
    return table if stands and not placed.seat else placed.table


def _split(room: RoomState, placed: Sequence[Placed], moves: _Moves) -> TablesSet:
    for each in placed:
        each.table = moves.to.get(each.listed, each.table)
    seating = _place_the_rest(room, placed, Arrangement("list"), moves.tables)
    planned = {each.listed: each.table for each in placed if each.table and not each.seat}
    # These keep their groups' names, which the next split takes away.
    stay = set(range(1, moves.tables + 1)) - moves.names.keys()
    homes = {n: own for n, own in Arrangement.of(room).homes.items() if n in stay}
    renamed = tuple(sorted(moves.names))
    return TablesSet(moves.tables, seating, "list", planned, homes, renamed)


def _place_the_rest(
    room: RoomState, placed: Sequence[Placed], arrangement: Arrangement, tables: int
) -> dict[int, int]:
    """Gives everyone on the list a table. It returns that of each seat, walk-ins included."""
    on_the_list = {each.seat for each in placed}
    walk_ins = [
        Placed(Listed(""), 0, None, n, seat.group, seat.table if room.tables > 1 else None)
        for n, seat in room.seats.items()
        if n not in on_the_list
    ]
    everyone, ready = [*placed, *walk_ins], {None, *room.ready_seats()}
    settled = (Plan(each.group, each.table) for each in everyone if each.seat in ready)
    newcomers = Newcomers(arrangement, range(1, tables + 1), settled)
    for each in sorted(everyone, key=lambda each: each.seat not in ready):
        if not each.table or each.table > tables:
            each.table = newcomers.place(each.group)
    return dict(sorted((each.seat, each.table or 1) for each in everyone if each.seat))
