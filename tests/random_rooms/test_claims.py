"""The harness for claims notices each way in which a report can be wrong."""

import pytest

from survival.engine.wording import Phrase, Plural
from tests.random_rooms.claims import Claims

NOBODY, SOME = "Nobody won.", "{count} person won."


def claims():
    return Claims(
        {NOBODY: lambda won, said: not won, SOME: lambda won, said: said.count == won},
        neutral=["Why?"],
        contradictions=[(NOBODY, SOME)],
    )


def won(count):
    return Plural(SOME, "{count} people won.", count=count)


def test_a_sentence_is_found_wherever_it_is_and_held_to_its_condition():
    report = {"slides": [(won(2).as_sent(), Phrase("Why?"))]}
    assert claims().faults(report, 2) == []
    assert claims().faults(report, 3) == ["Untrue: 2 people won."]


def test_a_sentence_with_no_condition_is_a_fault():
    assert claims().faults([Phrase("All won.")], 2) == ["It has no condition: All won."]


def test_two_sentences_that_contradict_each_other_are_a_fault():
    (fault,) = claims().faults([Phrase(NOBODY), won(0)], 0)
    assert fault.startswith("Contradictory")


def test_a_condition_that_no_room_reached_is_a_fault():
    listed = claims()
    listed.check(won(1), 1)
    with pytest.raises(AssertionError, match=NOBODY):
        listed.assert_all_were_said()
