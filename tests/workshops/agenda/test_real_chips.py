"""An agenda whose rounds are played with real chips."""

from bank import commands as bank
from bank.pieces import Pieces
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.workshops.agenda import shipped
from survival.workshops.agenda.commands import CountHeads, Jump, Next
from survival.workshops.agenda.steps.round import RoundStep
from tests.group import Group

A_DOMINO = bank.Record(1, Pieces(red=1, domino=1))


def test_the_agenda_runs_by_next_for_the_days_head_count_and_asks_nobody_to_join(fran):
    group = Group(fran, people=0)
    group.follow(shipped.AGENDAS["real-chips"]())
    group.lead(CountHeads(21))
    assert group.sees(Role.FACILITATOR)["agenda"]["seatless_round"]["setup"]["players"] == 21
    topics = []
    while group.sees(Role.FACILITATOR)["agenda"]["next"]:
        group.lead(Next())
        assert group.sees()["phoneless"]
        topics.append(group.sees()["slide_topic"])
        if group.state.open_round:
            group.lead(A_DOMINO, commands.CallTime(), bank.CountSurvivors(1))
    assert [(round.size, round.tables[1].state.settings.chips) for round in group.state.rounds] == [
        (21, (14, 14, 14))
    ] * 2
    assert {"outcome", "rounds", "time", "lesson"} <= set(topics)


def test_the_next_round_is_for_those_who_ended_the_last_unless_they_are_counted_anew(fran):
    def planned():
        return group.sees(Role.FACILITATOR)["agenda"]["seatless_round"]["setup"]["players"]

    group = Group(fran, people=0)
    round = RoundStep(minutes=5, game="bank", setup={"real_chips": True, "players": 48})
    group.follow(*[round] * 4)
    latecomer = bank.Correct(Pieces(blue=2), people=1)
    group.lead(CountHeads(20), Next(), latecomer, commands.CallTime())
    assert planned() == 21
    group.lead(Next(), commands.CallTime(), Next(), latecomer, commands.CallTime())
    assert planned() == 22
    group.lead(CountHeads(20), Next())
    assert [round.size for round in group.state.rounds] == [21, 21, 22, 20]


def test_survivors_who_are_counted_under_the_next_slide_appear_on_it(fran):
    group = Group(fran, people=0)
    group.follow(shipped.AGENDAS["real-chips"]())
    group.lead(Jump(step=2), commands.CallTime(), Next())
    assert group.sees()["words"]["outcome"] is None
    for survivors in (30, 31):
        group.lead(bank.CountSurvivors(survivors))
        assert group.sees()["words"]["outcome"]["values"] == {"survivors": survivors, "players": 48}
    group.lead(Jump(step=6), Jump(step=0))
    assert group.sees()["words"]["outcome"] is None


def test_the_last_step_promises_a_page_only_if_somebody_gets_one(fran):
    group = Group(fran, people=0)
    group.follow(shipped.AGENDAS["real-chips"]())
    assert group.sees(Role.FACILITATOR)["agenda"]["steps"][-1]["title"]["text"] == "Thanks"
    group.join()
    assert "a page" in group.sees(Role.FACILITATOR)["agenda"]["steps"][-1]["title"]["text"]
