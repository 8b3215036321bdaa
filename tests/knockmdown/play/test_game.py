import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from knockmdown import commands, events
from survival.engine.fold import apply, fold
from survival.engine.log import Entry, Role
from survival.engine.rounds.commands import CallTime, Pause, Resume
from survival.engine.wording import Refusal
from tests.knockmdown.table import OPTIMUM, placing, racing, roll_to_the_end, shared, throw
from tests.play import FACILITATOR

SLOW = {"weights": "1 10000", "tokens": 2000}


def places(play):
    standings = shared(play, Role.FACILITATOR)["standings"]
    return [(row["seat"], row["place"], row["left"]) for row in standings]


def test_a_roll_takes_one_token_and_not_the_whole_pile():
    assert places(throw(racing((0, 3), (3, 0)), 2)) == [(1, 1, 2), (2, 2, 3)]


def test_the_round_ends_when_the_last_board_clears():
    play = throw(racing((1, 2), (2, 1)), 2, 2, 2, 1)
    assert not play.round.ended
    assert throw(play, 1).round.ended.results == {"rolls": {"1": 4, "2": 5}}


def test_players_who_clear_on_the_same_roll_share_a_place():
    play = throw(racing((1, 2), (1, 2), (2, 1)), 2, 2, 1, 1)
    assert places(play) == [(1, 1, 0), (2, 1, 0), (3, 3, 0)]
    assert [play.sees(seat)["view"]["finish"]["place"] for seat in (1, 2, 3)] == [1, 1, 3]


def test_after_an_early_stop_unfinished_boards_rank_by_tokens_left():
    play = throw(racing((3, 0), (2, 1), (0, 3), (2, 1)), 2, 2, 2)
    play.lead(CallTime())
    assert play.round.ended.results == {"rolls": {"1": None, "2": None, "3": 3, "4": None}}
    assert places(play) == [(3, 1, 0), (2, 2, 2), (4, 2, 2), (1, 4, 3)]


@given(st.lists(st.lists(st.integers(0, 3), min_size=5, max_size=5), min_size=1, max_size=6))
def test_the_results_are_those_of_taking_tokens_off_by_hand(hands):
    boards = [tuple(tokens.count(bin) for bin in range(4)) for tokens in hands]
    play = roll_to_the_end(racing(*boards, weights="1 2 3 4", tokens=5))
    rolls = [entry.event.bin for entry in play.log if isinstance(entry.event, events.Rolled)]
    by_hand = {}
    for number, bin in enumerate(rolls, 1):
        for seat, tokens in enumerate(hands, 1):
            if bin in tokens:
                tokens.remove(bin)
                by_hand[str(seat)] = number
    assert play.round.ended.results == {"rolls": by_hand}
    assert len(rolls) == max(by_hand.values())


@pytest.mark.parametrize(
    "command",
    [commands.Roll(), commands.EnterThrow("1"), commands.RollEvery(1), commands.RollToTheEnd()],
)
def test_nothing_is_rolled_while_placing_is_open(command):
    assert placing().refusal(FACILITATOR, command) == "Close placing before the first roll."


def test_the_servers_dice_show_faces_that_add_up_to_the_roll():
    play = racing(OPTIMUM, dice="2d6")
    for _ in range(11):
        (rolled,) = play.lead(commands.Roll())
        assert sum(rolled.faces) == rolled.bin + 2


def test_a_typed_throw_keeps_its_faces_and_invents_none():
    play = racing(OPTIMUM, dice="2d6")
    assert play.lead(commands.EnterThrow("6 1")) == [events.Rolled(5, (6, 1), real_dice=True)]
    assert play.lead(commands.EnterThrow("7")) == [events.Rolled(5, (), real_dice=True)]
    assert "from 2 to 12" in play.refusal(FACILITATOR, commands.EnterThrow("13"))


def test_automatic_rolls_keep_their_pace_until_they_are_stopped():
    play = racing((2000, 0), **SLOW)
    play.lead(commands.RollEvery(2))
    assert (len(play.wait(1.9)), len(play.wait(4.1))) == (0, 3)
    play.lead(commands.StopRolling())
    assert play.wait(60) == []


def test_automatic_rolls_wait_out_a_pause():
    play = racing((2000, 0), **SLOW)
    play.lead(commands.RollEvery(2))
    play.lead(Pause())
    assert play.wait(60) == []
    play.lead(Resume())
    assert len(play.wait(2)) == 1


def test_a_hopeless_board_is_rolled_for_in_small_commits_and_not_for_ever():
    play = racing((2000, 0), **SLOW)
    play.lead(commands.RollToTheEnd())
    commits = [len(play.wait(0.25)) for _ in range(100)]
    assert commits == [100] * 99 + [101]
    assert play.round.ended.results == {"rolls": {"1": None}}


@pytest.mark.parametrize(
    ("actor", "event", "words"),
    [
        ("server", events.Rolled(11), "from 0 to 10"),
        ("server", events.Rolled(-1), "from 0 to 10"),
        ("server", events.Rolled(5, (1, 2)), "do not show that result"),
        ("server", events.Rolled(5, (0, 7)), "do not show that result"),
        ("server", events.Rolled(5, (7,)), "do not show that result"),
        ("server", events.Paced(1), "half a second"),
        ("server", events.Paced(-1000), "half a second"),
        (1, events.Rolled(5), "may not"),
        (1, events.OddsShown(True), "may not"),
        (1, events.Allocated(2, OPTIMUM), "their own"),
        (FACILITATOR, events.Allocated(1, OPTIMUM), "their own"),
    ],
)
def test_an_archive_cannot_hold_an_event_that_breaks_the_rules(actor, event, words):
    play = racing(OPTIMUM, OPTIMUM, dice="2d6")
    with pytest.raises(Refusal, match=words):
        apply(play.room, Entry(play.room.seq + 1, play.now, actor, event))


def test_an_archive_cannot_roll_on_after_the_last_board():
    *played, ended = throw(racing((0, 3)), 2, 2, 2).log
    with pytest.raises(Refusal, match="over"):
        fold([*played, replace(ended, event=events.Rolled(0))])


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"weights": [], "tokens": 3},
        {"weights": [1, 0], "tokens": 3},
        {"weights": [1, 10**400], "tokens": 3},
        {"weights": [1] * 65, "tokens": 3},
        {"weights": ["1", "2"], "tokens": 3},
        {"weights": [1, 2], "tokens": -3},
        {"weights": [1, 2], "tokens": 2001},
        {"weights": [1, 2], "tokens": 3, "dice": "2d6"},
        {"weights": [1, 2], "tokens": 3, "dice": "d0-d0"},
    ],
)
def test_an_archive_cannot_start_a_game_that_the_set_up_would_refuse(settings):
    *joining, started = placing().log
    with pytest.raises(Refusal):
        fold([*joining, replace(started, event=replace(started.event, settings=settings))])
