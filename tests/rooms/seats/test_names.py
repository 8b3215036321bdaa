"""Names as people type them."""

import pytest

from survival.engine.wording import Refusal
from survival.rooms.live.hub import hub
from survival.rooms.seats.commands import AddSeat

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def seated(room, *names):
    for name in names:
        hub.perform(room, AddSeat(name))
    return [seat.name for seat in room.seats.order_by("number")]


@pytest.mark.parametrize(
    "name", [f"Morag MacDonald of the Isles {SCOTLAND}", "\U0001fa77", "❤\ufe0f", "श्रीनिवास" * 4]
)
def test_a_name_arrives_whole(room, name):
    assert seated(room, name) == [name]


@pytest.mark.parametrize(
    ("first", "second"),
    [("p0", "P0\ufe0f"), ("Ana", "\u0410n\u0430"), ("Ana", "A\u034fna"), ("ANA", "𝐀𝐍𝐀")],
)
def test_a_name_that_looks_like_another_is_numbered(room, first, second):
    assert seated(room, first, second)[1].endswith(" (2)")


@pytest.mark.parametrize("name", ["\ufe0f", "\U0001d159", "\ufffc", "\U000e0067\U000e007f"])
def test_a_name_that_looks_like_nothing_is_refused(room, name):
    with pytest.raises(Refusal, match="Please type a name"):
        seated(room, name)
