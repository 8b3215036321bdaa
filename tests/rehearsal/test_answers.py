"""Lifelike bots answer questions, and nobody can take their answers for people's."""

from statistics import fmean

import pytest
from django.utils import translation

from survival.engine.rounds.commands import CallTime
from survival.rehearsal.conductor import due_moves
from survival.rehearsal.lifelike import answering, language
from survival.rehearsal.screens import why_silent
from survival.rooms.seats.commands import AddBots, Remove
from survival.workshops.questions import anonymity, results
from survival.workshops.questions.commands import Ask, Close
from survival.workshops.questions.state import all_asked
from tests.group import Group
from tests.lifelike import Crowd


def put(crowd, *wording, **more):
    crowd.lead(Ask(*wording, **more))
    crowd.let_pass(30)
    crowd.lead(Close())
    return anonymity.disclosed(crowd.snapshot, all_asked(crowd.draft.state)[-1]).answers


def let_answer(group, after_seconds=60):
    for request in due_moves(group.snapshot, group.state.at + 1000 * after_seconds, 1):
        assert isinstance(group.ledger.commit([request]).outcomes[0], int)


def shown(group):
    return results.on_the_wall(group.snapshot, group.state.activity)


def test_they_answer_one_by_one_and_once_each():
    crowd = Crowd(1)
    crowd.lead(Ask("text", "What now?"))
    counts = [len(crowd.beat()) for _ in range(30)]
    assert (counts[0], sum(counts), max(counts) < 5) == (0, 8, True)


def test_every_kind_of_question_gets_varied_answers():
    crowd = Crowd(1)
    assert len({a.value for a in put(crowd, "scale", "Sure?")}) > 2
    assert len({a.value for a in put(crowd, "choice", "Which?", ("a", "b", "c"))}) > 1
    assert len({a.value for a in put(crowd, "number", "How many?")}) > 2
    assert {a.value for a in put(crowd, "number", "Who lives?", predicts="bank")} <= {*range(3, 9)}
    commitments = {a.text for a in put(crowd, "text", "I will…", commitment=True)}
    assert len(commitments) == 8
    assert all(text.endswith(" (bot)") for text in commitments)


def test_answers_follow_what_happened():
    crowd, trust = Crowd(1), ("scale", "We trust each other.")
    before = fmean(a.value for a in put(crowd, *trust))
    crowd.play(120, jokers=True).lead(CallTime())
    after_a_loss = fmean(a.value for a in put(crowd, *trust))
    choices = ("Nothing held us back", "We ran out of time", "We had no shared plan")
    assert {a.value for a in put(crowd, "choice", "Why?", choices)} == {2}
    left_out = next(seat for seat, hand in crowd.bank.hands().items() if not hand.domino)
    said = {a.seat: a.text for a in put(crowd, "text", "What happened?", named=True)}
    words = ("without a domino", "stopped looking at me")
    assert [seat for seat, text in said.items() if any(w in text for w in words)] == [left_out]
    assert crowd.play(0).hint("mining", 400).has_won
    assert after_a_loss < before < fmean(a.value for a in put(crowd, *trust))


@pytest.mark.parametrize("code", ["en", "de", "ar"])
def test_the_facilitators_language_is_known_from_any_ready_made_question(code):
    crowd = Crowd(1)
    with translation.override(code):
        put(crowd, "number", translation.gettext("How many of us will survive?"))
    crowd.lead(Ask("text", "?!"))
    assert language.of(crowd.snapshot.directory) == code


def test_beside_one_person_their_anonymous_answers_are_counted_and_marked(fran):
    group = Group(fran, 1)
    group.lead(AddBots(5, "lifelike"), AddBots(2, "optimal"))
    group.ask("scale", "Sure?", answers=[5])
    assert answering.may_be_due(group.snapshot)
    assert "play as people might" in str(why_silent(group.state))
    let_answer(group)
    assert not answering.may_be_due(group.snapshot)
    group.lead(Remove(2), Close())
    wall = shown(group)
    assert (wall.overall.count, wall.people) == (5, 5)
    assert str(wall.finding).endswith("Bots answered this question.")


def test_beside_a_group_of_people_they_give_no_answers_and_set_no_baseline(fran):
    group = Group(fran, 0)
    group.lead(AddBots(5, "lifelike"))
    group.ask("scale", "Sure?")
    assert why_silent(group.state) is None
    let_answer(group)
    group.lead(Close())
    assert not group.state.used
    for _ in range(3):
        seat = len(group.state.seats) + 1
        group.secrets = dict.fromkeys(range(1, seat), "") | group.secrets
        group.join()
    group.ask("scale", "Sure?", answers=[None] * 5 + [1, 1, 1])
    assert "once two people have joined" in str(why_silent(group.state))
    let_answer(group)
    group.lead(Close())
    wall = shown(group)
    assert (wall.overall.count, wall.people, wall.overall.mean, wall.before) == (3, 3, 1, None)


def test_one_can_be_made_to_give_an_unkind_answer_that_stays(fran):
    group = Group(fran, 0)
    group.lead(AddBots(8, "lifelike"))
    group.ask("text", "What happened?")
    group.ledger.commit([answering.unkind_answer(group.snapshot, group.state.at, 1)])
    let_answer(group)
    group.lead(Close())
    texts = [a.text for a in anonymity.disclosed(group.snapshot, all_asked(group.state)[0]).answers]
    assert (len(texts), sum("useless" in text for text in texts)) == (8, 1)
