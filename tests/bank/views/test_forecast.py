"""How long the planner says that real people take, and what it rests that on."""

import pytest
from django.contrib.auth.models import User
from django.db import connection

from bank.commands import Accept, Propose
from bank.phones import coach
from survival.engine.rounds import commands
from survival.rehearsal.guided.commands import Mark
from survival.rooms.models import Room
from survival.rooms.seats.commands import AddBots
from survival.rooms.store import event_rows
from tests.play import Play
from tests.workshops.agenda.editing import Editor


def forecast(client, players=12, **question):
    asked = {"players": players, "people": True, **question}
    return client.get("/games/bank/plan.json", asked).json().get("people")


def played(pace=20, thinking=200, trades=12, people=8, bots=0, paused=0, rehearsal=False, **setup):
    """Eight people need 12 bank trades on Easy. They stop to think before the eighth."""
    play = Play(0)
    if rehearsal:
        play.do("server", Mark())
    for _ in range(people - bots):
        play.join()
    if bots:
        play.lead(AddBots(bots))
    play.start("bank", **setup)
    for made in range(trades):
        play.wait(thinking if made == 7 else pace)
        if paused:
            play.lead(commands.Pause())
            play.wait(paused)
            play.lead(commands.Resume())
        best = coach.next_trade(play.state)
        first, *others = best.gives
        play.do(first, Propose(best.gives, best.gets, best.rule))
        for seat in others:
            play.do(seat, Accept(play.state.last_offer))
        play.wait(setup.get("queue_seconds", 0))
    if play.room.open_round:
        play.lead(commands.CallTime())
    return play


def stored(owner, play):
    room = Room.objects.create(owner=owner, seq=len(play.log))
    event_rows.append(room.pk, play.log)
    return room


def span(people):
    return people["least"], people["most"]


def test_with_no_earlier_groups_the_range_is_the_assumed_one(fran_client):
    # 16 trades at 10 to 25 seconds, and 2 to 5 minutes to find the trick.
    alone = forecast(fran_client)
    assert (span(alone), alone["groups"], alone["this_room"]) == ((280, 700), 0, False)
    # 52 trades, at 9 to 15 seconds with one banker, and on phones two at a time.
    assert span(forecast(fran_client, 48, real_chips=True)) == (588, 1080)
    assert span(forecast(fran_client, 48)) == (380, 950)
    assert span(forecast(fran_client, queue_seconds=30)) == (600, 780)
    assert span(forecast(fran_client, pace=60)) == (1080, 1260)
    assert forecast(fran_client, level="impossible") is None


def test_one_earlier_group_sets_the_range_with_a_wide_margin_and_pauses_do_not_count(
    fran, fran_client
):
    stored(fran, played(pace=30, thinking=240, paused=500))
    people = forecast(fran_client)
    # At their pace 16 trades and the thinking take 720 seconds.
    assert (span(people), people["groups"], people["winners"]) == ((480, 1080), 1, 1)
    assert forecast(fran_client, real_chips=True)["groups"] == 0
    assert forecast(fran_client, rules="locksmith")["winners"] == 0


def test_a_group_that_never_found_the_trick_gives_only_its_pace(fran, fran_client):
    stored(fran, played(pace=30, trades=7))
    people = forecast(fran_client)
    assert (span(people), people["winners"]) == ((16 * 20 + 120, 16 * 45 + 300), 0)


@pytest.mark.parametrize(
    "silent",
    [
        {"bots": 1},
        {"rehearsal": True},
        {"trades": 3},
        {"pace": 0.1},
        {"pace": 1, "queue_seconds": 10, "trades": 6},
    ],
    ids=str,
)
def test_a_round_that_says_nothing_about_people_is_left_out(fran, fran_client, silent):
    stored(fran, played(**silent))
    assert forecast(fran_client)["groups"] == 0


def test_a_colleagues_group_and_a_damaged_room_do_not_count_and_a_copy_counts_once(
    fran, fran_client
):
    theirs = stored(User.objects.create_user("olive"), played(pace=50))
    stored(fran, played(pace=40)).events.filter(type="round.ended").update(data="{")
    for _ in range(2):
        stored(fran, played())
    people = forecast(fran_client, room=theirs.code)
    assert (people["groups"], people["this_room"]) == (1, False)


def test_a_room_that_has_won_needs_little_time_for_the_trick_unless_the_puzzle_is_new(
    fran, fran_client
):
    code = stored(fran, played(pace=30)).code
    again = forecast(fran_client, room=code)
    assert (again["groups"], again["this_room"], again["knows_the_trick"]) == (0, True, True)
    assert span(again) == (16 * 20, 16 * 45 + 120)
    assert not forecast(fran_client, room=code, rules="locksmith")["knows_the_trick"]


def test_it_reads_as_much_of_200_rooms_as_of_20(fran, fran_client):
    def statements():
        run = []
        with connection.execute_wrapper(lambda go, *sql: run.append(sql[0]) or go(*sql)):
            groups = forecast(fran_client)["groups"]
        return groups, len(run)

    def add(count):
        for _ in range(count):
            Room.objects.create(owner=fran)
        stored(fran, played(pace=count))

    stored(fran, played())
    add(20)
    few = statements()
    add(180)
    assert statements() == few
    assert few[0] == 1


def test_the_deal_that_fits_the_time_leaves_a_slow_group_that_time(fran_client):
    allowed = forecast(fran_client)["budget"]
    question = {"budget_pace": allowed["pace"], "budget_thinking": allowed["thinking"]}
    asked = {"players": 12, "level": "fit", "seconds": 840, "people": True, **question}
    answer = fran_client.get("/games/bank/plan.json", asked).json()
    # Easy takes 16 trades and Brutal 24. After five minutes' thought there is time for 21.
    assert (answer["fewest_exchanges"], answer["people"]["most"]) == (20, 800)
    play = Play(12).start("bank", 840, deal={"level": "fit", "budget": allowed})
    assert sorted(play.state.settings.chips) == sorted(answer["chips"])


def test_the_editor_warns_of_a_clock_that_is_too_short_for_the_authors_own_groups(
    fran, fran_client
):
    round = {"step": "round", "minutes": 6, "game": "bank", "seconds": 360}
    assert Editor(fran_client, round).warnings == {}
    stored(fran, played(pace=30, thinking=240))
    assert Editor(fran_client, round).warnings[0].endswith("finds the trick takes 8 to 18 min.")


def test_the_editor_warns_when_one_banker_would_not_have_the_time(fran_client):
    editor = Editor(fran_client, key="real-chips")
    assert editor.warnings == {}
    editor.steps[2]["seconds"] = 600
    editor.ask()
    assert "52 bank trades. With finding the trick, that takes 9 to 18 min" in editor.warnings[2]
