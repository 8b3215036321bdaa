"""A seat moves to a phone that already has one, which then leaves as if it had been removed."""

import re

import pytest

from bank import commands as bank
from survival.engine import tokens
from survival.engine.rounds import commands
from survival.rooms.links.commands import CreateLink
from survival.rooms.seats.commands import Join, MoveSeat, Remove
from survival.rooms.transport.access import second_secret
from survival.workshops.questions.state import BallotBox
from tests.group import Group


@pytest.fixture
def group(fran):
    return Group(fran, 5)


def link_for(group, seat):
    group.lead(CreateLink("seat", seat))
    return f"/seat/{group.room.links.get(kind='seat', seat=seat).token}/"


def share(group, seat):
    """Another person joins on this seat's device."""
    device = tokens.digest(second_secret(group.secrets[seat]))
    group.do("server", Join("Sam", device))
    return len(group.state.seats)


def seats_on(group, seat):
    secrets = group.secrets[seat], second_secret(group.secrets[seat])
    return [group.snapshot.directory.seat_of(tokens.digest(secret)) for secret in secrets]


def test_the_seat_that_is_given_up_leaves_the_round_and_its_pieces_can_be_passed_on(group):
    group.lead(commands.StartRound("bank"))
    path, hands = link_for(group, 1), group.state.round.table(1).state.hands()
    assert re.search("would give it up: <bdi[^>]*>Ben", group.phone(2).get(path).text)
    group.phone(2).post(path)
    last = group.room.events.order_by("-seq")[:3]
    assert [event.type for event in last] == ["round.left", "seat.removed", "seat.moved"]
    assert (len({event.at for event in last}), group.state.round.players) == (1, {1, 3, 4, 5})
    group.lead(bank.PassOn(2, 3))
    assert group.state.round.table(1).state.hands()[3] == hands[2] + hands[3]


def test_its_answer_to_the_open_question_goes_with_it(group):
    id = group.ask("scale", "How sure are you?", answers=(1, 2, 3))
    group.phone(2).post(link_for(group, 1))
    assert sorted(a.value for a in BallotBox.of(group.snapshot.directory).answers[id].values()) == [
        1,
        3,
    ]


def test_a_move_that_is_refused_costs_the_phone_nothing(group):
    path = link_for(group, 1)
    group.lead(Remove(1))
    assert "has been removed" in group.phone(2).post(path).text
    move = MoveSeat(3, "a link that was used", tokens.digest(group.secrets[2]))
    assert "has been used" in group.refusal("server", move)
    assert (seats_on(group, 2), group.state.ready_seats()) == ([2, None], [2, 3, 4, 5])


@pytest.mark.parametrize(("given_up", "then"), [(2, [1, 6]), (6, [2, 1])])
def test_on_a_shared_device_the_two_choose_who_gives_way(group, given_up, then):
    share(group, 2)
    group.lead(commands.StartRound("bank"))
    path, tablet = link_for(group, 1), group.phone(2)
    assert tablet.post(path).text.count('name="give_up"') == 2
    assert tablet.post(path, {"give_up": given_up}).status_code == 302
    assert seats_on(group, 2) == then
    assert group.state.round.table(1).departed == {given_up}


@pytest.mark.parametrize("seat", [2, 6])
def test_a_seat_that_is_moved_to_its_own_device_displaces_nobody(group, seat):
    share(group, 2)
    assert group.phone(2).post(link_for(group, seat)).status_code == 302
    assert (seats_on(group, 2), group.state.present) == ([2, 6], 6)
