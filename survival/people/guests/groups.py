"""The rows that name a room's groups."""

from collections.abc import Collection, Mapping

from survival.people.models import GroupName


def names(room_id: int) -> dict[int, str]:
    return dict(GroupName.objects.filter(room_id=room_id).values_list("number", "name"))


def asked_on_joining(room_id: int) -> dict[int, str]:
    """The groups to choose from. Empty unless the join page should ask."""
    offered = GroupName.objects.filter(room_id=room_id, asked=True)
    return dict(offered.order_by("pk").values_list("number", "name"))


def keep(room_id: int, named: Mapping[int, str], asked: Collection[int]) -> None:
    """The room has exactly these names. Those that are asked for are stored in their order."""
    GroupName.objects.filter(room_id=room_id).delete()
    GroupName.objects.bulk_create(
        GroupName(room_id=room_id, number=number, name=named[number], asked=number in asked)
        for number in dict.fromkeys([*asked, *named])
        if number in named
    )
