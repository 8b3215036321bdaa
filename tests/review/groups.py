"""Groups that have played, to be compared with each other."""

from survival.review.series import filing
from survival.rooms.seats.commands import AddBots
from tests.group import Group


def played(owner, *survivors, people=8, title="Class", bots=0, **setup):
    group = Group(owner, people, title)
    if bots:
        group.lead(AddBots(bots))
    for count in survivors:
        group.play(count, **setup)
    return group


def filed(room, series, label):
    """As it was typed, whatever other rooms have."""
    filing.keep(room.pk, filing.Filed(series, label))
    return room
