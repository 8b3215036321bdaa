"""A believable day for 60 managers from five departments, at eight tables, played in memory.

Lifelike bots' moves are made from people's seats, so the room has no bots.
"""

from contextlib import suppress
from functools import cache
from random import Random

from msgspec.structs import replace

from bank.commands import Hint
from survival.engine.lifelike import BEAT
from survival.engine.log import Request
from survival.engine.rounds.commands import CallTime, StartRound
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.people.guests.commands import SetGroups
from survival.rehearsal.conductor import due_moves
from survival.rehearsal.dry_run import DryRun
from survival.review import answers
from survival.review.archive.importing import store
from survival.review.archive.record import Record
from survival.review.sponsor.choices import ReportChoices
from survival.rooms.seats.commands import Join
from survival.rooms.tables.commands import Split
from survival.workshops.questions.commands import Ask, Close, GiveAnswer
from survival.workshops.questions.state import all_asked, open_question
from tests.play import LONG_AGO

TITLE = "Leadership day: working across departments"
DEPARTMENTS = ("Sales", "Finance", "Operations", "Engineering", "People and Culture")
SIZES = (15, 8, 15, 15, 7)
SCALE = "How well do we work across departments?"
RECOMMENDATIONS = """People were generous at their own table, and slow to look beyond it.

1. **Give Sales and Operations one shared target** for the next quarter.
2. **Make needs visible.** Open each weekly meeting with:
   - what we are short of
   - what we can spare
3. **Ask again in three months** how well the departments work together."""
_FIRST = ("Ana", "Ben", "Chloé", "Dmitri", "Eve", "Farid", "Grace", "Hiro", "Ines", "Jon")
_LAST = ("Adeyemi", "Berg", "Costa", "Dubois", "Evans", "Fischer")
_OBSTACLES = (
    *("Our targets pull in different directions", "Separate budgets", "No time", "no time."),
    *("We don’t know what other teams need", "Too many meetings", "Information stays in one team"),
    *("Bonuses reward my own numbers only", "I don’t know who to ask", "Lack of trust"),
    *("We only talk when something has gone wrong", "Different tools in every department"),
    *("Nobody owns the handover", "Fear of losing headcount if we lend people"),
    *("Priorities change and we hear last", "We sit in different buildings"),
    *("Favours are never returned", "Decisions go up before they go across"),
)
_DEEDS = (
    *("Ask {} what they are short of", "Invite someone from {} to our weekly meeting"),
    *("Share our plan for the quarter with {}", "Spend a morning with {}"),
    *("Lend {} a pair of hands at month end", "Agree one shared target with {}"),
    *("Call {} before I escalate", "Thank {} in public for their help"),
    *("Tell {} early when a date slips", "Have lunch with my opposite number in {}"),
    *("Keep the promise that I made to {}", "Review our handover with {}"),
)


class Day(DryRun):
    """People at phones, with no database."""

    def __init__(self, seed, sizes=SIZES):
        super().__init__(LONG_AGO, Random(seed), seed)
        self.groups = dict(enumerate(DEPARTMENTS[: len(sizes)], 1))
        self.lead(SetGroups(list(self.groups.values())))
        self.belongs = [group for group, size in enumerate(sizes, 1) for _ in range(size)]
        for seat, group in enumerate(self.belongs, 1):
            self.perform("server", Join("Someone", f"phone {seat}", group=group))

    def lead(self, *commands):
        for command in commands:
            self.perform("facilitator", command)

    def ask(self, *wording, answers, **more):
        """`answers` are those of seats 1, 2 and so on. None passes."""
        self.lead(ask := Ask(*wording, **more))
        id = open_question(self.draft.state).id
        field = {"text": "text", "choice": "choice"}.get(ask.form, "value")
        for seat, answer in enumerate(answers, 1):
            if answer is not None:
                given = GiveAnswer(id, **{field: answer})
                request = Request(seat, given, "", 0, device_key=f"key {seat}")
                self.draft.perform(request, self.now, self.storage)
        self.lead(Close())

    def play(self, seconds, game="bank", silos=False, **setup):
        self.lead(StartRound(game, None, setup, confirmed=True, silos=silos))
        self.let_pass(seconds)

    def hint(self, level, seconds):
        round = self.draft.state.open_round
        for table in round.open_tables if round else ():
            with suppress(Refusal):
                self.perform("facilitator", Hint(level), table if round.is_split else None)
        self.let_pass(seconds if round else 0)

    def call_time(self):
        if self.draft.state.open_round:
            self.lead(CallTime())

    def beat(self):
        self.now += BEAT
        self.draft.advance(self.now)
        room = self.draft.state
        seats = {n: replace(seat, bot="lifelike", hosted=True) for n, seat in room.seats.items()}
        for request in due_moves(Snapshot(replace(room, seats=seats)), self.now, self.seed):
            with suppress(Refusal):
                self.draft.perform(request, self.now, self.storage)
        return []

    def record(self, **more):
        """Every written answer has been shown, and is quoted."""
        entries, snapshot = self.draft.entries, self.snapshot
        written = {asked.id for asked in all_asked(snapshot.state) if asked.form == "text"}
        shown = {"verdict": "shown", "quoted": True}
        given = {
            seq: replace(answer, seq=seq, **shown if asked.id in written else {})
            for seq, (asked, answer) in answers.by_event(entries, snapshot).items()
        }
        names = {n: f"{_FIRST[n % 10]} {_LAST[n // 10 % 6]}" for n in snapshot.state.seats}
        said, wordings = snapshot.directory.said, snapshot.directory.wordings
        return Record(
            TITLE, names, {}, entries, {}, wordings, given, groups=self.groups, said=said, **more
        )


@cache
def day():
    """Shared, so no test may play on in it."""
    room, rng = Day(seed=1), Random(1)

    def rate(*weights):
        given = rng.choices(range(1, 6), weights, k=60)
        room.ask("scale", SCALE, low="Badly", high="Very well", answers=given)

    poll = [group - 1 for group in room.belongs]
    room.ask("choice", "Which department are you in?", DEPARTMENTS, answers=poll)
    rate(1, 2, 6, 12, 5)
    room.lead(Split(8, "mixed"))
    guesses = rng.choices((20, 30, 40, 45, 50, 55, 60), (1, 2, 3, 3, 5, 2, 4), k=58)
    room.ask("number", "How many of us will survive?", predicts="bank", answers=guesses)
    room.play(120, deal={"level": "medium"})
    room.call_time()
    room.play(60, deal={"level": "medium"})
    room.hint("mining", 180)
    room.call_time()
    room.lead(Split(8, "group"))
    room.play(150, silos=True)
    room.call_time()
    rate(2, 7, 11, 6, 1)
    obstacles = rng.choices(_OBSTACLES, range(len(_OBSTACLES) + 3, 3, -1), k=60)
    room.ask("text", "What stops us helping each other at work?", answers=obstacles)
    deeds = [deed.format(other) for deed in _DEEDS for other in DEPARTMENTS]
    room.ask("text", "On Monday I will…", commitment=True, answers=rng.sample(deeds, 60))
    return room


def sixty(owner):
    """The day as a stored room, with a cover and recommendations. Its report was never saved."""
    choices = ReportChoices("Northwind Logistics", "Fran Okafor", RECOMMENDATIONS)
    return store(day().record(report=choices), owner)
