import json

import pytest

from bank import commands
from bank.phones import coach
from survival.engine.directory import Directory, Person
from survival.engine.log import Role
from survival.engine.snapshot import Snapshot
from survival.rooms.seats import screens as seat_screens
from survival.rooms.seats.commands import Remove
from survival.rooms.tables.commands import Split
from tests.bank.table import Table, killed, three_safe
from tests.play import Play
from tests.review.workshop import trade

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
    assert [found["listing"] for found in table.as_json(seat_screens.find(snapshot, 1, ""))] == [
        listing
    ]


def test_what_a_phone_is_sent_does_not_grow_with_the_room():
    small, large = (Play(players).start("bank") for players in (10, 99))
    assert len(json.dumps(small.sees(Role.PLAYER))) == len(json.dumps(large.sees(Role.PLAYER)))


def game_view(play, role, table=None):
    return play.sees(role, table)["round"]["view"]


def test_the_wall_names_those_whom_the_bank_left_without_a_domino():
    table = three_safe()
    assert game_view(table, Role.PROJECTOR)["sacrifice"] is None
    table.grant(1, "rby")
    table.agree({1: "rby"}, {1: "Dy"}, 1)
    table.agree({1: "D", 2: "D", 3: "D"}, {4: "rrbbyyy"}, 2)
    seq = table.room.seq
    table.give(1, "D", to=5)
    seen = game_view(table, Role.PROJECTOR)["sacrifice"]
    assert (seen["seq"], [who["seat"] for who in seen["who"]]) == (seq, [2, 3])
    assert "sacrifice" not in game_view(table, Role.PLAYER)
    table.lead(Remove(2))
    assert [who["seat"] for who in game_view(table, Role.PROJECTOR)["sacrifice"]["who"]] == [3]


def test_a_rewind_takes_the_sacrifice_off_the_wall():
    table = three_safe()
    table.agree({1: "D", 2: "D", 3: "D"}, {4: "rrrrrrr"}, 2)
    assert game_view(table, Role.PROJECTOR)["sacrifice"]
    table.lead(commands.Rewind())
    assert game_view(table, Role.PROJECTOR)["sacrifice"] is None


def test_in_a_race_the_wall_shows_no_tables_sacrifice():
    play = Play(10)
    play.lead(Split(2))
    play.start("bank")
    while not play.state.sacrifice:
        trade(play, coach.next_trade(play.state))
    assert game_view(play, Role.FACILITATOR, 1)["sacrifice"]
    for watched in (None, 1):
        assert "sacrifice" not in json.dumps(play.sees(Role.PROJECTOR, watched))


OWN_RULES = {"colours": ["red", "blue"], "rules": [{"pays": {"any": 2}, "gets": {"domino": 1}}]}


@pytest.mark.parametrize("rules", [None, "locksmith", OWN_RULES])
def test_the_facilitator_reads_each_hint_before_sending_it(rules):
    play = Play(8).start("bank", rules=rules)
    *worded, move = hints = game_view(play, Role.FACILITATOR)["hints"]
    assert [(hint["level"], hint["gives_answer"]) for hint in hints] == [
        ("pool", False),
        ("rule2", False),
        ("mining", True),
        ("move", True),
    ]
    for hint in worded:
        play.lead(commands.Hint(hint["level"]))
        assert game_view(play, Role.PLAYER)["hint"]["text"] == hint["text"]
    assert "which trade to make next" in move["text"]["text"]
    assert "hints" not in game_view(play, Role.PROJECTOR)


def test_the_news_of_a_dead_end_is_among_the_hints_only_at_one():
    table = killed()
    hint = game_view(table, Role.FACILITATOR)["hints"][-1]
    table.lead(commands.Hint(hint["level"]))
    assert (hint["level"], hint["text"]) == (
        "dead_end",
        game_view(table, Role.PLAYER)["hint"]["text"],
    )
