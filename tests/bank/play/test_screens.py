import json

import pytest

from bank import commands
from survival.rooms.log import Role
from survival.rooms.play import screens
from survival.rooms.play.directory import Directory, Person
from survival.rooms.play.snapshot import Snapshot
from tests.bank.table import Table, killed
from tests.play import Play

SECRETS = ("yellow", "hands", "pool", '"left', "best", "fatal", "rescue", "roster", "links")


@pytest.mark.parametrize("viewer", [Role.PLAYER, Role.PROJECTOR, 3])
def test_no_other_hand_and_no_answer_reaches_a_phone_or_the_projector(viewer):
    for table in (Table("rb yr rb rb"), killed()):
        shown = json.dumps(table.sees(viewer)).replace("open_hands", "")
        assert [secret for secret in SECRETS if secret in shown] == []


def test_the_facilitator_can_show_everyone_the_pooled_counts():
    table = Table("rb yr rb rb")
    table.lead(commands.ShowCounts())
    counts = table.sees(Role.PROJECTOR)["round"]["view"]["counts"]
    assert counts == {"red": 4, "blue": 3, "yellow": 1}


@pytest.mark.parametrize(("open_hands", "listing"), [(False, None), (True, {"yellow": 2})])
def test_looking_a_player_up_shows_their_hand_only_if_hands_are_open(open_hands, listing):
    table = Table("rb yy", open_hands=open_hands)
    snapshot = Snapshot(table.room, Directory(people={1: Person("A"), 2: Person("B")}))
    assert [found["listing"] for found in table.as_json(screens.find(snapshot, 1, ""))] == [listing]


def test_what_a_phone_is_sent_does_not_grow_with_the_room():
    small, large = (Play(players).start("bank") for players in (10, 99))
    assert len(json.dumps(small.sees(Role.PLAYER))) == len(json.dumps(large.sees(Role.PLAYER)))
