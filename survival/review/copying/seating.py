"""Giving a new room the groups, the list and the tables of another."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from survival.engine.log import Command
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.people.guests import numbering, rows
from survival.people.guests.commands import SetGroups, UseList
from survival.people.lists.listed import Listed
from survival.people.models import ListUse
from survival.rooms.models import Room
from survival.rooms.seats.state import Arrangement, Awaited, Groups, Plan, all_groups
from survival.rooms.tables import by_group, splitting
from survival.rooms.tables.commands import ConfigureTables, RenameTable, Split
from survival.rooms.tables.events import Choosing

Do: TypeAlias = Callable[[Command], Snapshot]


def copy(model: Room, was: Snapshot, room: Room, do: Do) -> None:
    now = Snapshot(RoomState())
    if groups := _group_names(was):
        now = do(SetGroups(groups))
    if people := _list(model, was):
        now = do(UseList(people))
        # Corrections are passed on only by the saved list's owner.
        for use in ListUse.objects.filter(room=model, people_list__owner=room.owner):
            ListUse.objects.create(room=room, people_list=use.people_list, version=use.version)
    if groups and Groups.of(was.state).asked:
        now = do(SetGroups(ask=True))
    _copy_tables(was, now, do)


def _group_names(was: Snapshot) -> list[str]:
    """Anonymising has left only numbers in their place."""
    named = {n: was.directory.groups.get(n) for n in numbering.in_order(was.state)}
    erased = was.state.anonymised
    return [name for n, name in named.items() if name and not (erased and name == f"Group {n}")]


def _list(model: Room, was: Snapshot) -> list[Listed]:
    """Groups and tables come from the log, which has later changes, and is all an import has."""
    state = was.state
    came = {s.listed: Plan(s.group, s.table) for s in state.seats.values() if s.listed}
    plans = {**Awaited.of(state).people, **came}
    as_listed = state.tables > 1 and Arrangement.of(state).by == "list"
    return [
        replace(
            person,
            group=was.directory.groups.get(plans[number].group or 0, ""),
            table=str(plans[number].table or "") if as_listed else person.table,
        )
        for number, person in rows.guests(model.pk).items()
        if number in plans
    ]


def _copy_tables(was: Snapshot, now: Snapshot, do: Do) -> None:
    tables, arranged = was.state.tables, Arrangement.of(was.state)
    seated_by_list = tables > 1 and arranged.by == "list" and now.state.tables > 1
    if max(tables, now.state.tables) > 1 and not seated_by_list:
        by: splitting.By = "random" if arranged.by == "list" else arranged.by
        now = do(Split(tables, "random" if by == "group" and not all_groups(now.state) else by))
    # A table that is called after its groups takes the name of those who sit there now.
    given = by_group.names(arranged.homes, was.directory.groups)
    for number, name in was.directory.tables.items():
        if number <= now.state.tables > 1 and name not in ("", given.get(number)):
            do(RenameTable(number, name))
    standings, choosing = was.state.standings, Choosing.of(was.state).allowed
    if not (standings and choosing):
        do(ConfigureTables(standings, choosing))
