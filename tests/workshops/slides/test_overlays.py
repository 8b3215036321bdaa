from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.workshops.questions.commands import Ask
from survival.workshops.slides.commands import PutAway, WriteSlide

LEAD = "facilitator"


def test_nothing_covers_a_running_round_and_afterwards_the_debrief_comes_back(group):
    group.lead(commands.StartRound("bank"))
    for command in (Ask("text", "Why?"), WriteSlide("Hello")):
        assert group.refusal(LEAD, command) == "A round is still being played."
    group.lead(commands.CallTime(), commands.ShowSlide(2), Ask("text", "Why?"))
    group.lead(WriteSlide("Tea", purpose="break", seconds=60))
    assert group.sees(Role.PLAYER)["words"]["until"] == group.state.at + 60_000
    group.lead(PutAway())
    assert [group.sees()[name] for name in ("slide", "words", "results")] == [2, None, None]
