"""What a pupil is told is kept, and what they must agree to."""

from survival.people.lists.listed import Listed
from tests.knockmdown.practice.visiting import MIDDLE, Pupil, change, with_code


def test_the_first_page_says_what_is_kept_and_has_both_notices(link, settings):
    settings.RETENTION_DAYS, settings.PRIVACY_NOTICE = 30, "Hill School runs this."
    told = Pupil(link(notice="Marks go to Canvas.")).joined["practice"]
    assert "30 days" in told["what_is_kept"]
    assert told["notices"] == ["Hill School runs this.", "Marks go to Canvas."]


def test_nobody_starts_without_agreeing_by_name_or_by_card(link, teacher, settings):
    practice = link([Listed("Ben")], notice="Marks go to Canvas.", must_agree=True)
    card = teacher(practice).code_of("Ben")
    for refused in (Pupil(practice), Pupil(practice, word=None), with_code(practice, card)):
        assert "agree to it first" in refused.joined["error"]
    assert [row["started"] for row in teacher(practice).rows().values()] == [False]
    assert with_code(practice, card, agreed=True).tries(MIDDLE) is None
    settings.PRIVACY_NOTICE, settings.REQUIRE_AGREEMENT = "Hill School runs this.", True
    assert "agree to it first" in Pupil(link()).joined["error"]


def test_a_notice_that_comes_or_changes_later_is_agreed_to_before_the_next_board(
    link, fran_client, clock
):
    practice = link()
    ana = Pupil(practice)
    assert "write the notice" in change(fran_client, practice, must_agree=(False, True))["error"]
    for was, now in (("", "One."), ("One.", "Two.")):
        clock.now += 60
        change(fran_client, practice, notice=(was, now), must_agree=(bool(was), True))
        assert "agree to it first" in ana.tries(MIDDLE)
        ana.calls("agree/")
        assert ana.tries(MIDDLE) is None


def test_a_tick_for_earlier_words_does_not_agree_to_the_present_ones(link, fran_client):
    practice = link(notice="One.", must_agree=True)
    ana = Pupil(practice, agreed=True)
    seen = ana.joined["practice"]["agreement"]
    change(fran_client, practice, notice=("One.", "Two."))
    for refused in (Pupil(practice, "Ben", agreed=seen).joined, ana.calls("agree/", agreed=seen)):
        assert refused["practice"]["notices"] == ["Two."]
    assert "error" not in ana.calls("agree/", agreed=refused["practice"]["agreement"])
