"""A facilitator notes, at every moment, who has answered and all that they can open or download.

The same room is then played again with people's answers swapped, and with answers that were
replaced, withdrawn or never disclosed set to something else. If all that was seen is the same,
nothing in it says which of the two rooms was the real one.
"""

import csv
import io
import re
from collections import defaultdict
from contextlib import suppress
from itertools import count
from random import Random

import openpyxl
import pytest

from survival.engine.log import Role
from survival.engine.wording import Refusal
from survival.people.erasing.commands import EraseSeat
from survival.review.exports.files import export
from survival.rooms.links.commands import CreateLink
from survival.rooms.seats.commands import AddSeat, Readmit, Remove
from survival.rooms.tables.commands import SetTable, Split
from survival.workshops.questions import anonymity, answer_rows
from survival.workshops.questions.breakdown import nameable
from survival.workshops.questions.commands import Ask, Close, GiveAnswer, Moderate, ShowQuestion
from survival.workshops.questions.question import Answer
from survival.workshops.questions.state import all_asked, open_question
from survival.workshops.slides.commands import PutAway, WriteSlide
from survival.workshops.themes import commands as themes
from tests.group import Group, save_report
from tests.review.deck.opened import deck_of
from tests.review.workshop import page_data

MOMENTS = 24
FORMS = {
    "choice": lambda n: {"choice": n},
    "scale": lambda n: {"value": n + 1},
    "number": lambda n: {"value": 10 * n},
    "text": lambda n: {"text": f"Words {'xyz'[n]}"},
}
# What differs between any two rooms: codes, links, times, and the ids of cards.
NOISE = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z?|datetime\(.*?\)|\b\d{13}\b|'(id|token|code)': '\w*'")


class Workshop(Group):
    """`instead` gives other values to some answers, by the order in which they are sent."""

    def __init__(self, owner, client, seed, instead, departments=()):
        self.dice, self.client, self.instead = Random(seed), client, instead
        super().__init__(owner, 0 if departments else self.dice.choice((4, 8, 8, 9)))
        for group in departments:
            self.join(group=group)
        # Each answer that was taken as (question, seat, table or group, value), and each seat's
        # latest.
        self.departments, self.by_group = departments, set()
        self.sent, self.standing, self.seen = [], {}, []
        if tables := 2 if departments else self.dice.choice((0, 2, 2)):
            self.lead(Split(tables))
            self.lead(*(SetTable(seat, 1 + seat % tables) for seat in self.secrets))
        self.split_at = self.state.seq
        self.lead(AddSeat("No phone"), CreateLink("share"))
        self.secrets[len(self.secrets) + 1] = ""
        for by in ("group", "table") if departments else ():
            self.ask_everyone(by)
        for _ in range(MOMENTS):
            with suppress(Refusal):
                self.act()
                self.seen.append(self.look())
        if seed < 2 and not departments:
            self.sort_out()
        self.lead(WriteSlide(purpose="farewell"))
        self.seen.append(self.look(everywhere=True))

    def device_key(self, seat):
        return super().device_key(seat) if self.secrets.get(seat) else ""

    def act(self):
        asked, count = open_question(self.state), len(all_asked(self.state))
        seat, chance = self.dice.choice(list(self.secrets)), self.dice.random()
        if asked and chance < 0.55:
            for each in self.dice.sample(
                list(self.secrets), self.dice.choice((1, 1, 3, len(self.secrets)))
            ):
                self.answer(asked, each, self.dice.randrange(3))
        elif not count or (not asked and chance < 0.4):
            form = self.dice.choice(list(FORMS))
            choices = ("A", "B", "C") if form == "choice" else ()
            by = self.dice.choice((None, "group", "table")) if self.departments else None
            self.lead(Ask(form, "Well?", choices, commitment=form == "text", by=by))
            if self.departments and by != "table" and form != "text":
                self.by_group.add(count + 1)
        else:
            earlier = self.dice.randint(1, count)
            self.dice.choice(
                [
                    lambda: self.lead(Close()),
                    lambda: self.lead(PutAway()),
                    lambda: self.lead(ShowQuestion(earlier, by_table=True)),
                    lambda: self.show_apart(earlier),
                    lambda: self.lead(Moderate(earlier)),
                    lambda: (self.remove if seat % 2 or self.departments else self.erase)(seat),
                    lambda: self.secrets[seat] and self.move(seat),
                    lambda: save_report(self.client, self.room),
                ]
            )()

    def ask_everyone(self, by):
        self.lead(Ask("scale", "Well?", by=by))
        asked = open_question(self.state)
        self.by_group |= {asked.id} if by == "group" else set()
        for seat in self.secrets:
            self.answer(asked, seat, seat % 3)
        self.lead(Close())
        for way in ({"by_group": True}, {"by_table": True}):
            with suppress(Refusal):
                self.lead(ShowQuestion(asked.id, **way))
                self.seen.append(self.look())

    def sort_out(self):
        """Guesses are typed in while people write. Then come a vote and a theme."""
        here = [seat for seat in self.secrets if not self.state.seats[seat].removed]
        self.lead(Ask("text", "Well?", commitment=True))
        asked = open_question(self.state)
        for seat in here:
            self.answer(asked, seat, seat % 3)
            self.lead(themes.TypeIn(asked.id, f"Words {'xyz'[seat % 3]}"))
        self.seen.append(self.look())
        self.lead(Close(), themes.TypeIn(asked.id, "Words x\nWords y\nWords z"), Moderate(asked.id))
        first = self.sees(Role.FACILITATOR)["sorting"]["ungrouped"]["cards"][0]["id"]
        self.lead(themes.Vote(asked.id, "Which?"))
        for seat in here:
            self.answer(open_question(self.state), seat, seat % 3)
        self.lead(Close(), ShowQuestion(asked.id), themes.Group(asked.id, (first,), "A theme"))
        save_report(self.client, self.room)
        self.seen.append(self.look())

    def show_apart(self, question):
        with suppress(Refusal):
            return self.lead(ShowQuestion(question, by_group=True))
        return self.lead(ShowQuestion(question, by_table=True))

    def answer(self, asked, seat, value):
        value = self.instead.get(len(self.sent), value)
        self.do(seat, GiveAnswer(asked.id, **FORMS[asked.form](value)))
        self.standing[asked.id, seat] = len(self.sent)
        own = self.state.seats[seat]
        part = own.group if asked.id in self.by_group else own.table
        self.sent.append((asked.id, seat, part, value))

    def remove(self, seat):
        if self.state.seats[seat].removed:
            return self.lead(Readmit(seat))
        self.lead(Remove(seat))
        return open_question(self.state) and self.standing.pop(
            (open_question(self.state).id, seat), None
        )

    def erase(self, seat):
        """An answer that this takes away gets another value in the other room, like any other."""

        def counts():
            return {
                asked.id: anonymity.count(self.snapshot, asked) for asked in all_asked(self.state)
            }

        before = counts()
        self.lead(EraseSeat(seat))
        for question, _ in before.items() - counts().items():
            del self.standing[question, seat]

    def look(self, everywhere=False):
        room = f"/rooms/{self.room.code}"
        seen = [
            [self.sees(Role.FACILITATOR), self.sees(), self.sees(Role.PLAYER, with_slides=True)],
            [self.sees(seat, device_key="")["answer"] for seat in self.secrets],
            # The split is at random, and has been overruled by then.
            export(self.room, "jsonl").splitlines()[1 + self.split_at :],
            export(self.room, "csv", "answers"),
            [
                line.text
                for line in self.client.get(f"{room}/log/?topic=questions").context["lines"]
            ],
            page_data(self.client.get(f"{room}/sponsor/"))["document"],
            page_data(self.client.get(f"/shared/{self.room.links.get(kind='share').token}/"))[
                "document"
            ],
        ]
        if everywhere:
            book = openpyxl.load_workbook(io.BytesIO(export(self.room, "xlsx")))
            seen += [list(book["answers"].values), list(book["events"].values)[1 + self.split_at :]]
            slides = deck_of(self.room).slides
            seen.append([slide.element.xpath(".//a:t/text()") for slide in slides])
            pages = (self.client.get(f"{room}/seats/{seat}/page/") for seat in self.secrets)
            seen.append(
                [page.context["kept"].commitments for page in pages if page.status_code == 200]
            )
        return NOISE.sub("", str(seen))

    def another_way(self):
        """Other values for the same answers. Only what each part said between them is kept."""
        instead = {n: (value + 1) % 3 for n, (*_, value) in enumerate(self.sent)}
        instead |= {n: self.sent[n][3] for n in range(len(self.sent)) if self.was_typed(n)}
        for question, groups in self.groups().items():
            for group in groups:
                values = {self.sent[n][3] for n in group}
                assert len(group) >= 3, (question, groups)
                assert len(values) > 1 or len(groups) == 1, (question, groups)
            instead |= self.shuffled(question, groups)
        return instead

    def shuffled(self, question, groups):
        """Within each part, and in a way for which the same parts would have been named."""

        def named(values):
            given = [n for (asked, _), n in self.standing.items() if asked == question]
            return nameable([self.as_stored(n, values.get(n, self.sent[n][3])) for n in given])

        while True:
            values = {
                n: self.sent[other][3]
                for group in groups
                for n, other in zip(group, self.dice.sample(group, len(group)), strict=True)
            }
            if named(values) == named({}):
                return values

    def as_stored(self, n, value):
        author = "" if self.was_typed(n) else "a phone"
        return Answer(f"{n:012x}", 0, None, self.sent[n][2], "", value, author=author)

    def was_typed(self, n):
        """By the facilitator, for the seat that has no phone."""
        return not self.secrets[self.sent[n][1]]

    def groups(self):
        """For each question with results, the phones' answers that the export cannot tell apart."""
        named = defaultdict(set)
        sheet = export(self.room, "csv", "answers").decode("utf-8-sig")
        for row in csv.DictReader(io.StringIO(sheet)):
            question = int(row["question"])
            named[question].add(row["group" if question in self.by_group else "table"])
        found = {question: defaultdict(list) for question in named}
        for (question, seat), n in self.standing.items():
            if question in named and self.secrets[seat]:
                part = str(self.sent[n][2])
                found[question][part if part in named[question] else ""].append(n)
        return {question: list(groups.values()) for question, groups in found.items()}


# Odd seats share a table, so the first group is that table and one person more.
DEPARTMENTS = (1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, None, 1, 2)


@pytest.mark.parametrize(("departments", "rooms"), [((), 6), (DEPARTMENTS, 1)])
def test_all_that_a_facilitator_sees_would_be_the_same_had_people_answered_otherwise(
    fran, fran_client, monkeypatch, departments, rooms
):
    def played(seed, instead):
        ids = count()
        monkeypatch.setattr(answer_rows, "new_id", lambda: f"{next(ids):012x}")
        return Workshop(fran, fran_client, seed, instead, departments)

    disclosed = apart = 0
    for seed in range(rooms):
        real = played(seed, {})
        other = played(seed, real.another_way())
        assert [answer[:3] for answer in other.sent] == [answer[:3] for answer in real.sent]
        assert other.sent != real.sent
        for moment, (seen, otherwise) in enumerate(zip(real.seen, other.seen, strict=True)):
            assert seen == otherwise, (seed, moment)
        disclosed += len(real.groups())
        split = {question for question, parts in real.groups().items() if len(parts) > 1}
        apart += len(split & real.by_group if departments else split)
    assert (disclosed > rooms, apart > 0) == (True, True)
