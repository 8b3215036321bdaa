import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.rooms.admin.commands import Anonymise
from survival.rooms.store.ledger import Ledger
from survival.rooms.tables.commands import Split
from survival.workshops.agenda import shipped
from survival.workshops.agenda.commands import Back, DropAgenda, Jump, Next
from survival.workshops.agenda.steps.debrief import EARLIER_GROUPS, FORECAST, DebriefStep
from survival.workshops.agenda.steps.pause import BreakStep
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.agenda.steps.rules import RulesStep
from survival.workshops.agenda.steps.slide import SlideStep
from survival.workshops.agenda.steps.welcome import WelcomeStep
from survival.workshops.questions.commands import Ask, GiveAnswer
from survival.workshops.questions.question import Question
from survival.workshops.questions.state import all_asked
from survival.workshops.slides.commands import PutAway
from tests.group import Group

LEAD = "facilitator"
WELCOME = WelcomeStep(minutes=3, notes="Psst")
ROUND = RoundStep(minutes=5, game="bank", seconds=300, setup={"jokers": True})
QUESTION = QuestionStep(minutes=1, question=Question("scale", "How sure?"))
SLIDE = SlideStep(minutes=2, title="Hello")


def debrief(*topics):
    return DebriefStep(minutes=4, slides=topics)


def on_wall(group):
    seen = group.sees()
    if seen["words"]:
        return seen["words"]["purpose"]
    if seen["results"]:
        return f"question {seen['results']['question']['id']}"
    if seen["recalled"]:
        return f"recalled {seen['recalled']['round']}"
    if seen["comparison"] or seen["briefing"]:
        return "comparison" if seen["comparison"] else "rules"
    return seen["slide_topic"] or f"round {seen['round']['number']} {seen['round']['phase']}"


def press(group, *moves):
    shown = []
    for move in moves:
        group.lead(move)
        shown.append(on_wall(group))
    return shown


def dashboard(group):
    return group.sees(Role.FACILITATOR)["agenda"]


def test_next_shows_each_step_and_each_slide_that_applies_and_then_thanks_everyone(group):
    forecast = QuestionStep(minutes=1, question=Question("number", "How many?", predicts="bank"))
    slides_ = debrief("lesson", "rounds", FORECAST, "silos", EARLIER_GROUPS, "outcome")
    group.follow(WELCOME, RulesStep(minutes=1), forecast, ROUND, slides_, BreakStep(minutes=2))
    assert press(group, Next(), Next()) == ["welcome", "rules"]
    assert group.sees()["variant"] == {"jokers": True}
    assert press(group, Next()) == ["question 1"]
    group.do(1, GiveAnswer(1, value=3))
    assert press(group, Next()) == ["round 1 running"]
    group.finish(2)
    assert press(group, *[Next()] * 5) == ["lesson", "question 1", "outcome", "break", "farewell"]
    assert group.refusal(LEAD, Next()) == "This is the end of the agenda."
    assert group.sees(Role.PLAYER)["wrapped_up"]


def test_no_move_ends_a_running_round(group):
    group.follow(WELCOME, ROUND, SLIDE)
    group.lead(Jump(step=1))
    for move in (Next(), Back(), Jump(step=2), Jump(step=0)):
        assert group.refusal(LEAD, move) == "A round is still being played."


def test_going_back_replays_no_round_and_asks_no_question_twice(group):
    group.follow(QUESTION, ROUND, debrief("outcome", "time"), ROUND, SLIDE)
    group.lead(Next(), Next(), commands.CallTime(), Jump(step=3), commands.CallTime(), Next())
    back = ["round 2 ended", "recalled 1", "recalled 1", "question 1"]
    assert press(group, *[Back()] * 4) == back
    assert group.refusal(LEAD, Back()) == "This is the start of the agenda."
    group.do(1, GiveAnswer(1, value=3))
    assert press(group, *[Next()] * 4) == [*back[-2::-1], "slide"]
    assert (len(group.state.rounds), len(all_asked(group.state))) == (2, 1)


def test_a_skipped_round_takes_its_debrief_along_and_back_does_not_start_it(group):
    group.follow(WELCOME, ROUND, debrief("outcome"), SLIDE)
    group.lead(Next())
    jumps = [step["jump"] for step in dashboard(group)["steps"]]
    assert jumps == ["shows", "starts", "nothing", "shows", "shows"]
    assert "until its round has been played" in group.refusal(LEAD, Jump(step=2))
    assert press(group, Jump(step=3)) == ["slide"]
    assert "You skipped the round" in dashboard(group)["warning"]["text"]
    assert press(group, Back()) == ["welcome"]
    assert group.refusal(LEAD, Jump(step=9)) == "The agenda has no step 10."


def test_a_prediction_that_nobody_made_is_passed_over(group):
    group.follow(ROUND, debrief(FORECAST, "outcome"))
    group.lead(Ask("number", "How many?", predicts="bank"), Next(), commands.CallTime())
    assert press(group, Next()) == ["outcome"]


@pytest.mark.parametrize(("people", "step", "warned"), [(6, 0, True), (8, 0, False), (8, 3, True)])
def test_an_agenda_that_will_need_tables_says_so_if_it_cannot_make_them(fran, people, step, warned):
    group = Group(fran, people)
    group.follow(shipped.AGENDAS["tables-and-silos"]())
    group.lead(Jump(step=step))
    assert bool(dashboard(group)["warning"]) == warned


def test_a_round_in_silos_seats_a_room_that_has_no_tables_yet(fran):
    group = Group(fran, 7)
    group.follow(RoundStep(minutes=5, game="bank", silos=True))
    assert press(group, Next()) == ["round 1 running"]
    assert set(group.state.round.started.silos.values()) == {1, 2}


def test_chips_that_were_chosen_by_hand_are_scaled_to_those_who_came(fran):
    group = Group(fran, 6)
    deal = {"level": "custom", "chips": [12, 6, 6]}
    group.follow(RoundStep(minutes=5, game="bank", setup={"deal": deal}))
    group.lead(Next())
    assert group.state.round.started.settings["chips"] == [6, 3, 3]


def test_two_facilitators_who_press_at_once_move_one_step_even_on_two_workers(group):
    group.follow(WELCOME, SLIDE, ROUND)
    group.lead(Next())
    press_ = Next(at=group.sees()["agenda_at"])
    other_worker = Ledger(group.room.pk)
    other_worker.catch_up()
    first, second = group.ledger.commit([group.request(LEAD, press_) for _ in "ab"]).outcomes
    (third,) = other_worker.commit([group.request(LEAD, press_)]).outcomes
    assert [isinstance(each, Refusal) for each in (first, second, third)] == [False, True, True]
    assert on_wall(group) == "slide"


def test_a_round_that_cannot_start_leaves_the_room_where_it_was(fran):
    group = Group(fran, 2)
    group.follow(WELCOME, ROUND)
    group.lead(Next())
    assert "Confirm to start all the same" in group.refusal(LEAD, Next())
    assert press(group, Next(confirmed=True)) == ["round 1 running"]


def test_after_improvising_the_dashboard_says_so_and_next_goes_on_with_the_plan(group):
    group.follow(WELCOME, ROUND, debrief("outcome", "rounds"))
    group.lead(Next(), Ask("text", "Any questions?"))
    assert dashboard(group)["improvising"]
    assert press(group, Jump(step=0)) == ["welcome"]
    assert not dashboard(group)["improvising"]
    group.lead(Next(), commands.CallTime(), commands.StartRound("bank"), commands.CallTime())
    assert press(group, Next(), Next()) == ["outcome", "rounds"]


def test_only_facilitators_are_sent_the_notes_and_the_steps_to_come(group):
    group.follow(WELCOME, SLIDE)
    group.lead(Next())
    assert (dashboard(group)["now"]["notes"], dashboard(group)["next"]["step"]) == ("Psst", 1)
    for seen in (group.sees(), group.sees(Role.PLAYER, with_slides=True), group.sees(1)):
        assert "Psst" not in str(seen)
        assert "Hello" not in str(seen)


def test_the_plan_is_timed_from_the_end_of_the_welcome(group):
    group.follow(WELCOME, SLIDE, QUESTION, SLIDE)
    group.lead(Next())
    assert dashboard(group)["planned"] is None
    group.lead(Next())
    left_the_welcome = group.state.at
    group.lead(Jump(step=3))
    assert dashboard(group)["planned"] == left_the_welcome + 3 * 60_000


@pytest.mark.parametrize(
    ("people", "before", "after"), [(7, 1, 1), (8, 1, 2), (20, 1, 3), (20, 4, 4)]
)
def test_a_rules_step_seats_people_at_tables_unless_they_are_seated_or_too_few(
    fran, people, before, after
):
    group = Group(fran, people)
    group.follow(RulesStep(minutes=1, table_size=6), ROUND, debrief("outcome"))
    group.lead(Split(before), Next(), Next(), commands.CallTime(), Next())
    assert (group.state.tables, bool(group.sees()["slide_table"])) == (after, after > 1)


@pytest.mark.parametrize(("tables", "between"), [(1, "film"), (2, "network")])
def test_one_tables_film_is_not_shown_to_the_others_before_they_play_again(fran, tables, between):
    group = Group(fran, 8)
    group.lead(Split(tables))
    group.follow(WELCOME, *[ROUND, debrief("film", "network")] * 2)
    assert press(group, Jump(step=1), commands.CallTime(), Next())[-1] == between
    assert press(group, Jump(step=3), commands.CallTime(), Next())[-1] == "film"
    assert ("film" in group.sees(Role.FACILITATOR)["spoilers"]) == (tables > 1)


@pytest.mark.parametrize("ending", [DropAgenda(), Anonymise()])
def test_a_room_can_stop_following_its_agenda(group, ending):
    group.follow(WELCOME, SLIDE)
    group.lead(Next(), ending)
    assert (dashboard(group), group.sees()["agenda_at"]) == (None, None)
    assert group.refusal(LEAD, Next()) == "This room follows no agenda."


MOVES = st.one_of(
    st.sampled_from([Next(), Next(), Next(), Back(), commands.CallTime(), PutAway()]),
    st.sampled_from([commands.StartRound("bank"), commands.StartRound("knockmdown")]),
    st.builds(Jump, step=st.integers(0, 19)),
)


@settings(max_examples=25)
@given(key=st.sampled_from(list(shipped.AGENDAS)), moves=st.lists(MOVES, min_size=25, max_size=40))
def test_however_it_is_run_each_round_is_played_once_and_next_does_what_it_says(fran, key, moves):
    group = Group(fran, 8)
    group.follow(shipped.AGENDAS[key]())
    started = []
    for move in moves:
        promised, rounds = dashboard(group)["next"], len(group.state.rounds)
        (outcome,) = group.ledger.commit([group.request(LEAD, move)]).outcomes
        assert "went wrong" not in str(outcome)
        if isinstance(outcome, Refusal) or not isinstance(move, Next | Back | Jump):
            continue
        now, has_started = dashboard(group)["now"], len(group.state.rounds) > rounds
        started += [now["step"]] * has_started
        assert not (has_started and isinstance(move, Back))
        if isinstance(move, Next):
            assert {**now, "starts_round": has_started} == promised
    assert len(started) == len(set(started))


@pytest.mark.parametrize(
    ("move", "wait"),
    [(Next(), 0), (Next(count_in=True), 3_000), (Jump(step=0, count_in=True), 3_000)],
)
def test_a_move_can_ask_for_its_round_to_be_counted_in(fran, move, wait):
    group = Group(fran)
    group.follow(ROUND)
    group.lead(move)
    assert group.sees()["round"]["clock"]["running_since"] == group.state.at + wait
