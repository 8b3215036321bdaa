"""The page that each participant keeps."""

from survival.engine.rounds import commands
from survival.workshops.agenda.commands import Jump
from survival.workshops.agenda.steps.welcome import WelcomeStep
from survival.workshops.slides.commands import WriteSlide


def test_a_participants_page_has_their_own_story_and_commitment_and_needs_no_server(whole):
    whole.lead(WriteSlide(purpose="farewell"))
    file = whole.phone(1).get(f"/join/{whole.room.code}/page/?download")
    assert file["Content-Disposition"].startswith("attachment")
    for words in ("Ana", "Zqpromise", "The idea behind Survival"):
        assert words in file.text
    assert not any(words in file.text for words in ("listen", "href=", "src=", whole.room.code))
    pages = {n: whole.phone(n).get(f"/join/{whole.room.code}/page/").text for n in (1, 2, 3, 4)}
    assert "room here to write" in pages[4]
    # Which two survive depends on the deal.
    survivors = whole.state.round.ended.results["survivors"]
    assert [n for n in pages if "You survived." in pages[n]] == survivors
    assert {n for n in pages if "You ended without a domino." in pages[n]} == {*pages} - {
        *survivors
    }


def test_a_participants_page_keeps_the_trick_back_while_another_round_may_follow(group):
    def explains():
        return "second rule" in group.phone(1).get(f"/join/{group.room.code}/page/").text

    group.play(survivors=1)
    group.ask("text", "In the next round I will…", commitment=True, answers=["talk"])
    assert not explains()
    group.follow(WelcomeStep(minutes=1))
    for going_on in (Jump(step=0), commands.Brief("bank"), commands.StartRound("bank")):
        group.lead(WriteSlide(purpose="farewell"))
        assert explains()
        group.lead(going_on)
        assert not explains()
