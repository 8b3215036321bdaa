"""Lists in a line, and a room as its seating plan shows it."""

from survival.engine import tokens
from survival.people.guests import rows, seating_plan
from survival.people.guests.commands import UseList
from survival.people.lists.listed import Listed
from survival.people.models import Guest
from survival.rooms.seats.commands import Join


def give(group, *lines):
    """Each line is "name", "name/group" or "name/group/table"."""
    cells = (dict(zip(("name", "group", "table"), line.split("/"), strict=False)) for line in lines)
    group.do("server", UseList([Listed(**each) for each in cells]))


def number(group, name):
    return next(listed for listed, each in rows.names(group.room.pk).items() if each == name)


def come(group, name):
    """Someone on the list. It returns their seat."""
    return walk_in(group, name, listed=number(group, name))


def walk_in(group, name, /, **how):
    group.do("server", Join(name, tokens.new_secret(), **how))
    return len(group.state.seats)


def plan(group):
    return seating_plan.of(group.snapshot, rows.names(group.room.pk))


def tables(group):
    return {place.name: place.table for place in plan(group).people}


def groups(group):
    whole = plan(group)
    return {place.name: whole.groups.get(place.group) for place in whole.people}


def awaited(group):
    return sorted(place.name for place in plan(group).people if not place.seat)


def guests(group, *fields):
    return set(Guest.objects.filter(room=group.room).values_list(*fields))
