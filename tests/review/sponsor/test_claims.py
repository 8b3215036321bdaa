"""Whatever was played or answered, each finding is true, in its words and in its chart."""

from contextlib import suppress
from statistics import fmean, median
from types import SimpleNamespace

import pytest

from bank import commands as bank
from bank.phones import coach
from bank.real_chips import coach as banker_coach
from bank.rules import ANYONE
from knockmdown.commands import Allocate, ClosePlacing, EnterThrow
from survival.engine.rounds.commands import CallTime, StartRound
from survival.engine.wording import Refusal
from survival.review.folding import Folded
from survival.review.sponsor.findings import proposing
from survival.rooms.seats.commands import AddBots
from survival.rooms.tables.commands import Split
from survival.workshops.questions import anonymity, results
from survival.workshops.questions.state import all_asked
from tests.bank.debrief.facts import TooHard
from tests.bank.debrief.firms import Firm
from tests.bank.debrief.hard_rooms import HardToTell, Trusting
from tests.knockmdown.debrief.conditions.figures import WHOLE, near
from tests.knockmdown.debrief.lessons import Lesson, seeds
from tests.play import Play
from tests.random_rooms.claims import Claims, text_of
from tests.random_rooms.playing import RandomRoom
from tests.review.conditions.questions import ABOUT_QUESTIONS
from tests.review.conditions.rounds import ABOUT_ROUNDS, ASSERT_NOTHING, BARS, Played
from tests.review.sixty import Day
from tests.review.test_claims import rounds_in
from tests.review.workshop import trade


def said_in(finding):
    return [finding.headline, finding.evidence, finding.caution]


def firm(groups, tables, *rounds, silos=False):
    """Each round is a list of those who meet."""
    room = Firm(groups, tables)
    for meetings in rounds:
        room.begin(silos)
        for seats in meetings:
            room.meet(*seats)
        room.debriefs()
    return room


def from_a_record(survivors, recount=False):
    """It ends once dominoes have been handed back."""
    room = Play(0).start("bank", real_chips=True, players=8)
    while not room.state.rule2_uses:
        best = banker_coach.next_trade(room.state)
        room.do("banker", bank.Record(best.rule, best.gets[ANYONE]))
    if recount:
        room.do("banker", bank.Correct(counts={"red": room.state.pool.red + 1}))
    room.lead(CallTime())
    if survivors:
        room.lead(bank.CountSurvivors(survivors))
    return room


def raced_at_tables():
    """The worst board wins at both."""
    room = Play(6)
    room.lead(Split(2))
    room.start("knockmdown", weights="10 11", tokens=3)
    for table in room.room.round.tables.values():
        for seat, board in zip(sorted(table.players), [(1, 2), (2, 1), (3, 0)], strict=True):
            room.do(seat, Allocate(board))
    with suppress(Refusal):
        room.lead(ClosePlacing())
    for _ in range(3):
        room.lead(EnterThrow("1"))
    room.lead(CallTime())
    return room


def rooms_with_findings():
    yield from (RandomRoom(seed) for seed in seeds(5))
    yield from (Lesson(seed) for seed in seeds(30))
    yield from (HardToTell(seed) for seed in range(40))
    yield from (Trusting(seed) for seed in (12, 19, 23, 31, 38))
    yield from (from_a_record(8), from_a_record(None), from_a_record(1, recount=True))
    yield raced_at_tables()
    halves, odds = [1] * 6 + [2] * 6, [1, 2] * 6
    within = [(n, n + 1) for n in (1, 2, 3, 4, 5, 7, 8, 9, 10, 11)]
    across = [(n, n + 6) for n in range(1, 7)] + [(n + 7, n) for n in range(1, 6)]
    yield firm(halves, halves, within, silos=True)
    yield firm(odds, halves, [*within, *within, (6, 7)], silos=True)
    yield firm(halves, (), within, [(1, 2), (3, 9)])
    yield firm([1] * 6 + [2, 2, 2, 3, 3, 4], (), across)
    yield firm([1] * 6 + [2] * 3 + [3, 4, 5], (), within[:5] * 2)
    yield firm(odds, (), [(1, 2), (1, 3)])
    with_a_bot = Play(5)
    with_a_bot.lead(AddBots(1))
    with_a_bot.start("bank").wait(1)
    trade(with_a_bot, coach.next_trade(with_a_bot.state))
    with_a_bot.lead(CallTime())
    yield with_a_bot


def test_every_finding_about_rounds_is_true_in_its_words_and_its_chart():
    claims, drawn = Claims(ABOUT_ROUNDS, neutral=ASSERT_NOTHING), set()
    for place, room in enumerate(rooms_with_findings()):
        told = zip(rounds_in(room.log), room.room.rounds, strict=True)
        rounds = [r.ended and Played(room.log, r.number, raw) for raw, r in told]
        for finding, *_ in proposing.candidates(Folded(room.log), []):
            own = [rounds[number - 1] for number in finding.rounds]
            it = SimpleNamespace(
                key=finding.key, rounds=rounds, own=own, first=own[0], round=own[-1]
            )
            it.bots = any(seat.bot for seat in room.room.seats.values())
            assert not any(room.room.rounds[each.number - 1].held for each in own)
            with suppress(TooHard):
                claims.check(said_in(finding), it, (place, finding.key))
                chart = finding.chart
                for label, value in zip(chart.categories, chart.series[0].values, strict=True):
                    slack = 3 if finding.key == "knockmdown.luck" and chart.most else WHOLE
                    assert near(value, BARS[text_of(label)](it, label), slack), (place, str(label))
                    drawn.add(text_of(label))
    claims.assert_all_were_said()
    assert drawn == BARS.keys()


def save(room, survivors):
    while (state := room.draft.state.round.tables[1].state).safe < survivors:
        best = coach.next_trade(state)
        first, *others = best.gives
        room.perform(first, bank.Propose(best.gives, best.gets, best.rule))
        for seat in others:
            room.perform(seat, bank.Accept(room.draft.state.round.tables[1].state.last_offer))
    room.call_time()


# Ratings before and after, whether chance could explain the shift, and guesses of the survivors.
ASKED = [
    ([4, 5] * 6, [2, 3] * 6, False, [12] * 12),
    ([2, 3] * 6, [4, 5] * 5, False, [0, 0, 1, 2]),
    ([1, 5, 3, 2], [2, 5, 3, 3], True, [3, 4, 4, 7]),
    ([3, 4] * 6, [4, 3] * 6, False, [11, 12, 12]),
]


def test_every_finding_about_a_question_is_true_and_has_the_cautions_that_it_needs():
    claims = Claims(ABOUT_QUESTIONS, neutral=["Bots were among the players."])
    for place, (before, after, noisy, guesses) in enumerate(ASKED):
        last = place == len(ASKED) - 1
        room = Day(1, sizes=(1 if last else 12,))
        room.lead(*[AddBots(11, "lifelike")] * last)
        room.ask("choice", "Which floor?", ("Up", "Down"), answers=[0] * 12)
        room.ask("scale", "How sure?", answers=before)
        room.ask("number", "How many?", predicts="bank", named=True, answers=guesses)
        room.lead(StartRound("bank", None, {"deal": {"level": "easy"}}))
        save(room, survivors := 4)
        room.ask("scale", "How sure?", answers=after)
        asked = all_asked((snapshot := room.snapshot).state)
        shown = [results.overall(snapshot, a, anonymity.disclosed(snapshot, a)) for a in asked]
        found = proposing.candidates(Folded(room.draft.entries), shown)
        own = {each.finding.key: each.finding for each in found if each.section == "questions"}
        assert own.keys() == {"scale.2", "prediction.3"}
        it = SimpleNamespace(before=before, after=after, noisy=noisy, guesses=guesses)
        it.survivors, it.bots, it.seats = survivors, last, 12
        for key, answers, figures in (
            ("scale.2", min(before, after, key=len), [fmean(before), fmean(after)]),
            ("prediction.3", guesses, [median(guesses), survivors]),
        ):
            it.fewest, cautions = len(answers), " ".join(map(str, own[key].caution))
            claims.check(said_in(own[key]), it, place)
            assert own[key].chart.series[0].values == pytest.approx(figures, abs=0.051)
            assert ("rests on only" in cautions, "Bots" in cautions) == (it.fewest < 10, last)
    claims.assert_all_were_said()
