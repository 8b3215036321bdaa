"""What the name page shows besides its one field, which in most rooms is nothing."""

from django.db import connection

from survival.people.guests.groups import asked_on_joining
from survival.people.privacy import notices
from survival.people.privacy.agreeing import terms


def extras(room_id: int) -> dict[str, object]:
    """One plain statement finds what there is to read, because a whole hall asks at once."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT EXISTS (SELECT 1 FROM people_guest WHERE room_id = %s AND listed > 0),"
            " EXISTS (SELECT 1 FROM people_groupname WHERE room_id = %s),"
            " EXISTS (SELECT 1 FROM rooms_wording WHERE room_id = %s AND kind = %s)",
            [room_id, room_id, room_id, notices.STORED_AS],
        )
        has_list, has_groups, has_notice = map(bool, cursor.fetchone())
    groups = asked_on_joining(room_id) if has_groups else {}
    return {
        "has_list": has_list,
        "groups": {str(number): name for number, name in groups.items()},
        "terms": terms(room_id if has_notice else None),
    }
