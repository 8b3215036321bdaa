import io

import openpyxl
import pytest

from survival.engine import limits
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.review.exports.files import export
from survival.rooms.seats.commands import AddBots, Remove
from survival.workshops.questions.commands import Ask, Close, GiveAnswer, Moderate, ShowQuestion
from survival.workshops.slides.commands import PutAway
from tests.group import Group

LEAD = "facilitator"
COLOURS = ("Red", "Green", "Blue")


def counts(tally):
    return {bin["least"]: bin["count"] for bin in tally["bins"]}


def on_wall(group):
    return [card["text"] for card in group.sees()["results"]["cards"]]


def waiting(group):
    return {c["text"]: c["id"] for c in group.sees(Role.FACILITATOR)["inbox"]["waiting"]["cards"]}


def test_phones_are_sent_the_question_and_whether_it_is_named_but_no_results(group):
    group.ask("choice", "  Which   one? ", (" Red", "", "Blue\r"), answers=[0])
    seen = group.sees(Role.PLAYER)
    assert seen["question"].items() >= {"id": 1, "text": "Which one?", "named": False}.items()
    assert (seen["question"]["choices"], "results" in seen) == (["Red", "Blue"], False)


def test_a_choice_is_taken_by_its_place_or_its_words_and_a_later_answer_replaces_it(group):
    group.ask("choice", "Which?", COLOURS, named=True, answers=[0, " blue ", 2])
    group.do(1, GiveAnswer(1, choice=1))
    results = group.sees()["results"]
    assert (counts(results["overall"]), results["people"]) == ({0: 0, 1: 1, 2: 2}, 4)
    assert [group.sees(seat)["answer"] for seat in (1, 4)] == [
        {"question": 1, "text": "", "value": 1},
        None,
    ]


def test_a_resent_answer_does_not_undo_a_later_one(group):
    group.ask("scale", "How sure?")
    for id, value in (("a", 2), ("b", 5), ("a", 2)):
        group.do(1, GiveAnswer(1, value=value), id=id)
    group.do(2, GiveAnswer(1, value=4), id="a")
    group.do(3, GiveAnswer(1, value=3), id="a")
    group.lead(Close())
    assert group.sees()["results"]["overall"]["mean"] == 4


@pytest.mark.parametrize(
    ("ask", "answer", "why"),
    [
        (Ask("text", "Why?"), {"text": " \n "}, "Please type an answer."),
        (Ask("text", "Why?"), {"text": "x" * 501}, "up to 500 characters"),
        (Ask("text", "Why?"), {"value": 1}, "Please type an answer."),
        (Ask("choice", "Which?", COLOURS), {"choice": 3}, "one of the choices"),
        (Ask("choice", "Which?", COLOURS), {"choice": -1}, "one of the choices"),
        (Ask("choice", "Which?", COLOURS), {}, "one of the choices"),
        *(
            (Ask("number", "Who?", predicts="bank"), {"value": v}, "whole number")
            for v in (-3, 2.5)
        ),
        *((Ask("scale", "How?"), {"value": v}, "from 1 to 5") for v in (0, 6, 2.5, None)),
        *((Ask("number", "How many?"), {"value": v}, "nine digits") for v in (1e9, -1e300, None)),
    ],
)
def test_an_answer_that_does_not_fit_is_refused_with_the_reason(group, ask, answer, why):
    group.lead(ask)
    assert why in group.refusal(1, GiveAnswer(1, **answer))


@pytest.mark.parametrize(
    ("ask", "why"),
    [
        (Ask("text", " "), "Please type a question."),
        (Ask("text", "x" * 201), "up to 200 characters"),
        (Ask("choice", "Which?", ("One", " ")), "from 2 to 8 choices"),
        (Ask("choice", "Which?", tuple("abcdefghi")), "from 2 to 8 choices"),
        (Ask("choice", "Which?", ("Yes", "yes ")), "the same"),
        (Ask("choice", "Which?", ("Yes", "x" * 81)), "up to 80 characters"),
        (Ask("text", "Which?", COLOURS), "has choices"),
        (Ask("scale", "How?", commitment=True), "in free text"),
        (Ask("text", "How?", predicts="bank"), "with a number"),
        (Ask("number", "How many?", predicts="chess"), "no game called"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused_with_the_reason(group, ask, why):
    assert why in group.refusal(LEAD, ask)


def test_a_question_takes_answers_while_it_is_shown_and_until_it_is_closed(group):
    group.ask("scale", "How sure?", named=True, answers=[3])
    group.lead(PutAway())
    assert group.refusal(2, GiveAnswer(1, value=3)) == "That question is closed."
    group.lead(ShowQuestion(1))
    group.do(2, GiveAnswer(1, value=5))
    group.lead(Close(), PutAway(), ShowQuestion(1))
    assert group.refusal(3, GiveAnswer(1, value=3)) == "That question is closed."
    assert group.refusal(3, GiveAnswer(7, value=3)) == "There is no question 7."
    assert group.refusal(LEAD, Close()) == "No question is open."
    assert (group.sees()["question"], group.sees()["results"]["overall"]["mean"]) == (None, 4)


def test_a_late_answer_never_lands_on_the_next_question(group):
    group.ask("scale", "First?")
    group.ask("scale", "Second?")
    assert group.refusal(1, GiveAnswer(1, value=3)) == "That question is closed."


def test_someone_who_was_removed_cannot_answer_and_bots_are_not_waited_for(group):
    group.lead(AddBots(3), Remove(4))
    group.ask("scale", "How sure?")
    assert "removed" in group.refusal(4, GiveAnswer(1, value=3))
    assert group.sees()["results"]["people"] == 3


def test_the_count_is_of_those_who_were_there_at_the_close_whoever_comes_or_goes_afterwards(group):
    group.ask("scale", "How sure?", answers=[1, 2, 3])
    group.join()
    group.lead(Remove(1), Close())
    group.join()
    group.join()
    group.lead(Remove(2), ShowQuestion(1))
    assert group.sees()["results"]["people"] == 4


def test_free_text_reaches_no_shared_screen_until_it_is_let_through(group):
    group.ask_and_close("text", "Why?", answers=["Kind", "Rude", "Dull"])
    for seen in (group.sees(), group.sees(Role.PLAYER, with_slides=True), group.sees(4)):
        assert not any(word in str(seen) for word in ("Kind", "Rude", "Dull"))
    ids = waiting(group)
    group.lead(Moderate(1, True, (ids["Kind"],)), Moderate(1, False, (ids["Rude"],)))
    assert on_wall(group) == ["Kind"]
    group.lead(Moderate(1))
    assert on_wall(group) == ["Dull", "Kind"]
    group.lead(Moderate(1, False, (ids["Kind"],)))
    assert on_wall(group) == ["Dull"]


def test_showing_all_from_a_screen_that_is_behind_leaves_hidden_what_was_just_hidden(group):
    group.ask_and_close("text", "Why?", answers=["Kind", "Rude", "Dull"])
    ids = waiting(group)
    group.lead(Moderate(1, False, (ids["Rude"],)))
    group.lead(Moderate(1, True, tuple(ids.values()), only_waiting=True))
    assert on_wall(group) == ["Dull", "Kind"]


def test_an_answer_that_is_changed_has_to_be_read_again(group):
    group.ask("text", "Why?", named=True, answers=["Kind", "Polite"])
    ids = waiting(group)
    group.lead(Moderate(1, True, (ids["Kind"],)))
    for seat in (1, 2):
        group.do(seat, GiveAnswer(1, text="Rude"))
    assert "just been changed" in group.refusal(LEAD, Moderate(1, True, (ids["Polite"],)))
    assert on_wall(group) == []


def test_every_card_is_on_some_page_and_no_page_holds_more_than_can_be_read(fran):
    group = Group(fran, 30)
    texts = [f"{n} ".ljust(500 if n % 7 == 0 else 20, "x") for n in range(30)]
    group.ask_and_close("text", "Why?", answers=texts)
    group.lead(Moderate(1))
    pages = []
    for page in range(group.sees()["results"]["pages"]):
        group.lead(ShowQuestion(1, page=page))
        pages.append(on_wall(group))
    assert sorted(text for page in pages for text in page) == sorted(texts)
    assert max(len("".join(page)) for page in pages) <= 1_000


def test_a_wild_guess_does_not_squeeze_the_other_numbers_into_one_bar(fran):
    group = Group(fran, 41)
    group.ask_and_close("number", "How many?", answers=[*range(1, 41), limits.LARGEST_ANSWER])
    overall = group.sees()["results"]["overall"]
    assert (overall["median"], sum(bin["count"] for bin in overall["bins"])) == (21, 41)
    assert max(bin["count"] for bin in overall["bins"]) <= 5


def test_a_prediction_closes_when_its_game_starts_and_is_then_set_against_the_result(group):
    group.ask("number", "How many?", predicts="bank", named=True, answers=[4, 3, 4])
    group.lead(commands.StartRound("knockmdown"), commands.CallTime(), ShowQuestion(1))
    assert group.sees()["results"].items() >= {"open": True, "outcome": None}.items()
    group.play(survivors=2)
    group.play(survivors=3)
    group.lead(ShowQuestion(1))
    results = group.sees()["results"]
    assert (results["open"], results["overall"]["median"]) == (False, 4)
    assert results["outcome"]["figure"] == 2


def test_a_scale_that_is_asked_again_in_the_same_words_is_shown_as_a_shift(group):
    group.ask("scale", "We trust each other", answers=[1, 2, 3])
    group.ask_and_close("scale", "We are on time", answers=[5, 5, 4])
    assert group.sees()["results"]["before"] is None
    group.ask_and_close("scale", "we trust each other ", answers=[4, 5, 3])
    results = group.sees()["results"]
    assert (results["before"]["mean"], results["overall"]["mean"]) == (2, 4)


def test_an_answer_keeps_its_lines_on_the_wall_and_in_the_exports(fran):
    group, kept = Group(fran, 3), "- Listen\n- Share\n\nAnd ask"
    group.ask_and_close(
        "text", "Why?", named=True, answers=["- Listen \r\n- Share\n\n\n\nAnd ask\n"]
    )
    group.lead(Moderate(1))
    assert on_wall(group) == [kept]
    group.room.refresh_from_db()
    sheet = openpyxl.load_workbook(io.BytesIO(export(group.room, "xlsx")))["answers"]
    assert kept in list(sheet.values)[1]
    assert kept in export(group.room, "csv", "answers").decode()


@pytest.mark.parametrize(
    "long", ["我们应该更早分享信息" * 50, "x\n" * 40 + "x"], ids=["wide", "tall"]
)
def test_an_answer_that_fills_the_wall_has_a_page_to_itself(fran, long):
    group = Group(fran, 3)
    group.ask_and_close("text", "Why?", named=True, answers=[long, "Short", "Brief"])
    group.lead(Moderate(1))
    pages = []
    for page in range(group.sees()["results"]["pages"]):
        group.lead(ShowQuestion(1, page=page))
        pages.append(sorted(on_wall(group)))
    assert sorted(pages) == [["Brief", "Short"], [long]]
